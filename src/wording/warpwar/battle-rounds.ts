import { sum } from '../../rules/dice/dice.js';
import { type Round, type RoundOrder, type Shot, TACTICS, type Tactic } from '../../rules/warpwar/battle/state.js';
import { formatCondition } from '../../rules/warpwar/design.js';
import type { Side } from '../../rules/warpwar/seats.js';
import { counted, signed } from '../shared/text.js';
import { type BattleNames, sideName } from './names.js';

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
export function detailLines(names: BattleNames, round: Round): string[] {
  const firing = round.orders.flatMap((order) => {
    const shots = round.shots.filter(({ from }) => from === order.tag);
    return [orderLine(names, order), ...shotLines(names, order, shots)];
  });
  const hits = round.hits.filter(({ tag }) => names.blip(tag).kind !== 'fighter');
  return [...firing, ...hits.map((hit) => hitLine(names, round, hit))];
}

const DOING = { attack: 'attacking', dodge: 'dodging', retreat: 'retreating', diplomacy: 'offering a truce' };
const MOST_STATES = 4;

function sideLines(names: BattleNames, round: Round, side: Side, reader: Side): string[] {
  const isOurs = (tag: string): boolean => names.blip(tag).side === side;
  const orders = round.orders.filter(({ tag }) => isOurs(tag));
  const ships = orders.filter(({ tag }) => names.blip(tag).kind !== 'fighter');
  const doing = TACTICS.flatMap((tactic) => {
    const count = ships.filter((order) => order.tactic === tactic).length;
    return count > 0 ? `${count} ${DOING[tactic]}` : [];
  });
  if (orders.length > ships.length) doing.push(counted(orders.length - ships.length, 'fighter'));
  const shots = round.shots.filter(({ from }) => isOurs(from));
  const landed = shots.filter(({ result }) => result === 'hit');
  const hits = round.hits.filter(({ tag }) => isOurs(tag) && names.blip(tag).kind !== 'fighter');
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
export function volleyLines(names: BattleNames, round: Round, reader: Side): string[] {
  const sides = new Set(round.orders.map(({ tag }) => names.blip(tag).side));
  const hurt = round.hits
    .filter(({ tag, taken }) => taken > 0 && names.ownShip(tag) && !isWreck(round, tag))
    .sort((a, b) => b.taken - a.taken);
  const untold = hurt.length - MOST_STATES;
  return [
    ...[...sides].flatMap((side) => sideLines(names, round, side, reader)),
    ...hurt.slice(0, MOST_STATES).map((hit) => hitLine(names, round, hit)),
    ...(untold > 0 ? [`${untold} more of yours ${untold > 1 ? 'are' : 'is'} damaged`] : []),
  ];
}
