import { must, unique } from '../core/assertions.js';
import { turnAt } from '../core/clock.js';
import { type Game, shipsOf } from '../core/game.js';
import { parseLabel } from '../core/names.js';
import { quote } from '../core/refusal.js';
import { foldName } from '../core/spelling.js';
import { isOnOpenTable } from './open-geometry.js';
import { isOnMap } from './positions.js';
import { eitherMap, mayServe } from './set-up.js';
import { KIND_ON_TABLE, spotOf } from './spots.js';

function checkMap(game: Game): void {
  const { ruleSet, clock, engagedAt = 0, openTable } = game;
  const map = eitherMap(game);
  must(engagedAt <= clock.now, 'The latest move or shot is later than the clock.');
  if (!map) return;
  must(!game.map || !openTable, 'The game has both a hex map and an open table.');
  must(mayServe(map.game, ruleSet), `The map is for ${map.game}, but the table's game is ${ruleSet}.`);
  must((map.shots?.at ?? 0) <= clock.now, "The map's shots are later than the clock.");
  for (const marker of map.markers) {
    const { name } = marker;
    must(
      parseLabel(name, 'name of a marker') === name,
      `${quote(name)} has stray spaces, or is not as it would be typed.`,
    );
    const inside =
      'hex' in marker ? game.map && isOnMap(game.map, marker.hex) : openTable && isOnOpenTable(openTable, marker.at);
    must(inside === true, `The marker ${quote(name)} is off the map.`);
  }
  unique(
    map.markers.map(({ name }) => name),
    'marker',
    foldName,
  );
}

function checkPositions(game: Game): void {
  const { map, clock } = game;
  for (const { name, position } of shipsOf(game, 'starship')) {
    if (!position) continue;
    must(map !== undefined, `${name} has a position, but the table has no map.`);
    must(
      !map || position.left === true || isOnMap(map, position.hex),
      `${name} is off the map, but has not left the battle.`,
    );
    must((position.track?.turn ?? 1) <= turnAt(clock.now), `${name} has a track from a turn yet to come.`);
  }
}

function checkSpots(game: Game): void {
  const { openTable, clock } = game;
  for (const ship of game.ships) {
    if (ship.kind === 'starship' || !ship.spot) continue;
    const { name, kind, spot } = ship;
    must(
      openTable !== undefined && KIND_ON_TABLE[openTable.game] === kind,
      `${name} has a place, but there is no open table for ${kind}s.`,
    );
    must(
      !openTable || !spotOf(game, ship) || isOnOpenTable(openTable, spot),
      `${name} is off the table, but has not left the battle.`,
    );
    must((spot.track?.turn ?? 1) <= turnAt(clock.now), `${name} has a track from a turn yet to come.`);
  }
}

export const MAP_IMPORT_CHECKS: readonly ((game: Game) => void)[] = [checkMap, checkPositions, checkSpots];
