import type { GameRules, ShipRules } from '../core/game-rules.js';
import { type Inferred, refuseShield } from '../core/ship.js';
import type { Collided } from './collision.js';
import {
  checkVictory,
  type DogfightDue,
  dogfightDue,
  nextFighterTurn,
  type TurnStart,
  type Victory,
} from './dogfight.js';
import { type BurnOuts, type BurnOutsDue, burnOut, burnOutsDue, type EnergyChange } from './energy.js';
import { type FlewHome, flyAllHome } from './flight-home.js';
import { FIGHTER_IMPORT_CHECKS } from './import-checks.js';
import type { Reaction } from './reaction.js';
import { FIGHTER_REFEREE } from './referee.js';
import { FIGHTER_SETTINGS } from './settings.js';
import type { Fired } from './shots.js';
import { FIGHTER_SHIP_STATE, FIGHTER_STATS, FIGHTER_TABLE_STATE, type Fighter } from './state.js';
import type { Flew } from './steps.js';
import {
  closeAllVolleys,
  closeVolleysOf,
  forgetFighter,
  type LandedFirst,
  loseBlocks,
  type OpenVolley,
  savesWaitingOn,
  suddenDeathChoice,
  type VolleyLanded,
  volleysDue,
  volleysOf,
} from './volleys.js';

export type FighterDue = OpenVolley | BurnOutsDue | DogfightDue;
export type FighterEvent =
  | EnergyChange
  | Flew
  | Fired
  | Collided
  | FlewHome
  | Reaction
  | VolleyLanded
  | LandedFirst
  | BurnOuts
  | Victory
  | TurnStart;

declare module '../core/game.js' {
  interface Game extends Inferred<typeof FIGHTER_TABLE_STATE> {}
  interface ShipKinds {
    fighter: Fighter;
  }
  interface DueItems {
    fighters: FighterDue;
  }
  interface TurnEvents {
    fighters: FighterEvent;
  }
}

const ships: ShipRules<Fighter> = {
  kind: 'fighter',
  stats: FIGHTER_STATS,
  state: FIGHTER_SHIP_STATE,
  classes: [
    {
      name: 'fighter',
      summary: '5 energy blocks, no extras',
      stats: 'blocks=5 energy=green extra-guns=no armour=no extra-engines=no changer=no',
    },
  ],
  atRest: { energy: 'green' },
  repaired: (ship) => (ship.place === 'gone' ? { ...ship, place: undefined } : ship),
  damage(ship, points, shield) {
    refuseShield(shield, `${ship.name} is a fighter, and has no shields.`);
    return { after: loseBlocks(ship, points) };
  },
};

export const fighters: GameRules = {
  name: 'fighters',
  settings: FIGHTER_SETTINGS,
  ships,
  state: { schema: FIGHTER_TABLE_STATE, initial: { volleys: [], dogfight: null } },
  // Victory is checked between these, so burn-outs count together and a won dogfight starts no new turn.
  endOfTurn: [
    { due: volleysDue, advance: closeAllVolleys, shipGone: forgetFighter },
    { advance: flyAllHome },
    { due: burnOutsDue, advance: burnOut },
    { due: dogfightDue, advance: nextFighterTurn, afterChange: checkVictory },
  ],
  referee: FIGHTER_REFEREE,
  importChecks: FIGHTER_IMPORT_CHECKS,
  beforeAction: {
    dice: savesWaitingOn,
    choices: (game, involved) => volleysOf(game, involved).map((volley) => suddenDeathChoice(game, volley)),
    settle: closeVolleysOf,
  },
};
