import { sum } from '../../rules/dice/dice.js';
import {
  type Round,
  type RoundOrder,
  type Shot,
  type StatusChange,
  TACTICS,
  type Tactic,
  type Tag,
} from '../../rules/warpwar/battle/state.js';
import type { BattleView, VisibleUnit } from '../../rules/warpwar/battle/view.js';
import { formatCondition } from '../../rules/warpwar/design.js';
import { formatHex } from '../../rules/warpwar/hex.js';
import { DEFENCE, type Side } from '../../rules/warpwar/seats.js';
import type { CampaignShip } from '../../rules/warpwar/ship.js';
import { capitalised, counted, lines, nameOf, sentences, signed } from '../shared/text.js';
import { andList, sideName, tagName } from './names.js';

/** Who is who in one side's account of a battle. */
interface BattleNames {
  unit(tag: Tag): VisibleUnit;
  ownShip(tag: Tag): CampaignShip | undefined;
  /** The reader's ships go by their names, in bold, and everything else by its tag. */
  name(tag: Tag): string;
  /** As `name`, with the kind the first time that it is asked for. */
  introduce(tag: Tag): string;
}

function ownName(ship: CampaignShip): string {
  return `**${nameOf(ship)}**`;
}

function battleNamesOf(view: BattleView): BattleNames {
  const visibleUnits = new Map(view.visibleUnits.map((each) => [each.tag, each]));
  const ships = new Map(view.own.map(({ tag, ship }) => [tag, ship]));
  const met = new Set<Tag>();
  const unit = (tag: Tag): VisibleUnit => {
    const found = visibleUnits.get(tag);
    if (!found) throw new Error(`${tag} is in the battle's rounds but not in sight`);
    return found;
  };
  const name = (tag: Tag): string => {
    const ship = ships.get(tag);
    if (ship) return ownName(ship);
    return unit(tag).side === view.side ? `**${tagName(tag)}**` : tagName(tag);
  };
  const introduce = (tag: Tag): string => {
    if (met.has(tag) || ships.has(tag)) return name(tag);
    met.add(tag);
    const { kind, hostile, side } = unit(tag);
    return `${name(tag)} (${hostile || side === view.side ? '' : 'allied '}${kind})`;
  };
  return { unit, ownShip: (tag) => ships.get(tag), name, introduce };
}

const TACTIC_WORDS: Record<Tactic, string> = {
  attack: 'attacks',
  dodge: 'dodges',
  retreat: 'retreats',
  diplomacy: 'offers a truce',
};

function powerSplit({ drive, screen, beams, missiles }: RoundOrder): string {
  const parts = [
    `drive ${drive}`,
    beams.length > 0 && `beam ${beams.map(({ power }) => power).join('+')}`,
    screen > 0 && `screen ${screen}`,
    missiles.length > 0 && counted(missiles.length, 'tube'),
  ];
  return parts.filter(Boolean).join(', ');
}

function orderLine(names: BattleNames, order: RoundOrder): string {
  const { tag, tactic, drive, missiles } = order;
  const name = names.introduce(tag);
  if (names.unit(tag).kind !== 'fighter') return `${name} ${TACTIC_WORDS[tactic]}: ${powerSplit(order)}`;
  if (missiles.length === 0) return `${name} holds its fire: drive ${drive}`;
  return `${name} attacks: drive ${missiles.map((run) => run.drive).join(' and ')}`;
}

function shotText({ result, bonus, damage }: Shot): string {
  if (result !== 'hit') return result;
  return `hit${bonus > 0 ? ` +${bonus}` : ''} for ${damage}`;
}

