import { lose } from '../core/count.js';
import type { Settings } from '../core/game.js';
import { withStats } from '../core/ship.js';
import { binomial, chanceOf, D6_FACES } from '../dice/chance.js';
import { type Dice, rollMany, sum } from '../dice/dice.js';
import { fighterSetting } from './settings.js';
import type { Fighter } from './state.js';

/** An attack die hits, and a sudden-death die kills, on this face alone. */
export const HIT_FACE = 6;
export const HIT_CHANCE = chanceOf(D6_FACES, (face) => face === HIT_FACE);

/** Hits on their way to a target. */
export interface Hits {
  target: Fighter;
  hits: number;
  rear: boolean;
}

export interface Landing extends Hits {
  suddenFaces: number[];
  suddenDeath: boolean;
  /** The face that saves, where saves were rolled. */
  saveOn: number | undefined;
  saveFaces: number[];
  blocksLost: number;
  after: Fighter;
}

function blocksPerHit(rear: boolean): number {
  return rear ? 2 : 1;
}

/** Only losing more blocks than it has destroys a fighter: exactly none left is emergency power. */
export function loseBlocks(fighter: Fighter, blocks: number): Fighter {
  const { stats } = fighter;
  return withStats(fighter, {
    blocks: lose(stats.blocks, blocks),
    destroyed: stats.destroyed || blocks > stats.blocks.left,
  });
}

/** Trades `traded` hits for sudden-death dice, then rolls any saves for the rest. A dead target rolls no saves. */
export function landHits(incoming: Hits, traded: number, settings: Settings, dice: Dice): Landing {
  const { target, hits, rear } = incoming;
  const suddenFaces = rollMany(dice, Math.min(traded, hits), 6);
  const suddenDeath = suddenFaces.includes(HIT_FACE);
  const kept = suddenDeath ? 0 : hits - suddenFaces.length;
  const saveOn = target.stats.armour && kept > 0 ? fighterSetting(settings, 'fighters.save') : undefined;
  const saveFaces = saveOn ? rollMany(dice, kept, 6) : [];
  const blocksLost = (kept - saveFaces.filter((face) => saveOn && face >= saveOn).length) * blocksPerHit(rear);
  const after = suddenDeath ? withStats(target, { destroyed: true }) : loseBlocks(target, blocksLost);
  return { target, hits, rear, suddenFaces, suddenDeath, saveOn, saveFaces, blocksLost, after };
}

/** The chance that these hits destroy the target, with up to `traded` of them traded. */
export function killChance({ target, hits, rear }: Hits, traded: number, settings: Settings): number {
  const sudden = Math.min(traded, hits);
  const through = target.stats.armour
    ? chanceOf(D6_FACES, (face) => face < fighterSetting(settings, 'fighters.save'))
    : 1;
  const survivable = Math.floor(target.stats.blocks.left / blocksPerHit(rear));
  const byBlocks = sum(binomial(hits - sudden, through).slice(survivable + 1));
  return byBlocks + (1 - byBlocks) * (1 - (1 - HIT_CHANCE) ** sudden);
}
