import type { Button } from '../../src/dispatch/reply.js';
import type { Boarding, Game } from '../../src/rules/game.js';
import { phasesToWait } from '../../src/rules/xon/beaming.js';

export const CHOICES = ['round', 'finish', 'beam-out', 'captured', 'yield'] as const;
export type Choice = (typeof CHOICES)[number];

type Offer = readonly [label: string, choice: Choice];

const BEAM_OUT: Offer = ['Beam out', 'beam-out'];
const FIGHT_ON: readonly Offer[] = [['Next round', 'round'], ['Fight to the finish', 'finish'], BEAM_OUT];

function offersFor(game: Game, boarding: Boarding): readonly Offer[] {
  if (phasesToWait(game, boarding) > 0) return [BEAM_OUT];
  if (boarding.stage === 'repelled') return [BEAM_OUT, ['No ship nearby: captured', 'captured']];
  if (boarding.stage === 'held')
    return [
      ['Retaliate', 'round'],
      ['Fight to the finish', 'finish'],
      ['Decline and yield the ship', 'yield'],
      BEAM_OUT,
    ];
  return FIGHT_ON;
}

/** The next steps of a boarding. Each carries the round count, so it goes stale once another round is fought. */
export function boardingButtons(game: Game, id: string): Button[] {
  const boarding = game.boardings.find((each) => each.id === id);
  if (!boarding) return [];
  return offersFor(game, boarding).map(([label, choice]) => ({
    label,
    style: choice === 'round' ? 'primary' : undefined,
    action: 'board choose',
    options: { boarding: id, rounds: `${boarding.rounds}`, choice },
  }));
}
