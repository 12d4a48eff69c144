import { ticksIntoTurn } from '../core/clock.js';
import { type Game, type Played, type Settings, shipsOf, withShips } from '../core/game.js';
import { parseSide } from '../core/names.js';
import { Objection, Refusal } from '../core/refusal.js';
import { withStats } from '../core/ship.js';
import { chanceOf, D6_FACES, d6AtLeast } from '../dice/chance.js';
import { type Dice, sum } from '../dice/dice.js';
import type { Edge } from '../map/open-state.js';
import { checkEdgesDiffer, deploy, fightersOf } from './deployment.js';
import { fighterSetting } from './settings.js';
import { type Dogfight, type DogfightRole, FIGHTER_SHIP_STATE, type Fighter, ROLES } from './state.js';
import { type Drifted, driftTerrain, withTerrainCounted } from './terrain.js';

/** A side loses when its force is down to its starting force divided by this. */
const BREAKS_AT: Record<DogfightRole, number> = { intruder: 2, interceptor: 3 };

export interface Force {
  role: DogfightRole;
  side: string;
  fighters: Fighter[];
  start: number;
  now: number;
  /** It has lost at this or less. */
  limit: number;
}

export interface Victory {
  type: 'victory';
  forces: Force[];
  losers: DogfightRole[];
  onMap: boolean;
}

/** `initiative` is the side's choice: 1 for the bonus, −1 for the penalty. */
export function pointsOf({ stats }: Fighter, settings: Settings, initiative = 0): number {
  const extras = [stats['extra-guns'], stats.armour, stats['extra-engines'], stats.changer].filter(Boolean).length;
  const design =
    fighterSetting(settings, 'fighters.base-cost') +
    stats.blocks.full * fighterSetting(settings, 'fighters.block-cost') +
    extras * fighterSetting(settings, 'fighters.extra-cost');
  return Math.max(1, design + initiative * fighterSetting(settings, 'fighters.initiative-cost'));
}

export function countsInForce({ stats, place }: Fighter): boolean {
  return !stats.destroyed && stats.blocks.left > 0 && place !== 'gone';
}

export function forcesOf(game: Game, dogfight: Dogfight): Force[] {
  return ROLES.map((role) => {
    const { side, start } = dogfight[role];
    const fighters = fightersOf(game, role);
    const now = sum(fighters.filter(countsInForce).map(({ enlisted }) => enlisted?.points ?? 0));
    return { role, side, fighters, start, now, limit: Math.floor(start / BREAKS_AT[role]) };
  });
}

function losersAmong(forces: readonly Force[]): DogfightRole[] {
  return forces.filter(({ now, limit }) => now <= limit).map(({ role }) => role);
}

/** A side is past its limit, and only an open attack keeps the dogfight going. */
export function isVictoryPending(game: Game): boolean {
  const { dogfight, volleys } = game;
  return (
    dogfight !== null && !dogfight.losers && volleys.length > 0 && losersAmong(forcesOf(game, dogfight)).length > 0
  );
}

/** Ends the dogfight once a side has lost, but not while sudden death is open, since a traded hit gives its block back. */
export function checkVictory(before: Game): Played<Victory> {
  const game = withTerrainCounted(before);
  const { dogfight } = game;
  if (!dogfight || dogfight.losers || game.volleys.length > 0) return { game, events: [] };
  const forces = forcesOf(game, dogfight);
  const losers = losersAmong(forces);
  if (losers.length === 0) return { game, events: [] };
  return {
    game: { ...game, dogfight: { ...dogfight, losers } },
    events: [{ type: 'victory', forces, losers, onMap: game.openTable?.game === 'fighters' }],
  };
}

/** A d6 that succeeds at `on` or more. */
interface Test {
  on: number;
  chance: number;
}

interface TurnOdds {
  drift: Test;
  arrival: Test;
  bonus: Record<DogfightRole, number>;
  intruderFirst: number;
}

export interface TurnStart extends TurnOdds {
  type: 'turn-start';
  dogfight: Dogfight;
  /** Absent on the first turn, when the terrain has only just been placed. */
  driftFace: number | undefined;
  /** What the drift did on the open table. */
  drifted: Drifted | undefined;
  arrivals: { fighter: Fighter; face: number }[];
  /** The initiative dice that decided, after any that tied. */
  initiative: Record<DogfightRole, number>;
  ties: Record<DogfightRole, number>[];
  first: DogfightRole;
}

export interface DogfightDue {
  type: 'dogfight';
  dogfight: Dogfight;
  forces: Force[];
  awaited: Fighter[];
}

