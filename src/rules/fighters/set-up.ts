import { type Dice, sum } from '../dice/dice.js';
import { type Game, shipsOf, withShips } from '../game.js';
import { Refusal } from '../refusal.js';
import { setting } from '../settings.js';
import { type Fighter, withStats } from '../ships/ship.js';
import { countsInForce, pointsOf } from './forces.js';
import { type Dogfight, type DogfightRole, ROLES } from './state.js';
import { startTurn, type TurnStart } from './turn-start.js';

export type Sides = Record<DogfightRole, { side: string; initiative: number }>;

export interface SetUp {
  game: Game;
  dogfight: Dogfight;
  start: TurnStart;
  /** Fighters of the two sides that have no power, and so stay out of it. */
  unfit: Fighter[];
}

/** Off the strength of any earlier dogfight, with its whole turn ahead of it. */
function fresh({ id, name, class: shipClass, kind, side, owner, counters, note, stats }: Fighter): Fighter {
  return { id, name, class: shipClass, kind, side, owner, counters, note, stats };
}

/** Dice order: large objects, small objects and clusters; then arrivals and initiative for the first turn. */
export function setUp(before: Game, sides: Sides, drift: string | undefined, dice: Dice): SetUp {
  const { settings } = before;
  if (sides.intruder.side === sides.interceptor.side)
    throw new Refusal('One side cannot be both intruder and interceptor.', 'Name two sides.');
  const fighters = shipsOf(before, 'fighter').map(fresh);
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
  const pieces = (): number => dice.roll(setting(settings, 'fighters.terrain-die'));
  const dogfight: Dogfight = {
    intruder: { ...sides.intruder, start: strength(intruders) },
    interceptor: { ...sides.interceptor, start: strength(interceptors) },
    terrain: { large: pieces(), small: pieces(), cluster: pieces() },
    drift,
  };
  const mustered = withShips(withShips({ ...before, volleys: [] }, ...fighters), ...intruders, ...interceptors);
  const unfit = fighters.filter(
    (fighter) => ROLES.some((role) => sides[role].side === fighter.side) && !countsInForce(fighter),
  );
  return { ...startTurn(mustered, dogfight, false, dice), dogfight, unfit };
}
