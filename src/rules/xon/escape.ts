import { type Game, type Played, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import type { Ship } from '../core/ship.js';
import { type Dice, sum } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { drainBatteries, impulsePower, loseSuperstructure, powerOnHand, requireImpulse, weightClass } from './power.js';
import { type ActiveTractor, activeTractor, beamFault, withBeam, withoutBeam } from './tractor.js';

const ESCAPES = { tow: { die: 3, damage: 1 }, grab: { die: 4, damage: 2 } };

/** What it takes to break a hold: a die of phases plus `extra`, with `damage` on every second one. */
interface EscapeCost {
  die: number;
  extra: number;
  damage: number;
}

export interface EscapeAttempt {
  tractor: ActiveTractor;
  strain: EscapeCost;
  face: number;
  /** The holder's roll to turn a tow into a grab, and what stands in its way if it passes. */
  crew: { face: number; rating: number; fault: Refusal | undefined } | undefined;
}

export interface OpenBeam {
  type: 'beam';
  ships: Ship[];
  tractor: ActiveTractor;
}

export type BeamEvent =
  | { type: 'beam-upkeep' | 'beam-failed' | 'escape-stalled'; tractor: ActiveTractor }
  | { type: 'escape-phase'; tractor: ActiveTractor; done: number; phases: number; after: Starship }
  | { type: 'beam-cut'; tractor: ActiveTractor };

export function escapeCostOf({ holder, held, beam }: ActiveTractor): EscapeCost {
  const extra = Math.max(0, weightClass(holder) - weightClass(held));
  return { die: ESCAPES[beam.mode].die, extra, damage: ESCAPES[beam.mode].damage + extra };
}

export function damageOver({ damage }: EscapeCost, phases: number): number {
  return damage * Math.floor(phases / 2);
}

export function startEscape(
  game: Game,
  tractor: ActiveTractor,
  anyway: boolean,
  dice: Dice,
): { game: Game; attempt: EscapeAttempt } {
  const { holder, held, beam } = tractor;
  if (beam.escape)
    throw new Refusal(
      `${held.name} is already pulling away from ${holder.name}.`,
      '/turn next step:phase plays it out.',
    );
  requireImpulse(held);
  if (held.aux && !anyway)
    throw new Objection(
      `On batteries ${held.name} makes only quarter impulse, which breaks no beam.`,
      `Restore main power: /xon aux action:off ship:${held.name}.`,
    );
  const strain = escapeCostOf(tractor);
  const face = dice.roll(strain.die);
  const phases = face + strain.extra;
  const rating = holder.stats['crew-rating'].left;
  const fault = beamFault(game, { ...tractor, mode: 'grab', stationary: false }, false);
  const crew = beam.mode === 'tow' && phases > 1 ? { face: dice.roll(100), rating, fault } : undefined;
  const mayGrab = crew !== undefined && crew.face <= rating;
  const straining = { ...beam, stationary: false, escape: { phases, done: 0, mayGrab } };
  const after = withBeam(game, straining);
  return { game: after, attempt: { tractor: activeTractor(after, straining), strain, face, crew } };
}

export function stopEscape(tractor: ActiveTractor): ActiveTractor {
  if (!tractor.beam.escape)
    throw new Refusal(`${tractor.held.name} is not pulling away.`, '/tractor escape starts an attempt.');
  return { ...tractor, beam: { ...tractor.beam, escape: undefined } };
}

export function beamsDue(game: Game): OpenBeam[] {
  return game.beams.map((beam) => {
    const tractor = activeTractor(game, beam);
    return { type: 'beam', ships: [tractor.holder, tractor.held], tractor };
  });
}

/** Each holder pays for the phase just ended, oldest beam first. One that it cannot pay for goes out. */
export function payForBeams(start: Game): Played<BeamEvent> {
  let game = start;
  const events: BeamEvent[] = [];
  for (const beam of start.beams) {
    const tractor = activeTractor(game, beam);
    const { holder, cost } = tractor;
    const paid = events.filter((event) => event.type === 'beam-upkeep' && event.tractor.holder.id === holder.id);
    const committed = holder.aux ? 0 : sum(paid.map((event) => event.tractor.cost.power));
    const affordable = committed + cost.power <= powerOnHand(holder);
    if (!affordable) game = withoutBeam(game, beam);
    else if (holder.aux) game = withShips(game, drainBatteries(holder, cost.power));
    events.push({ type: affordable ? 'beam-upkeep' : 'beam-failed', tractor });
  }
  return { game, events };
}

export function advanceEscapes(start: Game): Played<BeamEvent> {
  let game = start;
  const events: BeamEvent[] = [];
  for (const beam of start.beams) {
    const tractor = activeTractor(game, beam);
    if (!beam.escape || tractor.held.stats.destroyed || tractor.holder.stats.destroyed) continue;
    if (impulsePower(tractor.held) === 0) {
      game = withBeam(game, { ...beam, escape: undefined });
      events.push({ type: 'escape-stalled', tractor });
      continue;
    }
    const [done, phases] = [beam.escape.done + 1, beam.escape.phases];
    const after = loseSuperstructure(tractor.held, done % 2 === 0 ? escapeCostOf(tractor).damage : 0);
    const over = done === phases || after.stats.destroyed;
    game = withShips(
      over ? withoutBeam(game, beam) : withBeam(game, { ...beam, escape: { phases, done, mayGrab: false } }),
      after,
    );
    events.push({ type: 'escape-phase', tractor, done, phases, after });
  }
  return { game, events };
}

export function endBeamsOf(game: Game, gone: Ship, before: Game): Played<BeamEvent> {
  const ended = game.beams.filter(({ holder, held }) => holder === gone.id || held === gone.id);
  return {
    game: ended.reduce(withoutBeam, game),
    events: ended.map((beam) => ({ type: 'beam-cut', tractor: activeTractor(before, beam) })),
  };
}
