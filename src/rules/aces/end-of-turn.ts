import { IMPULSES, TICKS, ticksIntoTurn } from '../core/clock.js';
import { lose } from '../core/count.js';
import { type Game, type Played, type Settings, shipById, shipsOf, withShips } from '../core/game.js';
import { withStats } from '../core/ship.js';
import { d6AtLeast } from '../dice/chance.js';
import type { Dice } from '../dice/dice.js';
import type { Starship } from '../starships/starship.js';
import { type BreakdownEffects, breakDown } from './breakdown.js';
import { atTranswarp, orderedSpeed, shareKept } from './engines.js';
import { type Drive, limitsOf, otherReading, speedCarried } from './gears.js';
import { exemptionOf, linkedPair, linkGroups, linksOf, type Release, releaseLinksOf } from './links.js';
import { clearAtAfter, cruising, withinStandard } from './motion.js';
import { type EngineRisk, type EngineRolls, engineRisk, rollEngines, type Strain, strainAt } from './overspeed.js';
import { acesSetting, isSealed } from './settings.js';
import type { Link } from './state.js';

/** A breakdown roll at the end of the turn. Only a group of linked ships has more than one ship to a roll. */
export interface BreakdownDue {
  type: 'breakdown-due';
  why: 'emergency' | 'link' | 'group' | 'scar';
  ships: Starship[];
  /** The low number of the rating: for a group, its worst. */
  rating: number;
  chance: number;
}

export interface EnginesDue {
  type: 'engines-due';
  ship: Starship;
  drive: Drive;
  risk: EngineRisk;
  sealed: boolean;
}

/** The table's reading of safe speed decides this ship's rolls: the other would give `otherwise`. */
export interface ReadingMatters {
  type: 'reading-matters';
  ship: Starship;
  drive: Drive;
  other: Drive;
  otherwise: Strain;
}

export type Check = EnginesDue | BreakdownDue | ReadingMatters;

function breakdownDue(why: BreakdownDue['why'], ships: Starship[]): BreakdownDue {
  const rating = Math.min(...ships.map(({ stats }) => stats.breakdown));
  return { type: 'breakdown-due', why, ships, rating, chance: d6AtLeast(rating) };
}

function speedChecks(game: Game, ship: Starship): Check[] {
  const { settings } = game;
  if (!atTranswarp(ship) && !ship.strained) return [];
  const [drive, other] = [limitsOf(ship, settings), limitsOf(ship, otherReading(settings))];
  const [strain, otherwise = 'safe'] = [drive, other].map((each) =>
    strainAt(each, ship.stats.cloaked, orderedSpeed(ship)),
  );
  const risk = engineRisk(ship);
  return [
    ...(strain === otherwise ? [] : [{ type: 'reading-matters', ship, drive, other, otherwise } as const]),
    ...((strain !== 'safe' || ship.strained) && risk.engines.length > 0
      ? [{ type: 'engines-due', ship, drive, risk, sealed: isSealed(game) } as const]
      : []),
    ...(strain === 'emergency' ? [breakdownDue('emergency', [ship])] : []),
  ];
}

/** A group's one roll falls to the first of its ships in the table's order. */
function linkChecks(game: Game, group: readonly Link[], ship: Starship): Check[] {
  const [only, ...others] = group;
  if (only && others.length === 0)
    return exemptionOf(linkedPair(game, only), ship) ? [] : [breakdownDue('link', [ship])];
  const ids = new Set(group.flatMap(({ holder, held }) => [holder, held]));
  const ships = game.ships.flatMap(({ id }) => (ids.has(id) ? shipById(game, id, 'starship') : []));
  return ships[0]?.id === ship.id && ships.some(atTranswarp) ? [breakdownDue('group', ships)] : [];
}

/** Every roll that the end of this turn will bring, in order, judged by the ships as they are now. */
export function checksDue(game: Game): Check[] {
  const groups = linkGroups(game);
  return shipsOf(game, 'starship')
    .filter(({ stats, position }) => !stats.destroyed && !(game.map && position?.left))
    .flatMap((ship) => {
      const group = groups.find((links) => links.some(({ holder, held }) => holder === ship.id || held === ship.id));
      const scarShows = ship.stats.scarred && atTranswarp(ship) && !ship.lockout?.tumbling;
      return [
        ...speedChecks(game, ship),
        ...(group ? linkChecks(game, group, ship) : []),
        ...(scarShows ? [breakdownDue('scar', [ship])] : []),
      ];
    });
}

interface Casualty {
  before: Starship;
  after: Starship;
  effects: BreakdownEffects;
}

export interface NewSpeed {
  type: 'new-speed';
  ship: Starship;
  /** The emergency speed that it was cut to. */
  cutTo: number | undefined;
  to: number;
  sealed: boolean;
}

export type EndOfTurnEvent =
  | ReadingMatters
  | NewSpeed
  | Release
  | { type: 'engines-rolled'; due: EnginesDue; before: Starship; rolls: EngineRolls }
  | { type: 'breakdown-rolled'; due: BreakdownDue; face: number; casualties: Casualty[] }
  | { type: 'doubling-paid'; before: Starship; after: Starship };

