import { type Game, withShips } from '../core/game.js';
import { d6AtLeast } from '../dice/chance.js';
import type { Dice } from '../dice/dice.js';
import { fighterSetting } from './settings.js';
import type { Fighter, Terrain } from './state.js';
import { loseBlocks } from './volleys.js';

export interface Collision {
  fighter: Fighter;
  terrain: Terrain;
  on: number;
  chance: number;
  killChance: number;
  face: number;
  /** The die for the blocks lost; absent when the fighter got clear. */
  damage: { sides: number; face: number } | undefined;
  breakUp: { on: number; chance: number; face: number } | undefined;
  /** What is left of the terrain, where that has changed. */
  becomes: 'cluster' | 'nothing' | undefined;
  after: Fighter;
}

function withTerrainChanged(game: Game, { terrain, becomes }: Collision): Game {
  const { dogfight } = game;
  if (!dogfight || !becomes || dogfight.terrain[terrain] === 0) return game;
  const counts = { ...dogfight.terrain, [terrain]: dogfight.terrain[terrain] - 1 };
  return {
    ...game,
    dogfight: { ...dogfight, terrain: { ...counts, cluster: counts.cluster + (becomes === 'cluster' ? 1 : 0) } },
  };
}

/** Dice order: the risk, the blocks lost, and whether a large object breaks up. */
export function collide(
  game: Game,
  fighter: Fighter,
  terrain: Terrain,
  dice: Dice,
): { game: Game; collision: Collision } {
  const { settings } = game;
  const [on, sides, breaksOn] = [
    fighterSetting(settings, `fighters.hit-${terrain}`),
    fighterSetting(settings, 'fighters.collision-die'),
    fighterSetting(settings, 'fighters.break-up'),
  ];
  const chance = d6AtLeast(on);
  const killChance = (chance * Math.max(0, sides - fighter.stats.blocks.left)) / sides;
  const face = dice.roll(6);
  const damage = face >= on ? { sides, face: dice.roll(sides) } : undefined;
  const breakUp =
    damage && terrain === 'large' ? { on: breaksOn, chance: d6AtLeast(breaksOn), face: dice.roll(6) } : undefined;
  const becomes =
    damage && terrain === 'small' ? 'nothing' : breakUp && breakUp.face >= breaksOn ? 'cluster' : undefined;
  const after = damage ? loseBlocks(fighter, damage.face) : fighter;
  const collision: Collision = { fighter, terrain, on, chance, killChance, face, damage, breakUp, becomes, after };
  return { game: withTerrainChanged(withShips(game, after), collision), collision };
}
