import { runYielding } from '../command/run-yielding.js';
import type { LongTask } from '../rules/core/long-task.js';
import { oneOf, quote, Refusal } from '../rules/core/refusal.js';
import { asciiSigns, didYouMean, foldKeyword } from '../rules/core/spelling.js';
import {
  type Bracket,
  CHART_LIMITS,
  type Chart,
  chartNamed,
  type DamageCell,
  parseChartName,
  requireChartRoom,
} from '../rules/weapons/chart.js';
import { checkLength, guardText, guardValue, NOT_APPLICABLE, unformatted, unguardValue } from './cells.js';
import {
  formatAmount,
  formatDamage,
  formatEnergy,
  formatSpan,
  parseDamage,
  parseDie,
  parseEnergy,
  parseHit,
  parseHold,
  parseSpans,
  parseSystem,
  refusingAt,
} from './chart-cells.js';
import { formatSheet, parseRows, type Row } from './csv.js';

// Weapon charts as rows, typed into a form or kept in a spreadsheet.

const LABELS = ['weapon', 'system', 'die', 'energy', 'hold', 'range', 'hit', 'damage'] as const;
const OTHER_LABELS = new Map([
  ['ranges', 'range'],
  ['tohit', 'hit'],
  ['dmg', 'damage'],
]);

interface ChartRow extends Row {
  /** One of `LABELS`, a face of the die, or whatever else was typed. `cells` are those after it. */
  label: string;
}

export interface ChartSheet {
  charts: Chart[];
  /** The numbers of the rows above the first chart. */
  titles: number[];
}

function isFace(label: string): boolean {
  return /^\d+$/.test(label);
}

function isKnown(label: string): boolean {
  return isFace(label) || LABELS.some((each) => each === label);
}

function isFilled({ cells }: Row): boolean {
  return cells.some(Boolean);
}

/** A row may start in any column, and a typed one may have only a space or a colon after its label. */
function labelled({ number, cells }: Row): ChartRow {
  const texts = cells.slice(cells.findIndex(Boolean)).map((cell) => {
    refusingAt(`Row ${number}`, () => checkLength(cell));
    return asciiSigns(unguardValue(cell));
  });
  const [first = '', ...rest] = texts;
  const [, word = '', after = ''] = first.match(/^(to[ -]hit|[^\s,;|:=]*) *[,;|:=\t]?(.*)$/is) ?? [];
  const folded = foldKeyword(unformatted(word));
  const label = isFace(folded) ? `${Number(folded)}` : (OTHER_LABELS.get(folded) ?? folded);
  if (!isKnown(label)) return { number, label: first, cells: rest };
  return { number, label, cells: after.trim() === '' ? rest : [after.trim(), ...rest] };
}

/** Splits a row that was typed with other separators than its range row, or with spaces alone. */
function splitCells({ cells }: Row, tighten: RegExp): string[] {
  const [only = ''] = cells;
  if (cells.length !== 1) return cells;
  const parts = /[,;|\t]/.test(only) ? only.split(/[,;|\t]/) : only.replace(tighten, '$1').split(/\s+/);
  return parts.map((part) => unguardValue(part.trim()));
}

