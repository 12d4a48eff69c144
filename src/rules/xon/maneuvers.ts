import type { Game } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import type { Starship } from '../starships/starship.js';
import { factorOn, isChasing, warpOf } from './chase-state.js';
import { withFlight } from './flight.js';
import { loseSuperstructure, numeral, statFix, sublightOf, weightClass } from './power.js';
import { phaseCount } from './power-used.js';
import { xonSetting } from './settings.js';

export const MANEUVERS = ['turn', 'reverse', 'reverse-turn', 'tactical', 'emergency', 'evade'] as const;
type Maneuver = (typeof MANEUVERS)[number];

interface Agility {
  name: string;
  /** The cost of a heading change of 1 hexside, 2, and 3 if it is allowed. */
  turns: readonly number[];
  reversesFreely: boolean;
  emergencyTurns: number;
  shotsAfterEvading: number;
}

const NIMBLE: Agility = {
  name: 'class I, ratio 1/4 or better',
  turns: [0, 1, 1],
  reversesFreely: true,
  emergencyTurns: 2,
  shotsAfterEvading: 2,
};
const SMALL: Agility = {
  name: 'class I',
  turns: [0, 1],
  reversesFreely: false,
  emergencyTurns: 1,
  shotsAfterEvading: 1,
};
const TNG: Agility = { ...SMALL, name: 'TNG', reversesFreely: true };

const SHUTTLE_STRESS = 2;
const TNG_STRESS = 1;
const TNG_STRESS_WARP = 5;
/** From one side of a chase's course to the other. Any more ends heading back down it. */
export const MOST_HEXSIDES_IN_CHASE = 2;

export interface ManeuverResult {
  maneuver: Maneuver;
  agility: Agility;
  hexsides: number;
  /** Movement points, where the pak gives a cost. */
  cost: number | undefined;
  chasing: boolean;
  before: Starship;
  after: Starship;
}

export function agilityOf(ship: Starship): Agility | undefined {
  const { over, under } = ship.stats['move-ratio'];
  if (weightClass(ship) === 1) return over * 4 <= under ? NIMBLE : SMALL;
  return ship.stats.era === 'tng' ? TNG : undefined;
}

/** The superstructure that an emergency heading change costs at the ship's present speed. */
function stressOf(game: Game, ship: Starship): number {
  const warp = warpOf(game, ship);
  if (warp) return ship.stats.era === 'tng' && factorOn('tng', warp) >= TNG_STRESS_WARP ? TNG_STRESS : 0;
  const fast = sublightOf(ship) > xonSetting(game.settings, 'xon.high-speed') / 100;
  return fast && weightClass(ship) === 1 && ship.stats['max-warp'] < 1 ? SHUTTLE_STRESS : 0;
}

export function emergencyTurn(
  game: Game,
  ship: Starship,
  { emergencyTurns: most }: Agility,
  anyway: boolean,
): Starship {
  const made = ship.flight?.emergencyTurns ?? 0;
  if (made >= most && !anyway)
    throw new Objection(
      `${ship.name} has made its ${most === 1 ? 'one emergency turn' : `${most} emergency turns`} this phase.`,
      'Move the clock on with /turn next step:phase.',
    );
  return loseSuperstructure(withFlight(ship, { emergencyTurns: Math.min(made + 1, most) }), stressOf(game, ship));
}

/** The weapons that a ship may still fire in a phase in which it has evaded. Undefined if it has not. */
export function shotsAfterEvading(game: Game, ship: Starship): number | undefined {
  const agility = ship.evadedIn === phaseCount(game) ? agilityOf(ship) : undefined;
  return agility && agility.shotsAfterEvading - (ship.firedAt ?? []).filter((at) => at === game.clock.now).length;
}

function evaded(game: Game, ship: Starship, anyway: boolean): Starship {
  const after = { ...ship, evadedIn: phaseCount(game) };
  if (anyway || (shotsAfterEvading(game, after) ?? 0) >= 0) return after;
  throw new Objection(`${ship.name} has fired too many weapons in this phase to evade.`, 'Evade in a later phase.');
}

export function performManeuver(
  game: Game,
  ship: Starship,
  maneuver: Maneuver,
  given: number | undefined,
  anyway: boolean,
): ManeuverResult {
  const agility = agilityOf(ship);
  if (!agility)
    throw new Refusal(
      `Only class I and TNG ships have these manoeuvres, and ${ship.name} is class ${numeral(weightClass(ship))}, era ${ship.stats.era}.`,
      statFix(ship, 'era=tng'),
    );
  const most = { turn: agility.turns.length, reverse: 1, 'reverse-turn': 3, tactical: 2, emergency: 3, evade: 0 }[
    maneuver
  ];
  const hexsides = given ?? (maneuver === 'turn' || maneuver === 'reverse-turn' ? 1 : most);
  if (hexsides > most)
    throw new Refusal(
      `With action:${maneuver}, ${ship.name} cannot turn ${hexsides === 1 ? 'at all' : `${hexsides} hexsides`}.`,
      most === 0 ? 'Leave hexsides out.' : `Give ${most} or fewer, or use action:emergency for up to 3.`,
    );
  const chasing = isChasing(game, ship);
  const reversing = maneuver === 'reverse' || maneuver === 'reverse-turn';
  if (chasing && !anyway && (reversing || hexsides > MOST_HEXSIDES_IN_CHASE))
    throw new Objection(
      `${ship.name} cannot ${reversing ? 'reverse' : 'turn about'}: ships in a chase always make headway.`,
      `Turn ${MOST_HEXSIDES_IN_CHASE} hexsides or fewer going forward, or quit with /xon chase action:leave.`,
    );
  const costs: Partial<Record<Maneuver, number | undefined>> = {
    turn: agility.turns[hexsides - 1],
    reverse: agility.reversesFreely ? 0 : 1,
    'reverse-turn': hexsides,
    emergency: 1,
  };
  let after = ship;
  if (maneuver === 'emergency') after = emergencyTurn(game, ship, agility, anyway);
  if (maneuver === 'evade') after = evaded(game, ship, anyway);
  return { maneuver, agility, hexsides, cost: costs[maneuver], chasing, before: ship, after };
}
