import { type Game, type Played, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import type { Ship } from '../core/ship.js';
import { type Dice, sum } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { drainBatteries, impulsePower, loseSuperstructure, powerOnHand, requireImpulse, weightClass } from './power.js';
import { type Hold, holdOf, pullFault, withBeam, withoutBeam } from './tractor.js';

const ESCAPES = { tow: { die: 3, damage: 1 }, grab: { die: 4, damage: 2 } };

/** What it takes to break a hold: a die of phases plus `extra`, with `damage` on every second one. */
interface EscapeStrain {
  die: number;
  extra: number;
  damage: number;
}

export interface Breakout {
  hold: Hold;
  strain: EscapeStrain;
  face: number;
  /** The holder's roll to turn a tow into a grab, and what stands in its way if it passes. */
  crew: { face: number; rating: number; fault: Refusal | undefined } | undefined;
}

export interface OpenBeam {
  type: 'beam';
  ships: Ship[];
  hold: Hold;
}

export type BeamEvent =
  | { type: 'beam-upkeep' | 'beam-failed' | 'escape-stalled'; hold: Hold }
  | { type: 'escape-phase'; hold: Hold; done: number; phases: number; after: Starship }
  | { type: 'beam-cut'; hold: Hold };

export function strainOf({ holder, held, beam }: Hold): EscapeStrain {
  const extra = Math.max(0, weightClass(holder) - weightClass(held));
  return { die: ESCAPES[beam.mode].die, extra, damage: ESCAPES[beam.mode].damage + extra };
}

export function damageOver({ damage }: EscapeStrain, phases: number): number {
  return damage * Math.floor(phases / 2);
}

export function startEscape(game: Game, hold: Hold, anyway: boolean, dice: Dice): { game: Game; breakout: Breakout } {
  const { holder, held, beam } = hold;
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
  const strain = strainOf(hold);
  const face = dice.roll(strain.die);
  const phases = face + strain.extra;
  const rating = holder.stats['crew-rating'].left;
  const fault = pullFault(game, { ...hold, mode: 'grab', stationary: false }, false);
  const crew = beam.mode === 'tow' && phases > 1 ? { face: dice.roll(100), rating, fault } : undefined;
  const mayGrab = crew !== undefined && crew.face <= rating;
  const straining = { ...beam, stationary: false, escape: { phases, done: 0, mayGrab } };
  const after = withBeam(game, straining);
  return { game: after, breakout: { hold: holdOf(after, straining), strain, face, crew } };
}

export function beamsDue(game: Game): OpenBeam[] {
  return game.beams.map((beam) => {
    const hold = holdOf(game, beam);
    return { type: 'beam', ships: [hold.holder, hold.held], hold };
  });
}

/** Each holder pays for the phase just ended, oldest beam first. One that it cannot pay for goes out. */
export function payForBeams(start: Game): Played<BeamEvent> {
  let game = start;
  const events: BeamEvent[] = [];
  for (const beam of start.beams) {
    const hold = holdOf(game, beam);
    const { holder, cost } = hold;
    const paid = events.filter((event) => event.type === 'beam-upkeep' && event.hold.holder.id === holder.id);
    const committed = holder.aux ? 0 : sum(paid.map((event) => event.hold.cost.power));
    const holds = committed + cost.power <= powerOnHand(holder);
    if (!holds) game = withoutBeam(game, beam);
    else if (holder.aux) game = withShips(game, drainBatteries(holder, cost.power));
    events.push({ type: holds ? 'beam-upkeep' : 'beam-failed', hold });
  }
  return { game, events };
}

export function pullAway(start: Game): Played<BeamEvent> {
  let game = start;
  const events: BeamEvent[] = [];
  for (const beam of start.beams) {
    const hold = holdOf(game, beam);
    if (!beam.escape || hold.held.stats.destroyed || hold.holder.stats.destroyed) continue;
    if (impulsePower(hold.held) === 0) {
      game = withBeam(game, { ...beam, escape: undefined });
      events.push({ type: 'escape-stalled', hold });
      continue;
    }
    const [done, phases] = [beam.escape.done + 1, beam.escape.phases];
    const after = loseSuperstructure(hold.held, done % 2 === 0 ? strainOf(hold).damage : 0);
    const over = done === phases || after.stats.destroyed;
    game = withShips(
      over ? withoutBeam(game, beam) : withBeam(game, { ...beam, escape: { phases, done, mayGrab: false } }),
      after,
    );
    events.push({ type: 'escape-phase', hold, done, phases, after });
  }
  return { game, events };
}

export function endBeamsOf(game: Game, gone: Ship, before: Game): Played<BeamEvent> {
  const ended = game.beams.filter(({ holder, held }) => holder === gone.id || held === gone.id);
  return {
    game: ended.reduce(withoutBeam, game),
    events: ended.map((beam) => ({ type: 'beam-cut', hold: holdOf(before, beam) })),
  };
}
