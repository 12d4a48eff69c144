import { chanceOf, D6_FACES, d6AtLeast } from '../dice/chance.js';
import type { Dice } from '../dice/dice.js';
import { type Game, type Played, shipsOf, withShips } from '../game.js';
import { type Settings, setting } from '../settings.js';
import type { Fighter } from '../ships/ship.js';
import { ticksIntoTurn } from '../turn/clock.js';
import { type Force, forcesOf } from './forces.js';
import type { Dogfight, DogfightRole } from './state.js';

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
  return lead > 0 === (setting(settings, 'fighters.first') === 'higher') ? 'intruder' : 'interceptor';
}

function oddsOf({ intruder, interceptor }: Dogfight, settings: Settings): TurnOdds {
  const size = setting(settings, 'fighters.initiative');
  const bonus = { intruder: intruder.initiative * size, interceptor: interceptor.initiative * size };
  const decided = D6_FACES.flatMap((a) =>
    D6_FACES.flatMap((b) => firstMover({ intruder: a, interceptor: b }, bonus, settings) ?? []),
  );
  return {
    drift: testOn(setting(settings, 'fighters.drift')),
    arrival: testOn(setting(settings, 'fighters.arrival')),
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
export function startTurn(
  game: Game,
  dogfight: Dogfight,
  drifts: boolean,
  dice: Dice,
): { game: Game; start: TurnStart } {
  const odds = oddsOf(dogfight, game.settings);
  const driftFace = drifts ? dice.roll(6) : undefined;
  const arrivals = awaitedIn(game).map((fighter) => ({ fighter, face: dice.roll(6) }));
  const { initiative, ties, first } = rollInitiative(odds.bonus, game.settings, dice);
  const arrived = arrivals
    .filter(({ face }) => face >= odds.arrival.on)
    .map(({ fighter }): Fighter => ({ ...fighter, place: 'arriving' }));
  return {
    game: withShips({ ...game, dogfight: { ...dogfight, first } }, ...arrived),
    start: { type: 'turn-start', ...odds, dogfight, driftFace, arrivals, initiative, ties, first },
  };
}

function rested(fighter: Fighter): Fighter {
  const { fired, moved, manoeuvred, triedEnergy, place } = fighter;
  if (!fired && !moved && !manoeuvred && !triedEnergy && place !== 'arriving') return fighter;
  const fresh = {
    fired: undefined,
    lastTarget: undefined,
    moved: undefined,
    manoeuvred: undefined,
    triedEnergy: undefined,
  };
  return { ...fighter, ...fresh, place: place === 'arriving' ? undefined : place };
}

/** Gives every fighter its turn back, and opens the next turn of a dogfight that is still on. */
export function nextFighterTurn(before: Game, to: number, dice: Dice): Played<TurnStart> {
  if (ticksIntoTurn(to) !== 0) return { game: before, events: [] };
  const fresh = withShips(before, ...shipsOf(before, 'fighter').map(rested));
  if (!fresh.dogfight || fresh.dogfight.losers) return { game: fresh, events: [] };
  const { game, start } = startTurn(fresh, fresh.dogfight, true, dice);
  return { game, events: [start] };
}

export function dogfightDue(game: Game): DogfightDue[] {
  const { dogfight } = game;
  if (!dogfight || dogfight.losers) return [];
  return [{ type: 'dogfight', dogfight, forces: forcesOf(game, dogfight), awaited: awaitedIn(game) }];
}
