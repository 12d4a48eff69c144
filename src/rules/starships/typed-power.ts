import { readDecimal } from '../core/numbers.js';
import { oneOf, quote, Refusal } from '../core/refusal.js';
import { SHIELD_COUNT } from '../core/ship.js';
import { asciiSigns, didYouMean, findKeyword, foldKeyword, nearest, withSingulars } from '../core/spelling.js';
import type { Chart } from '../weapons/chart.js';
import { type ArmOrder, energyRange, energyWithin, MOST_POINTS, NO_POINTS, type PowerOrders } from './power-orders.js';

/** An option that cannot be used as it was typed, with the nearest text that can. */
export class BadPowerOption extends Refusal {
  readonly option: 'arm' | 'shields';
  readonly nearest: string;

  constructor(reason: string, fix: string, option: 'arm' | 'shields', nearest: string) {
    super(reason, fix);
    this.option = option;
    this.nearest = nearest;
  }
}

/** The words that hand a part back to the usual split. */
const USUAL = ['auto', 'usual', 'default'];

export function formatArm(arm: PowerOrders['arm']): string {
  if (!arm) return 'all';
  return arm.map(({ weapon, energy }) => (energy === undefined ? weapon : `${weapon}=${energy}`)).join(', ') || 'none';
}

export function formatShields(shields: readonly number[]): string {
  return new Set(shields).size === 1 ? `${shields[0]}` : shields.join('+');
}

export function parseShields(typed: string): PowerOrders['shields'] {
  if (findKeyword(typed, USUAL)) return undefined;
  if (findKeyword(typed, ['none'])) return NO_POINTS;
  const words = asciiSigns(typed)
    .split(/[\s,+/;]+|(?<=\d)-(?=\d)/)
    .filter(Boolean);
  const fix = 'Give one whole number for every shield, or six, such as 0+8+0+0+0+0.';
  if (words.length === 0 || !words.every((word) => /^\d+$/.test(word)))
    throw new Refusal(`shields cannot be ${quote(typed)}.`, fix);
  const points = words.map((word) => Math.min(MOST_POINTS, Number(word)));
  const six = NO_POINTS.map((_, index) => points[points.length === 1 ? 0 : index] ?? 0);
  if (points.length === 1 || points.length === SHIELD_COUNT) return six;
  throw new BadPowerOption(
    `That is ${points.length} figures, and a ship has six shields.`,
    fix,
    'shields',
    formatShields(six),
  );
}

function chartCalled(typed: string, charts: readonly Chart[]): Chart | undefined {
  return withSingulars(typed)
    .map((each) => charts.find(({ name }) => foldKeyword(name) === each))
    .find(Boolean);
}

/** The chart that the most of these words name, as a name may hold spaces and digits. */
function leadingChart(
  words: readonly string[],
  charts: readonly Chart[],
): { chart: Chart; length: number } | undefined {
  for (let length = words.length; length > 0; length--) {
    const chart = chartCalled(words.slice(0, length).join(' '), charts);
    if (chart) return { chart, length };
  }
  return undefined;
}

function energyFault(chart: Chart, energy: number): { reason: string; fix: string } {
  const { least, most } = energyRange(chart);
  return least === most
    ? { reason: `The energy of ${chart.name} is fixed at ${most}.`, fix: 'Name it without a figure.' }
    : { reason: `${chart.name} cannot be armed with ${energy}.`, fix: `Give it from ${least} to ${most}.` };
}

/** Reads `all`, `none` or names among a ship's `charts`, each with any choice of energy, as in `emitter=3, missile`. */
export function parseArm(typed: string, ship: string, charts: readonly Chart[]): PowerOrders['arm'] {
  if (findKeyword(typed, ['all', ...USUAL])) return undefined;
  if (findKeyword(typed, ['none'])) return [];
  const names = charts.map(({ name }) => name);
  const choices = `Give ${oneOf(['all', 'none', ...names])}.`;
  const words = asciiSigns(typed)
    .split(/[\s,+;=:&]+/)
    .filter(Boolean);
  if (words.length === 0) throw new Refusal(`arm cannot be ${quote(typed)}.`, choices);

  const orders = new Map<string, ArmOrder>();
  const faults: { reason: string; fix: string }[] = [];
  while (words.length > 0) {
    const found = leadingChart(words, charts);
    const word = words.splice(0, found?.length ?? 1).join(' ');
    if (!found && findKeyword(word, ['all', 'and'])) {
      if (findKeyword(word, ['all'])) for (const weapon of names) orders.set(weapon, orders.get(weapon) ?? { weapon });
      continue;
    }
    if (!found)
      faults.push({ reason: `${ship} has no weapon called ${quote(word)}.`, fix: didYouMean(word, names) ?? choices });
    const chart = found?.chart ?? charts.find(({ name }) => name === nearest(word, names)[0]);
    const typedEnergy = readDecimal(words[0] ?? '');
    if (!Number.isNaN(typedEnergy)) words.shift();
    if (!chart) continue;
    const energy = Number.isNaN(typedEnergy) ? undefined : energyWithin(chart, Math.round(typedEnergy * 4) / 4);
    if (energy !== undefined && energy !== typedEnergy) faults.push(energyFault(chart, typedEnergy));
    orders.set(chart.name, { weapon: chart.name, energy: 'least' in chart.energy ? energy : undefined });
  }
  const arm = orders.size > 0 ? [...orders.values()] : undefined;
  const [fault] = faults;
  if (fault) throw new BadPowerOption(fault.reason, fault.fix, 'arm', formatArm(arm));
  return arm;
}
