import { type Context, type Outcome, RefusalWith } from '../../src/command/action.js';
import type { Button } from '../../src/command/reply.js';
import { forecastOf, hexesAhead } from '../../src/rules/aces/course.js';
import { courseFault } from '../../src/rules/aces/course-check.js';
import { type Course, type CourseStep, courseOf } from '../../src/rules/aces/course-state.js';
import { parseCourse } from '../../src/rules/aces/course-text.js';
import { asOrdered } from '../../src/rules/aces/orders.js';
import { shipsOf, withShips } from '../../src/rules/core/game.js';
import type { MapHex } from '../../src/rules/core/hex.js';
import { findShip } from '../../src/rules/core/names.js';
import { Objection, oneOf, quote, Refusal } from '../../src/rules/core/refusal.js';
import type { Ship } from '../../src/rules/core/ship.js';
import { nearest } from '../../src/rules/core/spelling.js';
import { NearMiss, parseHexName, parseHexOn } from '../../src/rules/map/hex-names.js';
import { positionOf, sightingOf } from '../../src/rules/map/positions.js';
import { areEnemies } from '../../src/rules/map/sides.js';
import type { BattleMap } from '../../src/rules/map/state.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { mountsOf } from '../../src/rules/weapons/mounts.js';
import { isCaptor, requireOrders } from '../../src/table/permissions.js';
import { courseReply, courseText, faultReason } from '../../src/wording/aces/course.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { privateOrderLine } from '../../src/wording/shared/ships.js';

const SHIPS_OFFERED = 3;
const LABEL_LENGTH = 40;

/** A ship goes by its id, which is short and outlives a change of name. */
function courseButton({ again }: Context, course: Course, target?: Starship): Button {
  const text = courseText(course, target?.name);
  return again(text.length > LABEL_LENGTH ? 'Nearest legal course' : text, { path: courseText(course, target?.id) });
}

/** With no name, it is the ship's only enemy. */
function helmTarget(
  ship: Starship,
  steps: CourseStep[],
  order: 'pursue' | 'evade',
  name: string,
  context: Context,
): Starship {
  const { game } = context;
  const others = shipsOf(game, 'starship').filter(
    (other) => other.id !== ship.id && !other.stats.destroyed && positionOf(game, other),
  );
  const enemies = others.filter((other) => areEnemies(ship, other));
  const named = name === '' && enemies.length === 1 ? enemies[0] : findShip(game, name);
  const target = others.find((other) => other === named);
  if (target) return target;
  const near = named
    ? []
    : nearest(
        name,
        others.map((other) => other.name),
      );
  const rangeTo = (other: Starship): number => sightingOf(game, ship, other)?.range ?? 0;
  const offered = (name !== '' && near.length > 0 ? others.filter((other) => near.includes(other.name)) : enemies)
    .sort((one, other) => rangeTo(one) - rangeTo(other))
    .slice(0, SHIPS_OFFERED);
  const fix =
    offered.length > 0 ? `Did you mean ${oneOf(offered.map((other) => other.name))}?` : '/map show lists the ships.';
  throw new RefusalWith(
    new Refusal(noTargetReason(ship, order, name, named), fix),
    offered.map((other) => courseButton(context, { steps, helm: { order, target: other.id } }, other)),
  );
}

function noTargetReason(ship: Starship, order: string, name: string, named: Ship | undefined): string {
  if (named?.id === ship.id) return `${ship.name} cannot ${order} itself.`;
  if (named) return `${named.name} is ${named.stats.destroyed ? 'destroyed' : 'not on the map'}.`;
  return name === '' ? `Name the ship to ${order}.` : `There is no ship called ${quote(name)}.`;
}

function helmHex(map: BattleMap, steps: CourseStep[], name: string, context: Context): MapHex {
  try {
    return parseHexOn(map, name);
  } catch (error) {
    if (!(error instanceof NearMiss)) throw error;
    throw new RefusalWith(error, [
      courseButton(context, { steps, helm: { order: 'to', hex: parseHexName(error.nearest) } }),
    ]);
  }
}

function readCourse(
  map: BattleMap,
  ship: Starship,
  path: string,
  context: Context,
): { course: Course; target?: Starship } {
  const { steps, helm } = parseCourse(path);
  if (!helm) return { course: { steps } };
  const { order, name } = helm;
  if (order === 'to') return { course: { steps, helm: { order, hex: helmHex(map, steps, name, context) } } };
  const target = helmTarget(ship, steps, order, name, context);
  return { course: { steps, helm: { order, target: target.id } }, target };
}

export function moveAces(ship: Starship, path: string, context: Context): Outcome {
  const { game: before, player, anyway } = context;
  if (!isCaptor(before, player, ship)) requireOrders(before, player, ship);
  const [map, position] = [before.map, positionOf(before, ship)];
  if (!map || !position) throw new Error('a course was given to a ship that is not on a map');
  const { course, target } = readCourse(map, ship, path, context);
  const fault = courseFault(before, ship, position, course.steps);
  if (fault && !anyway) {
    const legal = { ...course, steps: fault.nearest };
    const objection = new Objection(
      faultReason(ship, fault),
      `The nearest legal course is ${courseText(legal, target?.name)}.`,
    );
    throw new RefusalWith(objection, [{ ...courseButton(context, legal, target), style: 'primary' }]);
  }
  const after = { ...ship, course: courseOf({ ...course, overruled: fault !== undefined }) };
  const game = withShips(before, after);
  const arcs = [...new Set(mountsOf(game, after).flatMap((mount) => (mount.working ? mount.arcs : [])))];
  const hexMeant = /^\d{4}$/.test(path.trim())
    ? [context.again(`Steer to ${path.trim()}`, { path: `to ${path.trim()}` })]
    : [];
  return {
    audience: 'private',
    reply: {
      text: courseReply(game, asOrdered(game, after), forecastOf(game, map, after, position), target),
      picture: mapPicture(game, { own: [{ ship: after, course: hexesAhead(game, after), arcs }] }),
      buttons: hexMeant,
    },
    change: { game, line: privateOrderLine(ship) },
  };
}
