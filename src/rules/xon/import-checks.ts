import { liveShip, MOST_COUNTED, must, unique } from '../core/assertions.js';
import { TICKS } from '../core/clock.js';
import type { Game } from '../core/game.js';
import { holdsShip } from './boarding.js';
import { TNG_INFINITE } from './warp.js';
import { insideWormhole } from './wormhole.js';

function checkBoardings(game: Game): void {
  const { boardings, clock } = game;
  for (const { attacker, defender, rounds, until = 0 } of boardings) {
    for (const id of [attacker, defender]) liveShip(game, id, 'starship', 'A boarding');
    must(attacker !== defender, 'A ship is boarding itself.');
    must(rounds <= MOST_COUNTED, 'A boarding has too many rounds.');
    must(until <= clock.now + TICKS.turn, 'A boarding waits for more than a turn.');
  }
  const attackers = boardings.map(({ attacker }) => attacker);
  const captured = boardings.filter(holdsShip).map(({ defender }) => defender);
  unique(attackers, 'boarding party of');
  unique(captured, 'capture of');
}

function checkBeams(game: Game): void {
  for (const { holder, held, escape: attempt } of game.beams) {
    for (const id of [holder, held]) liveShip(game, id, 'starship', 'A tractor beam');
    must(holder !== held, 'A ship has a tractor beam on itself.');
    must(!attempt || attempt.done < attempt.phases, 'An escape from a tractor beam has outlasted its phases.');
  }
  unique(
    game.beams.map(({ holder, held }) => `${holder} to ${held}`),
    'tractor beam',
  );
}

function checkWormhole(game: Game): void {
  const { firing, collapsedAt } = game.wormhole;
  for (const id of firing) liveShip(game, id, 'starship', 'The fire on the wormhole');
  unique(firing, 'ship firing on the wormhole');
  if (collapsedAt === undefined) return;
  must(collapsedAt <= game.clock.now, 'The collapse of the wormhole is later than the clock.');
  must(firing.length + insideWormhole(game).length === 0, 'The wormhole has collapsed, but is still in use.');
}

function checkChase(game: Game): void {
  if (!game.chase) return;
  const { runners, stage, pace, out } = game.chase;
  const ids = runners.map(({ ship }) => ship);
  for (const id of ids) liveShip(game, id, 'starship', 'The chase');
  unique(ids, 'ship in the chase');
  must(stage === 'mustering' || pace !== undefined, 'The chase is under way, but has no warp factor.');
  must(stage !== 'mustering' || out.length === 0, 'Ships are out of a chase that has not begun.');
  must(pace?.scale !== 'tng' || pace.factor < TNG_INFINITE, 'The chase is at TNG warp 10 or more.');
}

export const XON_IMPORT_CHECKS = [checkBoardings, checkBeams, checkWormhole, checkChase];
