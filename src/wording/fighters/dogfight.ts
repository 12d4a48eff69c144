import type { Game } from '../../rules/core/game.js';
import { edgesOpenTo, tableDogfight } from '../../rules/fighters/deployment.js';
import {
  type DogfightDue,
  type Force,
  isVictoryPending,
  type TurnStart,
  type Victory,
} from '../../rules/fighters/dogfight.js';
import type { BurnOutRisk, BurnOuts, BurnOutsDue } from '../../rules/fighters/energy.js';
import type { FighterDue, FighterEvent } from '../../rules/fighters/index.js';
import { fightersToMove } from '../../rules/fighters/order.js';
import { type Dogfight, type DogfightRole, LEVELS, ROLES, type Terrain } from '../../rules/fighters/state.js';
import { compassPointOf, type Drifted } from '../../rules/fighters/terrain.js';
import { TERRAINS } from '../../rules/map/open-state.js';
import { percent } from '../shared/dice.js';
import { type ByType, counted, HOUSE_RULE, lines, nameOf, plain, sentences, signed } from '../shared/text.js';
import { blocksLine, firedLine, landedLine, openVolleyLine, reactionLine } from './attack.js';
import { collisionLine, energyLine, flewHomeLine, flewLine } from './move.js';

export const TERRAIN_NAMES: Record<Terrain, string> = {
  large: 'large object',
  small: 'small object',
  cluster: 'cluster',
};

export function roleText(role: DogfightRole, side: string): string {
  return side.toLowerCase() === role ? `the ${role}` : `${plain(side)} (the ${role})`;
}

export function terrainText({ terrain }: Dogfight): string {
  return TERRAINS.map((kind) => counted(terrain[kind], TERRAIN_NAMES[kind])).join(', ');
}

export function forceText({ side, now, start, limit }: Force): string {
  return `${plain(side)} ${now}/${start} points (loses at ${limit})`;
}

export function victoryOutcome(forces: readonly Force[], losers: readonly DogfightRole[], onMap: boolean): string {
  const winner = forces.find(({ role }) => !losers.includes(role));
  if (winner) return `Victory to ${roleText(winner.role, winner.side)}`;
  return onMap ? 'Draw, as both sides lose' : 'Both sides lose';
}

function victoryLine({ forces, losers, onMap }: Victory): string {
  const left = forces.flatMap(({ role, fighters }) =>
    fighters.filter(({ place }) => onMap && losers.includes(role) && place === 'gone'),
  );
  const beaten = forces
    .filter(({ role }) => losers.includes(role))
    .map(({ role, now, start }) => `the ${role} is down to ${now} of ${start} points`);
  return sentences(
    `**${victoryOutcome(forces, losers, onMap)}:** ${beaten.join(', and ')}.`,
    left.length > 0 && `${left.map(nameOf).join(', ')} left the table.`,
  );
}

/** Why a side that is past its limit has not lost yet. */
export function victoryPendingLine(game: Game): string | false {
  return isVictoryPending(game) && 'The dogfight is decided once every open attack is settled.';
}

function byLevel<Risk extends BurnOutRisk>(risks: readonly Risk[]): { odds: string; alike: Risk[] }[] {
  return LEVELS.flatMap((level) => {
    const alike = risks.filter(({ fighter }) => fighter.stats.energy === level);
    return alike[0] ? { odds: `${level} ${alike[0].on}+ (${percent(alike[0].chance)})`, alike } : [];
  });
}

function burnOutsDueLine({ risks }: BurnOutsDue): string {
  const levels = byLevel(risks).map(({ odds }) => odds);
  return `Burn-out at the turn's end${HOUSE_RULE}: ${levels.join(', ')}.`;
}

function burnOutsText({ rolls }: BurnOuts): string {
  const burnt = rolls.filter(({ fighter, after }) => after !== fighter);
  return lines(
    `Burn-out${HOUSE_RULE}: ${burnt.length === 0 ? 'none' : `**${counted(burnt.length, 'block')} lost**`}.`,
    ...burnt.map(({ fighter, after }) => `- ${blocksLine(fighter, after)}`),
    ...byLevel(rolls).map(
      ({ odds, alike }) =>
        `-# At ${odds}: ${alike.map(({ fighter, faces }) => `${nameOf(fighter)} (${faces.join('+')})`).join(', ')}.`,
    ),
  );
}

function driftedText({ inches, towards, lost }: Drifted, face: number): string {
  if (!towards) return `none, for want of a compass point (${face}).`;
  return sentences(
    `**the terrain drifts** ${counted(inches, 'inch', 'inches')} ${towards} (${face}).`,
    lost.length > 0 && `Off the table: ${lost.map(nameOf).join(', ')}.`,
  );
}

