import { friendly, type Seat } from '../seats.js';
import type { Campaign, Verdict } from '../state.js';
import type { Draft } from './draft.js';

/** Those who have a world or a ship. The rest are eliminated. */
export function stillPlaying({ empires, worlds, ships }: Pick<Campaign, 'empires' | 'worlds' | 'ships'>): Seat[] {
  const owners = new Set([...worlds, ...ships].map(({ owner }) => owner));
  return empires.map(({ seat }) => seat).filter((seat) => owners.has(seat));
}

/** `before` is who was playing when the turn opened. */
export function announceEliminations(draft: Draft, before: Seat[]): void {
  const playing = stillPlaying(draft);
  for (const seat of before) if (!playing.includes(seat)) draft.news.push({ seat, type: 'eliminated' });
}

/**
 * The home worlds decide once all who hold one are allied with each other, and a player with none shares the win if
 * allied with them all. Otherwise income decides after the last turn, and a tie is shared.
 */
export function verdictOn(draft: Draft, incomes: Map<Seat, number>): Verdict | undefined {
  const playing = stillPlaying(draft);
  const holders = draft.worlds.flatMap(({ home, owner }) => (home && owner ? [owner] : []));
  const winners = playing.filter((seat) => holders.every((holder) => friendly(draft.alliances, seat, holder)));
  if (holders.every((holder) => winners.includes(holder))) return { by: 'homes', winners };
  if (draft.turn < (draft.rules.lastTurn ?? Infinity)) return undefined;
  const most = Math.max(...incomes.values());
  return { by: 'income', winners: playing.filter((seat) => incomes.get(seat) === most) };
}
