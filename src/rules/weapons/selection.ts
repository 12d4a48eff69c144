import type { Game } from '../core/game.js';
import { oneOf, quote, Refusal } from '../core/refusal.js';
import { asciiSigns, didYouMean, foldKeyword, withSingulars } from '../core/spelling.js';
import type { Chart } from './chart.js';
import type { Selection } from './fire-state.js';
import { type ArmedShip, type Mount, mountsOf } from './mounts.js';

export function chartsOf(mounts: readonly Mount[]): Chart[] {
  return [...new Set(mounts.map(({ chart }) => chart))];
}

/** By its name, or else by the start of its name or by its system where only one fits. Any may be a plural. */
function chartCalled(typed: string, charts: readonly Chart[]): Chart | undefined {
  const forms = withSingulars(typed).filter(Boolean);
  const tests: ((chart: Chart, form: string) => boolean)[] = [
    ({ name }, form) => foldKeyword(name) === form,
    ({ name }, form) => foldKeyword(name).startsWith(form),
    ({ system }, form) => system === form,
  ];
  const fits = tests.flatMap((test) => forms.map((form) => charts.filter((chart) => test(chart, form))));
  return fits.find(({ length }) => length === 1)?.[0];
}

/** `beam`, `2 beams`, `2xbeam` or `beam x2`. */
function readTerm(text: string, charts: readonly Chart[]): Selection[number] | undefined {
  const readings = [
    /^(?<name>.+)$/,
    /^(?<count>\d{1,4}) ?[x*] ?(?<name>.+)$/i,
    /^(?<count>\d{1,4}) ?(?<name>.+)$/,
    /^(?<name>.+?) ?[x*] ?(?<count>\d{1,4})$/i,
  ];
  for (const reading of readings) {
    const { name = '', count } = text.match(reading)?.groups ?? {};
    const chart = chartCalled(name, charts);
    if (chart) return { weapon: chart.name, ...(count && { count: Number(count) }) };
  }
  return undefined;
}

/** Terms with only spaces between them. A name may have spaces too, so the longest reading comes first. */
function readTerms(words: readonly string[], charts: readonly Chart[]): Selection | undefined {
  const terms: Selection = [];
  for (let from = 0, to = words.length; from < words.length; ) {
    if (to === from) return undefined;
    const term = readTerm(words.slice(from, to).join(' '), charts);
    if (term) terms.push(term);
    [from, to] = term ? [to, words.length] : [from, to - 1];
  }
  return terms;
}

/** Undefined for `all`. */
export function parseSelection(game: Game, ship: ArmedShip, typed: string): Selection | undefined {
  const charts = chartsOf(mountsOf(game, ship));
  const names = charts.map(({ name }) => name);
  const parts = asciiSigns(typed)
    .split(/[,;+&]|\sand\s/i)
    .map((part) => part.trim().replace(/^all(\s+|$)/i, ''))
    .filter(Boolean);
  const counts = new Map<string, number>();
  for (const part of parts) {
    const terms = readTerms(part.split(/\s+/), charts);
    if (!terms) {
      const guess = didYouMean(part.replace(/^\d+\s*[x*]?\s*/i, ''), names);
      const fix = names.length > 0 ? `Name ${oneOf(names)}, with any count, as in 2 ${names[0]}.` : 'It has none.';
      throw new Refusal(`${ship.name} has no weapon called ${quote(part)}.`, guess ?? fix);
    }
    for (const { weapon, count = Infinity } of terms) {
      if (count === 0) throw new Refusal(`${quote(part)} would fire nothing.`, 'Leave it out, or give 1 or more.');
      counts.set(weapon, (counts.get(weapon) ?? 0) + count);
    }
  }
  if (counts.size === 0) return undefined;
  return [...counts].map(([weapon, count]) => (count === Infinity ? { weapon } : { weapon, count }));
}

/** As it is typed. */
export function formatSelection(selection: Selection): string {
  return selection.map(({ weapon, count }) => (count ? `${count} ${weapon}` : weapon)).join(', ');
}

export function selectionOf(mounts: readonly Mount[]): Selection {
  return chartsOf(mounts).map((chart) => ({
    weapon: chart.name,
    count: mounts.filter((mount) => mount.chart === chart).length,
  }));
}

/** The first so many of each weapon named, in their listed order. With no selection, all. */
export function selected<M extends Mount>(mounts: readonly M[], selection: Selection | undefined): M[] {
  if (!selection) return [...mounts];
  const wanted = new Map(selection.map(({ weapon, count = Infinity }) => [weapon, count]));
  return mounts.filter(({ chart: { name } }) => {
    const left = wanted.get(name) ?? 0;
    wanted.set(name, left - 1);
    return left > 0;
  });
}
