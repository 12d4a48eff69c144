import type { Button } from '../../src/dispatch/reply.js';
import type { Game } from '../../src/rules/game.js';
import { phasesToWait } from '../../src/rules/xon/beaming.js';
import type { Boarding } from '../../src/rules/xon/state.js';

export const CHOICES = ['round', 'finish', 'beam-out', 'captured', 'yield'] as const;
export type Choice = (typeof CHOICES)[number];

type Offer = readonly [label: string, choice: Choice];

const BEAM_OUT: Offer = ['Beam out', 'beam-out'];
const FIGHT_ON: readonly Offer[] = [['Next round', 'round'], ['Fight to the finish', 'finish'], BEAM_OUT];

const OFFERS: Record<Boarding['stage'], readonly Offer[]> = {
  beamed: FIGHT_ON,
  fighting: FIGHT_ON,
  repelled: [BEAM_OUT, ['No ship nearby: captured', 'captured']],
  held: [['Retaliate', 'round'], ['Fight to the finish', 'finish'], ['Decline and yield the ship', 'yield'], BEAM_OUT],
  retaliation: FIGHT_ON,
};

function offersFor(game: Game, boarding: Boarding): readonly Offer[] {
  return phasesToWait(game, boarding) > 0 ? [BEAM_OUT] : OFFERS[boarding.stage];
}

export function isOffered(game: Game, boarding: Boarding, choice: Choice): boolean {
  return offersFor(game, boarding).some(([, offered]) => offered === choice);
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
