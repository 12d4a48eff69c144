import { isExplored } from '../../rules/warpwar/chart.js';
import { distance, formatHex, type Hex } from '../../rules/warpwar/hex.js';
import {
  arrivalOf,
  type CargoStep,
  cargoOf,
  cargoStepsIn,
  courseOf,
  endOf,
  faultsOf,
  isCargoStep,
  placesOf,
} from '../../rules/warpwar/orders/course.js';
import { type Course, isExploring, paceOf } from '../../rules/warpwar/plans.js';
import { DEFENCE } from '../../rules/warpwar/seats.js';
import type { CampaignShip } from '../../rules/warpwar/ship.js';
import type { View } from '../../rules/warpwar/view.js';
import { counted, dotted, nameOf, plain } from '../shared/text.js';
import { shipName, shortList, sideName } from './names.js';

// Each `view` here needs the ships that are being built: see `projectOrders`.

const TURNS_SHOWN = 6;
const STEPS_SHOWN = 20;

/** Plain text. */
export function cargoStepText(view: View, cargoStep: CargoStep): string {
  return `${'load' in cargoStep ? 'pick up' : 'drop'} ${shipName(view, cargoOf(cargoStep))}`;
}

export function arrivalText(view: View, turn: number): string {
  return turn === view.turn ? 'this turn' : `on turn ${turn}`;
}

/** A line for each turn. `⇒` is a warpline. */
export function itinerary(view: View, ship: CampaignShip, course: Course): string[] {
  const [places, pace] = [placesOf(ship.hex, course.steps), paceOf(ship, course)];
  const words = course.steps.map((step, index) => {
    if (isCargoStep(step)) return `· ${plain(cargoStepText(view, step))}`;
    return `${distance(places[index] ?? step, step) > 1 ? '⇒' : '→'} ${formatHex(step)}`;
  });
  const turns = Array.from({ length: Math.ceil(words.length / pace) }, (_, turn) => {
    const taken = words.slice(turn * pace, (turn + 1) * pace);
    const shown = taken.length > STEPS_SHOWN ? [...taken.slice(0, STEPS_SHOWN - 2), '…', taken.at(-1)] : taken;
    return `- Turn ${view.turn + turn}: ${formatHex(places[turn * pace] ?? ship.hex)} ${shown.join(' ')}`;
  });
  if (turns.length <= TURNS_SHOWN) return turns;
  const skipped = `- ${counted(turns.length - TURNS_SHOWN + 1, 'more turn')}`;
  return [...turns.slice(0, TURNS_SHOWN - 2), skipped, ...turns.slice(-1)];
}

/** Whether a star not seen before could lie short of the course's last step. */
export function crossesUnknown({ grid, chart }: View, { steps }: Course): boolean {
  return steps.slice(0, -1).some((step) => !isCargoStep(step) && !isExplored(grid, chart, step));
}

/** What the player has seen along a course that may stop it, or fight it. */
export function courseWarnings({ chart, allies }: View, from: Hex, { steps }: Course): string[] {
  const end = endOf(from, steps);
  const met = chart.contacts.filter(
    ({ hex, side }) => steps.includes(hex) && side !== DEFENCE && !allies.includes(side),
  );
  return [
    ...met
      .slice(0, 3)
      .map(({ hex, side, seen }) => `⚠ ${sideName(side)} had ships at ${formatHex(hex)} on turn ${seen}.`),
    ...(chart.stars.some(({ hex, defended }) => hex === end && defended)
      ? [`⚠ ${formatHex(end)} has a home defence.`]
      : []),
  ];
}

/** A warning if a course leaves no ship at a star that is still to be taken. */
export function unclaimedStarWarning({ chart, worlds, ships, plans }: View, from: Hex): string[] {
  if (worlds.some(({ hex }) => hex === from) || !chart.stars.some(({ hex }) => hex === from)) return [];
  const moving = plans.courses.filter(({ steps }) => !steps.every(isCargoStep)).map(({ ship }) => ship);
  const leaving = new Set([...moving, ...cargoStepsIn(plans.courses).map(cargoOf)]);
  if (ships.some(({ hex, number, aboard }) => hex === from && !leaving.has(aboard ?? number))) return [];
  return [`⚠ ${formatHex(from)} is not yours yet. Taking it needs a ship there for a full turn.`];
}

/** A course in one line, without the ship's name. */
export function courseText(view: View, ship: CampaignShip, course: Course): string {
  const [places, end] = [placesOf(ship.hex, course.steps), formatHex(endOf(ship.hex, course.steps))];
  const cargoSteps = course.steps.flatMap((step, index) =>
    isCargoStep(step) ? `${plain(cargoStepText(view, step))} at ${formatHex(places[index] ?? ship.hex)}` : [],
  );
  const pace = paceOf(ship, course);
  const [fault] = faultsOf(view, ship, course.steps).values();
  return dotted(
    isExploring(view.plans, ship.number) && 'exploring',
    course.steps.every(isCargoStep) ? `stays at ${end}` : `${formatHex(ship.hex)} → ${end}`,
    pace === 0 ? '⚠ no drive' : arrivalText(view, arrivalOf(view, ship, course)),
    pace < ship.now.pd && `pace ${pace}`,
    shortList(cargoSteps, 4),
    crossesUnknown(view, course) && (course.stars === 'stop' ? 'stops at a new star' : 'passes new stars'),
    fault && `⚠ ${plain(fault.reason)}`,
  );
}

/** What a ship that has just been sent exploring does this turn. */
export function explorerLine(view: View, ship: CampaignShip): string {
  const course = courseOf(view.plans, ship.number);
  const end = endOf(ship.hex, course?.steps ?? []);
  const name = `- **${nameOf(ship)}**`;
  if (!isExploring(view.plans, ship.number)) return `${name} has nothing left to explore, and holds`;
  if (!course) return `${name} stays to claim ${formatHex(end)}`;
  const free = view.chart.stars.some(({ hex }) => hex === end);
  return `${name} ${free ? 'goes to claim' : 'searches toward'} ${formatHex(end)}`;
}

export function courseLine(view: View, ship: CampaignShip, course: Course): string {
  return `- **${nameOf(ship)}** ${courseText(view, ship, course)}`;
}
