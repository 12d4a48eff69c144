import type { Game } from '../../rules/core/game.js';
import { shotsLeft } from '../../rules/fighters/attack.js';
import type { Collided } from '../../rules/fighters/collision.js';
import type { EnergyChange } from '../../rules/fighters/energy.js';
import type { FlewHome } from '../../rules/fighters/flight-home.js';
import { incrementsLeft, isLowOnBlocks } from '../../rules/fighters/movement.js';
import { edgeFledTo } from '../../rules/fighters/order.js';
import { type FighterStep, formatPath } from '../../rules/fighters/path.js';
import { fighterSetting } from '../../rules/fighters/settings.js';
import type { Fighter } from '../../rules/fighters/state.js';
import type { Flew, Flight } from '../../rules/fighters/steps.js';
import { runsOf } from '../../rules/map/paths.js';
import { poseText } from '../map/spots.js';
import { percent } from '../shared/dice.js';
import { counted, HOUSE_RULE, nameOf, plain, sentences } from '../shared/text.js';
import { blocksLine } from './attack.js';

export const STEP_LABELS: Record<FighterStep['kind'], string> = {
  1: 'Ahead 1',
  L: 'Left',
  R: 'Right',
  SL: 'Sweep left',
  SR: 'Sweep right',
  FLIP: 'Flip',
  END: 'End move',
};

function runText({ kind, heading }: FighterStep, count: number): string {
  if (heading !== undefined) return `flip to ${Math.round(heading)}°`;
  if (kind === '1') return `ahead ${count}`;
  return `${STEP_LABELS[kind].toLowerCase()}${count > 1 ? ` ×${count}` : ''}`;
}

/** In words, as a player who only taps has not met the notation of `/move`. */
export function pathText(path: readonly FighterStep[]): string {
  const runs = runsOf(path, (first, next) => first.kind === next.kind && next.kind !== 'FLIP');
  return runs.map(({ step, count }) => runText(step, count)).join(', ');
}

export function energyOutcome({ face, needs, after }: EnergyChange): string {
  return `${nameOf(after)} ${face >= needs ? 'goes to' : 'stays at'} ${after.stats.energy}`;
}

export function energyLine(change: EnergyChange): string {
  const { face, level, needs, after } = change;
  return `${energyOutcome(change)}: it rolled ${face}${face >= needs ? '' : ` for ${level}`}, needing ${needs}+${after.stats.changer ? HOUSE_RULE : ''}.`;
}

export function flewLine(flew: Flew): string {
  const flown = flew.flown.filter(({ kind }) => kind !== 'END');
  if (flown.length === 0) return `${nameOf(flew.after)} holds its position.`;
  const { spot, place, stats } = flew.after;
  const where = place === 'gone' ? ' off the table' : spot ? ` to ${poseText(spot)}` : '';
  const flight = `${nameOf(flew.after)} flies${where} (${pathText(flown)})${stats.destroyed ? ', and is destroyed' : ''}`;
  return sentences(`${flight}${HOUSE_RULE}.`, droppedLine(flew, pathText));
}

export function turnLeft(game: Game, fighter: Fighter): string {
  const { settings } = game;
  const edge = edgeFledTo(game, fighter);
  if (edge) return `On emergency power, it heads for the ${edge} edge by itself as each turn ends.`;
  const house = fighter.stats.energy !== 'red' || fighter.stats['extra-engines'] || isLowOnBlocks(fighter, settings);
  const increments = counted(incrementsLeft(fighter, settings), 'increment');
  if (fighter.stats.blocks.left === 0)
    return `Left this turn: ${increments}${HOUSE_RULE}. On emergency power, it must head for the edge it came in by.`;
  return `Left this turn: ${increments}, ${counted(shotsLeft(fighter, settings), 'shot')}${house ? HOUSE_RULE : ''}.`;
}

export function manoeuvreLine({ settings }: Game): string | false {
  const penalty = fighterSetting(settings, 'fighters.manoeuvre-dice');
  return penalty > 0 && `Its shots lose ${counted(penalty, 'die', 'dice')} for the rest of the turn${HOUSE_RULE}.`;
}

export function flightOutcome({ after, flown }: Pick<Flight, 'after' | 'flown'>): string {
  const [name, steps] = [nameOf(after), flown.filter(({ kind }) => kind !== 'END')];
  if (steps.length === 0) return `${name} ends its move`;
  if (after.place === 'gone') return `${name} flies ${formatPath(steps)} and leaves the table`;
  const end = after.stats.destroyed ? ', and is destroyed' : steps.length < flown.length && ', and ends its move';
  return `${name} flies ${formatPath(steps)}${after.spot ? ` to ${poseText(after.spot)}` : ''}${end || ''}`;
}

export function droppedLine(
  { after, dropped }: Pick<Flight, 'after' | 'dropped'>,
  format = formatPath,
): string | false {
  const steps = dropped.filter(({ kind }) => kind !== 'END');
  if (steps.length === 0 || after.stats.destroyed || after.place === 'gone') return false;
  const cause =
    after.stats.blocks.left === 0 ? 'It has lost power' : 'It is now low on blocks, and short of increments';
  return `${cause}, so the rest of its path (${format(steps)}) is dropped.`;
}

export function collisionLine({ piece, debris, collision }: Collided): string {
  const { fighter, face, on, chance, damage, breakUp, becomes, after } = collision;
  return sentences(
    `${nameOf(fighter)} ${damage ? '**hits**' : 'clears'} ${plain(piece)}: it rolled ${face}, colliding on ${on}+ (${percent(chance)})${HOUSE_RULE}.`,
    damage && `A d${damage.sides} costs it ${counted(damage.face, 'block')}. ${blocksLine(fighter, after)}`,
    becomes === 'nothing' && 'The small object is destroyed.',
    breakUp &&
      `The large object ${debris ? `breaks up into a cluster, ${debris}` : 'holds together'} (${breakUp.face}, breaking on ${breakUp.on}+).`,
  );
}

export function flewHomeLine({ edge, after }: FlewHome): string {
  if (after.place === 'gone') return `${nameOf(after)} leaves the table on emergency power.`;
  return `${nameOf(after)} heads for the ${edge} edge on emergency power${after.spot ? `, to ${poseText(after.spot)}` : ''}${HOUSE_RULE}.`;
}
