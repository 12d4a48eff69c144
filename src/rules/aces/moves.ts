import { type Game, type Played, shipById, withShips } from '../core/game.js';
import { type Facing, hexName } from '../core/hex.js';
import { Refusal } from '../core/refusal.js';
import { ID_DIGITS, withStats } from '../core/ship.js';
import { type Dice, sum } from '../dice/dice.js';
import { leftTheBattle, positionOf } from '../map/positions.js';
import { MOST_POINTS, NO_POINTS, type PowerOrders } from '../starships/power-orders.js';
import type { Starship } from '../starships/starship.js';
import { checkOneRuleSet } from '../starships/tractor.js';
import { applyFireMove, type FireMove } from '../weapons/fire-moves.js';
import type { Mount } from '../weapons/mounts.js';
import { courseFault } from './course-check.js';
import { type Course, type CourseStep, courseOf } from './course-state.js';
import { type Engine, type EngineAction, enginesOf, workEngine } from './engines.js';
import { ACES_FIRE_RULES } from './fire.js';
import { withOrderNoted } from './given-orders.js';
import { linkShips, linksAt, releaseLink } from './links.js';
import { presentSpeed } from './motion.js';
import { type CostedSpeed, checkOrder, costedSpeedOf, emergencyStop, withSpeedOrder } from './orders.js';
import { withEnergyOrders } from './power.js';
import { isSealed } from './settings.js';
import type { Link, SpeedOrder } from './state.js';

export type AcesMove =
  | FireMove
  | ({ key: string } & (
      | { type: 'speed'; order: SpeedOrder }
      | { type: 'stop' }
      | { type: 'course'; course: Course }
      | { type: 'arm'; arm: PowerOrders['arm'] }
      | { type: 'reinforce'; shields: readonly number[] }
      | { type: 'alert'; range: number }
      | { type: 'engine'; action: EngineAction; engine: number }
      | { type: 'link'; target: string }
      | { type: 'release' | 'break-free'; other: string }
      | { type: 'cooperate'; holder: string; willing: boolean }
    ));

export type AcesMoveEvent =
  | { type: 'speed-set'; costed: CostedSpeed }
  | { type: 'emergency-stop'; ship: Starship; from: number }
  | { type: 'engine-worked'; ship: Starship; engine: Engine; action: EngineAction }
  | { type: 'linked'; holder: Starship; held: Starship; link: Link; existed: boolean };

/** `start` puts a ship straight at the speed, on its first turn. */
export function setSpeed(
  speed: number,
  { start = false, impulse = false, doubled = false }: Partial<Pick<SpeedOrder, 'start' | 'impulse' | 'doubled'>> = {},
): AcesMove {
  const key = `${start ? 'start' : 'speed'} ${speed}${impulse ? '+1' : ''}${doubled ? ' doubled' : ''}`;
  return { key, type: 'speed', order: { speed, impulse, doubled, start } };
}

export const EMERGENCY_STOP: AcesMove = { key: 'stop', type: 'stop' };

/** A step that comes too early is put off until it is legal. */
export function setCourse(course: Course): AcesMove {
  const { steps, helm } = course;
  const aim = helm ? [helm.order, helm.order === 'to' ? hexName(helm.hex) : helm.target] : [];
  return { key: [...steps, ...aim].join(' ') || 'straight', type: 'course', course };
}

export const STRAIGHT: AcesMove = setCourse({ steps: [] });

export function pursue(target: Starship, steps: CourseStep[] = []): AcesMove {
  return setCourse({ steps, helm: { order: 'pursue', target: target.id } });
}

export function evade(target: Starship, steps: CourseStep[] = []): AcesMove {
  return setCourse({ steps, helm: { order: 'evade', target: target.id } });
}

/** The helm goes on with whatever it was doing once the turn is made. */
export function highEnergyTurn({ course }: Starship, facing: Facing): AcesMove {
  return { ...setCourse({ steps: [`HET ${facing}`], helm: course?.helm }), key: `HET ${facing}` };
}

export const ARM_ALL: AcesMove = { key: 'arm all', type: 'arm', arm: undefined };
export const ARM_NONE: AcesMove = { key: 'arm none', type: 'arm', arm: [] };

/** Only the weapons of this mount's kind. */
export function armOnly({ index, chart }: Mount): AcesMove {
  return { key: `arm ${index}`, type: 'arm', arm: [{ weapon: chart.name }] };
}

/** Spare energy goes to these shields, 1 to 6, from turn to turn. With none it goes unused. */
export function reinforce(...shields: number[]): AcesMove {
  return { key: `reinforce ${shields.join('') || 'none'}`, type: 'reinforce', shields };
}

export function setAlert(range: number): AcesMove {
  return { key: `alert ${range}`, type: 'alert', range };
}

export function engineMove({ index }: Engine, action: EngineAction): AcesMove {
  return { key: `${action} ${index}`, type: 'engine', action, engine: index };
}

export function linkTo({ id }: Starship): AcesMove {
  return { key: `link ${id}`, type: 'link', target: id };
}

export function release({ held }: Link): AcesMove {
  return { key: `release ${held}`, type: 'release', other: held };
}

