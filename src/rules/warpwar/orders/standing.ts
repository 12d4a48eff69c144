import { oneOf, quote, Refusal } from '../../core/refusal.js';
import { findKeyword } from '../../core/spelling.js';
import { DEFAULT_STANDING, exceptionsOf, type Plans, type ShipSystem, type Standing, SYSTEMS } from '../plans.js';
import type { View } from '../view.js';
import { projectOrders } from './apply.js';
import { shipAhead } from './course.js';

/** The first is how each is printed. */
export const SYSTEM_WORDS: Record<ShipSystem, readonly [string, ...string[]]> = {
  pd: ['drive', 'pd', 'power', 'd'],
  beams: ['beams', 'beam', 'b'],
  screen: ['screen', 'screens', 's'],
  tubes: ['tubes', 'tube', 't'],
  missiles: ['missiles', 'missile', 'm'],
  racks: ['racks', 'rack', 'sr'],
  launchTubes: ['launch-tubes', 'launch-tube', 'l'],
  fighters: ['fighters', 'fighter', 'f'],
};

/** Leaves every hit to the captain. */
export const LOSE_ANY = 'any';

/** Reads systems in the order that they are to be lost, such as `missiles, tubes` or `M T`. */
export function parseLosses(text: string): ShipSystem[] {
  if (findKeyword(text, [LOSE_ANY, 'none'])) return [];
  const words = text
    .replace(/launch\s+/gi, 'launch-')
    .split(/(?:[\s,;>]|\bthen\b)+/i)
    .filter(Boolean);
  const systems = words.map((word) => SYSTEMS.find((system) => findKeyword(word, SYSTEM_WORDS[system])));
  if (systems.length > 0 && systems.every((system) => system !== undefined)) return [...new Set(systems)];
  throw new Refusal(
    `${quote(words[systems.indexOf(undefined)] ?? text)} is not a ship’s system.`,
    `List ${oneOf(SYSTEMS.map((system) => SYSTEM_WORDS[system][0]))} in order, or give ${LOSE_ANY}.`,
  );
}

interface StandingChange {
  /** Without any, the change is to the fleet's orders, and ships keep their exceptions. */
  ships?: readonly number[];
  changes: Partial<Standing>;
  /** Start from the default for the fleet, and from the fleet's orders for a ship. */
  reset?: boolean;
}

export function orderStanding(view: View, { ships, changes: given, reset }: StandingChange): { plans: Plans } {
  const { plans } = view;
  const changes = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  if (!ships) return { plans: { ...plans, standing: { ...(reset ? DEFAULT_STANDING : plans.standing), ...changes } } };
  const ahead = projectOrders(view);
  const changed = ships
    .map((number) => shipAhead(ahead, number).number)
    .map((ship) => ({ ship, standing: { ...(reset ? {} : exceptionsOf(plans, ship)), ...changes } }))
    .filter(({ standing }) => Object.keys(standing).length > 0);
  const exceptions = [...plans.exceptions.filter(({ ship }) => !ships.includes(ship)), ...changed];
  return { plans: { ...plans, exceptions } };
}
