import { type Game, withShips } from '../core/game.js';
import { d6AtLeast } from '../dice/chance.js';
import type { Dice } from '../dice/dice.js';
import { type Point, touchesSquareAt } from '../map/open-geometry.js';
import { type OpenTable, type TableMarker, TERRAIN_BASE, TERRAINS } from '../map/open-state.js';
import { fighterSetting } from './settings.js';
import type { Fighter, Terrain } from './state.js';
import { newPieceName } from './terrain.js';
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

export type TerrainPiece = TableMarker & { kind: Terrain };

export interface Collided {
  type: 'collision';
  /** The marker's name. */
  piece: string;
  /** The name of the cluster that it broke up into. */
  debris: string | undefined;
  collision: Collision;
}

/** The terrain whose bases a line touches, the first reached first. */
export function basesTouched({ markers }: OpenTable, from: Point, to: Point): TerrainPiece[] {
  return markers
    .filter((marker): marker is TerrainPiece => TERRAINS.some((kind) => kind === marker.kind))
    .flatMap((piece) => {
      const along = touchesSquareAt(from, to, piece.at, TERRAIN_BASE);
      return along === undefined ? [] : [{ piece, along }];
    })
    .sort((one, other) => one.along - other.along)
    .map(({ piece }) => piece);
}

/** As `collide`, and the marker changes with the terrain. */
export function collideOnMap(
  before: Game,
  fighter: Fighter,
  piece: TerrainPiece,
  dice: Dice,
): { game: Game; collision: Collision; debris?: string | undefined } {
  const { game, collision } = collide(before, fighter, piece.kind, dice);
  const [{ openTable }, { becomes }] = [game, collision];
  if (!openTable || !becomes) return { game, collision };
  const debris = becomes === 'cluster' ? newPieceName(openTable.markers, becomes) : undefined;
  const markers = openTable.markers.flatMap((marker) => {
    if (marker.name !== piece.name) return [marker];
    return debris ? [{ ...marker, name: debris, kind: 'cluster' as const }] : [];
  });
  return { game: { ...game, openTable: { ...openTable, markers } }, collision, debris };
}
