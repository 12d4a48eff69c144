import { IMPULSES, TICKS, ticksIntoTurn, turnAt } from '../core/clock.js';
import type { Game } from '../core/game.js';
import { bearingOf, hexDistance, hexsidesOn, type Placement } from '../core/hex.js';
import type { PlacedShip } from '../map/sides.js';
import type { BattleMap } from '../map/state.js';
import { chartsAmong, NO_POINTS } from '../starships/power-orders.js';
import type { Chart } from '../weapons/chart.js';
import type { ShotConditions } from '../weapons/fire-rules.js';
import { impulsesToWait, type Weapon, weaponsOf } from '../weapons/readiness.js';
import { bears, couldDamage } from '../weapons/shot.js';
import { volleyOdds } from '../weapons/volley-odds.js';
import { ACES_FIRE_RULES } from './fire.js';
import { Flyer, flyRounds, hetDue } from './flyer.js';
import { heldStill } from './impulses.js';
import { plotOf, totalSpeed } from './motion.js';
import { movesOn, speedOn } from './plot.js';
import { armingTurns } from './power-split.js';
import { afterStep, conditionsOf, isHet } from './steps.js';

// What the rest of a turn would bring two ships, on average dice.

/** How one ship sees the other after an impulse's moves. */
interface Glimpse {
  /** In impulses from now. */
  after: number;
  range: number;
  bearing: number | undefined;
  /** The other's shield that faces it, from 0. */
  shield: number;
}

export interface Track {
  /** One for each impulse still to come. */
  glimpses: Glimpse[];
  end: Placement;
  leaves: boolean;
}

function addGlimpses(one: Flown, other: Flown): void {
  const [from, to] = [one.flyer.flight, other.flyer.flight];
  const after = one.glimpses.length + 1;
  const range = hexDistance(from.hex, to.hex);
  const bearing = bearingOf(from, to.hex);
  const back = bearingOf(to, from.hex);
  one.glimpses.push({ after, range, bearing, shield: hexsidesOn(back)[0] });
  other.glimpses.push({ after, range, bearing: back, shield: hexsidesOn(bearing)[0] });
}

/** Flies two ships by their speeds and courses, with any helm order taken to name the other. */
export function forecastTracks(game: Game, map: BattleMap, one: PlacedShip, other: PlacedShip): [Track, Track] {
  const [first, second] = [one, other].map((ship) => ({
    ship,
    plot: plotOf(ship),
    flyer: new Flyer(map, ship, ship.position),
    glimpses: [] as Glimpse[],
  })) as [Flown, Flown];
  for (const [{ ship, flyer }, target] of [
    [first, second],
    [second, first],
  ] as const) {
    flyer.moving = totalSpeed(ship) > 0;
    if (flyer.helm && flyer.helm.order !== 'to') flyer.target = target.flyer;
  }
  const listed = (ship: PlacedShip): number => game.ships.findIndex(({ id }) => id === ship.id);
  const slowestFirst = [first, second].sort(
    (a, b) => totalSpeed(a.ship) - totalSpeed(b.ship) || listed(a.ship) - listed(b.ship),
  );
  const flyers = slowestFirst.map(({ flyer }) => flyer);
  const played = ticksIntoTurn(game.clock.now);
  for (let impulse = Math.floor(played / TICKS.impulse) + 1; impulse <= IMPULSES; impulse++) {
    const moment = game.clock.now - played + impulse * TICKS.impulse;
    for (const { ship, plot, flyer } of slowestFirst) {
      const hexes = heldStill(ship, moment) ? 0 : movesOn(plot, impulse);
      if (hexes === 0 && !isHet(flyer.steps[0])) {
        flyer.hexes = 0;
        continue;
      }
      const conditions = conditionsOf(ship, speedOn(plot, impulse), moment);
      const het = !ship.lockout && hetDue({ steps: flyer.steps }, flyer.flight, conditions);
      if (het) [flyer.flight, flyer.steps] = [afterStep(flyer.flight, het, conditions), flyer.steps.slice(1)];
      flyer.beginImpulse(hexes, flyers.indexOf(flyer), conditions, ship.lockout);
    }
    flyRounds(flyers);
    addGlimpses(first, second);
  }
  const trackOf = ({ glimpses, flyer }: Flown): Track => ({ glimpses, end: flyer.flight, leaves: flyer.left });
  return [trackOf(first), trackOf(second)];
}

interface Flown {
  ship: PlacedShip;
  plot: ReturnType<typeof plotOf>;
  flyer: Flyer;
  glimpses: Glimpse[];
}

/** A weapon that can fire this turn. */
export interface Gun {
  weapon: Weapon;
  /** The impulses until it can. */
  wait: number;
  /** By true range. */
  means: number[];
  /** At its best range. */
  best: number;
}

/** No captain plans a shot from farther off. */
export const LONGEST_SHOT = 25;

const MEANS = new WeakMap<Chart, Record<number, number[]>>();

/** Exact odds cost too much to work out afresh for every plan. */
function meanDamage(weapon: Weapon, conditions: ShotConditions): number {
  if (conditions.prohibition) return 0;
  if (!MEANS.has(weapon.chart)) MEANS.set(weapon.chart, {});
  const byEnergy = MEANS.get(weapon.chart) ?? {};
  const byRange = byEnergy[weapon.energy] ?? [];
  byEnergy[weapon.energy] = byRange;
  byRange[conditions.effectiveRange] ??= couldDamage(weapon, conditions) ? volleyOdds([weapon], conditions, 0).mean : 0;
  return byRange[conditions.effectiveRange] ?? 0;
}

/** An enemy's arming is secret, so its weapons count as armed once they have had the turns that it takes. */
export function gunsOf(game: Game, ship: PlacedShip, target: PlacedShip, arming?: (number | undefined)[]): Gun[] {
  const turn = turnAt(game.clock.now);
  const weapons = weaponsOf(ACES_FIRE_RULES, game, ship).filter(({ index, chart, unready }) => {
    if (unready === 'lost' || unready === 'fired') return false;
    const last = ship.firedAt?.[index] ?? undefined;
    return arming ? arming[index] !== undefined : last === undefined || turn >= turnAt(last) + armingTurns(chart);
  });
  const conditions = Array.from({ length: LONGEST_SHOT + 1 }, (_, range) =>
    ACES_FIRE_RULES.conditions(game, ship, target, range),
  );
  const byChart = new Map(
    chartsAmong(weapons).map((chart) => {
      const sample = weapons.find((weapon) => weapon.chart === chart) as Weapon;
      const means = conditions.map((each) => meanDamage(sample, each));
      return [chart, { means, best: Math.max(...means) }];
    }),
  );
  return weapons.map((weapon) => {
    const { means = [], best = 0 } = byChart.get(weapon.chart) ?? {};
    return { weapon, wait: impulsesToWait(ACES_FIRE_RULES, game, ship, weapon.index), means, best };
  });
}

export interface Fire {
  /** By the target's shield. */
  damage: number[];
  fired: Gun[];
}

/** What a standing order to fire `within` a range would do along a track. */
export function forecastFire(guns: readonly Gun[], { glimpses }: Track, within: number): Fire {
  const damage = [...NO_POINTS];
  const near = glimpses.filter(({ range }) => range <= within);
  const fired = guns.filter(({ weapon, wait, means }) => {
    const shot = near.find(({ after, range, bearing }) => after >= wait && means[range] && bears(weapon, bearing));
    if (shot) damage[shot.shield] = (damage[shot.shield] ?? 0) + (means[shot.range] ?? 0);
    return shot;
  });
  return { damage, fired };
}
