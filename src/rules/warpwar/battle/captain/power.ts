import { sum } from '../../../dice/dice.js';
import type { CampaignShip } from '../../ship.js';
import type { BattleManoeuvre } from '../table.js';

/** What a ship's other work this round leaves to its captain. */
export interface Latitude {
  tactics: readonly BattleManoeuvre[];
  power: number;
  barred?: readonly ('drive' | 'screen' | 'beams' | 'missiles')[];
}

/** For a carrier at its racks. */
export function lyingStill({ now }: CampaignShip, leaving: boolean): Latitude {
  return { tactics: [leaving ? 'retreat' : 'dodge'], power: now.pd, barred: ['drive', 'screen', 'missiles'] };
}

export interface Split {
  drive: number;
  screen: number;
  beam: number;
  tubes: number;
}

/** The table turns on differences of drive up to about this. */
const REACH = 5;

/** Every drive of a small ship. A large one weighs only its slowest and fastest, and those near its enemy's. */
function drivesWorthWeighing(fastest: number, enemyDrive: number): number[] {
  return Array.from({ length: fastest + 1 }, (_, drive) => drive).filter((drive) =>
    [0, fastest, enemyDrive].some((mark) => Math.abs(drive - mark) <= REACH),
  );
}

/** At each drive, the rest of the power in beams first, the screen first or half each, or in a salvo of some size. */
export function splitsOf({ now }: CampaignShip, { power, barred = [] }: Latitude, enemyDrive: number): Split[] {
  const beams = barred.includes('beams') ? 0 : sum(now.beams);
  const screens = barred.includes('screen') ? 0 : now.screen;
  const loaded = barred.includes('missiles') ? 0 : Math.min(now.tubes, now.missiles);
  return drivesWorthWeighing(barred.includes('drive') ? 0 : power, enemyDrive).flatMap((drive) => {
    const spare = power - drive;
    const shares = [spare, 0, Math.ceil(spare / 2)].map((share) => Math.min(beams, Math.max(share, spare - screens)));
    const most = Math.min(loaded, spare);
    const salvos = most > 0 ? new Set([most, Math.ceil(most / 2), 1]) : [];
    return [
      ...[...new Set(shares)].map((beam) => ({ drive, beam, screen: Math.min(screens, spare - beam), tubes: 0 })),
      ...[...salvos].map((tubes) => ({ drive, beam: 0, screen: 0, tubes })),
    ];
  });
}
