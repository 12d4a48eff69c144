import { ticksIntoTurn } from '../core/clock.js';
import { type Game, type Played, type Settings, shipsOf, withShips } from '../core/game.js';
import { Objection } from '../core/refusal.js';
import { type Ship, withStats } from '../core/ship.js';
import { chanceOf, TWO_D6_TOTALS } from '../dice/chance.js';
import { type Dice, rollMany, sum } from '../dice/dice.js';
import { subSetting } from './settings.js';
import type { Sub } from './state.js';

export const MANOEUVRES = ['drag', 'zoom', 'immelmann'] as const;
export type Manoeuvre = (typeof MANOEUVRES)[number];

export const SPEED_LEVELS = ['normal', 'half boost', 'full boost'] as const;
type SpeedLevel = (typeof SPEED_LEVELS)[number];
export type PilotResult = 'pass' | 'minor' | 'major';

const TOP_NORMAL_THRUST = 4;
export const INCHES_PER_LEVEL = 4;
/** The depth of a sub in ground effect. */
export const AIRBORNE = 0;

export interface PilotTest {
  ship: Ship;
  skill: number;
  boostPenalty: number;
  modifier: number;
  passOn: number;
  majorOn: number;
}

export interface PilotRoll {
  faces: number[];
  total: number;
  result: PilotResult;
  after: Ship;
}

export interface StandingTest {
  type: 'standing-test';
  ship: Sub;
}

export function speedLevel({ stats }: Sub): SpeedLevel {
  if (stats.thrust <= TOP_NORMAL_THRUST) return 'normal';
  return stats.thrust * 2 <= stats['top-speed'] ? 'half boost' : 'full boost';
}

export function halfBoostThrusts({ stats }: Sub): { from: number; to: number } {
  return { from: TOP_NORMAL_THRUST + 1, to: Math.floor(stats['top-speed'] / 2) };
}

export function turnDegrees({ stats }: Sub): number {
  return stats.agile ? 45 : 30;
}

/** The fix for what a sub cannot do until next turn. */
export function nextTurnFix({ spot }: Sub): string {
  return spot ? 'The next turn begins once everyone has pressed Ready.' : 'Start a new turn with /turn next.';
}

export function checkUnmoved(sub: Sub): void {
  if (sub.moved) throw new Objection(`${sub.name} has moved this turn.`, nextTurnFix(sub));
}

export function checkManoeuvre(sub: Sub, manoeuvre: Manoeuvre, settings: Settings): void {
  if (sub.test === 'minor') {
    throw new Objection(`${sub.name} is fighting for control for the rest of this turn.`, nextTurnFix(sub));
  }
  checkUnmoved(sub);
  if (sub.stats.depth === AIRBORNE)
    throw new Objection(`${sub.name} is in the air, with no water to manoeuvre against.`, 'Re-enter first.');
  if (manoeuvre !== 'drag' && !sub.stats.agile && subSetting(settings, 'subs.vertical') === 'agile') {
    throw new Objection(
      `Only an agile sub can go vertical, and ${sub.name} is not one.`,
      'Make a drag turn, or have a GM set subs.vertical to any.',
    );
  }
  if (speedLevel(sub) === 'normal') {
    throw new Objection(
      `That manoeuvre needs boost, and ${sub.name} is at thrust ${sub.stats.thrust}.`,
      `Declare a thrust of ${TOP_NORMAL_THRUST + 1} or more with /sub move, which rolls the test itself.`,
    );
  }
}

/** Only a sub has pilot skill and boost. */
export function pilotTest(ship: Ship, modifier: number, settings: Settings): PilotTest {
  const fullBoost = ship.kind === 'sub' && speedLevel(ship) === 'full boost';
  const passOn = subSetting(settings, 'subs.pass');
  return {
    ship,
    skill: ship.kind === 'sub' ? ship.stats.pilot : 0,
    boostPenalty: fullBoost ? subSetting(settings, 'subs.full-boost-penalty') : 0,
    modifier,
    passOn,
    // The two settings can be made to overlap, and then a pass wins.
    majorOn: Math.min(subSetting(settings, 'subs.major-failure'), passOn - 1),
  };
}

function totalOf({ skill, modifier, boostPenalty }: PilotTest, dice: number): number {
  return dice + skill + modifier - boostPenalty;
}

function resultOf(test: PilotTest, total: number): PilotResult {
  if (total >= test.passOn) return 'pass';
  return total <= test.majorOn ? 'major' : 'minor';
}

export function pilotOdds(test: PilotTest): Record<PilotResult, number> {
  const chance = (result: PilotResult): number =>
    chanceOf(TWO_D6_TOTALS, (dice) => resultOf(test, totalOf(test, dice)) === result);
  return { pass: chance('pass'), minor: chance('minor'), major: chance('major') };
}

/** A minor failure lasts the turn, so a later pass does not lift it. */
function applyResult(sub: Sub, result: PilotResult, unboosted: number): Sub {
  if (result === 'major') return withStats({ ...sub, test: undefined, passTotal: undefined }, { destroyed: true });
  const test = sub.test === 'minor' ? 'minor' : result;
  return { ...sub, test, passTotal: test === 'pass' ? unboosted : undefined };
}

export function rollPilotTest(test: PilotTest, dice: Dice): PilotRoll {
  const faces = rollMany(dice, 2, 6);
  const total = totalOf(test, sum(faces));
  const result = resultOf(test, total);
  const after = test.ship.kind === 'sub' ? applyResult(test.ship, result, total + test.boostPenalty) : test.ship;
  return { faces, total, result, after };
}

/** An earlier pass that falls short at the sub's new thrust. */
export interface LapsedPass {
  test: PilotTest;
  total: number;
  after: Sub;
}

export function lapsedPass(sub: Sub, settings: Settings): LapsedPass | undefined {
  if (sub.test !== 'pass' || sub.passTotal === undefined) return undefined;
  const test = pilotTest(sub, 0, settings);
  const total = sub.passTotal - test.boostPenalty;
  const result = resultOf(test, total);
  return result === 'pass' ? undefined : { test, total, after: applyResult(sub, result, sub.passTotal) };
}

export function testsStanding(game: Game): StandingTest[] {
  return shipsOf(game, 'sub').flatMap((sub) =>
    sub.test && !sub.stats.destroyed && !(sub.test === 'pass' && sub.moved)
      ? [{ type: 'standing-test', ship: sub }]
      : [],
  );
}

export function advanceSubs(game: Game, to: number): Played<never> {
  const tested = ticksIntoTurn(to) === 0 ? shipsOf(game, 'sub').filter(({ test, moved }) => test || moved) : [];
  return {
    game: withShips(
      game,
      ...tested.map((sub) => ({ ...sub, test: undefined, passTotal: undefined, moved: undefined })),
    ),
    events: [],
  };
}
