import { type Count, loseEvenly, totalLeft, whole } from '../core/count.js';
import { Refusal } from '../core/refusal.js';
import { withStats } from '../core/ship.js';
import type { Starship } from '../starships/starship.js';
import { STANDARD_SPEED_LIMIT } from './state.js';

export const PLACES = ['left', 'centre', 'right'] as const;
type Place = (typeof PLACES)[number];

export const ENGINE_ACTIONS = ['shut-down', 'restart', 'drop'] as const;
export type EngineAction = (typeof ENGINE_ACTIONS)[number];

/** By the number of engines. */
const LAYOUTS: readonly (readonly Place[])[] = [[], ['centre'], ['left', 'right'], PLACES];

export interface Engine extends Count {
  index: number;
  place: Place;
  state: 'running' | 'shut down' | 'destroyed' | 'dropped';
}

export function enginesOf({ stats: { warp }, shutDown = [] }: Starship): Engine[] {
  return warp.map(({ left, full }, index) => {
    const lost = full === 0 ? 'dropped' : 'destroyed';
    const state = left === 0 ? lost : shutDown.includes(index) ? 'shut down' : 'running';
    return { left, full, index, place: LAYOUTS[warp.length]?.[index] ?? 'centre', state };
  });
}

function workingCounts({ stats: { warp }, shutDown }: Starship): Count[] {
  return shutDown ? warp.map((boxes, index) => (shutDown.includes(index) ? whole(0) : boxes)) : warp;
}

/** Boxes that are not destroyed, dropped or shut down. */
export function warpBoxes(ship: Starship): number {
  return totalLeft(workingCounts(ship));
}

export function loseWorkingBoxes(ship: Starship, boxes: number): Starship {
  const after = loseEvenly(workingCounts(ship), boxes);
  const warp = ship.stats.warp.map((engine, index) =>
    ship.shutDown?.includes(index) ? engine : (after[index] ?? engine),
  );
  return withStats(ship, { warp });
}

/** Points of speed that so many boxes can generate. */
export function pointsFrom({ stats }: Starship, boxes: number): number {
  return Math.floor((boxes * stats['move-cost'].under) / stats['move-cost'].over);
}

export function topStandardSpeed(ship: Starship, boxes = warpBoxes(ship)): number {
  return Math.min(STANDARD_SPEED_LIMIT, pointsFrom(ship, boxes));
}

/** This turn's speed from warp, which sealed orders may keep out of its `speed` stat. */
export function orderedSpeed({ hiddenSpeed, stats }: Starship): number {
  return hiddenSpeed ?? stats.speed;
}

/** The boxes that paid for this turn's speed. Any lost or regained since do not change its gear. */
export function boxesPaidWith(ship: Starship): number {
  return ship.order?.boxes ?? ship.carry?.boxes ?? warpBoxes(ship);
}

/** Above standard speed, as opposed to merely having its engines in transwarp mode for the turn that it drops back. */
export function atTranswarp(ship: Starship): boolean {
  return ship.transwarp === true && orderedSpeed(ship) > topStandardSpeed(ship, boxesPaidWith(ship));
}

/** This turn's order. A ship that has had none is keeping its speed. */
export function standingOrder(ship: Starship): NonNullable<Starship['order']> {
  return (
    ship.order ?? {
      from: orderedSpeed(ship),
      fromTranswarp: atTranswarp(ship),
      boxes: boxesPaidWith(ship),
      doubled: false,
    }
  );
}

/** The share of its speed that the boxes lost this turn leave a ship. */
export function shareKept(ship: Starship): number {
  return ship.carry ? ship.carry.kept * Math.min(1, warpBoxes(ship) / ship.carry.boxes) : 1;
}

/** Boxes that come back, by a restart or a repair, do not give back the speed that went with them. */
export function withBoxesRegained(before: Starship, after: Starship): Starship {
  const boxes = warpBoxes(after);
  if (!after.carry || boxes <= warpBoxes(before)) return after;
  return { ...after, order: standingOrder(before), carry: { boxes, kept: shareKept(before) } };
}

export function actionsFor({ state }: Engine): EngineAction[] {
  const open: Record<Engine['state'], EngineAction[]> = {
    running: ['shut-down', 'drop'],
    'shut down': ['restart', 'drop'],
    destroyed: ['drop'],
    dropped: [],
  };
  return open[state];
}

export function workEngine(ship: Starship, engine: Engine, action: EngineAction): Starship {
  if (!actionsFor(engine).includes(action)) {
    throw new Refusal(
      `The ${engine.place} engine of ${ship.name} is ${engine.state}.`,
      '/transwarp engine shows what can be done with each.',
    );
  }
  const shut = [
    ...(ship.shutDown ?? []).filter((index) => index !== engine.index),
    ...(action === 'shut-down' ? [engine.index] : []),
  ];
  const warp = action === 'drop' ? ship.stats.warp.with(engine.index, whole(0)) : ship.stats.warp;
  return withBoxesRegained(ship, withStats({ ...ship, shutDown: shut.length > 0 ? shut : undefined }, { warp }));
}