function driftLine({ driftFace, drift, drifted, dogfight }: TurnStart): string | false {
  if (driftFace === undefined) return false;
  if (drifted) return `Drift on ${drift.on}+ (${percent(drift.chance)}): ${driftedText(drifted, driftFace)}`;
  const moved = `**the terrain drifts**${dogfight.drift ? ` ${plain(dogfight.drift)}` : ''}`;
  return `Drift on ${drift.on}+ (${percent(drift.chance)}): ${driftFace >= drift.on ? moved : 'none'} (${driftFace}).`;
}

function arrivalsLine({ arrivals, arrival }: TurnStart): string | false {
  const rolls = arrivals.map(
    ({ fighter, face }) => `${nameOf(fighter)} ${face >= arrival.on ? '**arrives**' : 'waits'} (${face})`,
  );
  return (
    arrivals.length > 0 &&
    sentences(
      `Arrivals on ${arrival.on}+ (${percent(arrival.chance)}): ${rolls.join(', ')}.`,
      arrivals.some(({ face }) => face >= arrival.on) && 'Arrivals neither move nor fire this turn.',
    )
  );
}

function initiativeLine({ initiative, bonus, first, intruderFirst, dogfight }: TurnStart): string {
  const rolls = ROLES.map(
    (role) => `${plain(dogfight[role].side)} (${initiative[role]}${bonus[role] ? signed(bonus[role]) : ''})`,
  );
  const chance = first === 'intruder' ? intruderFirst : 1 - intruderFirst;
  return `Initiative: ${rolls.join(', ')}. **First to move: ${plain(dogfight[first].side)}** (${percent(chance)}).`;
}

export function turnStartText(start: TurnStart): string {
  const ties = start.ties.map(({ intruder, interceptor }) => `${intruder}–${interceptor}`);
  return lines(
    driftLine(start),
    arrivalsLine(start),
    initiativeLine(start) + HOUSE_RULE,
    ties.length > 0 && `-# Ties rolled again: ${ties.join(', ')}.`,
  );
}

/** The terrain, drift and edges of a dogfight on the open table, and what may still be changed. */
export function deploymentText(game: Game): string | false {
  const { dogfight } = tableDogfight(game) ?? {};
  if (!dogfight) return false;
  const towards = compassPointOf(dogfight.drift);
  const pickers = ROLES.filter((role) => edgesOpenTo(game, role).length > 0 && !dogfight[role].picked);
  return lines(
    `Terrain: ${terrainText(dogfight)}${towards ? `, drifting ${towards}` : ''}.${HOUSE_RULE}`,
    `Edges, north being up: ${ROLES.map((role) => `${plain(dogfight[role].side)} ${dogfight[role].edge}`).join(', ')}.`,
    !game.openTable?.underWay &&
      sentences(
        '-# Before the first move, the interceptor may change the drift, and move terrain with `/map marker`.',
        pickers.length > 0 && `The ${pickers.join(' and then the ')} may pick another edge.`,
      ),
  );
}

/** Whose move it is on the open table. */
export function movingPrompt(game: Game): string | false {
  const { dogfight } = tableDogfight(game) ?? {};
  if (!dogfight) return false;
  const movers = fightersToMove(game);
  return lines(
    !compassPointOf(dogfight.drift) &&
      `Which way is “${plain(dogfight.drift ?? '')}”? Terrain stays put until the interceptor picks a compass point.`,
    movers.length > 0
      ? `**To move:** ${movers.map(nameOf).join(', ')}.`
      : 'No fighter has a move left. Fire any last shots, then press Ready.',
  );
}

function dogfightDueLine({ forces, dogfight, awaited }: DogfightDue): string {
  return sentences(
    `Forces: ${forces.map(forceText).join(', ')}.`,
    awaited.length > 0 && `${counted(awaited.length, 'fighter')} yet to arrive.`,
    dogfight.first && `First to move: ${plain(dogfight[dogfight.first].side)}.`,
  );
}

export const FIGHTER_DUE_LINES: ByType<FighterDue> = {
  volley: openVolleyLine,
  'burn-outs-due': burnOutsDueLine,
  dogfight: dogfightDueLine,
};

export const FIGHTER_EVENT_LINES: ByType<FighterEvent> = {
  'energy-change': energyLine,
  'fighter-flew': flewLine,
  'fighter-fired': firedLine,
  reaction: reactionLine,
  landed: landedLine,
  'landed-first': (event) => `First, the waiting saves. ${landedLine(event)}`,
  collision: collisionLine,
  'flew-home': flewHomeLine,
  'burn-outs': burnOutsText,
  victory: victoryLine,
  'turn-start': turnStartText,
};
