import type { Game } from '../core/game.js';
import { sum } from '../dice/dice.js';
import { sightingOf } from '../map/positions.js';
import { dealPoints, NO_POINTS, type PowerOrders } from '../starships/power-orders.js';
import type { Starship } from '../starships/starship.js';
import { maxShield, powerSplitWith, sidesDown } from './allocation.js';
import { BOW_SIDES, wantsToBoard, workingWeapons } from './captain-estimates.js';
import { fitted, presetOrders } from './power-presets.js';
import { SIDES_FROM_BOW } from './power-split.js';
import { USUAL_SHIELD_RATIO } from './state.js';

/** Of its power. Weapons come next, and shields have the rest. */
const MOVE_SHARE = 0.35;
const LEAST_SHIELD_SHARE = 0.2;
/** No ship comes from this far to a good shot in one turn. */
const FAR = 30;
/** Beside the bow, so that one hexside's turn after a volley brings it round. */
const BOARDING_SIDE = 1;

export interface PowerPlan {
  orders: PowerOrders;
  aim: 'close' | 'fight' | 'board' | 'survive';
  /** The side that is left down for the transporters. */
  open?: number;
}

export function planPower(game: Game, ship: Starship, enemy: Starship): PowerPlan {
  const armed = workingWeapons(game, ship).length > 0;
  const boards = wantsToBoard(game, ship, enemy);
  if (!armed && !boards) return { orders: presetOrders(game, ship, 'shields'), aim: 'survive' };
  if ((sightingOf(game, ship, enemy)?.range ?? 0) > FAR)
    return { orders: presetOrders(game, ship, 'speed'), aim: 'close' };

  const { power, 'move-ratio': moveRatio, 'shield-ratio': shieldRatio = USUAL_SHIELD_RATIO } = ship.stats;
  const { arm } = presetOrders(game, ship, 'weapons');
  const move = Math.round((power.left * MOVE_SHARE * moveRatio.under) / moveRatio.over);
  const { cost } = powerSplitWith(game, ship, { arm, move, shields: NO_POINTS });
  const spare = Math.max(power.left * LEAST_SHIELD_SHARE, power.left - cost.move - cost.weapons);
  const points = Math.floor((spare * shieldRatio.under) / shieldRatio.over);

  const down = sidesDown(ship);
  const open = boards ? (BOW_SIDES.find((side) => down.includes(side)) ?? BOARDING_SIDE) : undefined;
  const limits = (bow: boolean): number[] =>
    NO_POINTS.map((_, index) => index + 1).map((side) =>
      BOW_SIDES.includes(side) === bow && side !== open && !down.includes(side) ? maxShield(ship) : 0,
    );
  const bow = dealPoints(limits(true), points, SIDES_FROM_BOW);
  const stern = dealPoints(limits(false), points - sum(bow), SIDES_FROM_BOW);
  const shields = bow.map((each, index) => each + (stern[index] ?? 0));
  return { orders: fitted(game, ship, { arm, move, shields }), aim: boards ? 'board' : 'fight', open };
}
