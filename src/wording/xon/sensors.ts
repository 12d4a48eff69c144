import type { Starship } from '../../rules/starships/starship.js';
import { HEX_KM, lightYears } from '../../rules/xon/measures.js';
import { SENSOR_REACH, type SensorBand, type Sweep } from '../../rules/xon/sensors.js';
import { capitalised, lines, nameOf } from '../shared/text.js';

const READINGS: Record<SensorBand, string[]> = {
  short: [
    'Single life signs, and the species and race of each',
    'Exact chemical composition',
    "All of the base game's additional information",
  ],
  medium: [
    'Movement, and infrared and visible radiation',
    'Dimensions, physical composition and material properties',
    'Energy levels, such as shields',
    'How much life there is, of what type and in what condition',
    "All of the base game's automatic and additional information",
  ],
  long: [
    'Only very strong or artificial radiation: ion trails, distortions, or many cloaked ships together',
    'No automatic information but ion trails, and no additional information',
    'It is easy to jam',
  ],
};

const CLOAKS: Record<SensorBand, string> = {
  short: 'can be found, moving or stationary',
  medium: 'can be found, but less reliably',
  long: 'is very hard to find',
};

function figure(amount: number): string {
  return amount.toLocaleString('en', { maximumSignificantDigits: 6 });
}

function rangeText(km: number): string {
  const years = lightYears({ amount: km, unit: 'km' });
  if (years >= 0.001) return `${years.toLocaleString('en', { maximumSignificantDigits: 4 })} ly`;
  return `${figure(km / HEX_KM)} ${km === HEX_KM ? 'hex' : 'hexes'} (${figure(km)} km)`;
}

export function sweepText(
  { km, era, band, data, findsCloaked, limits }: Sweep,
  ship?: Starship,
  target?: Starship,
): string {
  const hexes = (limit: number): string => `${figure(limit / HEX_KM)} hexes`;
  const bonus = SENSOR_REACH[era] - 100;
  const setting = `${ship ? nameOf(ship) : 'A ship'} (era ${era}${bonus > 0 ? `, +${bonus}% reach` : ''}) scans ${target ? `${nameOf(target)} ` : ''}at ${rangeText(km)}.`;
  if (!band) return lines('**Out of sensor range**', setting, `Long range ends at ${rangeText(limits.long)}.`);
  const subject = target?.stats.cloaked ? `${nameOf(target)} is cloaked, and` : 'A cloaked ship';
  const cloak = `${subject} ${findsCloaked ? CLOAKS[band] : `cannot be found past ${hexes(limits.cloak)}`}.`;
  if (target?.stats.cloaked && !findsCloaked) return lines(`**No trace of ${nameOf(target)}**`, setting, cloak);
  return lines(
    `**${capitalised(band)} range: ${data ?? 'no dependable'} data**`,
    setting,
    ...READINGS[band].map((reading) => `- ${reading}`),
    (!target || target.stats.cloaked) && cloak,
    data !== 'reliable' && `-# Data is reliable to ${hexes(limits.reliable)}, and sketchy to ${hexes(limits.sketchy)}.`,
  );
}