export function breakFree({ holder }: Link): AcesMove {
  return { key: `break ${holder}`, type: 'break-free', other: holder };
}

export function cooperate({ holder }: Link, willing: boolean): AcesMove {
  return { key: `${willing ? 'cooperate' : 'resist'} ${holder}`, type: 'cooperate', holder, willing };
}

/** The shields that a ship's orders reinforce. */
export function shieldsReinforced({ energy }: Starship): number[] {
  return (energy?.orders?.shields ?? []).flatMap((points, index) => (points > 0 ? index + 1 : []));
}

/** A shield that is to have all the spare energy asks for the ship's whole output. */
export function ordersAfter(ship: Starship, move: AcesMove & { type: 'arm' | 'reinforce' }): PowerOrders {
  const orders = ship.energy?.orders;
  if (move.type === 'arm') return { ...orders, arm: move.arm };
  const { warp, impulse, apr } = ship.stats;
  const output = Math.min(MOST_POINTS, sum([...warp, impulse, apr].map(({ full }) => full)) || 1);
  const shields = NO_POINTS.map((_, index) => (move.shields.includes(index + 1) ? output : 0));
  return { ...orders, shields: move.shields.length > 0 ? shields : undefined };
}

/** The ship with the nearest legal course to this one. */
export function withCourse(game: Game, ship: Starship, course: Course): Starship {
  const position = positionOf(game, ship);
  if (!position) throw new Refusal(...leftTheBattle(ship));
  const steps = courseFault(game, ship, position, course.steps)?.nearest ?? course.steps;
  return { ...ship, course: courseOf({ steps, helm: course.helm }) };
}

/** Rules draw no ids, so a link takes the first number that no other has. */
function freeLinkId({ links }: Game): string {
  let number = 1;
  while (links.some(({ id }) => Number(id) === number)) number++;
  return `${number}`.padStart(ID_DIGITS, '0');
}

export function linked(game: Game, holder: Starship, held: Starship, willing?: boolean): Played<AcesMoveEvent> {
  checkOneRuleSet(game, holder, held, 'aces');
  const made = linkShips(game, { holder, held, willing, anyway: false }, () => freeLinkId(game));
  return { game: made.game, events: [{ type: 'linked', holder, held, link: made.link, existed: made.existed }] };
}

function linkBetween(game: Game, end: 'holder' | 'held', ship: Starship, other: string): Link {
  const [link] = linksAt(game, end, ship, shipById(game, other, 'starship'));
  if (!link) throw new Refusal('That link has ended.', '/turn show lists the beams that are on.');
  return link;
}

function madeMove(game: Game, ship: Starship, move: AcesMove, dice: Dice, user: string | undefined): Played {
  const changed = (after: Starship, ...events: AcesMoveEvent[]): Played => ({ game: withShips(game, after), events });
  switch (move.type) {
    case 'speed': {
      checkOrder(game, ship, move.order, false);
      const after = withSpeedOrder(game, ship, { user: user ?? '', order: move.order, anyway: false });
      if (isSealed(game)) return { game: after, events: [] };
      const costed = costedSpeedOf(shipById(after, ship.id, 'starship'), game.settings);
      const held =
        !costed.cost.gear && !move.order.doubled && presentSpeed(after, costed.ship) === presentSpeed(game, ship);
      return { game: after, events: held ? [] : [{ type: 'speed-set', costed }] };
    }
    case 'stop':
      return changed(emergencyStop(game, ship, false), {
        type: 'emergency-stop',
        ship,
        from: presentSpeed(game, ship),
      });
    case 'course':
      return changed(withCourse(game, ship, move.course));
    case 'arm':
    case 'reinforce':
      return changed(withEnergyOrders(game, ship, ordersAfter(ship, move)));
    case 'alert':
      return changed(withStats(ship, { alert: move.range }));
    case 'engine': {
      const engine = enginesOf(ship)[move.engine];
      if (!engine) throw new Refusal(`${ship.name} has no such engine.`, '/transwarp engine lists its engines.');
      const { action } = move;
      return changed(workEngine(ship, engine, action), { type: 'engine-worked', ship, engine, action });
    }
    case 'link':
      return linked(game, ship, shipById(game, move.target, 'starship'));
    case 'cooperate':
      linkBetween(game, 'held', ship, move.holder);
      return linked(game, shipById(game, move.holder, 'starship'), ship, move.willing);
    case 'release':
    case 'break-free': {
      const link = linkBetween(game, move.type === 'release' ? 'holder' : 'held', ship, move.other);
      const released = releaseLink(game, link, dice);
      return { game: released.game, events: [released.release] };
    }
    default: {
      const fired = applyFireMove(ACES_FIRE_RULES, game, ship, move, dice);
      return { game: fired.game, events: fired.volleys.map((volley) => ({ type: 'aces-volley', ...volley })) };
    }
  }
}

export function applyAcesMove(
  game: Game,
  ship: Starship,
  move: AcesMove,
  dice: Dice,
  user: string | undefined,
): Played {
  const played = madeMove(game, ship, move, dice, user);
  return { ...played, game: withOrderNoted(played.game, ship, move) };
}
