import { sum } from '../../dice/dice.js';
import { type CampaignShip, MISSILES_PER_BP, type Ratings } from '../ship.js';
import { type Standing, SYSTEMS } from '../standing.js';

type System = (typeof SYSTEMS)[number];

/** Among systems that are equally worn, the first here takes the hit. */
const CHEAPEST_FIRST: System[] = ['missiles', 'fighters', 'launchTubes', 'tubes', 'screen', 'beams', 'pd'];

function hitsIn(ratings: Ratings, system: System): number {
  if (system === 'beams') return sum(ratings.beams);
  return system === 'missiles' ? Math.ceil(ratings.missiles / MISSILES_PER_BP) : ratings[system];
}

/** How many hits would destroy a ship with these ratings. */
export function hitsLeft(ratings: Ratings): number {
  return sum(SYSTEMS.map((system) => hitsIn(ratings, system)));
}

/** The largest beam takes it, since each beam that survives earns its own bonuses. */
function withHit(now: Ratings, system: System): Ratings {
  if (system === 'missiles') return { ...now, missiles: Math.max(0, now.missiles - MISSILES_PER_BP) };
  if (system !== 'beams') return { ...now, [system]: now[system] - 1 };
  const largest = Math.max(...now.beams);
  return { ...now, beams: now.beams.with(now.beams.lastIndexOf(largest), largest - 1) };
}

/** A system with more than the ship can power or supply. */
function idleSystem(now: Ratings, built: Ratings): System | undefined {
  if (now.tubes > Math.min(now.missiles, now.pd)) return 'tubes';
  if (now.missiles > 0 && now.tubes === 0) return 'missiles';
  if (now.fighters > 0 && now.launchTubes === 0) return 'fighters';
  if (now.launchTubes > built.fighters) return 'launchTubes';
  if (now.screen > now.pd) return 'screen';
  return sum(now.beams) > now.pd ? 'beams' : undefined;
}

/** The least worn system, sparing the last point of drive, of one weapon and of the launch tubes. */
function soundestSystem(now: Ratings, built: Ratings): System | undefined {
  const spared: System[] = ['pd', 'launchTubes', 'beams'];
  if (sum(now.beams) === 0) spared.push('tubes', 'missiles');
  const share = (system: System): number => hitsIn(now, system) / hitsIn(built, system);
  const open = CHEAPEST_FIRST.filter((system) => hitsIn(now, system) > Number(spared.includes(system)));
  return open.sort((one, other) => share(other) - share(one))[0];
}

function nextLoss(now: Ratings, built: Ratings, lose: Standing['lose'], occupied: number): System {
  const canTake = (system: System): boolean => hitsIn(now, system) > (system === 'racks' ? occupied : 0);
  return (
    lose.find(canTake) ??
    idleSystem(now, built) ??
    (canTake('racks') ? 'racks' : undefined) ??
    soundestSystem(now, built) ??
    CHEAPEST_FIRST.find(canTake) ??
    'racks'
  );
}

/** A ship's ratings after `hits`. Its `occupied` racks go last, whatever `lose` says. */
export function placeHits(
  { now, built }: CampaignShip,
  hits: number,
  lose: Standing['lose'],
  occupied: number,
): Ratings {
  let left = now;
  for (let due = Math.min(hits, hitsLeft(now)); due > 0; due--) {
    left = withHit(left, nextLoss(left, built, lose, occupied));
  }
  return left;
}
