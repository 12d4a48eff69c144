import { type Game, type Played, shipsOf } from '../core/game.js';
import { groupBy } from '../core/group-by.js';
import { type MapHex, movedAlong } from '../core/hex.js';
import type { Dice } from '../dice/dice.js';
import { positionOf, sightingOf } from '../map/positions.js';
import type { Position } from '../map/state.js';
import type { Starship } from '../starships/starship.js';
import { type Release, releaseLink } from './links.js';
import { presentSpeed } from './motion.js';
import { acesSetting } from './settings.js';

export interface LinkBroken {
  type: 'link-broken';
  /** Undefined when one of the ships has left the map. */
  range: number | undefined;
  release: Release;
}

interface Tow {
  ship: Starship;
  position: Position;
  hex: MapHex;
}

export function starshipsById(game: Game): Map<string, Starship> {
  return new Map(shipsOf(game, 'starship').map((ship) => [ship.id, ship]));
}

/** Where each held ship that generates no movement is taken by the ships that have `moved` since `game`, down any chain. */
export function towedHexes(game: Game, moved: readonly Starship[]): Tow[] {
  if (game.links.length === 0) return [];
  const ships = starshipsById(game);
  const linksFrom = groupBy(game.links, ({ holder }) => holder);
  const hexes = new Map(moved.map(({ id, position }) => [id, position?.hex]));
  const tows: Tow[] = [];
  // The loop also meets the entries that it adds.
  for (const [id, to] of hexes) {
    const from = ships.get(id)?.position?.hex;
    for (const { held } of linksFrom.get(id) ?? []) {
      const ship = ships.get(held);
      const position = ship && positionOf(game, ship);
      if (!from || !to || !position || hexes.has(held) || presentSpeed(game, ship) !== 0) continue;
      const hex = movedAlong(position.hex, from, to);
      hexes.set(held, hex);
      tows.push({ ship, position, hex });
    }
  }
  return tows;
}

/** Releases each link that is beyond its range, or has a ship that has left the map. */
export function breakStretchedLinks(start: Game, dice: Dice): Played<LinkBroken> {
  const events: LinkBroken[] = [];
  if (start.links.length === 0) return { game: start, events };
  const ships = starshipsById(start);
  const reach = acesSetting(start.settings, 'aces.tractor-range');
  let game = start;
  for (const link of start.links) {
    const [holder, held] = [ships.get(link.holder), ships.get(link.held)];
    // A wreck's links are released by its destruction.
    if (!holder?.position || !held?.position || holder.stats.destroyed || held.stats.destroyed) continue;
    const range = sightingOf(game, holder, held)?.range;
    if (range !== undefined && range <= reach) continue;
    const { game: after, release } = releaseLink(game, link, dice);
    for (const roll of release.rolls) ships.set(roll.after.id, roll.after);
    game = after;
    events.push({ type: 'link-broken', range, release });
  }
  return { game, events };
}
