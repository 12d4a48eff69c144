import { type Button, type Reply, row } from '../../src/command/reply.js';
import { isPlayedBy } from '../../src/rules/core/crew.js';
import { type Game, shipsOf } from '../../src/rules/core/game.js';
import { shotsLeft } from '../../src/rules/fighters/attack.js';
import { checkVictory } from '../../src/rules/fighters/dogfight.js';
import { legalLevels } from '../../src/rules/fighters/energy.js';
import {
  costOfManoeuvre,
  FIGHTER_MANOEUVRES,
  incrementsLeft,
  isFlying,
  isOnTable,
} from '../../src/rules/fighters/movement.js';
import { fightersToMove, isDogfightOnMap, isMoveOver } from '../../src/rules/fighters/order.js';
import { type FighterStep, formatPath } from '../../src/rules/fighters/path.js';
import { legalShots } from '../../src/rules/fighters/shots.js';
import type { Fighter } from '../../src/rules/fighters/state.js';
import { afterPath, legalSteps } from '../../src/rules/fighters/steps.js';
import { isBattleEnding } from '../../src/rules/map/battle.js';
import { MANOEUVRE_NAMES } from '../../src/wording/fighters/attack.js';
import { STEP_LABELS } from '../../src/wording/fighters/move.js';
import { nameOf } from '../../src/wording/shared/text.js';
import { showButton } from '../shared/buttons.js';
import { mapClockButtons } from '../shared/turn/report.js';
import { shotButtons } from './shot-buttons.js';

const CARDS_OFFERED = 15;
const MOVERS_OFFERED = 5;
const LABEL_LENGTH = 80;

function steerButton({ id, name }: Fighter): Button {
  return { label: name, action: 'fighter steer', options: { ship: id } };
}

/** The moves that a user gives up by pressing Ready. */
export function unmovedWarning(game: Game, user: string): Pick<Reply, 'text' | 'buttons'> | undefined {
  if (game.openTable?.game !== 'fighters') return undefined;
  const unready = { ...game, ready: [] };
  const unmoved = shipsOf(game, 'fighter')
    .filter((fighter) => isPlayedBy(fighter, user) && !fighter.moved && !isMoveOver(unready, fighter))
    .slice(0, MOVERS_OFFERED);
  if (unmoved.length === 0) return undefined;
  const until = isDogfightOnMap(game) ? 'an enemy moves or the turn ends' : 'the turn ends';
  return {
    text: `${unmoved.map(nameOf).join(', ')} ${unmoved.length === 1 ? 'has' : 'have'} not moved, and can until ${until}.`,
    buttons: unmoved.map((fighter) => ({ ...steerButton(fighter), label: `Move ${fighter.name}…` })),
  };
}

/** Its label warns of an edge or of terrain on the way. */
export function pathButton(game: Game, fighter: Fighter, path: readonly FighterStep[], name?: string): Button {
  const { leaves, risks } = afterPath(game, fighter, path);
  const warning = leaves ? ' (leaves the table)' : risks.length > 0 ? ' (terrain)' : '';
  const label = name ?? path.map(({ kind }) => STEP_LABELS[kind]).at(-1) ?? '';
  return {
    label: label.slice(0, LABEL_LENGTH - warning.length) + warning,
    ...(leaves && { style: 'danger' }),
    action: 'move',
    options: { path: formatPath(path), ship: fighter.id },
    once: true,
  };
}

function stepButtons(game: Game, fighter: Fighter): Button[] {
  const [steps, left] = [legalSteps(game, fighter), incrementsLeft(fighter, game.settings)];
  const offer = (...kinds: FighterStep['kind'][]): Button[] =>
    kinds
      .filter((kind) => steps.some((step) => step.kind === kind))
      .map((kind) => pathButton(game, fighter, [{ kind }]));
  const allAhead =
    steps.length > 0 && left > 1 ? [pathButton(game, fighter, Array(left).fill({ kind: '1' }), `Ahead ${left}`)] : [];
  const ahead = offer('1').map((button): Button => ({ style: 'primary', ...button }));
  return [...row(...offer('L'), ...ahead, ...offer('R'), ...allAhead), ...row(...offer('SL', 'SR', 'FLIP', 'END'))];
}

