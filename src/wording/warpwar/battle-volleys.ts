import { sum } from '../../rules/dice/dice.js';
import { type Round, TACTICS } from '../../rules/warpwar/battle/state.js';
import type { Side } from '../../rules/warpwar/seats.js';
import { counted } from '../text.js';
import type { BattleNames } from './battle-cast.js';
import { hitLine, isWreck } from './battle-detail.js';
import { sideName } from './names.js';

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
