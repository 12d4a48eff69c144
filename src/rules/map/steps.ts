import type { ClockStep } from '../core/clock.js';
import type { Game } from '../core/game.js';
import type { BattleMap } from './state.js';

const STEPS_BY_GAME: Record<BattleMap['game'], ClockStep> = { aces: 'impulse', xon: 'phase' };

/** The step that a map's game is played in. Undefined with no map, and in a turn that was begun in other steps. */
export function mapStepOf({ map, clock }: Game): ClockStep | undefined {
  const step = map && STEPS_BY_GAME[map.game];
  return clock.step === 'turn' || clock.step === step ? step : undefined;
}
