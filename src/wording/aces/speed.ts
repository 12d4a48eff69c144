import { enginesOf, orderedSpeed } from '../../rules/aces/engines.js';
import type { Cost, Drive, Gear, GearBand } from '../../rules/aces/gears.js';
import { totalSpeed } from '../../rules/aces/motion.js';
import type { CostedSpeed, Revealed, SealedOrders } from '../../rules/aces/orders.js';
import { engineRisk, strainAt } from '../../rules/aces/overspeed.js';
import { formatPlot } from '../../rules/aces/plot.js';
import { IMPULSES } from '../../rules/core/clock.js';
import type { Starship } from '../../rules/starships/starship.js';
import { percent } from '../shared/dice.js';
import { counted, dotted, figureOf, HOUSE_RULE, lines, nameOf, sentences } from '../shared/text.js';

const GEARS: Record<Gear, string> = { 1: '1st gear', 2: '2nd gear', 3: '3rd gear', 4: '4th gear' };
const FRACTIONS: Record<string, string> = {
  '0.25': '¼',
  '0.33': '⅓',
  '0.50': '½',
  '0.67': '⅔',
  '0.75': '¾',
  '0.17': '⅙',
  '0.83': '⅚',
};

export function gearName(gear: Gear | undefined): string {
  return gear ? GEARS[gear] : 'standard';
}

/** Points of speed as energy, exactly. */
export function energyOf({ stats }: Starship, points: number): string {
  const { over, under } = stats['move-cost'];
  const [whole, rest] = [Math.floor((points * over) / under), (points * over) % under];
  if (rest === 0) return `${whole}`;
  const glyph = 12 % under === 0 ? FRACTIONS[(rest / under).toFixed(2)] : undefined;
  return glyph ? `${whole || ''}${glyph}` : sentences(whole > 0 && `${whole}`, `${rest}/${under}`);
}

/** Speed 110 is 3TW+14: three moves an impulse, and a fourth whenever speed 14 moves. */
export function notationOf(speed: number): string {
  if (speed <= IMPULSES) return `${speed}`;
  return `${Math.floor(speed / IMPULSES)}TW${speed % IMPULSES === 0 ? '' : `+${speed % IMPULSES}`}`;
}

export function directedSpeed(speed: number): string {
  return speed < 0 ? `${-speed} in reverse` : `${speed}`;
}

export function speedText(ship: Starship): string {
  const warp = directedSpeed(orderedSpeed(ship));
  return ship.impulsePoint ? `${warp} + 1 impulse` : warp;
}

function costLine(ship: Starship, from: number, { gear, upkeep, points }: Cost): string {
  const energy = `${energyOf(ship, points)} energy`;
  if (!gear) return `Standard movement: ${counted(points, 'point')}, for ${energy}.`;
  const change = points > upkeep ? ` + ${points - upkeep} to change from ${figureOf(from)} = ${points}` : '';
  return `${GEARS[gear]}: upkeep ${upkeep}${change} point${points === 1 ? '' : 's'}, for ${energy}.`;
}

/** What the end of the turn will bring at a speed, or nothing if it is safe. */
function strainLine({ ship, limits }: CostedSpeed, speed: number): string | undefined {
  const { cloaked, breakdown } = ship.stats;
  const strain = strainAt(limits, cloaked, speed);
  if (strain === 'safe') return undefined;
  const { any, each } = engineRisk(ship);
  const limit = strain === 'unsafe' ? `its safe speed of ${limits.safe}` : `its emergency speed of ${limits.emergency}`;
  return sentences(
    `**Unsafe:** ${cloaked ? `cloaked, it counts as above ${limit}` : `above ${limit}`}.`,
    `At the turn's end each engine fails on ${breakdown}+, so at least one does ${percent(any)} of the time.`,
    strain === 'emergency' && `It also rolls for a breakdown, at ${percent(each)}.`,
  );
}

/** Such as `engine damage 55.56%, breakdown 33.33%`. Empty for a safe speed. */
export function speedRisks(ship: Starship, drive: Drive, speed: number): string {
  const strain = strainAt(drive, ship.stats.cloaked, speed);
  const { any, each } = engineRisk(ship);
  const breakdowns = Number(strain === 'emergency') + Number(ship.stats.scarred && speed > drive.standard);
  const risks = [
    strain !== 'safe' && `engine damage ${percent(any)}`,
    breakdowns > 0 && `breakdown ${percent(1 - (1 - each) ** breakdowns)}`,
  ];
  return risks.filter(Boolean).join(', ');
}

/** `warnings` is false where the reply gives the interference and the risks in full. */
export function speedCostText(costed: CostedSpeed, warnings = true): string {
  const { ship, from, cost, drive } = costed;
  const total = totalSpeed(ship);
  return lines(
    costLine(ship, from, cost),
    ship.impulsePoint && `With 1 impulse energy it moves ${total}.`,
    ship.order?.plot
      ? `Plot: ${formatPlot(ship.order.plot)}.`
      : warnings && total > IMPULSES && `On the impulse chart it is ${notationOf(total)}.`,
    ship.order?.doubled &&
      `Its engines are doubled, to ${drive.points} points, and will lose boxes at the turn's end${HOUSE_RULE}.`,
    warnings && ship.transwarp && 'Transwarp interference holds all turn.',
    warnings && ship.transwarp && strainLine(costed, orderedSpeed(ship)),
  );
}

export function speedCostLine({ ship, cost }: CostedSpeed): string {
  const plot = ship.order?.plot && formatPlot(ship.order.plot);
  return `${nameOf(ship)}: ${dotted(`speed ${speedText(ship)}`, gearName(cost.gear), `${energyOf(ship, cost.points)} energy`, plot, ship.order?.doubled && 'doubled')}.`;
}

/** For a card: its engines that are out of use. */
export function idleEngines(ship: Starship): string {
  const idle = enginesOf(ship).filter(({ state }) => state === 'shut down' || state === 'dropped');
  return dotted(...idle.map(({ place, state }) => `${place} engine ${state}`));
}

export function bandLine({ gear, from, to, upkeep }: GearBand): string {
  return `${GEARS[gear]}: ${from}${to === undefined ? ' and up' : ` to ${to}`}, upkeep ${upkeep}`;
}

export function sealedLine({ ships }: SealedOrders): string {
  return `Speed orders are sealed for ${ships.map(nameOf).join(', ')}. The clock's next step reveals them.`;
}

export function revealedLine({ ship, speed, failed }: Revealed): string {
  return `- ${nameOf(ship)}: speed ${directedSpeed(speed)}.${failed ? ' Its order could not be carried out.' : ''}`;
}
