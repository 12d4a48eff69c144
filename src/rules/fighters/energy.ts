import { ticksIntoTurn } from '../core/clock.js';
import { type Game, type Played, type Settings, shipsOf, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import { withStats } from '../core/ship.js';
import { chanceOf, d6AtLeast, TWO_D6_TOTALS } from '../dice/chance.js';
import { type Dice, rollMany, sum } from '../dice/dice.js';
import { checkOnTable, isOnTable } from './movement.js';
import { isDogfightOnMap } from './order.js';
import { fighterSetting } from './settings.js';
import { type Fighter, LEVELS } from './state.js';
import { loseBlocks } from './volleys.js';

export type Level = (typeof LEVELS)[number];

const CHANGE_ON = 4;

export interface EnergyChange {
  type: 'energy-change';
  level: Level;
  needs: number;
  chance: number;
  face: number;
  after: Fighter;
}

function levelsWithinReach({ stats }: Fighter, settings: Settings): Level[] {
  const steps = (level: Level): number => Math.abs(LEVELS.indexOf(level) - LEVELS.indexOf(stats.energy));
  return LEVELS.filter(
    (level) => steps(level) > 0 && steps(level) <= fighterSetting(settings, 'fighters.energy-steps'),
  );
}

/** Otherwise it could move and fire at red, and then risk only amber's burn-out. Reaction fire is not its choice. */
function isTooLate(game: Game, { moved, moveOver, fired = 0, reactedTo = [] }: Fighter): boolean {
  return isDogfightOnMap(game) && Boolean(moved || moveOver || fired > reactedTo.length);
}

/** The levels that it may try for now. */
export function legalLevels(game: Game, fighter: Fighter): Level[] {
  const may = isOnTable(fighter) && !fighter.triedEnergy && !isTooLate(game, fighter);
  return may ? levelsWithinReach(fighter, game.settings) : [];
}

export function checkEnergyChange(game: Game, fighter: Fighter, level: Level, anyway: boolean): void {
  const { name, stats } = fighter;
  if (level === stats.energy) throw new Refusal(`${name} is at ${level} already.`, 'Name another level.');
  if (anyway) return;
  checkOnTable(fighter);
  if (fighter.triedEnergy)
    throw new Objection(
      `${name} has made its one attempt to change energy this turn.`,
      'It can try again after /turn next.',
    );
  if (isTooLate(game, fighter))
    throw new Objection(
      `${name} has begun its move, and energy changes before a fighter moves or fires.`,
      'It can try at the start of its next move.',
    );
  if (!levelsWithinReach(fighter, game.settings).includes(level)) {
    throw new Objection(
      `Energy changes one level at a time (house rule), and ${name} is at ${stats.energy}.`,
      'Go to amber first.',
    );
  }
}

export function changeNeeds({ stats }: Fighter, settings: Settings): number {
  return stats.changer ? fighterSetting(settings, 'fighters.changer') : CHANGE_ON;
}

export function changeEnergy(fighter: Fighter, level: Level, settings: Settings, dice: Dice): EnergyChange {
  const needs = changeNeeds(fighter, settings);
  const face = dice.roll(6);
  const after = withStats<Fighter>({ ...fighter, triedEnergy: true }, face >= needs ? { energy: level } : {});
  return { type: 'energy-change', level, needs, chance: d6AtLeast(needs), face, after };
}

export interface BurnOutRisk {
  fighter: Fighter;
  on: number;
  chance: number;
}

export interface BurnOutsDue {
  type: 'burn-outs-due';
  risks: BurnOutRisk[];
}

export interface BurnOuts {
  type: 'burn-outs';
  rolls: (BurnOutRisk & { faces: number[]; after: Fighter })[];
}

export function burnOutRisk(fighter: Fighter, settings: Settings): BurnOutRisk {
  const on = fighterSetting(settings, `fighters.${fighter.stats.energy}-burn-out`);
  return { fighter, on, chance: chanceOf(TWO_D6_TOTALS, (total) => total >= on) };
}

/** Every fighter on the table that has a block to lose. */
function burnOutRisks(game: Game): BurnOutRisk[] {
  return shipsOf(game, 'fighter')
    .filter((fighter) => isOnTable(fighter) && fighter.stats.blocks.left > 0)
    .map((fighter) => burnOutRisk(fighter, game.settings))
    .filter(({ chance }) => chance > 0);
}

export function burnOutsDue(game: Game): BurnOutsDue[] {
  const risks = burnOutRisks(game);
  return risks.length > 0 ? [{ type: 'burn-outs-due', risks }] : [];
}

/** At the end of a turn: 2d6 for each fighter, in the table's order. */
export function burnOut(game: Game, to: number, dice: Dice): Played<BurnOuts> {
  const rolls = (ticksIntoTurn(to) === 0 ? burnOutRisks(game) : []).map((risk) => {
    const faces = rollMany(dice, 2, 6);
    return { ...risk, faces, after: sum(faces) >= risk.on ? loseBlocks(risk.fighter, 1) : risk.fighter };
  });
  return {
    game: withShips(game, ...rolls.map(({ after }) => after)),
    events: rolls.length > 0 ? [{ type: 'burn-outs', rolls }] : [],
  };
}
