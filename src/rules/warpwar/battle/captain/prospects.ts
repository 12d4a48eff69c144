import { type BattleManoeuvre, type Reading, shotResult } from '../table.js';
import type { ExpectedVolley, Forecast, Posture } from './forecast.js';

/** An enemy as something to shoot at. */
export interface Mark {
  forecast: Forecast;
  /** Any hit destroys a fighter. */
  frail: boolean;
  /** The worth of a hit that a screen stops: a screen counts once a round, so it opens the way for other ships. */
  screenedWorth: number;
}

export const FIGHTER_WORTH = 2;
/** The table does not change beyond this difference of drives. */
const WIDEST = 5;

function columnOf(firer: BattleManoeuvre, target: BattleManoeuvre): Reading[] {
  return Array.from({ length: 2 * WIDEST + 1 }, (_, place) => shotResult(firer, place - WIDEST, target));
}

const MANOEUVRES: BattleManoeuvre[] = ['attack', 'dodge', 'retreat'];
// Flat, since it is read thousands of times for each order.
const CELLS = MANOEUVRES.flatMap((firer) => MANOEUVRES.flatMap((target) => columnOf(firer, target)));

function placeOf(tactic: BattleManoeuvre): number {
  if (tactic === 'attack') return 0;
  return tactic === 'dodge' ? 1 : 2;
}

function cellOf(volley: ExpectedVolley, target: Posture): Reading | undefined {
  const difference = Math.max(-WIDEST, Math.min(WIDEST, volley.drive - target.drive));
  const column = placeOf(volley.tactic) * MANOEUVRES.length + placeOf(target.tactic);
  return CELLS[column * (2 * WIDEST + 1) + difference + WIDEST];
}

function damageOf(volley: ExpectedVolley, target: Posture): number {
  const cell = cellOf(volley, target);
  return cell?.result === 'hit' ? volley.count * (volley.damage + cell.bonus) : 0;
}

export function expectedDealt(volley: ExpectedVolley, { forecast, frail, screenedWorth }: Mark): number {
  let total = 0;
  for (const posture of forecast.postures) {
    const damage = damageOf(volley, posture);
    if (damage === 0) continue;
    const screened = Math.min(damage, posture.screen);
    total += posture.chance * (frail ? FIGHTER_WORTH * volley.count : damage - screened * (1 - screenedWorth));
  }
  return total;
}

export function expectedTaken(posture: Posture, { volleys }: Forecast): number {
  let total = 0;
  for (const volley of volleys) total += volley.chance * Math.max(0, damageOf(volley, posture) - posture.screen);
  return total;
}

/** The chance that a beam keeps a retreating ship here. */
export function chanceOfBeingHeld(posture: Posture, { volleys }: Forecast): number {
  let total = 0;
  for (const volley of volleys) {
    if (volley.weapon === 'beam' && cellOf(volley, posture)?.result !== 'escapes') total += volley.chance;
  }
  return total;
}

/** The chance that a beam keeps a retreating enemy here without hitting it. */
export function chanceOfPinning(beam: ExpectedVolley, { postures }: Forecast): number {
  let total = 0;
  for (const posture of postures) {
    if (posture.tactic === 'retreat' && cellOf(beam, posture)?.result === 'miss') total += posture.chance;
  }
  return total;
}
