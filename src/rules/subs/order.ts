import { ticksIntoTurn, turnAt } from '../core/clock.js';
import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import type { Timekeeper } from '../core/game-rules.js';
import { groupBy } from '../core/group-by.js';
import { isShipReady } from '../core/ready.js';
import { Objection } from '../core/refusal.js';
import type { Dice } from '../dice/dice.js';
import { ahead, lastPointOnTable } from '../map/open-geometry.js';
import { sideKey } from '../map/sides.js';
import { movedOnTable, spotOf } from '../map/spots.js';
import { afterEdge, type EdgeFate, edgeAhead } from './edge.js';
import type { Sub } from './state.js';

export interface SubSide {
  /** Those still in play. */
  subs: Sub[];
  /** Its d6 for this turn, and then each that broke a tie. Empty if it joined after the roll. */
  rolls: number[];
}

export type SubOrderEvent =
  { type: 'sub-order'; sides: SubSide[] } | { type: 'ran-on'; sub: Sub; edge: EdgeFate | undefined };

function higherFirst({ rolls: one }: SubSide, { rolls: other }: SubSide): number {
  for (let index = 0; index < Math.max(one.length, other.length); index++) {
    const difference = (other[index] ?? 0) - (one[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

function initiativeOf({ clock }: Game, { initiative }: Sub): Sub['initiative'] {
  return initiative?.turn === turnAt(clock.now) ? initiative : undefined;
}

/** The sides in play on the open table, in the order that they move this turn. */
export function subSides(game: Game): SubSide[] {
  if (game.openTable?.game !== 'subs') return [];
  return [...groupBy(shipsOf(game, 'sub'), sideKey).values()]
    .map((members) => ({
      subs: members.filter(({ stats }) => !stats.destroyed),
      rolls: members.map((sub) => initiativeOf(game, sub)).find(Boolean)?.rolls ?? [],
    }))
    .filter(({ subs }) => subs.length > 0)
    .sort(higherFirst);
}

/** It let a later side move first, by being ready. */
export function hasPassed(game: Game, sub: Sub): boolean {
  return !sub.moved && Boolean(initiativeOf(game, sub)?.passed);
}

function isAwaited(game: Game, sub: Sub): boolean {
  return !sub.moved && !hasPassed(game, sub) && !isShipReady(game, sub);
}

/** The subs whose turn it is: those of one side, which move in any order. Empty with no open table. */
export function subsToMove(game: Game): Sub[] {
  const awaited = subSides(game).map(({ subs }) => subs.filter((sub) => isAwaited(game, sub)));
  return awaited.find(({ length }) => length > 0) ?? [];
}

/** The subs of other sides that have still to move before this one may. */
export function subsBefore(game: Game, sub: Sub): Sub[] {
  const sides = subSides(game);
  const place = sides.findIndex(({ subs }) => subs.some(({ id }) => id === sub.id));
  if (place < 0 || sub.moved || hasPassed(game, sub)) return [];
  return sides.slice(0, place).flatMap(({ subs }) => subs.filter((other) => isAwaited(game, other)));
}

/** Objects if another side moves before this sub, or has moved after it. */
export function checkSubsTurn(game: Game, sub: Sub): void {
  if (hasPassed(game, sub))
    throw new Objection(
      `${sub.name} gave up its move with Ready, and another side has moved since.`,
      'It runs straight on as the turn ends, and moves again in the next.',
    );
  const [first] = subsBefore(game, sub);
  if (first)
    throw new Objection(
      `${sub.name} waits for ${first.name}, whose side moves first this turn.`,
      'Its player can move it, or press Ready to let it run straight on.',
    );
}

/** A d6 for each side in turn, and then again among those that tie, the highest tie first. */
function rollOff(sides: readonly SubSide[], dice: Dice): SubSide[] {
  if (sides.length < 2) return [...sides];
  const rolled = sides.map(({ subs, rolls }) => ({ subs, rolls: [...rolls, dice.roll(6)] })).sort(higherFirst);
  return [...groupBy(rolled, ({ rolls }) => rolls.join()).values()].flatMap((tied) => rollOff(tied, dice));
}

/** Rolls if the sides have no order yet. Once a sub has moved, a side that joins goes last. */
function rollOrder(game: Game, dice: Dice): Played<SubOrderEvent> {
  const found = subSides(game);
  const distinct = new Set(found.flatMap(({ rolls }) => rolls.join() || [])).size;
  if (found.length < 2 || distinct === found.length) return { game, events: [] };
  const all = shipsOf(game, 'sub');
  if (all.some(({ moved }) => moved)) return { game, events: [] };
  const inPlay = all.filter(({ stats }) => !stats.destroyed);
  const sides = rollOff(
    [...groupBy(inPlay, sideKey).values()].map((subs) => ({ subs, rolls: [] })),
    dice,
  );
  const turn = turnAt(game.clock.now);
  const rollsOf = new Map(sides.flatMap(({ subs, rolls }) => subs.map((sub) => [sideKey(sub), rolls] as const)));
  const ordered = all.flatMap((sub) => {
    const rolls = rollsOf.get(sideKey(sub));
    return rolls ? { ...sub, initiative: { turn, rolls } } : [];
  });
  return { game: withShips(game, ...ordered), events: [{ type: 'sub-order', sides }] };
}

/** A pass is stored, since it stands even if its player stops being ready. */
export function withPasses(game: Game): Game {
  const sides = subSides(game);
  const latest = sides.findLastIndex(({ subs }) => subs.some(({ moved }) => moved));
  const turn = turnAt(game.clock.now);
  const passed = sides
    .slice(0, Math.max(0, latest))
    .filter(({ rolls }) => rolls.length > 0)
    .flatMap(({ subs, rolls }) =>
      subs
        .filter((sub) => !sub.moved && !hasPassed(game, sub) && isShipReady(game, sub))
        .map((sub) => ({ ...sub, initiative: { turn, rolls, passed: true } })),
    );
  return passed.length > 0 ? withShips(game, ...passed) : game;
}

/** As the turn ends, a sub that was given no move holds its thrust, heading and depth. */
function runOn(game: Game, to: number): Played<SubOrderEvent> {
  const { openTable } = game;
  if (!openTable || openTable.battle === 'over' || ticksIntoTurn(to) !== 0) return { game, events: [] };
  const events = shipsOf(game, 'sub').flatMap((sub) => {
    const spot = spotOf(game, sub);
    if (!spot || sub.moved || sub.stats.destroyed || sub.stats.thrust === 0) return [];
    const aimed = ahead(spot, sub.stats.thrust);
    const end = movedOnTable(game, spot, { ...lastPointOnTable(openTable, spot, aimed), heading: spot.heading });
    const edge = edgeAhead(game, sub);
    return { type: 'ran-on' as const, sub: afterEdge({ ...sub, spot: end }, edge), edge };
  });
  return { game: withShips(game, ...events.map(({ sub }) => sub)), events };
}

/** It comes before the turn's moves are forgotten, and `SUB_ORDER` after. */
export const UNMOVED_SUBS: Timekeeper = { advance: runOn };

export const SUB_ORDER: Timekeeper = {
  advance(game, to, dice) {
    const { game: rolled, events } = rollOrder({ ...game, clock: { ...game.clock, now: to } }, dice);
    return { game: events.length > 0 ? { ...rolled, clock: game.clock } : game, events };
  },
  afterChange: (game, dice) => rollOrder(withPasses(game), dice),
};
