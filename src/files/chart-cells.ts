import { readAmount } from '../rules/core/numbers.js';
import { oneOf, quote, Refusal, tried } from '../rules/core/refusal.js';
import { findKeyword } from '../rules/core/spelling.js';
import {
  type Bracket,
  CHART_LIMITS,
  type Chart,
  chartSchema,
  type DamageCell,
  damageCellSchema,
  energySchema,
  WEAPON_SYSTEMS,
  type WeaponSystem,
} from '../rules/weapons/chart.js';
import { dateRefusal, isPaddedDate, looksLikeDate, NOT_APPLICABLE, readFigure, unformatted } from './cells.js';

// The cells of a weapon chart, each read and written.

type Span = Pick<Bracket, 'from' | 'to'>;

/** Runs `read`, and puts `place` before the reason of any refusal. */
export function refusingAt<Value>(place: string, read: () => Value): Value {
  const value = tried(read);
  if (value instanceof Refusal) throw new Refusal(`${place}: ${value.reason}`, value.fix);
  return value;
}

export function formatSpan({ from, to }: Span): string {
  return from === to ? `${from}` : `${from}-${to}`;
}

function readSpan(text: string): Span | undefined {
  const [, from, to = from] = unformatted(text).match(/^(\d{1,3})(?: ?- ?(\d{1,3}))?$/) ?? [];
  return from === undefined || isPaddedDate(text) ? undefined : { from: Number(from), to: Number(to) };
}

/** What a date was before a spreadsheet changed it, going by the brackets beside it and the numbers in it. */
function spanMeant(date: string, before: Span | undefined, after: Span | undefined): Span {
  const numbers = (date.match(/\b\d{1,2}\b/g) ?? []).map(Number);
  const month = MONTHS.findIndex((name) => date.includes(name)) + 1;
  const [low, high] = (month ? [month, ...numbers] : numbers).slice(0, 2).sort((a, b) => a - b);
  const from = before ? before.to + 1 : (low ?? 1);
  return { from, to: Math.max(from, after ? after.from - 1 : (high ?? from + 1)) };
}

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

function refuseSpan(text: string, before: Span | undefined, after: Span | undefined): never {
  if (looksLikeDate(text.toLowerCase()) || isPaddedDate(text) || /^\d\d?[/.]\d\d?\.?$/.test(text))
    throw dateRefusal(text, `'${formatSpan(spanMeant(text.toLowerCase(), before, after))}`);
  const from = before ? before.to + 1 : 0;
  if (text === '') throw new Refusal('A bracket is blank.', `Give one that starts at ${from}, or delete its column.`);
  const to = /^\d+ ?\+$|\d{4}$/.test(text) ? CHART_LIMITS.range : Math.max(from, (after?.from ?? 0) - 1);
  throw new Refusal(
    `${quote(text)} is not a bracket.`,
    `Give one range, or two with a dash, up to ${CHART_LIMITS.range}, such as ${formatSpan({ from, to })}.`,
  );
}

function requireFollows(span: Span, before: Span | undefined): void {
  const shown = formatSpan(span);
  if (span.from > span.to) throw new Refusal(`The bracket ${shown} runs backwards.`, `Write ${span.to}-${span.from}.`);
  if (!before || span.from === before.to + 1) return;
  const [earlier, from] = [formatSpan(before), before.to + 1];
  if (span.to < before.from)
    throw new Refusal(`${shown} comes after ${earlier}.`, 'Put the brackets in order, the nearest first.');
  const fix = `Change ${shown} to ${formatSpan({ from, to: Math.max(from, span.to) })}.`;
  if (span.from < from) throw new Refusal(`${earlier} and ${shown} overlap.`, fix);
  const gap = formatSpan({ from, to: span.from - 1 });
  throw new Refusal(`There is a gap between ${earlier} and ${shown}, at range ${gap}.`, fix);
}

export function parseSpans(cells: readonly string[]): Span[] {
  if (cells.length === 0) throw new Refusal('There are no brackets.', 'List them, as in: range 0-1 2-3 4-8');
  if (cells.length > CHART_LIMITS.brackets)
    throw new Refusal(`A chart has at most ${CHART_LIMITS.brackets} brackets.`, 'Join those that do the same damage.');
  const read = cells.map(readSpan);
  const spans = read.map((span, index) => span ?? refuseSpan(cells[index] ?? '', read[index - 1], read[index + 1]));
  for (const [index, span] of spans.entries()) requireFollows(span, spans[index - 1]);
  return spans;
}

