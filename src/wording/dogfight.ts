import type { BurnOuts, BurnOutsDue } from '../rules/fighters/energy.js';
import type { Force, Victory } from '../rules/fighters/forces.js';
import { type Dogfight, ROLES, type Role, TERRAINS, type Terrain } from '../rules/fighters/state.js';
import type { DogfightDue, TurnStart } from '../rules/fighters/turn-start.js';
import { percent } from './dice.js';
import { fighterState } from './fighters.js';
import { counted, lines, nameOf, plain, sentences, signed } from './text.js';

export const TERRAIN_NAMES: Record<Terrain, string> = {
  large: 'large object',
  small: 'small object',
  cluster: 'cluster',
};

export function roleText(role: Role, side: string): string {
  return side.toLowerCase() === role ? `the ${role}` : `${plain(side)} (the ${role})`;
}

export function terrainText({ terrain }: Dogfight): string {
  return TERRAINS.map((kind) => counted(terrain[kind], TERRAIN_NAMES[kind])).join(', ');
}

export function forceText({ role, side, now, start, limit }: Force): string {
  return `${roleText(role, side)} has ${now} of ${start} points, and loses at ${limit}`;
}

export function victoryOutcome(forces: readonly Force[], losers: readonly Role[]): string {
  const winner = forces.find(({ role }) => !losers.includes(role));
  return winner ? `Victory to ${roleText(winner.role, winner.side)}` : 'Both sides lose';
}

export function victoryLine({ forces, losers }: Victory): string {
  return `**${victoryOutcome(forces, losers)}:** ${forces.map(forceText).join('; ')}.`;
}

export function burnOutsDueLine({ risks }: BurnOutsDue): string {
  const levels = [...new Set(risks.map(({ fighter }) => fighter.stats.energy))].map((level) => {
    const alike = risks.filter(({ fighter }) => fighter.stats.energy === level);
    return `${counted(alike.length, 'fighter')} at ${level}, on ${alike[0]?.on}+ (${percent(alike[0]?.chance ?? 0)})`;
  });
  return `Burn-out at the turn's end (house rule): ${levels.join('; ')}.`;
}

export function burnOutsText({ rolls }: BurnOuts): string {
  const told = rolls.map(
    ({ fighter, faces, on, chance }) => `${nameOf(fighter)} ${faces.join('+')} (${on}+, ${percent(chance)})`,
  );
  const burnt = rolls.filter(({ fighter, after }) => after !== fighter);
  return lines(
    `Burn-out (house rule): ${burnt.length === 0 ? 'none' : `**${counted(burnt.length, 'block')} lost**`}.`,
    ...burnt.map(({ fighter, after }) => `- ${fighterState(fighter, after)}`),
    `-# ${told.join(' · ')}`,
  );
}

function arrivalsLine({ arrivals, arrival }: TurnStart): string | false {
  const told = arrivals.map(
    ({ fighter, face }) => `${nameOf(fighter)} ${face}${face >= arrival.on ? ' **arrives**' : ''}`,
  );
  const any = arrivals.some(({ face }) => face >= arrival.on);
  return (
    arrivals.length > 0 &&
    sentences(
      `Arrivals on ${arrival.on}+ (${percent(arrival.chance)}): ${told.join(', ')}.`,
      any && 'They neither move nor fire this turn.',
    )
  );
}

function initiativeLine({ initiative, bonus, first, intruderFirst, dogfight }: TurnStart): string {
  const rolls = initiative.map((faces) =>
    ROLES.map((role) => `${role} ${faces[role]}${bonus[role] ? ` ${signed(bonus[role])}` : ''}`).join(', '),
  );
  const chance = first === 'intruder' ? intruderFirst : 1 - intruderFirst;
  return `Initiative: ${rolls.join('; a tie, then ')}. **First to move: ${roleText(first, dogfight[first].side)}** (${percent(chance)}).`;
}

export function turnStartText(start: TurnStart): string {
  const { driftFace, drift, dogfight } = start;
  const direction = dogfight.drift ? plain(dogfight.drift) : 'the way that the interceptor chose';
  return lines(
    driftFace !== undefined &&
      `Drift on ${drift.on}+ (${percent(drift.chance)}): ${driftFace}, ${driftFace >= drift.on ? `**the terrain drifts**: ${direction}` : 'none'}.`,
    arrivalsLine(start),
    initiativeLine(start),
    '-# The figures for drift, arrivals and initiative are house rules.',
  );
}

export function dogfightDueLine({ forces, dogfight, awaited, drift, arrival, intruderFirst }: DogfightDue): string {
  return sentences(
    `Forces: ${forces.map(forceText).join('; ')}.`,
    dogfight.first && `The ${dogfight.first} moves first this turn.`,
    `Next turn: drift ${percent(drift.chance)}, ${awaited.length > 0 ? `arrival ${percent(arrival.chance)} for each of ${awaited.length} awaited, ` : ''}intruder first ${percent(intruderFirst)}.`,
  );
}
