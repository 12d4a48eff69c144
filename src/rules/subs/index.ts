import { whole } from '../core/count.js';
import { type Game, type Settings, shipsOf } from '../core/game.js';
import type { GameRules, ShipRules } from '../core/game-rules.js';
import { Refusal } from '../core/refusal.js';
import { refuseShield } from '../core/ship.js';
import { sum } from '../dice/dice.js';
import { loseHull } from './fire.js';
import { SUB_ORDER, type SubOrderEvent, UNMOVED_SUBS } from './order.js';
import { advanceSubs, type StandingTest, testsStanding } from './piloting.js';
import { SUB_SETTINGS, subSetting } from './settings.js';
import { SUB_SHIP_STATE, SUB_STATS, type Sub } from './state.js';

declare module '../core/game.js' {
  interface ShipKinds {
    sub: Sub;
  }
  interface TurnEvents {
    subs: SubOrderEvent;
  }
  interface DueItems {
    subs: StandingTest;
  }
}

function checkSub({ name, stats }: Sub, settings: Settings): void {
  if (stats.thrust > stats['top-speed']) {
    throw new Refusal(
      `Thrust ${stats.thrust} is above the top speed of ${stats['top-speed']}.`,
      'Lower thrust or raise top-speed.',
    );
  }
  if (stats.depth === 0 && !(stats.wings && subSetting(settings, 'subs.ground-effect'))) {
    throw new Refusal(
      `At depth 0, ${name} would be out of the water.`,
      'Only a sub with wings can fly, and only with subs.ground-effect on.',
    );
  }
  const depths = subSetting(settings, 'subs.depths');
  if (stats.depth > depths) {
    throw new Refusal(
      `At depth ${stats.depth}, ${name} would be under the sea bed.`,
      `Give it a depth from 1 to ${depths}, or keep subs.depths at ${stats.depth} or more.`,
    );
  }
}

const ships: ShipRules<Sub> = {
  kind: 'sub',
  stats: SUB_STATS,
  state: SUB_SHIP_STATE,
  classes: [
    { name: 'sub', summary: 'top speed 20, 30° turns', stats: 'agile=no' },
    { name: 'agile-sub', summary: 'top speed 20, 45° turns, may zoom', stats: 'agile=yes' },
  ],
  classDefaults: 'top-speed=20 thrust=0 depth=3 agile=no wings=no pilot=0',
  atRest: { thrust: 0 },
  fatalStat: 'hull',
  startingStats(stats, settings) {
    const depth = Math.min(Number(stats.depth), subSetting(settings, 'subs.depths'));
    return { hull: whole(subSetting(settings, 'subs.hull')), ...stats, depth };
  },
  check: checkSub,
  damage(ship, points, shield) {
    refuseShield(shield, `${ship.name} is a sub, and has no shields.`);
    return { after: loseHull(ship, points) };
  },
};

function hullLeft(game: Game, side: string): number {
  const afloat = shipsOf(game, 'sub').filter((sub) => sub.side === side && !sub.stats.destroyed);
  return sum(afloat.map(({ stats }) => stats.hull.left));
}

export const subs: GameRules = {
  name: 'subs',
  settings: SUB_SETTINGS,
  ships,
  referee: { strengthOf: hullLeft },
  endOfTurn: [UNMOVED_SUBS, { due: testsStanding, advance: advanceSubs }, SUB_ORDER],
};