export function formatDamage({ plus, dice, power }: DamageCell): string {
  const terms = [power && 'power', dice && `${dice.count}d${dice.sides}`].filter(Boolean).join('+');
  return terms === '' ? `${plus}` : `${terms}${plus > 0 ? '+' : ''}${plus || ''}`;
}

const DAMAGE_TERM = /^(?:\+(power)|\+(\d*)d(\d+)|([+-]\d+))$/;

function readDamage(text: string): DamageCell | undefined {
  const cell: DamageCell = { plus: 0 };
  const terms = `+${text.toLowerCase().replace(/ ?([+-]) ?/g, '$1')}`.split(/(?=[+-])/);
  for (const term of terms) {
    const [, power, count, sides, plus] = term.match(DAMAGE_TERM) ?? [];
    if (power && !cell.power) cell.power = true;
    else if (sides && !cell.dice) cell.dice = { count: Number(count || 1), sides: Number(sides) };
    else if (plus && term === terms.findLast((each) => /^[+-]\d+$/.test(each)) && cell.plus === 0)
      cell.plus += Number(plus);
    else return undefined;
  }
  return damageCellSchema.safeParse(cell).data;
}

export function parseDamage(cell: string): DamageCell {
  if (cell === '' || NOT_APPLICABLE.test(cell)) return { plus: 0 };
  const damage = readDamage(unformatted(cell));
  if (damage) return damage;
  throw new Refusal(
    `${quote(cell)} is not damage.`,
    `Give a number up to 999, up to ${CHART_LIMITS.dice} dice such as 2d6+1, power+2 for the arming energy plus 2, or - for none.`,
  );
}

/** Rulebooks print "4 or less" as `1-4`. */
export function parseHit(cell: string, die: number): number {
  if (cell === '' || NOT_APPLICABLE.test(cell)) return 0;
  return readFigure(cell, (text) => {
    const [, hit] = text.match(/^(?:1 ?- ?)?(\d{1,3})$/) ?? [];
    if (Number(hit) <= die) return Number(hit);
    throw new Refusal(
      `${quote(text)} is not a roll of a d${die}.`,
      hit ? `Give up to ${die}, or a die row with more sides.` : `Give the highest roll that hits, from 0 to ${die}.`,
    );
  });
}

export function parseDie(cell: string): number {
  const sides = Number(unformatted(cell).replace(/^1?d/i, ''));
  if (chartSchema.shape.die.safeParse(sides).success) return sides;
  throw new Refusal(`The die cannot be ${quote(cell)}.`, 'Give the sides of one die, from 2 to 100, such as 6 or 10.');
}

export function parseSystem(cell: string): WeaponSystem {
  const system = findKeyword(cell.replace(/(edo(es)?|s)$/i, ''), WEAPON_SYSTEMS);
  if (system) return system;
  throw new Refusal(
    `There is no system called ${quote(cell)}.`,
    `Give the boxes that knock the weapon out: ${oneOf(WEAPON_SYSTEMS)}.`,
  );
}

export function formatAmount(energy: number): string {
  return { 0.25: '1/4', 0.5: '1/2', 0.75: '3/4' }[energy] ?? `${energy}`;
}

function readEnergy(text: string): number | undefined {
  return energySchema.safeParse(readAmount(text.trim())).data;
}

const AMOUNTS = `in quarters up to ${CHART_LIMITS.energy}`;

export function parseHold(cell: string): number {
  return readFigure(cell, (text) => {
    const hold = readEnergy(text);
    if (hold !== undefined) return hold;
    throw new Refusal(`The hold cannot be ${quote(text)}.`, `Give energy ${AMOUNTS}, such as 1 or 1/2.`);
  });
}

export function formatEnergy(energy: Chart['energy']): string {
  return 'turns' in energy
    ? energy.turns.map(formatAmount).join('+')
    : [energy.least, energy.most].map(formatAmount).join('-');
}

export function parseEnergy(cell: string): Chart['energy'] {
  return readFigure(cell, (text) => {
    const amounts = (sign: string): (number | undefined)[] => text.split(sign).map(readEnergy);
    const [least, most, ...rest] = amounts('-');
    if (least !== undefined && most !== undefined && least < most && rest.length === 0) return { least, most };
    const energy = chartSchema.shape.energy.safeParse({ turns: amounts('+') }).data;
    if (energy) return energy;
    throw new Refusal(
      `The energy cannot be ${quote(text)}.`,
      `Give energy ${AMOUNTS}: 1 or 1/2 in one turn, 2+2 over as many as ${CHART_LIMITS.armingTurns} turns, or 1-5 for a choice.`,
    );
  });
}
