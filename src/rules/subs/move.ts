import type { Settings } from '../core/game.js';
import { Objection, oneOf, Refusal } from '../core/refusal.js';
import { withStats } from '../core/ship.js';
import type { Dice } from '../dice/dice.js';
import {
  AIRBORNE,
  checkManoeuvre,
  checkUnmoved,
  halfBoostThrusts,
  INCHES_PER_LEVEL,
  type LapsedPass,
  lapsedPass,
  type Manoeuvre,
  type PilotResult,
  type PilotRoll,
  type PilotTest,
  pilotOdds,
  pilotTest,
  rollPilotTest,
  SPEED_LEVELS,
  speedLevel,
} from './piloting.js';
import { subSetting } from './settings.js';
import type { Sub } from './state.js';

/** The least thrust that lifts a sub into ground effect. */
export const FLIGHT_THRUST = 10;

export interface MoveOrder {
  thrust: number;
  manoeuvre: Manoeuvre | undefined;
  /** Where it ends. */
  depth: number;
}

/** A depth that this move cannot end at, with those that it can. */
export class WrongDepth extends Objection {
  readonly open: number[];

  constructor(reason: string, open: number[]) {
    super(
      reason,
      open.length > 0
        ? `It can end at depth ${oneOf(open.map(String))}.`
        : 'No depth is open to it, so choose another thrust or manoeuvre.',
    );
    this.open = open;
  }
}

export interface SubMove {
  before: Sub;
  order: MoveOrder;
  /** Absent when the move needed no test, or one stood already. */
  tested: { test: PilotTest; roll: PilotRoll } | undefined;
  lapsed: LapsedPass | undefined;
  reEntry: boolean;
  result: 'done' | 'minor' | 'major';
  after: Sub;
}

export function isVertical(manoeuvre: Manoeuvre | undefined): boolean {
  return manoeuvre === 'zoom' || manoeuvre === 'immelmann';
}

/** The fewest and the most levels that a move changes. A vertical one must spend its second half on them. */
export function levelChanges(
  sub: Sub,
  { thrust, manoeuvre }: Omit<MoveOrder, 'depth'>,
): { least: number; most: number } {
  const half = Math.floor(thrust / 2 / INCHES_PER_LEVEL);
  if (isVertical(manoeuvre)) return { least: half, most: 2 * half };
  return {
    least: 0,
    most: speedLevel(withStats(sub, { thrust })) === 'normal' ? 1 : Math.floor(thrust / INCHES_PER_LEVEL),
  };
}

function groundedBecause({ name, stats }: Sub, thrust: number, settings: Settings): string | undefined {
  if (!subSetting(settings, 'subs.ground-effect')) return 'subs.ground-effect is off at this table';
  if (!stats.wings) return `${name} has no wings`;
  const holding = stats.depth === AIRBORNE && !subSetting(settings, 'subs.hold-thrust');
  return thrust >= FLIGHT_THRUST || holding ? undefined : `flight takes a thrust of ${FLIGHT_THRUST} or more`;
}

export function depthsOpenTo(sub: Sub, order: Omit<MoveOrder, 'depth'>, settings: Settings): number[] {
  const { least, most } = levelChanges(sub, order);
  return Array.from({ length: subSetting(settings, 'subs.depths') + 1 }, (_, depth) => depth)
    .filter((depth) => depth !== AIRBORNE || !groundedBecause(sub, order.thrust, settings))
    .filter((depth) => Math.abs(depth - sub.stats.depth) >= least && Math.abs(depth - sub.stats.depth) <= most);
}

/** What no GM can overrule, since the move could not be made as ordered. */
function checkPossible(sub: Sub, { thrust, manoeuvre, depth }: MoveOrder, settings: Settings): void {
  const [top, depths] = [sub.stats['top-speed'], subSetting(settings, 'subs.depths')];
  if (thrust > top) throw new Refusal(`${sub.name} has a top speed of ${top}.`, `Give a thrust from 0 to ${top}.`);
  if (depth > depths) throw new Refusal(`Depth ${depth} is through the sea bed.`, `The deepest level is ${depths}.`);
  if (sub.test === 'minor' && (manoeuvre || depth !== sub.stats.depth))
    throw new Refusal(
      `${sub.name} is fighting for control, and can only run straight on this turn.`,
      'Leave out maneuver and depth.',
    );
  const grounded = groundedBecause(sub, thrust, settings);
  if (grounded && sub.stats.depth === AIRBORNE)
    throw new Refusal(
      `${sub.name} is flying, and must hold its thrust (house rule).`,
      `Give a thrust of ${FLIGHT_THRUST} or more.`,
    );
  if (grounded && depth === AIRBORNE)
    throw new Refusal(`That would leave the water, and ${grounded}.`, 'End at depth 1 or deeper.');
}

