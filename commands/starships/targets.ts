import { action } from '../../src/command/action.js';
import { ACES_FIRE_RULES } from '../../src/rules/aces/fire.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { enemiesWithin } from '../../src/rules/map/nearby.js';
import { sightingOf } from '../../src/rules/map/positions.js';
import { shipsInPlay } from '../../src/rules/map/sides.js';
import { type Starship, starshipGame } from '../../src/rules/starships/starship.js';
import { type Aim, aimAt } from '../../src/rules/weapons/aim.js';
import { CHART_LIMITS } from '../../src/rules/weapons/chart.js';
import type { FireRules } from '../../src/rules/weapons/fire-rules.js';
import { XON_FIRE_RULES } from '../../src/rules/xon/fire.js';
import { maySeeOrders } from '../../src/table/permissions.js';
import { counted, lines, nameOf } from '../../src/wording/shared/text.js';
import { fireButton } from '../weapons/fire-button.js';
import { subShotsReply } from '../weapons/sub-shots.js';

const SHOTS_OFFERED = 10;

/** The shots open to the user's own ships. It is private, since it tells what is armed. */
export const targets = action({
  name: 'fire targets',
  description: 'List what your ships can fire on',
  options: {},
  audience: 'private',
  run(_, { game, player }) {
    if (game.openTable?.game === 'subs') return { reply: subShotsReply(game, player) };
    const rules: FireRules<Starship, unknown> = starshipGame(game) === 'xon' ? XON_FIRE_RULES : ACES_FIRE_RULES;
    const inPlay = shipsInPlay(game);
    const own = inPlay.filter((ship) => maySeeOrders(game, player, ship));
    if (own.length === 0)
      throw new Refusal('You have no ship in play on a map here.', '/map show says where the ships are.');
    const aims: Aim<Starship>[] = [];
    for (const ship of own) {
      for (const { target } of enemiesWithin(inPlay, ship, CHART_LIMITS.range)) {
        const sighting = aims.length < SHOTS_OFFERED && sightingOf(game, ship, target);
        const aim = sighting && aimAt<Starship>(rules, game, { ship, target }, sighting);
        if (aim) aims.push(aim);
      }
    }
    if (aims.length === 0)
      return {
        reply: {
          text: lines(
            '**No shot just now**',
            'No ready weapon of yours bears on an enemy in range. `/fire` with `within` fires as soon as one does.',
          ),
        },
      };
    const described = aims.map(
      ({ ship, target, range, weapons }) =>
        `- ${nameOf(ship)} on ${nameOf(target)}: ${counted(weapons.length, 'weapon')}, at range ${range}`,
    );
    return {
      reply: {
        text: lines(`**${counted(aims.length, 'shot')} to choose from**`, ...described),
        buttons: aims.map(({ ship, target }) => fireButton(ship, target)),
      },
    };
  },
});
