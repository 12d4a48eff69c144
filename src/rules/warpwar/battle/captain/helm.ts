import { sum } from '../../../dice/dice.js';
import type { Ship } from '../../ship.js';
import type { Standing } from '../../standing.js';
import { techBonus } from '../../tech.js';
import type { RoundOrder, Tag } from '../state.js';
import type { Manoeuvre, Posture } from './forecast.js';
import { aimBeams, aimMissiles, beamVolley, missileDamage, missileDrives } from './gunnery.js';
import { mix } from './mix.js';
import { chanceOfBeingHeld, chanceOfPinning, expectedDealt, expectedTaken } from './prospects.js';
import type { Situation } from './situation.js';

export interface Command {
  tag: Tag;
  ship: Ship;
  standing: Standing;
}

/** What a ship's other work this round leaves to its captain. */
export interface Latitude {
  tactics: readonly Manoeuvre[];
  power: number;
  barred?: readonly ('drive' | 'screen' | 'beams' | 'missiles')[];
}

/** For a carrier at its racks. */
export function lyingStill({ now }: Ship, leaving: boolean): Latitude {
  return { tactics: [leaving ? 'retreat' : 'dodge'], power: now.pd, barred: ['drive', 'screen', 'missiles'] };
}

interface Split {
  drive: number;
  screen: number;
  beam: number;
  tubes: number;
}

/** How many hits on the enemy a captain would give up to be spared one. */
const CAUTION: Record<Standing['stance'], number> = { aggressive: 0.2, balanced: 0.7, cautious: 2 };
/** Three quiet rounds end a battle undecided, so each one makes a captain bolder. */
const BOLDNESS = [1, 0.5, 0.1];
const ESCAPE_WORTH = 6;
const FIGHTING_DRIVES = 10;

/** The ways to spend power that waste none: at each drive, beams first, screen first, half each, or missiles. */
function splitsOf({ now }: Ship, { power, barred = [] }: Latitude, fleeing: boolean): Split[] {
  const beams = barred.includes('beams') ? 0 : sum(now.beams);
  const screens = barred.includes('screen') ? 0 : now.screen;
  const loaded = barred.includes('missiles') ? 0 : Math.min(now.tubes, now.missiles);
  const fastest = barred.includes('drive') ? 0 : power;
  const drives = Array.from({ length: Math.min(fastest, FIGHTING_DRIVES) + 1 }, (_, place) =>
    fleeing ? fastest - place : place,
  );
  return [...new Set([...drives, fastest])].flatMap((drive) => {
    const spare = power - drive;
    const shares = [spare, spare - screens, Math.ceil(spare / 2)];
    const powers = shares.map((share) => Math.min(beams, spare, Math.max(share, spare - screens, 0)));
    const splits = [...new Set(powers)].map((beam) => ({
      drive,
      beam,
      screen: Math.min(screens, spare - beam),
      tubes: 0,
    }));
    return loaded > 0 && spare > 0
      ? [...splits, { drive, beam: 0, screen: 0, tubes: Math.min(loaded, spare) }]
      : splits;
  });
}

/** Weighs each tactic and split against what the enemy may do, and takes one of the best. */
export function steer(situation: Situation, { tag, ship, standing }: Command, latitude: Latitude): RoundOrder {
  const { fire, dice, rules, quiet } = situation;
  const target = fire.next(standing.targets);
  const mark = situation.markOf(target);
  const danger = situation.dangerTo(tag, target);
  const fleeing = latitude.tactics.includes('retreat');
  const all = splitsOf(ship, latitude, fleeing);
  const armed = all.filter(({ beam, tubes }) => beam + tubes > 0);
  const splits = fleeing || armed.length === 0 ? all : armed;
  const caution = CAUTION[standing.stance] * (splits === armed ? (BOLDNESS[quiet] ?? 0) * danger.exposure : 1);
  const screenTech = techBonus(rules, ship.tech).screen;
  const salvos = new Map<number, number>();
  for (const count of new Set(splits.map(({ tubes }) => tubes))) {
    const drives = count > 0 ? missileDrives(mark, count, missileDamage(situation, ship)) : [];
    salvos.set(count, Math.max(0, ...drives.map(({ score }) => score)));
  }
  const scoreOf = (posture: Posture, { beam, tubes }: Split): number => {
    const volley = beam > 0 && beamVolley(situation, ship, posture, beam);
    // To pin a ship that cannot be hit only runs out the quiet rounds.
    const dealt = volley ? expectedDealt(volley, mark) - quiet * chanceOfPinning(volley, mark.forecast) : 0;
    const held = fleeing ? ESCAPE_WORTH * chanceOfBeingHeld(posture, danger.forecast) : 0;
    const taken = expectedTaken(posture, danger.forecast);
    return fleeing ? -held - taken + dealt / ESCAPE_WORTH : dealt + (salvos.get(tubes) ?? 0) - caution * taken;
  };
  const choices = latitude.tactics.flatMap((tactic) =>
    splits.map((split) => {
      const posture = { tactic, drive: split.drive, screen: split.screen > 0 ? split.screen + screenTech : 0 };
      return { choice: { posture, split }, score: scoreOf(posture, split) };
    }),
  );
  const { posture, split } = mix(choices, dice).choice;
  return {
    tag,
    tactic: posture.tactic,
    drive: split.drive,
    screen: split.screen,
    beams: aimBeams(situation, ship, posture, split.beam, standing.targets),
    missiles: aimMissiles(situation, ship, split.tubes, standing.targets),
  };
}
