import { withBoxesRegained } from '../aces/engines.js';
import { cruising } from '../aces/motion.js';
import { quote, Refusal } from '../refusal.js';
import { type Settings, setting } from '../settings.js';
import { findKeyword } from '../spelling.js';
import { checkShieldPower } from '../xon/power.js';
import { type Ship, type Starship, type Sub, withStats } from './ship.js';
import { readPairs, type StatPair, type StatValues, wrecks } from './stat-text.js';
import { statsOf } from './stats.js';

export function isClassPair({ key }: StatPair): boolean {
  return findKeyword(key, ['class']) !== undefined;
}

export function checkSub({ name, stats }: Sub, settings: Settings): void {
  if (stats.thrust > stats['top-speed']) {
    throw new Refusal(
      `Thrust ${stats.thrust} is above the top speed of ${stats['top-speed']}.`,
      'Lower thrust or raise top-speed.',
    );
  }
  if (stats.depth === 0 && !(stats.wings && setting(settings, 'subs.ground-effect'))) {
    throw new Refusal(
      `At depth 0, ${name} would be out of the water.`,
      'Only a sub with wings can fly, and only with subs.ground-effect on.',
    );
  }
  const depths = setting(settings, 'subs.depths');
  if (stats.depth > depths) {
    throw new Refusal(
      `At depth ${stats.depth}, ${name} would be under the sea bed.`,
      `Give it a depth from 1 to ${depths}, or keep subs.depths at ${stats.depth} or more.`,
    );
  }
}

/** What a starship remembers beside its stats has to follow them when they are set by hand. */
function followStats(before: Starship, edited: Starship, values: StatValues): Starship {
  const ship = withBoxesRegained(before, {
    ...edited,
    ...(edited.stats.warp.length !== before.stats.warp.length && { shutDown: undefined }),
    ...('breakdown' in values && { ratingLost: undefined }),
  });
  return 'speed' in values ? { ...cruising(ship, ship.stats.speed), impulsePoint: undefined } : ship;
}

/** A wreck's lock-out never lifts, so a ship that comes back must come back without it. */
function withoutWreckLockout(ship: Ship): Ship {
  return ship.kind === 'starship' && ship.stats.destroyed ? { ...ship, lockout: undefined } : ship;
}

/** Applies typed stats to a ship. A `class` pair is allowed, so that a pasted block works, but cannot change it. */
export function editShip(ship: Ship, pairs: readonly StatPair[], settings: Settings): Ship {
  const otherClass = pairs.find((pair) => isClassPair(pair) && !findKeyword(pair.text, [ship.class]));
  if (otherClass) {
    throw new Refusal(
      `${ship.name} is of class ${ship.class}, and cannot become ${quote(otherClass.text)}.`,
      'Leave class out and set the stats that differ, or add a new ship.',
    );
  }
  const values = readPairs(
    ship.kind,
    pairs.filter((pair) => !isClassPair(pair)),
    ship.stats,
  );
  const edited = withStats(withoutWreckLockout(ship), { ...(wrecks(values) && { destroyed: true }), ...values });
  if (edited.kind === 'sub') checkSub(edited, settings);
  if (edited.kind === 'starship' && 'shields-up' in values) checkShieldPower(edited);
  return ship.kind === 'starship' && edited.kind === 'starship' ? followStats(ship, edited, values) : edited;
}

/** Readies a ship from elsewhere for this table, as if each of its stats had been typed here. */
export function startShip(ship: Ship, settings: Settings): Ship {
  if (ship.kind === 'sub') checkSub(ship, settings);
  return ship.kind === 'starship' ? cruising(ship, ship.stats.speed) : ship;
}

/** Mends all damage, even destruction. A transwarp scar needs an overhaul, and a used HET bonus stays used. */
export function repairShip(ship: Ship): Ship {
  const values: StatValues = ship.stats;
  const mended = Object.entries(statsOf(ship.kind)).flatMap(([name, { mend }]) =>
    mend ? [[name, mend(values[name])]] : [],
  );
  const repaired: Ship = withStats(withoutWreckLockout(ship), { ...Object.fromEntries(mended), destroyed: false });
  if (repaired.kind === 'fighter' && repaired.place === 'gone') return { ...repaired, place: undefined };
  if (ship.kind !== 'starship' || repaired.kind !== 'starship') return repaired;
  const { ratingLost = 0, boardersCaptured: _, ...rest } = repaired;
  return withBoxesRegained(ship, withStats(rest, { breakdown: rest.stats.breakdown + ratingLost }));
}
