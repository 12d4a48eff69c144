import { impulseMoment } from '../core/clock.js';
import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import type { Timekeeper } from '../core/game-rules.js';
import { FARTHEST_HEX, type Facing, type MapHex } from '../core/hex.js';
import type { Ship } from '../core/ship.js';
import type { Dice } from '../dice/dice.js';
import { engaged, movedTo, positionOf } from '../map/positions.js';
import type { BattleMap } from '../map/state.js';
import type { Starship } from '../starships/starship.js';
import { type Breakdown, breakdownCheck, rollBreakdown } from './breakdown.js';
import { courseOf } from './course-state.js';
import { Flyer, flyRounds, hetDue } from './flyer.js';
import { impulseEndingAt, moversOn } from './impulses.js';
import { presentSpeed } from './motion.js';
import { payForHet } from './power.js';
import { afterStep, conditionsOf, type Flight, flightOf } from './steps.js';
import { breakStretchedLinks, type LinkBroken, towedHexes } from './towing.js';

export interface HetMade {
  type: 'het';
  facing: Facing;
  roll: Breakdown;
}

export interface CrossedEdge {
  type: 'crossed-edge';
  ship: Starship;
}

export type FlightEvent = HetMade | CrossedEdge | LinkBroken;

function isStorable({ column, row }: MapHex): boolean {
  return Math.max(Math.abs(column), Math.abs(row)) <= FARTHEST_HEX;
}

/** The ship at the end of a flight by way of `corners`. Even a map with no size ends at the farthest hex. */
function flown(game: Game, ship: Starship, flight: Flight, corners: readonly MapHex[] = []): Starship {
  if (!ship.position) return ship;
  const path = [...corners, flight.hex];
  const position = path.every(isStorable)
    ? path.reduce((from, hex) => movedTo(game, from, { hex, facing: flight.facing }), ship.position)
    : { ...ship.position, left: true };
  return { ...ship, position, hexesSince: { turn: flight.sinceTurn, slip: flight.sinceSlip } };
}

/** They come before the impulse's moves, in the table's order. A ship that breaks down does not make the turn. */
function makeHets(game: Game, dice: Dice): Played<HetMade> {
  const moment = impulseMoment(game.clock.now);
  const events = shipsOf(game, 'starship').flatMap((ship): HetMade[] => {
    const { course } = ship;
    const position = positionOf(game, ship);
    if (!course?.steps.length || !position || ship.lockout || ship.stats.destroyed) return [];
    const [flight, conditions] = [flightOf(ship, position), conditionsOf(ship, 0, moment)];
    const het = hetDue(course, flight, conditions);
    if (!het) return [];
    const paid = {
      ...payForHet(game, ship),
      hetAt: moment,
      course: courseOf({ ...course, steps: course.steps.slice(1) }),
    };
    const roll = rollBreakdown(game, breakdownCheck(paid, 'het', 0), dice);
    const turn = afterStep(flight, het, conditions);
    return [
      {
        type: 'het',
        facing: turn.facing,
        roll: roll.effects ? roll : { ...roll, after: flown(game, roll.after, turn) },
      },
    ];
  });
  return { game: withShips(game, ...events.map(({ roll }) => roll.after)), events };
}

function flyersOf(game: Game, map: BattleMap): Map<string, Flyer> {
  const flyers = new Map<string, Flyer>();
  for (const ship of shipsOf(game, 'starship')) {
    const position = positionOf(game, ship);
    if (!position || ship.stats.destroyed) continue;
    const flyer = new Flyer(map, ship, position);
    flyer.moving = presentSpeed(game, ship) !== 0;
    flyers.set(ship.id, flyer);
  }
  for (const flyer of flyers.values()) {
    const target = flyer.helm && flyer.helm.order !== 'to' ? flyers.get(flyer.helm.target) : undefined;
    flyer.target = target === flyer ? undefined : target;
  }
  return flyers;
}

function moveShips(game: Game, map: BattleMap, impulse: number): Starship[] {
  const flyers = flyersOf(game, map);
  const moment = impulseMoment(game.clock.now);
  const movers: { ship: Starship; flyer: Flyer }[] = [];
  for (const { ship, speed, hexes } of moversOn(game, impulse)) {
    const flyer = flyers.get(ship.id);
    if (!flyer) continue;
    flyer.beginImpulse(hexes, movers.length, conditionsOf(ship, speed, moment), ship.lockout);
    movers.push({ ship, flyer });
  }
  flyRounds(movers.map(({ flyer }) => flyer));
  return movers.map(({ ship, flyer: { flight, corners, steps } }) => {
    const moved = flown(game, ship, flight, corners);
    return ship.course && steps !== ship.course.steps
      ? { ...moved, course: courseOf({ ...ship.course, steps }) }
      : moved;
  });
}

/** Ends these ships' courses, and every helm order that names one of them. No event tells of it, as courses are private. */
function withoutCoursesFor(game: Game, gone: readonly Ship[]): Game {
  if (gone.length === 0) return game;
  const ids = new Set(gone.map(({ id }) => id));
  const changed = shipsOf(game, 'starship').flatMap((ship): Starship[] => {
    const { course } = ship;
    if (course && ids.has(ship.id)) return [{ ...ship, course: undefined }];
    const named = course?.helm && course.helm.order !== 'to' && ids.has(course.helm.target);
    return named ? [{ ...ship, course: courseOf({ ...course, helm: undefined }) }] : [];
  });
  return withShips(game, ...changed);
}

/** Flies the impulse that ends at `to`: high energy turns, moves, tows, and then the links that those have stretched. */
function flyImpulse(start: Game, to: number, dice: Dice): Played<FlightEvent> {
  const { map } = start;
  const impulse = impulseEndingAt(start, to);
  if (map?.game !== 'aces' || impulse === 0) return { game: start, events: [] };
  const hets = makeHets({ ...start, clock: { ...start.clock, now: to } }, dice);
  const moved = moveShips(hets.game, map, impulse);
  const towed = towedHexes(hets.game, moved).map(({ ship, position, hex }) =>
    flown(hets.game, ship, { ...flightOf(ship, position), hex }),
  );
  const changed = [...moved, ...towed];
  const gone = changed.filter(({ position }) => position?.left);
  const links = breakStretchedLinks(withoutCoursesFor(withShips(hets.game, ...changed), gone), dice);
  const game = changed.length + hets.events.length > 0 ? engaged(links.game) : links.game;
  return {
    game: { ...game, clock: start.clock },
    events: [...hets.events, ...gone.map((ship) => ({ type: 'crossed-edge', ship }) as const), ...links.events],
  };
}

export const ACES_FLIGHT: Timekeeper = {
  advance: flyImpulse,
  shipGone: (game, gone) => ({ game: withoutCoursesFor(game, [gone]), events: [] }),
  // A course ends with its map, so that it cannot turn up on the next one.
  afterChange: (game) => ({
    game:
      game.map?.game === 'aces'
        ? game
        : withoutCoursesFor(
            game,
            game.ships.filter((ship) => ship.kind === 'starship' && ship.course),
          ),
    events: [],
  }),
};