function withoutTrailingBlanks(cells: readonly string[]): string[] {
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** The whole of a row that has one value, which may have a decimal comma. */
function soleValue({ cells }: Row): string {
  return cells.filter(Boolean).join(',');
}

/** One chart's rows, by label. */
class ChartRows {
  readonly name: string;
  readonly #start: number;
  readonly #rows = new Map<string, ChartRow>();

  constructor([first, ...rows]: readonly [ChartRow, ...ChartRow[]]) {
    this.#start = first.number;
    this.name = refusingAt(`Row ${first.number}`, () => parseChartName(soleValue(first)));
    for (const row of rows) {
      this.at(row, () => {
        if (!isKnown(row.label)) {
          const rule = `A row starts with a face of the die or ${oneOf(LABELS)}, or with # to be left out.`;
          const near = didYouMean(row.label.split(/\s/)[0] ?? '', LABELS);
          throw new Refusal(`There is no row called ${quote(row.label)}.`, near ?? rule);
        }
        const twin = this.#rows.get(row.label);
        if (twin)
          throw new Refusal(
            `Row ${twin.number} is the ${row.label} row too.`,
            'Keep one of them, or start another chart with a weapon row.',
          );
      });
      this.#rows.set(row.label, row);
    }
  }

  at<Value>({ number, label }: ChartRow, read: () => Value, span?: string): Value {
    const what = isKnown(label) ? ` (${isFace(label) ? 'face ' : ''}${label}${span ? `, range ${span}` : ''})` : '';
    return refusingAt(`Chart ${this.name}, row ${number}${what}`, read);
  }

  refusal(reason: string, fix: string): Refusal {
    return new Refusal(`Chart ${this.name}, from row ${this.#start}: ${reason}`, fix);
  }

  get(label: string): ChartRow | undefined {
    return this.#rows.get(label);
  }

  faces(): ChartRow[] {
    return [...this.#rows.values()].filter(({ label }) => isFace(label));
  }

  /** A row that is left out or blank has its default. */
  value<Value>(label: string, read: (text: string) => Value, usual: string): Value {
    const row = this.get(label);
    const text = row ? soleValue(row) : '';
    return row && text !== '' && !NOT_APPLICABLE.test(text) ? this.at(row, () => read(text)) : read(usual);
  }

  /** A row's cell for each bracket. A blank cell counts, but one that is not there at all may have been missed. */
  columns<Value>(row: ChartRow, spans: readonly string[], read: (text: string) => Value): Value[] {
    const cells = spans.length > 1 ? splitCells(row, / ?(\+) ?/g) : row.cells;
    const filled = withoutTrailingBlanks(cells);
    this.at(row, () => {
      const counts = (given: number): string =>
        `It has ${given} ${given === 1 ? 'cell' : 'cells'}, and the range row has ${spans.length}.`;
      if (filled.length > spans.length)
        throw new Refusal(counts(filled.length), 'Take out the extra ones, or add their brackets to the range row.');
      if (cells.length >= spans.length) return;
      const mended = [row.label, ...spans.map((_, index) => cells[index] || '-')].join(' ');
      throw new Refusal(
        counts(cells.length),
        `Give one for range ${spans[cells.length]}. A dash is no damage, as in ${quote(mended)}.`,
      );
    });
    return spans.map((span, index) => this.at(row, () => read(cells[index] ?? ''), span));
  }
}

/** For each face in turn, its damage at each range. */
function readFaces(rows: ChartRows, die: number, spans: readonly string[]): DamageCell[][] {
  const highest = Math.max(...rows.faces().map(({ label }) => Number(label)));
  const stray = rows.faces().find(({ label }) => Number(label) < 1 || Number(label) > die);
  if (stray) {
    rows.at(stray, () => {
      const more = highest > die && highest <= CHART_LIMITS.sides;
      throw new Refusal(
        `A d${die} has no face ${stray.label}.`,
        more ? `Give the row “die ${highest}”, or take this one out.` : `Number the faces from 1 to ${die}.`,
      );
    });
  }
  if (die > CHART_LIMITS.sides)
    throw rows.refusal(
      `A die of more than ${CHART_LIMITS.sides} sides cannot have a row for each face.`,
      'Give a hit row and a damage row.',
    );
  return Array.from({ length: die }, (_, index) => {
    const row = rows.get(`${index + 1}`);
    if (row) return rows.columns(row, spans, parseDamage);
    const blank = [index + 1, ...spans.map(() => '-')].join(' ');
    throw rows.refusal(
      `There is no row for face ${index + 1} of its d${die}.`,
      `Add one. If that face does no damage, it is ${quote(blank)}.`,
    );
  });
}

function readBrackets(rows: ChartRows, die: number): Bracket[] {
  const range = rows.get('range');
  if (!range) throw rows.refusal('There is no range row.', 'Add one with its brackets, as in: range 0-1 2-3 4-8');
  const spans = rows.at(range, () => {
    const cells = range.cells.map((cell) => cell.replace(/(?<=\d) to (?=\d)/gi, '-'));
    return parseSpans(withoutTrailingBlanks(splitCells({ ...range, cells }, / ?(-) ?/g)));
  });
  const labels = spans.map(formatSpan);
  // The form offers both kinds of row, and those of the other kind are left empty.
  const [hit, damage] = [rows.get('hit'), rows.get('damage')];
  const byHit = [hit, damage].some((row) => row && isFilled(row));
  if (rows.faces().some(isFilled)) {
    if (byHit)
      throw rows.refusal('It has rows for the faces of the die, and a hit or damage row too.', 'Keep one kind.');
    const faces = readFaces(rows, die, labels);
    return spans.map((span, index) => ({ ...span, faces: faces.flatMap((row) => row[index] ?? []) }));
  }
  if (!byHit)
    throw rows.refusal(
      'It has no damage.',
      `Fill in a row for each face from 1 to ${die}, or a hit row and a damage row.`,
    );
  if (!hit || !damage) {
    const [label, figure] = hit ? ['damage', 1] : ['hit', die];
    throw rows.refusal(
      `There is no ${label} row.`,
      `Add one, such as ${quote([label, ...labels.map(() => figure)].join(' '))}.`,
    );
  }
  const hits = rows.columns(hit, labels, (text) => parseHit(text, die));
  const damages = rows.columns(damage, labels, parseDamage);
  return spans.map((span, index) => ({ ...span, hit: hits[index] ?? 0, damage: damages[index] ?? { plus: 0 } }));
}

function readChart(rows: ChartRows): Chart {
  const die = rows.value('die', parseDie, '6');
  return {
    name: rows.name,
    system: rows.value('system', parseSystem, 'phaser'),
    die,
    energy: rows.value('energy', parseEnergy, '0'),
    hold: rows.value('hold', parseHold, '0'),
    brackets: readBrackets(rows, die),
  };
}

/** The delimiter is the one after the first `range`. Rows that use another are split later. */
function delimiterOf(text: string): string {
  return text.match(/(?:^|[,;\t|])[ '"]{0,20}ranges?[ ":]{0,20}([,;\t|])/im)?.[1] ?? ',';
}

function* readCharts(sheet: readonly Row[]): LongTask<ChartSheet> {
  const groups: [ChartRow, ...ChartRow[]][] = [];
  const titles: ChartRow[] = [];
  for (const row of sheet) {
    yield;
    if (row.cells.find(Boolean)?.startsWith('#')) continue;
    // Rulebooks print this heading over the faces.
    if (/^di(c)?e[ -]?rolls?:?$/i.test(soleValue(row))) continue;
    const next = labelled(row);
    if (next.label === 'weapon') groups.push([next]);
    else (groups.at(-1) ?? titles).push(next);
    if (groups.length > CHART_LIMITS.charts)
      throw new Refusal(`That is more than the ${CHART_LIMITS.charts} charts that a table holds.`, 'Leave some out.');
  }
  const early = titles.find(({ label }) => label === 'range');
  if (early || groups.length === 0) {
    throw new Refusal(
      early
        ? `The chart at row ${early.number} has no weapon row above it.`
        : 'That has no row that starts with weapon.',
      'Start each chart with its name, as in “weapon lance”. /weapon export makes a file to copy from, and ships go to /fleet import.',
    );
  }
  const charts: Chart[] = [];
  for (const group of groups) {
    yield;
    const rows = new ChartRows(group);
    if (chartNamed(charts, rows.name))
      throw rows.refusal('An earlier chart has that name too.', 'Rename one of them, or take it out.');
    charts.push(readChart(rows));
    requireChartRoom(charts, 'A table');
  }
  return { charts, titles: titles.map(({ number }) => number) };
}

/** Reads every chart in a text, or refuses at the first fault. */
export async function parseCharts(text: string): Promise<ChartSheet> {
  return runYielding(readCharts(await parseRows(text, delimiterOf(text))));
}

/** The range row, and those under it. */
export function chartGrid({ die, brackets }: Chart): string[][] {
  const columns = brackets.map((bracket) => [
    formatSpan(bracket),
    ...('faces' in bracket ? bracket.faces.map(formatDamage) : [`${bracket.hit}`, formatDamage(bracket.damage)]),
  ]);
  const byFace = brackets.some((bracket) => 'faces' in bracket);
  const labels = ['range', ...(byFace ? Array.from({ length: die }, (_, index) => `${index + 1}`) : ['hit', 'damage'])];
  return labels.map((label, index) => [label, ...columns.map((column) => column[index] ?? '')]);
}

export function chartRows(chart: Chart): string[][] {
  return [
    ['weapon', chart.name],
    ['system', chart.system],
    ['die', `${chart.die}`],
    ['energy', formatEnergy(chart.energy)],
    ['hold', formatAmount(chart.hold)],
    ...chartGrid(chart),
  ];
}

export function formatCharts(charts: readonly Chart[]): Buffer {
  const guarded = (row: string[]): string[] => row.map(row[0] === 'weapon' ? guardText : guardValue);
  return formatSheet(charts.flatMap((chart, index) => [...(index > 0 ? [[]] : []), ...chartRows(chart).map(guarded)]));
}
