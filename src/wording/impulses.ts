import { type ImpulseCall, type Milestone, type Mover, roundsOf } from '../rules/aces/impulses.js';
import { notationOf } from './helm.js';
import { counted, lines, nameOf } from './text.js';

const hexes = (count: number): string => counted(count, 'hex', 'hexes');

/** Rounds with the same ships are told once, with how many there are. */
function extraRounds(movers: readonly Mover[]): string[] {
  const rounds = roundsOf(movers).slice(1);
  const sizes = [...new Set(rounds.map(({ length }) => length))];
  return sizes.map((size) => {
    const alike = rounds.filter(({ length }) => length === size);
    return `${alike[0]?.map(({ ship }) => nameOf(ship)).join(', ')}${alike.length > 1 ? ` (${alike.length} times)` : ''}`;
  });
}

export function callText({ impulse, movers, last }: ImpulseCall): string {
  if (movers.length === 0) return last ? `No ship moves on impulse ${impulse}.` : 'No ship moves.';
  const extra = extraRounds(movers);
  return lines(
    last && `Impulse ${impulse} ends the turn:`,
    ...movers.map(
      ({ ship, speed, hexes: count }, index) =>
        `${index + 1}. ${nameOf(ship)} moves ${hexes(count)} (speed ${notationOf(speed)})`,
    ),
    extra.length > 0 &&
      movers.length > 1 &&
      `One hex each in that order, and then one at a time: ${extra.join('; then ')}.`,
  );
}

/** The moves of impulses that were skipped, added up. */
export function skippedLine(calls: readonly ImpulseCall[]): string | undefined {
  const totals = new Map<string, number>();
  for (const { ship, hexes: count } of calls.flatMap(({ movers }) => movers))
    totals.set(nameOf(ship), (totals.get(nameOf(ship)) ?? 0) + count);
  if (totals.size === 0) return undefined;
  const span =
    calls.length > 1 ? `impulses ${calls[0]?.impulse} to ${calls.at(-1)?.impulse}` : `impulse ${calls[0]?.impulse}`;
  return `First, for ${span}: ${[...totals].map(([name, count]) => `${name} ${hexes(count)}`).join(', ')}.`;
}

export function milestoneLine(event: Milestone): string {
  return event.type === 'new-leg'
    ? `${nameOf(event.ship)} changes to speed ${event.speed}.`
    : `${nameOf(event.ship)} is clear of transwarp interference.`;
}
