import { z } from 'zod';
import type { Dice } from '../dice/dice.js';
import type { Game, Played } from './game.js';
import type { Inferred } from './ship.js';

export const SCENARIO_NAMES = ['duel', 'chase', 'battle', 'dogfight', 'subs'] as const;

/** Why a scenario ended. */
export const ENDINGS = ['last-side', 'turn-limit', 'resigned', 'escaped', 'caught', 'force-broken'] as const;

const verdictSchema = z.strictObject({
  /** A side, or none in a draw. */
  winner: z.string().optional(),
  why: z.enum(ENDINGS),
});

const scenarioSchema = z.strictObject({
  name: z.string(),
  /** The last turn that is played. */
  turnLimit: z.int().min(1),
  /** Each with its strength at the start. The first is the side of whoever began the game. */
  sides: z.array(z.strictObject({ name: z.string(), strength: z.number().positive() })).length(2),
  verdict: verdictSchema.optional(),
});

export type Verdict = z.infer<typeof verdictSchema>;
export type ScenarioState = z.infer<typeof scenarioSchema>;

/** A game that `/play` began. */
export const SCENARIO_TABLE_STATE = { scenario: scenarioSchema.optional() };

declare module './game.js' {
  interface Game extends Inferred<typeof SCENARIO_TABLE_STATE> {}
}

export interface ScenarioSide {
  side: string;
  owner: string;
}

/** A ready-made game. */
export interface Scenario {
  /** As `/play` takes it. */
  name: string;
  sides: readonly [string, string];
  turnLimit: number;
  /** From a new game: its rule set, settings, ships and map. */
  setUp(game: Game, sides: readonly [ScenarioSide, ScenarioSide], dice: Dice, newId: () => string): Played;
}
