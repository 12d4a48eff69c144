import type { Game } from '../game.js';
import { liveShip, MOST_COUNTED, must, unique } from '../invariants.js';
import { TICKS } from '../turn/clock.js';
import { holdsShip } from './boarding.js';

function checkBoardings(game: Game): void {
  const { boardings, clock } = game;
  for (const { attacker, defender, rounds, until = 0 } of boardings) {
    for (const id of [attacker, defender]) liveShip(game, id, 'starship', 'A boarding');
    must(attacker !== defender, 'A ship is boarding itself.');
    must(rounds <= MOST_COUNTED, 'A boarding has too many rounds.');
    must(until <= clock.now + TICKS.turn, 'A boarding waits for more than a turn.');
  }
  unique(
    boardings.map(({ attacker }) => attacker),
    'boarding party of',
  );
  unique(
    boardings.filter(holdsShip).map(({ defender }) => defender),
    'capture of',
  );
}

export const XON_INTEGRITY = [checkBoardings];