/** `broken` holds the ships that have broken down in these checks, which none does twice. */
function runCheck(game: Game, due: Check, broken: Set<string>, dice: Dice): Played<EndOfTurnEvent> {
  if (due.type === 'reading-matters') return { game, events: isSealed(game) ? [] : [due] };
  const ships = (due.type === 'engines-due' ? [due.ship] : due.ships)
    .map(({ id }) => shipById(game, id, 'starship'))
    .filter(({ stats }) => !stats.destroyed);
  const [before] = ships;
  if (before && due.type === 'engines-due') {
    const rolls = rollEngines(before, due.risk, dice);
    return { game: withShips(game, rolls.after), events: [{ type: 'engines-rolled', due, before, rolls }] };
  }
  const liable = ships.filter(({ id }) => !broken.has(id));
  if (liable.length === 0 || due.type === 'engines-due') return { game, events: [] };
  const face = dice.roll(6);
  const casualties = face >= due.rating ? liable.map((ship) => ({ before: ship, ...breakDown(game, ship, dice) })) : [];
  for (const { after } of casualties) broken.add(after.id);
  return {
    game: withShips(game, ...casualties.map(({ after }) => after)),
    events: [{ type: 'breakdown-rolled', due, face, casualties }],
  };
}

/** A ship that the checks destroyed lets go of its links before the turn is over, which may destroy another. */
function releaseWrecks(game: Game, beforeChecks: Game, broken: Set<string>, dice: Dice): Played<Release> {
  const wreck = game.ships.find((ship) => ship.stats.destroyed && linksOf(game, ship).length > 0);
  if (!wreck) return { game, events: [] };
  const released = releaseLinksOf(game, wreck, beforeChecks, dice, broken);
  const rest = releaseWrecks(released.game, beforeChecks, broken, dice);
  return { game: rest.game, events: [...released.events, ...rest.events] };
}

function payForDoubling(ship: Starship, settings: Settings): Starship {
  const boxes = acesSetting(settings, 'aces.doubling-loss');
  return withStats(ship, {
    warp: ship.stats.warp.map((engine, index) => (ship.shutDown?.includes(index) ? engine : lose(engine, boxes))),
  });
}

/** The speed that a ship takes into the next turn. `beforeChecks` is the ship before the checks, which set its limits. */
export function carriedSpeed(
  ship: Starship,
  beforeChecks: Starship,
  settings: Settings,
): Pick<NewSpeed, 'cutTo' | 'to'> {
  const speed = orderedSpeed(ship);
  if (ship.lockout?.tumbling) return { cutTo: undefined, to: speed };
  if (!atTranswarp(ship)) return { cutTo: undefined, to: withinStandard(ship, speed) };
  const drive = limitsOf(beforeChecks, settings);
  return {
    cutTo: speed > drive.emergency ? drive.emergency : undefined,
    to: speedCarried(drive, speed, shareKept(ship)),
  };
}

export function keepsImpulsePoint({ impulsePoint, stats }: Starship): boolean {
  return impulsePoint === true && stats.impulse.left > 0;
}

function intoNextTurn(
  checked: Starship,
  beforeChecks: Starship,
  settings: Settings,
  end: number,
): { ship: Starship; events: EndOfTurnEvent[] } {
  if (checked.stats.destroyed)
    return {
      ship: { ...checked, order: undefined, halted: undefined, strained: undefined, shieldsUsed: undefined },
      events: [],
    };
  const doubled = beforeChecks.order?.doubled === true && acesSetting(settings, 'aces.doubling-loss') > 0;
  const ship = doubled ? payForDoubling(checked, settings) : checked;
  const { cutTo, to } = carriedSpeed(ship, beforeChecks, settings);
  const changed = to !== orderedSpeed(ship);
  const clearAt = beforeChecks.transwarp ? clearAtAfter(beforeChecks, end - TICKS.turn, IMPULSES) : ship.clearAt;
  const next = ship.lockout?.tumbling ? { ...ship, order: undefined, strained: undefined } : cruising(ship, to);
  return {
    ship: {
      ...next,
      underway: true,
      shieldsUsed: undefined,
      lastPlot: changed ? undefined : ship.order?.plot,
      impulsePoint: keepsImpulsePoint(ship) || undefined,
      clearAt: clearAt && clearAt > end + TICKS.impulse ? clearAt : undefined,
    },
    events: [
      ...(doubled ? [{ type: 'doubling-paid', before: checked, after: ship } as const] : []),
      ...(changed
        ? [{ type: 'new-speed', ship, cutTo, to, sealed: acesSetting(settings, 'aces.sealed') } as const]
        : []),
    ],
  };
}

/** After impulse 32: every check in order, and only then the speeds that ships carry into the next turn. */
export function endTurn(start: Game, to: number, dice: Dice): Played<EndOfTurnEvent> {
  if (ticksIntoTurn(to) !== 0) return { game: start, events: [] };
  const events: EndOfTurnEvent[] = [];
  const broken = new Set<string>();
  let game = { ...start, clock: { ...start.clock, now: to } };
  for (const due of checksDue(start)) {
    const played = runCheck(game, due, broken, dice);
    game = played.game;
    events.push(...played.events);
  }
  const released = releaseWrecks(game, start, broken, dice);
  const beforeChecks = shipsOf(start, 'starship');
  const carried = shipsOf(released.game, 'starship').map((ship, index) =>
    intoNextTurn(ship, beforeChecks[index] ?? ship, start.settings, to),
  );
  return {
    game: withShips({ ...released.game, clock: start.clock }, ...carried.map(({ ship }) => ship)),
    events: [...events, ...released.events, ...carried.flatMap((each) => each.events)],
  };
}
