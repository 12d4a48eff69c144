import type { Button } from '../../src/command/reply.js';
import { type Game, shipsOf } from '../../src/rules/core/game.js';
import { legalShots } from '../../src/rules/subs/fire.js';
import type { Sub } from '../../src/rules/subs/state.js';
import { fireButton } from './fire-button.js';

const SHOTS_OFFERED = 5;

/** The shots open to these subs, or to any. A sub's weapons are no secret, so they may go on a public message. */
export function subShotButtons(game: Game, subs: readonly Sub[] = shipsOf(game, 'sub')): Button[] {
  return subs
    .flatMap((sub) => legalShots(game, sub))
    .slice(0, SHOTS_OFFERED)
    .map(({ ship, target }) => fireButton(ship, target));
}