/** The speed level changes by one at most. */
export function isThrustInReach(sub: Sub, thrust: number): boolean {
  const levelOf = (each: Sub): number => SPEED_LEVELS.indexOf(speedLevel(each));
  return Math.abs(levelOf(withStats(sub, { thrust })) - levelOf(sub)) <= 1;
}

function checkThrust(sub: Sub, thrust: number): void {
  if (isThrustInReach(sub, thrust)) return;
  const wanted = speedLevel(withStats(sub, { thrust }));
  const { from, to } = halfBoostThrusts(sub);
  throw new Objection(
    `${sub.name} is at ${speedLevel(sub)}, and thrust ${thrust} is ${wanted}: two speed levels at once.`,
    `Make one move at half boost first, with a thrust from ${from} to ${to}.`,
  );
}

export function checkMove(sub: Sub, order: MoveOrder, settings: Settings, anyway: boolean): void {
  checkPossible(sub, order, settings);
  if (anyway) return;
  const { name, stats } = sub;
  const { thrust, manoeuvre, depth } = order;
  checkUnmoved(sub);
  checkThrust(sub, thrust);
  if (manoeuvre) checkManoeuvre(withStats(sub, { thrust }), manoeuvre, settings);
  const open = depthsOpenTo(sub, order, settings);
  if (open.includes(depth)) return;
  const { least, most } = levelChanges(sub, order);
  const allowed =
    least > 0 ? `must change ${least === most ? least : `${least} to ${most}`}` : `can change up to ${most}`;
  throw new WrongDepth(
    `At thrust ${thrust}${isVertical(manoeuvre) ? ', going vertical' : ''}, ${name} ${allowed} ${most === 1 ? 'level' : 'levels'} from depth ${stats.depth}.`,
    open,
  );
}

function isReEntry({ stats }: Sub, order: MoveOrder, settings: Settings): boolean {
  return stats.depth === AIRBORNE && order.depth !== AIRBORNE && subSetting(settings, 'subs.re-entry-test');
}

/** How a move is likely to go. It is certain where it needs no test, or one stands already. */
export function moveOdds(sub: Sub, order: MoveOrder, settings: Settings): Record<PilotResult, number> {
  const underWay = withStats(sub, { thrust: order.thrust });
  const needed = order.manoeuvre !== undefined || isReEntry(sub, order, settings);
  if (needed && !sub.test) return pilotOdds(pilotTest(underWay, 0, settings));
  const { stats, test } = (needed && lapsedPass(underWay, settings)?.after) || sub;
  return { pass: 0, minor: 0, major: 0, [stats.destroyed ? 'major' : (test ?? 'pass')]: 1 };
}

/** Rolls the piloting test if the move needs one and none stands. One test covers the whole move. */
export function moveSub(before: Sub, order: MoveOrder, modifier: number, settings: Settings, dice: Dice): SubMove {
  const underWay = withStats<Sub>({ ...before, moved: true }, { thrust: order.thrust });
  const reEntry = isReEntry(before, order, settings);
  const needed = order.manoeuvre !== undefined || reEntry;
  const lapsed = needed ? lapsedPass(underWay, settings) : undefined;
  const test = needed && !before.test ? pilotTest(underWay, modifier, settings) : undefined;
  const roll = test && rollPilotTest(test, dice);
  const sub = roll?.after.kind === 'sub' ? roll.after : (lapsed?.after ?? underWay);
  const result = sub.stats.destroyed ? 'major' : sub.test === 'minor' ? 'minor' : 'done';
  const after = result === 'done' ? withStats(sub, { depth: order.depth }) : sub;
  return { before, order, tested: test && roll && { test, roll }, lapsed, reEntry, result, after };
}