function testOn(on: number): Test {
  return { on, chance: d6AtLeast(on) };
}

function firstMover(
  faces: Record<DogfightRole, number>,
  bonus: Record<DogfightRole, number>,
  settings: Settings,
): DogfightRole | undefined {
  const lead = faces.intruder + bonus.intruder - faces.interceptor - bonus.interceptor;
  if (lead === 0) return undefined;
  return lead > 0 === (fighterSetting(settings, 'fighters.first') === 'higher') ? 'intruder' : 'interceptor';
}

function oddsOf({ intruder, interceptor }: Dogfight, settings: Settings): TurnOdds {
  const size = fighterSetting(settings, 'fighters.initiative');
  const bonus = { intruder: intruder.initiative * size, interceptor: interceptor.initiative * size };
  const decided = D6_FACES.flatMap((a) =>
    D6_FACES.flatMap((b) => firstMover({ intruder: a, interceptor: b }, bonus, settings) ?? []),
  );
  return {
    drift: testOn(fighterSetting(settings, 'fighters.drift')),
    arrival: testOn(fighterSetting(settings, 'fighters.arrival')),
    bonus,
    intruderFirst: chanceOf(decided, (role) => role === 'intruder'),
  };
}

function rollInitiative(
  bonus: Record<DogfightRole, number>,
  settings: Settings,
  dice: Dice,
): Pick<TurnStart, 'initiative' | 'ties' | 'first'> {
  const ties: TurnStart['ties'] = [];
  for (;;) {
    const initiative = { intruder: dice.roll(6), interceptor: dice.roll(6) };
    const first = firstMover(initiative, bonus, settings);
    if (first) return { initiative, ties, first };
    ties.push(initiative);
  }
}

function awaitedIn(game: Game): Fighter[] {
  return shipsOf(game, 'fighter').filter(({ place, stats }) => place === 'awaited' && !stats.destroyed);
}

/** Dice order: drift, a d6 for each interceptor awaited, then initiative, the intruder's die first. */
function startTurn(game: Game, dogfight: Dogfight, drifts: boolean, dice: Dice): { game: Game; start: TurnStart } {
  const odds = oddsOf(dogfight, game.settings);
  const driftFace = drifts ? dice.roll(6) : undefined;
  const arrivals = awaitedIn(game).map((fighter) => ({ fighter, face: dice.roll(6) }));
  const { initiative, ties, first } = rollInitiative(odds.bonus, game.settings, dice);
  const arrived = arrivals
    .filter(({ face }) => face >= odds.arrival.on)
    .map(({ fighter }): Fighter => ({ ...fighter, place: 'arriving' }));
  const begun = withShips({ ...game, dogfight: { ...dogfight, first } }, ...arrived);
  const { game: after, drifted } =
    (driftFace ?? 0) >= odds.drift.on ? driftTerrain(begun) : { game: begun, drifted: undefined };
  return {
    game: after,
    start: { type: 'turn-start', ...odds, dogfight, driftFace, drifted, arrivals, initiative, ties, first },
  };
}

function resetForTurn(fighter: Fighter): Fighter {
  const { fired, moved, manoeuvred, triedEnergy, place } = fighter;
  if (!fired && !moved && !fighter.moveOver && !manoeuvred && !triedEnergy && place !== 'arriving') return fighter;
  const fresh = {
    fired: undefined,
    lastTarget: undefined,
    moved: undefined,
    moveOver: undefined,
    reactedTo: undefined,
    manoeuvred: undefined,
    triedEnergy: undefined,
  };
  return { ...fighter, ...fresh, place: place === 'arriving' ? undefined : place };
}

/** Resets every fighter's shots and increments, and opens the next turn of a dogfight that is still on. */
export function nextFighterTurn(before: Game, to: number, dice: Dice): Played<TurnStart> {
  if (ticksIntoTurn(to) !== 0) return { game: before, events: [] };
  const fresh = withShips(before, ...shipsOf(before, 'fighter').map(resetForTurn));
  if (!fresh.dogfight || fresh.dogfight.losers) return { game: fresh, events: [] };
  const { game, start } = startTurn(fresh, fresh.dogfight, true, dice);
  return { game, events: [start] };
}

export function dogfightDue(game: Game): DogfightDue[] {
  const { dogfight } = game;
  if (!dogfight || dogfight.losers) return [];
  return [{ type: 'dogfight', dogfight, forces: forcesOf(game, dogfight), awaited: awaitedIn(game) }];
}

