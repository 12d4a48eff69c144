import type { LongTask } from '../../core/long-task.js';
import type { Battle } from '../battle/state.js';
import { knownMapOf, pathTo, search } from '../computer/navigation.js';
import type { Hex } from '../hex.js';
import { courseOf, isCargoStep, orderHold } from '../orders/course.js';
import { exploreOn } from '../orders/explore.js';
import { withoutLostRallies } from '../orders/rally.js';
import { withResearchShare } from '../orders/research-share.js';
import { type Course, MOST_STEPS } from '../plans.js';
import type { Seat } from '../seats.js';
import { type Empire, empireOf, type MidTurn, type Voyage } from '../state.js';
import { type View, viewOf } from '../view.js';
import { fleetOf, type TurnDraft } from './draft.js';

// What carries on from one turn to the next with no new order.

function tookLosses({ combatants, fighters, rounds }: Battle, seat: Seat): boolean {
  const own = combatants.filter(({ ship }) => ship.owner === seat);
  return (
    [...own, ...fighters.filter(({ owner }) => owner === seat)].some(({ status }) => status === 'destroyed') ||
    rounds.some(({ hits }) => hits.some(({ tag, taken }) => taken > 0 && own.some((each) => each.tag === tag)))
  );
}

/** The course of a ship that fell back `from` a battle, which goes round that hex. It has none if it had business there. */
function rejoined(view: View, course: Course, from: Hex, at: Hex): Course[] {
  const [next, ...rest] = course.steps;
  if (next === undefined || isCargoStep(next)) return [];
  const reached = search({ ...knownMapOf(view), blocked: new Set([from]) }, [at]);
  const steps = [...pathTo(reached, next), ...rest];
  return reached.has(next) && steps.length > 0 && steps.length <= MOST_STEPS ? [{ ...course, steps }] : [];
}

/**
 * A player's ships give up their courses, and stop exploring, if any of them was hit in their battle. The survivors
 * must be back on the map. Returns the voyages, which then say what was given up.
 */
export function coursesAfterBattles(draft: TurnDraft, { battles, voyages }: MidTurn): Voyage[] {
  for (const empire of draft.empires) {
    const { seat } = empire;
    const fleet = fleetOf(draft, seat);
    for (const battle of battles.filter(({ arrivals }) => arrivals.includes(seat))) {
      const view = viewOf(draft, seat);
      const engaged = battle.combatants.flatMap(({ ship }) => (ship.owner === seat ? ship.number : []));
      const resumed = (course: Course): Course[] => {
        const at = fleet.get(course.ship)?.hex;
        const fellBack = engaged.includes(course.ship) && at !== undefined && at !== battle.hex;
        return fellBack ? rejoined(view, course, battle.hex, at) : [course];
      };
      empire.plans = tookLosses(battle, seat)
        ? orderHold(view, engaged).plans
        : { ...empire.plans, courses: empire.plans.courses.flatMap(resumed) };
    }
  }
  const foughtOver = new Set(battles.map(({ hex }) => hex));
  return voyages.map((voyage) => ({
    ...voyage,
    news: voyage.news.map((item) => {
      if (item.type !== 'moved' || !foughtOver.has(item.to)) return item;
      const left = courseOf(empireOf(draft, voyage.seat).plans, voyage.ship)?.steps.length;
      return left ? { ...item, left } : { ...item, left: 0, dropped: item.dropped + item.left };
    }),
  }));
}

/** Writes the explorers' courses and the research for the turn ahead, from the player's view of it. */
export function* renewOrders(draft: TurnDraft, empire: Empire): LongTask<void> {
  const view = { ...viewOf(draft, empire.seat), turn: draft.turn + 1 };
  view.plans = withoutLostRallies(view);
  view.plans = yield* exploreOn(view);
  empire.plans = withResearchShare(view);
}
