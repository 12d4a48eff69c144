import { groupBy } from '../../core/group-by.js';
import { type Dice, sum } from '../../dice/dice.js';
import type { Hex } from '../hex.js';
import type { CampaignRules } from '../settings.js';
import { type CampaignShip, costOf, GENERATOR_COST, MISSILES_PER_BP, NO_RATINGS, type Ratings } from '../ship.js';
import type { View } from '../view.js';

const SLOWEST_SCOUT = 5;
const FASTEST_SCOUT = 9;
const SCOUT_RACKS = 2;
/** Below this many BP of fittings, a ship has no room for both beams and missiles. */
export const ROOMY = 14;

/** The least that a world needs to yield under the supply option. */
export const GARRISON: Ratings = { ...NO_RATINGS, pd: 1 };

/** The least worth spending on a warship, generator included. It grows, since one big ship beats two small ones. */
export function warshipPrice({ turn, rules }: View): number {
  return rules.supply ? Math.min(17 + Math.floor(turn / 10), 30) : Math.min(18 + Math.floor(turn / 2), 40);
}

export function scoutPrice({ supply }: CampaignRules): number {
  return GENERATOR_COST + SLOWEST_SCOUT + (supply ? SCOUT_RACKS : 0);
}

/** It costs `bp` at most. Under the supply option it has racks for garrisons. */
export function scoutDesign(bp: number, { supply }: CampaignRules): Ratings {
  const racks = supply ? SCOUT_RACKS : 0;
  return { ...NO_RATINGS, pd: Math.min(FASTEST_SCOUT, bp - GENERATOR_COST - racks), racks };
}

function gunship(bp: number): Ratings {
  const beam = Math.max(1, Math.round(bp * 0.24));
  const screen = Math.round(bp * 0.19);
  return { ...NO_RATINGS, pd: bp - beam - screen, beams: [beam], screen };
}

function twinGunship(bp: number): Ratings {
  const { beams, ...rest } = gunship(bp - 1);
  return { ...rest, beams: beams.flatMap((beam) => [Math.ceil(beam / 2), Math.floor(beam / 2)]) };
}

function missileShip(bp: number): Ratings {
  const tubes = Math.round(bp * 0.12);
  return { ...gunship(bp - 2 * tubes), tubes, missiles: tubes * MISSILES_PER_BP };
}

/** It has only three or four salvos, but they give it a chance against a larger ship. `bp` is 3 or more. */
export function missileBoat(bp: number): Ratings {
  const tubes = Math.round(bp * 0.26);
  const magazine = Math.min(tubes + Number(bp < ROOMY), bp - 2 * tubes);
  return { ...NO_RATINGS, pd: bp - tubes - magazine, tubes, missiles: magazine * MISSILES_PER_BP };
}

/**
 * Nearly all drive, with missiles, which need none. A besieger that cannot hit it for three rounds must withdraw, so it can
 * hold off a ship of twice its price. `bp` is 3 or more.
 */
export function homeGuard(bp: number): Ratings {
  const tubes = Math.max(1, Math.round((bp - ROOMY) * 0.2));
  const magazine = Math.min(tubes + 1, bp - 2 * tubes);
  return { ...NO_RATINGS, pd: bp - tubes - magazine, tubes, missiles: magazine * MISSILES_PER_BP };
}

/** Tech adds to every missile of a salvo, but only once to a beam. Below this level, tubes do not repay their room. */
const MISSILE_TECH = 6;

function fighterCarrier(bp: number): Ratings {
  const launchTubes = Math.floor(bp / 10);
  return { ...gunship(bp - 3 * launchTubes), launchTubes, fighters: 2 * launchTubes };
}

/** A warship or a guard with exactly `bp` of fittings (2 or more), of a kind that the campaign's options allow. */
export function fightingDesign(bp: number, rules: CampaignRules, dice: Dice, tech = 0): Ratings {
  if (bp < ROOMY) return gunship(bp);
  const kinds = [
    gunship,
    ...(tech >= MISSILE_TECH ? [missileShip] : []),
    ...(rules.extraBeams ? [twinGunship] : []),
    ...(rules.fighters === 'off' ? [] : [fighterCarrier]),
  ];
  return (kinds[dice.roll(kinds.length) - 1] ?? gunship)(bp);
}

/** Below this share of its price, a ship goes back for repairs. */
const FIT = 0.7;

function armed({ pd, beams, tubes, missiles, launchTubes, fighters }: Ratings): boolean {
  return pd > 0 && (sum(beams) > 0 || (tubes > 0 && missiles > 0) || (launchTubes > 0 && fighters > 0));
}

/** It follows from the design alone, so that the ships of a player who has left all have one. */
export type ShipRole = 'scout' | 'warship' | 'guard' | 'garrison';

export function roleOf({ warp, built }: CampaignShip): ShipRole {
  if (warp) return armed(built) ? 'warship' : 'scout';
  return armed(built) ? 'guard' : 'garrison';
}

/** The BP that ships would bring to a fight. */
export function strengthOf(ships: readonly CampaignShip[]): number {
  return sum(ships.map(({ now }) => (armed(now) ? costOf(now, false) : 0)));
}

export function needsRepair({ built, now }: CampaignShip): boolean {
  return costOf(now, false) < FIT * costOf(built, false) || (armed(built) && !armed(now));
}

export function inEachHex(ships: readonly CampaignShip[]): Map<Hex, CampaignShip[]> {
  return groupBy(ships, ({ hex }) => hex);
}
