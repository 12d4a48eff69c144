import type { Round, StatusChange } from '../../rules/warpwar/battle/state.js';
import type { BattleView } from '../../rules/warpwar/battle/view.js';
import { formatHex } from '../../rules/warpwar/hex.js';
import { DEFENCE, type Side } from '../../rules/warpwar/seats.js';
import { capitalised, counted, lines, sentences } from '../shared/text.js';
import { detailLines, volleyLines } from './battle-rounds.js';
import { andList, type BattleNames, battleNamesOf, ownName, sideName } from './names.js';

/** A side's name in the middle of a sentence. */
function sideInText({ side: reader }: BattleView, side: Side): string {
  if (side === DEFENCE) return 'the home defence';
  return side === reader ? 'you' : sideName(side);
}

/** The reader's side first. */
function sidesIn({ side, blips }: BattleView): Side[] {
  return [...new Set([side, ...blips.map((blip) => blip.side)])];
}

function outcome(view: BattleView): string {
  const rounds = counted(view.rounds.length, 'round');
  if (!view.ended) return view.rounds.length > 0 ? `Undecided after ${rounds}.` : 'No round has been fought yet.';
  if (view.ended === 'truce') return `A truce after ${rounds}.`;
  if (view.ended === 'standoff') return `A standoff after ${rounds}.`;
  const holders = sidesIn(view).filter((side) =>
    view.blips.some((blip) => blip.side === side && blip.status === 'fighting'),
  );
  if (holders.length === 0) return `Nobody held the hex after ${rounds}.`;
  const names = andList(holders.map((side) => sideInText(view, side)));
  // Those that the reader left behind may have fought on.
  if (holders.length > 1 && !holders.includes(view.side)) return `The hex was left to ${names} after ${rounds}.`;
  return `${capitalised(names)} won in ${rounds}.`;
}

/** The reader's own losses include cargo that nobody else saw. */
function losses(view: BattleView, side: Side): string | false {
  const blips = view.blips.filter((blip) => blip.side === side);
  const ships = side === view.side ? view.own : blips.filter(({ kind }) => kind !== 'fighter');
  const count = (status: string): number => ships.filter((ship) => ship.status === status).length;
  const fighters = blips.filter(({ kind, status }) => kind === 'fighter' && status === 'destroyed').length;
  const lost = [
    count('destroyed') > 0 && counted(count('destroyed'), 'ship'),
    fighters > 0 && counted(fighters, 'fighter'),
  ];
  const fates = [
    lost.some(Boolean) && `lost ${lost.filter(Boolean).join(' and ')}`,
    count('escaped') > 0 && `fled with ${counted(count('escaped'), 'ship')}`,
    count('withdrew') > 0 && `withdrew ${counted(count('withdrew'), 'ship')}`,
  ].filter((fate) => fate !== false);
  return fates.length > 0 && `${capitalised(sideInText(view, side))} ${andList(fates)}.`;
}

/** One line: who won, in how many rounds, and at what cost. */
function battleSummary(view: BattleView): string {
  const costs = sidesIn(view).map((side) => losses(view, side));
  return sentences(outcome(view), ...costs, view.rounds.length > 0 && !costs.some(Boolean) && 'No losses.');
}

interface BattleAccount {
  title: string;
  summary: string;
  /** Markdown, each under its own heading. */
  rounds: string[];
}

/** A round with more orders and shots than this is told in totals. */
const MOST_DETAILS = 24;
const MOST_NAMES = 6;

const CHANGES: Record<StatusChange, string> = {
  unloaded: 'Dropped',
  launched: 'Launched',
  destroyed: '💥 Destroyed',
  loaded: 'Picked up',
  recovered: 'Recovered',
  stranded: 'Lost with no ship to land on',
  escaped: 'Escaped',
  withdrew: 'Withdrew after three rounds without damage',
};

function changeLines(names: BattleNames, { changes }: Round): string[] {
  return Object.entries(CHANGES).flatMap(([kind, label]) => {
    const tags = changes.filter(({ change }) => change === kind).map(({ tag }) => tag);
    const ownFirst = tags.toSorted((a, b) => Number(!names.ownShip(a)) - Number(!names.ownShip(b)));
    const shown = tags.length > MOST_NAMES ? MOST_NAMES - 1 : MOST_NAMES;
    const listed = ownFirst.map((tag, place) => (place < shown ? names.introduce(tag) : tag));
    return listed.length > 0 ? `${label}: ${andList(listed, MOST_NAMES)}` : [];
  });
}

/** Cargo that never came into sight is in no round's changes, so it is told with its carrier's last damage. */
function cargoLostIn({ own, rounds }: BattleView): Map<Round | undefined, string[]> {
  const lost = new Map<Round | undefined, string[]>();
  for (const { ship } of own.filter(({ tag, status }) => !tag && status === 'destroyed')) {
    const carrier = own.find((each) => each.ship.number === ship.aboard)?.tag;
    const round = rounds.findLast(({ hits }) => hits.some(({ tag, taken }) => tag === carrier && taken > 0));
    lost.set(round, [...(lost.get(round) ?? []), ownName(ship)]);
  }
  return lost;
}

function titleOf(view: BattleView): string {
  const enemies = new Set(view.blips.filter(({ hostile }) => hostile).map(({ side }) => sideInText(view, side)));
  return `Battle at ${formatHex(view.hex)}${enemies.size > 0 ? ` against ${andList([...enemies])}` : ''}`;
}

/** A battle as one side saw it. The figure in brackets after a shot is its drive less its target's. */
export function battleAccount(view: BattleView): BattleAccount {
  const names = battleNamesOf(view);
  const cargoLost = cargoLostIn(view);
  const rounds = view.rounds.map((round, place) => {
    const isSmall = round.orders.length + round.shots.length <= MOST_DETAILS;
    const cargo = cargoLost.get(round);
    return lines(
      `**Round ${place + 1}**`,
      ...(isSmall ? detailLines(names, round) : volleyLines(names, round, view.side)),
      ...changeLines(names, round),
      cargo && `Lost in the racks: ${andList(cargo, MOST_NAMES)}`,
      view.ended === 'truce' && round === view.rounds.at(-1) && 'The truce holds.',
    );
  });
  return { title: titleOf(view), summary: battleSummary(view), rounds };
}
