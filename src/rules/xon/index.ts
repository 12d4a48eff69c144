import type { GameRules, ShipRules } from '../core/game-rules.js';
import { type Inferred, refuseShield } from '../core/ship.js';
import { STARSHIP_CLASSES, type Starship } from '../starships/starship.js';
import { XON_POWER } from './allocation.js';
import { captorOf } from './boarding.js';
import { withoutSecret } from './chase-state.js';
import { XON_FIRE, type XonFireEvent } from './fire.js';
import { XON_IMPORT_CHECKS } from './import-checks.js';
import { type AnnouncedOrder, withAnnouncedOrder } from './move-order.js';
import type { XonMoveEvent } from './moves.js';
import { checkShieldPower, loseSuperstructure } from './power.js';
import { XON_REFEREE } from './referee.js';
import { XON_SETTINGS } from './settings.js';
import { OPEN_WORMHOLE, XON_SHIP_STATE, XON_STATS, XON_TABLE_STATE } from './state.js';
import { XON_TIMEKEEPERS, type XonDue, type XonEvent } from './timekeeping.js';

declare module '../core/game.js' {
  interface Game extends Inferred<typeof XON_TABLE_STATE> {
    /** Only in a player's view. */
    announcedOrder?: AnnouncedOrder;
  }
  interface DueItems {
    xon: XonDue;
  }
  interface TurnEvents {
    xon: XonEvent;
    xonFire: XonFireEvent;
    xonMoves: XonMoveEvent;
  }
}

const ships: ShipRules<Starship> = {
  kind: 'starship',
  stats: XON_STATS,
  state: XON_SHIP_STATE,
  classes: STARSHIP_CLASSES,
  rolledStats: { security: 35, 'crew-rating': 25, 'captain-rating': 45 },
  atRest: { 'shields-up': false },
  secretState: ['powerSplit'],
  fatalStat: 'superstructure',
  edited(ship, _, values) {
    if ('shields-up' in values) checkShieldPower(ship);
    return ship;
  },
  repaired: ({ boardersCaptured: _, ...ship }) => ship,
  damage(ship, points, shield) {
    refuseShield(shield, 'On an xon table damage goes straight to superstructure.');
    return { after: loseSuperstructure(ship, points) };
  },
};

export const xon: GameRules = {
  name: 'xon',
  settings: XON_SETTINGS,
  ships,
  state: { schema: XON_TABLE_STATE, initial: { boardings: [], beams: [], wormhole: OPEN_WORMHOLE, chase: null } },
  duringTurn: [XON_FIRE, ...XON_TIMEKEEPERS, XON_POWER],
  importChecks: XON_IMPORT_CHECKS,
  referee: XON_REFEREE,
  captorOf,
  withAnnounced: withAnnouncedOrder,
  withoutSecrets: (game) => ({ ...game, chase: withoutSecret(game.chase) }),
};
