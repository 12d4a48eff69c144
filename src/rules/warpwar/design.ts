import { quote, Refusal } from '../core/refusal.js';
import { asciiSigns } from '../core/spelling.js';
import { type ShipSystem, SYSTEMS } from './plans.js';
import type { CampaignRules } from './settings.js';
import { type CampaignShip, NO_RATINGS, type Ratings } from './ship.js';

export const TOP_RATING = 99;
export const MOST_BEAMS = 9;

/** How each system may be typed. The first is how it is printed. */
export const SPELLINGS: Record<ShipSystem, readonly [string, ...string[]]> = {
  pd: ['PD', 'D', 'P', 'POWER', 'DRIVE'],
  beams: ['B', 'BEAM', 'BEAMS'],
  screen: ['S', 'SCREEN', 'SCREENS'],
  tubes: ['T', 'TUBE', 'TUBES'],
  missiles: ['M', 'MISSILE', 'MISSILES'],
  racks: ['SR', 'R', 'RACK', 'RACKS'],
  launchTubes: ['L', 'LT'],
  fighters: ['F', 'FIGHTER', 'FIGHTERS'],
};

const EXAMPLE = 'Give letters and then a whole number for each system, such as PD5 B3 S2 T1 M3.';

/** Reads ratings, with no regard to whether a ship could have them. */
export function parseRatings(text: string): Ratings {
  const tidy = asciiSigns(text)
    .toUpperCase()
    .replace('P/D', 'PD')
    .replace(/\s*[=:]\s*|(?<=[A-Z])\s+(?=\d)/g, '');
  const parts = tidy.split(/[\s,;/+]+|(?<=\d)(?=[A-Z])/).filter(Boolean);
  if (parts.length === 0) throw new Refusal('No system is named.', EXAMPLE);
  const beams: number[] = [];
  const sizes: Partial<Record<Exclude<ShipSystem, 'beams'>, number>> = {};
  for (const part of parts) {
    const [, letters, size] = part.match(/^([A-Z]+)(\d+)$/) ?? [];
    if (!letters) throw new Refusal(`${quote(part)} is not a rating.`, EXAMPLE);
    const system = SYSTEMS.find((each) => SPELLINGS[each].includes(letters));
    if (!system) {
      throw new Refusal(
        `No system is called ${quote(letters)}.`,
        'Use PD (power/drive), B (beam), S (screen), T (tubes), M (missiles) or SR (racks).',
      );
    }
    if (Number(size) > TOP_RATING) throw tooLarge();
    if (system === 'beams') beams.push(Number(size));
    else if (system in sizes) throw new Refusal(`${SPELLINGS[system][0]} is given twice.`, 'Give it once.');
    else sizes[system] = Number(size);
  }
  return { ...NO_RATINGS, ...sizes, beams };
}

function tooLarge(): Refusal {
  return new Refusal(`A rating goes up to ${TOP_RATING}.`, 'Give a smaller one.');
}

export function checkDesign(design: Ratings, rules: CampaignRules, warp: boolean): void {
  if (Object.values(design).some((size) => Math.max(...[size].flat()) > TOP_RATING)) throw tooLarge();
  if (design.pd === 0) throw new Refusal('A ship with no power/drive can do nothing.', 'Give it at least PD1.');
  if (!warp && design.racks > 0) throw new Refusal('A systemship cannot have racks.', 'Leave out SR.');
  if (design.beams.length > 1 && !rules.extraBeams) {
    throw new Refusal('This campaign is played without extra beams.', 'Give one B.');
  }
  if (design.beams.length > MOST_BEAMS) {
    throw new Refusal(`A ship has at most ${MOST_BEAMS} beams.`, 'Give fewer, larger ones.');
  }
  if (design.fighters + design.launchTubes > 0 && rules.fighters === 'off') {
    throw new Refusal('This campaign is played without fighters.', 'Leave out F and L.');
  }
}

export function parseDesign(text: string, rules: CampaignRules, warp: boolean): Ratings {
  const ratings = parseRatings(text);
  const design = { ...ratings, beams: ratings.beams.filter((beam) => beam > 0) };
  checkDesign(design, rules, warp);
  return design;
}

/** Such as `PD3/5 B3 S0/2`: what is left, and what it was built with where that differs. */
export function formatCondition({ built, now }: Pick<CampaignShip, 'built' | 'now'>): string {
  return SYSTEMS.flatMap((system) => {
    const left = [now[system]].flat();
    return [built[system]].flat().flatMap((full, index) => {
      const size = left[index] ?? 0;
      return full === 0 ? [] : `${SPELLINGS[system][0]}${size}${size === full ? '' : `/${full}`}`;
    });
  }).join(' ');
}

export function formatDesign(ratings: Ratings): string {
  return formatCondition({ built: ratings, now: ratings });
}
