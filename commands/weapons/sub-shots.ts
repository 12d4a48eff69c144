import type { Button, Reply } from '../../src/command/reply.js';
import { isPlayedBy } from '../../src/rules/core/crew.js';
import { type Game, shipsOf } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { spotOf } from '../../src/rules/map/spots.js';
import { legalShots, shotOdds } from '../../src/rules/subs/fire.js';
import type { Sub } from '../../src/rules/subs/state.js';
import { mayAct, type Player } from '../../src/table/permissions.js';
import { counted, HOUSE_RULE, lines } from '../../src/wording/shared/text.js';
import { noShotLine, shotLine } from '../../src/wording/subs/fire.js';
import { fireButton } from './fire-button.js';

const SHOTS_OFFERED = 5;
const SHOTS_LISTED = 10;

/** The shots open to these subs, or to any. A sub's weapons are no secret, so they may go on a public message. */
export function subShotButtons(game: Game, subs: readonly Sub[] = shipsOf(game, 'sub')): Button[] {
  return subs
    .flatMap((sub) => legalShots(game, sub))
    .slice(0, SHOTS_OFFERED)
    .map(({ ship, target }) => fireButton(ship, target));
}

/** The shots open to the subs that this user may fire, or else why each has none. */
export function subShotsReply(game: Game, player: Player): Reply {
  const inPlay = shipsOf(game, 'sub').filter((sub) => !sub.stats.destroyed && spotOf(game, sub));
  const owned = inPlay.filter((sub) => isPlayedBy(sub, player.id));
  const own = owned.length > 0 ? owned : inPlay.filter((sub) => mayAct(game, player, sub));
  if (own.length === 0) throw new Refusal('You have no sub in play here.', '/map show says where the subs are.');
  const aims = own.flatMap((sub) => legalShots(game, sub)).slice(0, SHOTS_LISTED);
  if (aims.length === 0)
    return {
      text: lines(
        `**No shot just now**${HOUSE_RULE}`,
        ...own.slice(0, SHOTS_LISTED).map((sub) => noShotLine(game, sub)),
      ),
    };
  return {
    text: lines(
      `**${counted(aims.length, 'shot')} to choose from**${HOUSE_RULE}`,
      ...aims.map((aim) => shotLine(aim, shotOdds(aim))),
    ),
    buttons: aims.map(({ ship, target }) => fireButton(ship, target)),
  };
}