/** Shots that are alike in every way share a line. */
function shotLines(names: BattleNames, order: RoundOrder, shots: readonly Shot[]): string[] {
  const counts = new Map<string, number>();
  for (const [place, shot] of shots.entries()) {
    const { weapon, target, difference } = shot;
    const fired = { beam: 'beam', fighter: 'run', missile: `drive ${order.missiles[place]?.drive} missile` }[weapon];
    const line = `${fired} at ${names.name(target)} (${difference === 0 ? 0 : signed(difference)}): ${shotText(shot)}`;
    counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  return [...counts].map(([line, count]) => `↳ ${count > 1 ? `${count} × ` : ''}${line}`);
}

function isWreck({ changes }: Round, tag: string): boolean {
  return changes.some((each) => each.tag === tag && each.change === 'destroyed');
}

function hitLine(names: BattleNames, round: Round, { tag, screened, taken, left }: Round['hits'][number]): string {
  const name = names.name(tag);
  if (taken === 0) return `${name} screens all ${screened}`;
  const built = names.ownShip(tag)?.built;
  const state = built && left && !isWreck(round, tag) ? `: \`${formatCondition({ built, now: left })}\`` : '';
  return `${name} takes ${taken}${screened > 0 ? ` (${screened} screened)` : ''}${state}`;
}

/** Every order, shot and hit of a round. */
function detailLines(names: BattleNames, round: Round): string[] {
  const firing = round.orders.flatMap((order) => {
    const shots = round.shots.filter(({ from }) => from === order.tag);
    return [orderLine(names, order), ...shotLines(names, order, shots)];
  });
  const hits = round.hits.filter(({ tag }) => names.unit(tag).kind !== 'fighter');
  return [...firing, ...hits.map((hit) => hitLine(names, round, hit))];
}

const DOING = { attack: 'attacking', dodge: 'dodging', retreat: 'retreating', diplomacy: 'offering a truce' };
const MOST_STATES = 4;

function sideLines(names: BattleNames, round: Round, side: Side, reader: Side): string[] {
  const isOurs = (tag: string): boolean => names.unit(tag).side === side;
  const orders = round.orders.filter(({ tag }) => isOurs(tag));
  const ships = orders.filter(({ tag }) => names.unit(tag).kind !== 'fighter');
  const doing = TACTICS.flatMap((tactic) => {
    const count = ships.filter((order) => order.tactic === tactic).length;
    return count > 0 ? `${count} ${DOING[tactic]}` : [];
  });
  if (orders.length > ships.length) doing.push(counted(orders.length - ships.length, 'fighter'));
  const shots = round.shots.filter(({ from }) => isOurs(from));
  const landed = shots.filter(({ result }) => result === 'hit');
  const hits = round.hits.filter(({ tag }) => isOurs(tag) && names.unit(tag).kind !== 'fighter');
  const screened = sum(hits.map((hit) => hit.screened));
  const taken = `${sum(hits.map((hit) => hit.taken))} on ${counted(hits.length, 'ship')}`;
  const damage = landed.length > 0 ? ` for ${sum(landed.map((shot) => shot.damage))}` : '';
  return [
    `${side === reader ? '**You**' : sideName(side)}: ${doing.join(', ')}`,
    ...(shots.length > 0 ? [`↳ ${landed.length} of ${counted(shots.length, 'shot')} hit${damage}`] : []),
    ...(hits.length > 0 ? [`↳ took ${taken}${screened > 0 ? ` (${screened} screened)` : ''}`] : []),
  ];
}

/** A round too large to tell shot by shot: each side's totals, and the reader's worst-hit survivors. */
function volleyLines(names: BattleNames, round: Round, reader: Side): string[] {
  const sides = new Set(round.orders.map(({ tag }) => names.unit(tag).side));
  const hurt = round.hits
    .filter(({ tag, taken }) => taken > 0 && names.ownShip(tag) && !isWreck(round, tag))
    .sort((a, b) => b.taken - a.taken);
  const unlisted = hurt.length - MOST_STATES;
  return [
    ...[...sides].flatMap((side) => sideLines(names, round, side, reader)),
    ...hurt.slice(0, MOST_STATES).map((hit) => hitLine(names, round, hit)),
    ...(unlisted > 0 ? [`${unlisted} more of yours ${unlisted > 1 ? 'are' : 'is'} damaged`] : []),
  ];
}

/** A side's name in the middle of a sentence. */
function sideInText({ side: reader }: BattleView, side: Side): string {
  if (side === DEFENCE) return 'the home defence';
  return side === reader ? 'you' : sideName(side);
}

/** The reader's side first. */
function sidesIn({ side, visibleUnits }: BattleView): Side[] {
  return [...new Set([side, ...visibleUnits.map((unit) => unit.side)])];
}

function outcome(view: BattleView): string {
  const rounds = counted(view.rounds.length, 'round');
  if (!view.ended) return view.rounds.length > 0 ? `Undecided after ${rounds}.` : 'No round has been fought yet.';
  if (view.ended === 'truce') return `A truce after ${rounds}.`;
  if (view.ended === 'standoff') return `A standoff after ${rounds}.`;
  const holders = sidesIn(view).filter((side) =>
    view.visibleUnits.some((unit) => unit.side === side && unit.status === 'fighting'),
  );
  if (holders.length === 0) return `Nobody held the hex after ${rounds}.`;
  const names = andList(holders.map((side) => sideInText(view, side)));
  // Those that the reader left behind may have fought on.
  if (holders.length > 1 && !holders.includes(view.side)) return `The hex was left to ${names} after ${rounds}.`;
  return `${capitalised(names)} won in ${rounds}.`;
}

/** The reader's own losses include cargo that nobody else saw. */
function losses(view: BattleView, side: Side): string | false {
  const visibleUnits = view.visibleUnits.filter((unit) => unit.side === side);
  const ships = side === view.side ? view.own : visibleUnits.filter(({ kind }) => kind !== 'fighter');
  const count = (status: string): number => ships.filter((ship) => ship.status === status).length;
  const fighters = visibleUnits.filter(({ kind, status }) => kind === 'fighter' && status === 'destroyed').length;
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
  const enemies = new Set(view.visibleUnits.filter(({ hostile }) => hostile).map(({ side }) => sideInText(view, side)));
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
