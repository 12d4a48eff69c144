import { liveShip, MOST_COUNTED, must, unique } from '../core/assertions.js';
import { type Game, shipsOf } from '../core/game.js';
import { parseLabel } from '../core/names.js';
import { TERRAINS } from '../map/open-state.js';
import { tableDogfight } from './deployment.js';
import { terrainCounts } from './terrain.js';

/** Above what any attack can roll. The work of a volley's odds grows with it. */
const MOST_HITS = 100;

function checkFighters(game: Game): void {
  const fighters = shipsOf(game, 'fighter');
  for (const { name, lastTarget, fired = 0, moved = 0, enlisted, place } of fighters) {
    if (lastTarget) liveShip(game, lastTarget, 'fighter', `The last target of ${name}`);
    must(fired <= MOST_COUNTED, `${name} has fired too many shots.`);
    must(moved <= MOST_COUNTED, `${name} has moved too far.`);
    must(
      game.dogfight !== null || (!enlisted && place !== 'awaited'),
      `${name} is in a dogfight that the table does not have.`,
    );
  }
  for (const { attacker, target, hits, blocks } of game.volleys) {
    for (const id of [attacker, target]) liveShip(game, id, 'fighter', 'A volley');
    must(hits <= MOST_HITS, 'A volley has more hits than an attack can score.');
    const fits = fighters.some(({ id, stats }) => id === target && blocks <= stats.blocks.full);
    must(fits, 'A volley gives its target more blocks than it can have.');
  }
  unique(
    game.volleys.flatMap(({ attacker, target }) => [attacker, target]),
    'fighter in a volley',
  );
}

function checkDogfight({ dogfight }: Game): void {
  for (const text of [dogfight?.intruder.side, dogfight?.interceptor.side, dogfight?.drift]) {
    must(
      text === undefined || parseLabel(text, 'side or drift of the dogfight') === text,
      'A side or the drift of the dogfight has stray spaces.',
    );
  }
}

function checkDeployment(game: Game): void {
  const [first, second] = [game.dogfight?.intruder.edge, game.dogfight?.interceptor.edge];
  must(!first || first !== second, 'Both sides of the dogfight enter by the same edge.');
  const on = tableDogfight(game);
  if (!on) return;
  must(first !== undefined && second !== undefined, 'A side of the dogfight has no edge of the map to enter by.');
  const counts = terrainCounts(on.table);
  must(
    TERRAINS.every((kind) => counts[kind] === on.dogfight.terrain[kind]),
    'The terrain of the dogfight is not the terrain on the map.',
  );
}

export const FIGHTER_IMPORT_CHECKS = [checkFighters, checkDogfight, checkDeployment];