/** An `edge` that is left out is the bot's to pick. */
export type Sides = Record<DogfightRole, { side: string; initiative: number; edge?: Edge | undefined }>;

interface SetUp {
  game: Game;
  /** As it was rolled, before any of it was put on an open table. */
  dogfight: Dogfight;
  start: TurnStart;
  /** Fighters of the two sides that have no power, and so stay out of it. */
  unfit: Fighter[];
}

/** Drops its state from this turn and from any earlier dogfight. */
function withoutDogfightState({ spot, react, ...fighter }: Fighter): Fighter {
  for (const field of Object.keys(FIGHTER_SHIP_STATE)) Reflect.deleteProperty(fighter, field);
  return {
    ...fighter,
    ...(spot && { spot: { x: spot.x, y: spot.y, heading: spot.heading } }),
    ...(react && { react }),
  };
}

export function checkNoDogfight({ dogfight }: Game): void {
  if (dogfight && !dogfight.losers)
    throw new Objection('A dogfight is under way.', '/fighter score shows how it stands.');
}

/**
 * Dice order: large objects, small objects and clusters; arrivals and initiative for the first turn; then, on an open
 * table, those of `deploy`.
 */
export function setUp(before: Game, sides: Sides, drift: string | undefined, dice: Dice): SetUp {
  const { settings } = before;
  if (sides.intruder.side === sides.interceptor.side)
    throw new Refusal('One side cannot be both intruder and interceptor.', 'Name two sides.');
  checkEdgesDiffer(sides.intruder.edge, sides.interceptor.edge);
  const fighters = shipsOf(before, 'fighter').map(withoutDogfightState);
  const [intruders = [], interceptors = []] = ROLES.map((role) => {
    const { side, initiative } = sides[role];
    const fit = fighters.filter((fighter) => fighter.side === side && countsInForce(fighter));
    if (fit.length === 0) {
      throw new Refusal(
        `The ${role} has no fighter with power on the side ${side}.`,
        `Add some, as in /ship add name:Viper class:fighter side:${side}, or mend them with /ship repair.`,
      );
    }
    return fit.map((fighter) => {
      const enlisted = { role, points: pointsOf(fighter, settings, initiative) };
      return withStats<Fighter>(
        { ...fighter, enlisted, place: role === 'interceptor' ? 'awaited' : undefined },
        { energy: 'green' },
      );
    });
  });
  const strength = (side: Fighter[]): number => sum(side.map(({ enlisted }) => enlisted?.points ?? 0));
  const pieces = (): number => dice.roll(fighterSetting(settings, 'fighters.terrain-die'));
  const roleOf = ({ edge, ...side }: Sides[DogfightRole], force: Fighter[]): Dogfight[DogfightRole] => ({
    ...side,
    start: strength(force),
    ...(edge && { edge, picked: true }),
  });
  const dogfight: Dogfight = {
    intruder: roleOf(sides.intruder, intruders),
    interceptor: roleOf(sides.interceptor, interceptors),
    terrain: { large: pieces(), small: pieces(), cluster: pieces() },
    drift,
  };
  const enlisted = withShips(withShips({ ...before, volleys: [] }, ...fighters), ...intruders, ...interceptors);
  const unfit = fighters.filter(
    (fighter) => ROLES.some((role) => sides[role].side === fighter.side) && !countsInForce(fighter),
  );
  const { game, start } = startTurn(enlisted, dogfight, false, dice);
  return { game: deploy(game, dice), start, dogfight, unfit };
}

export function fighterSides(game: Game): string[] {
  return [...new Set(shipsOf(game, 'fighter').flatMap(({ side }) => side ?? []))];
}

/** A side is the one named, or else the one called after its role, or else the other of just two. */
export function sidesFor(
  game: Game,
  typed: Record<DogfightRole, string | undefined>,
): Record<DogfightRole, string> | undefined {
  const sides = fighterSides(game);
  const [intruder, interceptor] = ROLES.map((role) => {
    const side = parseSide(game, typed[role] ?? role);
    return typed[role] || sides.includes(side ?? '') ? side : undefined;
  });
  const otherThan = (side: string | undefined): string | undefined =>
    side && sides.length === 2 ? sides.find((each) => each !== side) : undefined;
  const found = { intruder: intruder ?? otherThan(interceptor), interceptor: interceptor ?? otherThan(intruder) };
  return found.intruder && found.interceptor ? { intruder: found.intruder, interceptor: found.interceptor } : undefined;
}
