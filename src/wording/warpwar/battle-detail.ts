import type { Round, RoundOrder, Shot, Tactic } from '../../rules/warpwar/battle/state.js';
import { formatCondition } from '../../rules/warpwar/design.js';
import { counted, signed } from '../text.js';
import type { BattleNames } from './battle-cast.js';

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
  if (names.blip(tag).kind !== 'fighter') return `${name} ${TACTIC_WORDS[tactic]}: ${powerSplit(order)}`;
  if (missiles.length === 0) return `${name} holds its fire: drive ${drive}`;
  return `${name} attacks: drive ${missiles.map((run) => run.drive).join(' and ')}`;
}

function resultOf({ result, bonus, damage }: Shot): string {
  if (result !== 'hit') return result;
  return `hit${bonus > 0 ? ` +${bonus}` : ''} for ${damage}`;
}

/** Shots that are alike in every way share a line. */
function shotLines(names: BattleNames, order: RoundOrder, shots: readonly Shot[]): string[] {
  const counts = new Map<string, number>();
  for (const [place, shot] of shots.entries()) {
    const { weapon, target, difference } = shot;
    const fired = { beam: 'beam', fighter: 'run', missile: `drive ${order.missiles[place]?.drive} missile` }[weapon];
    const line = `${fired} at ${names.name(target)} (${difference === 0 ? 0 : signed(difference)}): ${resultOf(shot)}`;
    counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  return [...counts].map(([line, count]) => `↳ ${count > 1 ? `${count} × ` : ''}${line}`);
}

export function isWreck({ changes }: Round, tag: string): boolean {
  return changes.some((each) => each.tag === tag && each.change === 'destroyed');
}

export function hitLine(
  names: BattleNames,
  round: Round,
  { tag, screened, taken, left }: Round['hits'][number],
): string {
  const name = names.name(tag);
  if (taken === 0) return `${name} screens all ${screened}`;
  const built = names.ownShip(tag)?.built;
  const state = built && left && !isWreck(round, tag) ? `: \`${formatCondition({ built, now: left })}\`` : '';
  return `${name} takes ${taken}${screened > 0 ? ` (${screened} screened)` : ''}${state}`;
}

/** Every order, shot and hit of a round. */
export function detailLines(names: BattleNames, round: Round): string[] {
  const firing = round.orders.flatMap((order) => {
    const shots = round.shots.filter(({ from }) => from === order.tag);
    return [orderLine(names, order), ...shotLines(names, order, shots)];
  });
  const hits = round.hits.filter(({ tag }) => names.blip(tag).kind !== 'fighter');
  return [...firing, ...hits.map((hit) => hitLine(names, round, hit))];
}
