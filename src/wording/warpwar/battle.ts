import type { Round, StatusChange } from '../../rules/warpwar/battle/state.js';
import type { BattleView } from '../../rules/warpwar/battle/view.js';
import { formatHex } from '../../rules/warpwar/hex.js';
import { lines } from '../text.js';
import { andList, type BattleNames, battleNamesOf, ownName } from './battle-cast.js';
import { detailLines } from './battle-detail.js';
import { battleSummary, sideInText } from './battle-summary.js';
import { volleyLines } from './battle-volleys.js';

export interface BattleAccount {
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