/** The other fighters whose move it is, or Ready once there are none. */
function onwardButtons(game: Game, fighter: Fighter): Button[] {
  const next = fightersToMove(game);
  if (next.length === 0) return mapClockButtons(game);
  const others = next.filter(({ id }) => id !== fighter.id);
  return others.slice(0, MOVERS_OFFERED).map((other) => ({ ...steerButton(other), label: `Move ${other.name}…` }));
}

/** The cards of the fighters on the table: those with increments left, and of those the side that moves first. */
export function cardButtons(game: Game): Button[] {
  const rank = (fighter: Fighter): number =>
    (incrementsLeft(fighter, game.settings) > 0 && !fighter.moveOver ? 0 : 2) +
    (fighter.enlisted?.role === game.dogfight?.first ? 0 : 1);
  return shipsOf(game, 'fighter')
    .filter(isOnTable)
    .toSorted((a, b) => rank(a) - rank(b))
    .slice(0, CARDS_OFFERED)
    .map((fighter) =>
      game.openTable?.game === 'fighters' ? steerButton(fighter) : { ...showButton(fighter), label: fighter.name },
    );
}

export function fireButton({ id }: Fighter, label = 'Fire…'): Button {
  return { label, style: 'danger', action: 'fighter aim', options: { ship: id } };
}

/** On the map, the best shots, and the way to any others. */
function fireButtons(game: Game, fighter: Fighter): Button[] {
  if (game.openTable?.game !== 'fighters') return shotsLeft(fighter, game.settings) > 0 ? [fireButton(fighter)] : [];
  const best = shotButtons(game, fighter);
  return legalShots(game, fighter).length > best.length ? [...best, fireButton(fighter)] : best;
}

/** The change that led to this game ends the fight on the map, which is announced only after the reply is built. */
export function endsFight(game: Game): boolean {
  return game.openTable?.game === 'fighters' && (checkVictory(game).events.length > 0 || isBattleEnding(game));
}

/** Everything that a fighter can still do this turn, and in a dogfight the way on to the other fighters. */
export function turnButtons(game: Game, fighter: Fighter): Button[] {
  if (endsFight(game)) return [];
  const { settings, dogfight } = game;
  const tap = (label: string, action: string, options: Record<string, string>): Button => ({
    label,
    action,
    options: { ship: fighter.id, ...options },
    once: true,
  });
  const left = incrementsLeft(fighter, settings);
  const fireAndEnergy = [
    ...fireButtons(game, fighter),
    ...legalLevels(game, fighter).map((level) => tap(`Try ${level}`, 'fighter energy', { level })),
  ];
  if (game.openTable?.game === 'fighters')
    return [...stepButtons(game, fighter), ...row(...fireAndEnergy, ...onwardButtons(game, fighter))];
  const manoeuvres = FIGHTER_MANOEUVRES.filter((manoeuvre) => left > 0 && costOfManoeuvre(manoeuvre, settings) <= left);
  return [
    ...(left > 0 ? [{ ...tap('Move 1', 'fighter move', { increments: '1' }), style: 'primary' } as const] : []),
    ...(left > 1 ? [tap(`Move ${left}`, 'fighter move', { increments: `${left}` })] : []),
    ...fireAndEnergy,
    ...manoeuvres.map((maneuver) => tap(MANOEUVRE_NAMES[maneuver], 'fighter move', { maneuver })),
    ...(isFlying(fighter) ? [{ label: 'Terrain…', action: 'fighter terrain', options: { ship: fighter.id } }] : []),
    ...(isFlying(fighter) && fighter.stats.blocks.left === 0
      ? [tap('Leave the table', 'fighter move', { leave: 'yes' })]
      : []),
    ...(dogfight && !dogfight.losers
      ? [{ label: 'Next fighter…', action: 'turn show', options: {}, thisGame: true }]
      : []),
  ];
}
