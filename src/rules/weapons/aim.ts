import type { Game } from '../core/game.js';
import { type Sighting, sightingOf } from '../map/positions.js';
import { bracketAt } from './chart.js';
import type { FireRules, ShotConditions } from './fire-rules.js';
import type { Selection } from './fire-state.js';
import type { ArmedShip, Mount } from './mounts.js';
import { type Weapon, weaponsOf } from './readiness.js';
import { chartsOf, selected } from './selection.js';
import { bears, canFire, couldDamage } from './shot.js';

/** A volley that is still to be rolled. With no map the sighting is typed, and every arc bears. */
export interface Aim<S extends ArmedShip> extends Sighting {
  ship: S;
  target: S;
  conditions: ShotConditions;
  weapons: Weapon[];
}

/** Undefined unless both are on a map. */
export function sightingUnder<S extends ArmedShip>(
  rules: FireRules<S, unknown>,
  game: Game,
  ship: S,
  target: S,
): Sighting | undefined {
  return (rules.sighting ?? sightingOf)(game, ship, target);
}

/** Every weapon of the selection that may fire, or the first of them up to any limit. Undefined if none may. */
export function aimAt<S extends ArmedShip>(
  rules: FireRules<S, unknown>,
  game: Game,
  { ship, target }: { ship: S; target: S },
  sighting: Sighting,
  selection?: Selection,
): Aim<S> | undefined {
  const conditions = rules.conditions(game, ship, target, sighting.range);
  if (conditions.prohibition || rules.prohibition(game, ship)) return undefined;
  const reaches = (mount: Mount): boolean =>
    bears(mount, sighting.bearing) && bracketAt(mount.chart, conditions.effectiveRange) !== undefined;
  const able = weaponsOf(rules, game, ship, reaches).filter((weapon) => canFire(weapon, conditions, sighting.bearing));
  const weapons = selected(able, selection).slice(0, rules.mostShots?.(game, ship));
  return weapons.length > 0 ? { ...sighting, ship, target, conditions, weapons } : undefined;
}

/** In the order that a weapon is checked, which leaves the one secret, `empty`, until last. */
const HINDRANCES = ['lost', 'fired', 'cycling', 'range', 'arc', 'empty'] as const;
export type Hindrance = (typeof HINDRANCES)[number];

function hindranceOf(weapon: Weapon, conditions: ShotConditions, bearing: number | undefined): Hindrance | undefined {
  if (weapon.unready && weapon.unready !== 'empty') return weapon.unready;
  if (!couldDamage(weapon, conditions)) return 'range';
  return bears(weapon, bearing) ? weapon.unready : 'arc';
}

/** Why less than was asked for can fire. */
export interface Shortfall {
  /** The part of the selection that falls short, if there was a selection. */
  asked: Selection[number] | undefined;
  /** How many of those can fire. */
  able: number;
  /** What holds back those that come nearest to firing. Undefined if the ship has no more. */
  cause: Hindrance | undefined;
  hindered: Weapon[];
}

export function shortfallOf(
  weapons: readonly Weapon[],
  selection: Selection | undefined,
  hindrance: (weapon: Weapon) => Hindrance | undefined,
): Shortfall | undefined {
  for (const asked of selection ?? [undefined]) {
    const named = weapons.filter(({ chart }) => !asked || chart.name === asked.weapon);
    const causes = named.map(hindrance);
    const able = causes.filter((cause) => !cause).length;
    if (able >= (asked?.count ?? 1)) continue;
    const cause = named.length < (asked?.count ?? 1) ? undefined : HINDRANCES.findLast((each) => causes.includes(each));
    return { asked, able, cause, hindered: named.filter((_, index) => !cause || causes[index] === cause) };
  }
  return undefined;
}

export function shortfallAt(
  weapons: readonly Weapon[],
  selection: Selection | undefined,
  conditions: ShotConditions,
  bearing: number | undefined,
): Shortfall | undefined {
  return shortfallOf(weapons, selection, (weapon) => hindranceOf(weapon, conditions, bearing));
}

/** What fires when a GM overrules a shortfall: those that may, and then any that reach, until there are enough. */
export function overruled(
  weapons: readonly Weapon[],
  selection: Selection | undefined,
  conditions: ShotConditions,
  bearing: number | undefined,
): Weapon[] {
  const chosen = (selection ?? [undefined]).flatMap((asked) => {
    const named = weapons.filter(
      (each) => (!asked || each.chart.name === asked.weapon) && couldDamage(each, conditions),
    );
    const able = named.filter((weapon) => canFire(weapon, conditions, bearing));
    if (!asked?.count && able.length > 0) return able;
    const rest = named.filter((weapon) => !able.includes(weapon));
    const working = rest.filter((weapon) => weapon.working);
    const lost = rest.filter((weapon) => !weapon.working);
    if (!asked?.count) return working.length > 0 ? working : lost;
    return [...able, ...working, ...lost].slice(0, asked.count);
  });
  return chosen.sort((a, b) => a.index - b.index);
}

/** The least turn, in hexsides clockwise, that brings one of the weapons to bear. */
export function turnToBear(weapons: readonly Weapon[], bearing: number): number | undefined {
  const side = bearing <= 180 ? 1 : -1;
  return [side, -side, 2 * side, -2 * side, 3 * side].find((hexsides) =>
    weapons.some((weapon) => bears(weapon, (bearing - 60 * hexsides + 360) % 360)),
  );
}

/** Ranges at which a ship's charts read alike. */
export interface RangeBand {
  from: number;
  to: number;
}

/** The true ranges at which one of the weapons could damage the target. */
export function rangeBands<S extends ArmedShip>(
  rules: FireRules<S, unknown>,
  game: Game,
  { ship, target }: { ship: S; target: S },
  weapons: readonly Weapon[],
): RangeBand[] {
  const samples = chartsOf(weapons).flatMap((chart) => weapons.find((weapon) => weapon.chart === chart) ?? []);
  const farthest = Math.max(...samples.map(({ chart }) => chart.brackets.at(-1)?.to ?? 0));
  const bands: RangeBand[] = [];
  let before = '';
  for (let range = 0; range <= farthest; range++) {
    const conditions = rules.conditions(game, ship, target, range);
    const reaches = !conditions.prohibition && samples.some((weapon) => couldDamage(weapon, conditions));
    const columns = samples.map(({ chart }) => bracketAt(chart, conditions.effectiveRange)?.from ?? '-');
    const reading = reaches ? columns.join() : '';
    const last = bands.at(-1);
    if (reaches && last && reading === before) last.to = range;
    else if (reaches) bands.push({ from: range, to: range });
    before = reading;
  }
  return bands;
}

export function nearestRange(bands: readonly RangeBand[], range: number): number | undefined {
  const nearest = bands.map(({ from, to }) => Math.max(from, Math.min(to, range)));
  return nearest.sort((a, b) => Math.abs(a - range) - Math.abs(b - range))[0];
}
