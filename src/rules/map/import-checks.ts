import { must, unique } from '../core/assertions.js';
import { turnAt } from '../core/clock.js';
import { type Game, shipsOf } from '../core/game.js';
import { parseLabel } from '../core/names.js';
import { quote } from '../core/refusal.js';
import { foldName } from '../core/spelling.js';
import { isOnMap } from './positions.js';
import { mapGameOf } from './set-up.js';

function checkMap({ map, ruleSet, clock, engagedAt = 0 }: Game): void {
  must(engagedAt <= clock.now, 'The latest move or shot is later than the clock.');
  if (!map) return;
  must(map.game === mapGameOf(ruleSet), `The map is for ${map.game}, but the table's game is ${ruleSet}.`);
  must((map.shots?.at ?? 0) <= clock.now, "The map's shots are later than the clock.");
  for (const { name, hex } of map.markers) {
    must(
      parseLabel(name, 'name of a marker') === name,
      `${quote(name)} has stray spaces, or is not as it would be typed.`,
    );
    must(isOnMap(map, hex), `The marker ${quote(name)} is off the map.`);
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

export const MAP_IMPORT_CHECKS: readonly ((game: Game) => void)[] = [checkMap, checkPositions];
