import { Refusal } from '../core/refusal.js';
import { apply, combine, integer, type Ratio } from './arithmetic.js';
import type { Dice } from './dice.js';
import {
  clamped,
  type Expression,
  evaluate,
  facesOf,
  LIMITS,
  type Notation,
  scoreOf,
  spanOf,
  type Term,
  within,
} from './notation/syntax.js';

export interface RolledDie {
  /** Faces that were rerolled away. */
  rerolled: number[];
  /** One face, or several that compound. */
  faces: number[];
  /** It added another die. */
  exploded: boolean;
  /** The faces' sum, after any min or max. */
  value: number;
  kept: boolean;
}

export interface RolledTerm {
  term: Term;
  dice: RolledDie[];
  total: number;
}

export interface Rolled {
  total: number;
  /** In the order that they stand in the expression. */
  terms: RolledTerm[];
  test?: { target: Rolled; passed: boolean };
}

function dieOf(face: number): RolledDie {
  return { rerolled: [], faces: [face], exploded: false, value: face, kept: true };
}

function reroll(dice: RolledDie[], { on, again }: NonNullable<Term['reroll']>, draw: () => number): void {
  for (const die of dice) {
    while (within(die.value, on) && (again || die.rerolled.length === 0)) {
      die.rerolled.push(die.value);
      die.value = draw();
      die.faces = [die.value];
    }
  }
}

function explode(dice: RolledDie[], { on, compound }: NonNullable<Term['explode']>, draw: () => number): RolledDie[] {
  const pool: RolledDie[] = [];
  for (let die of dice) {
    pool.push(die);
    for (let face = die.value; within(face, on); ) {
      face = draw();
      if (compound) {
        die.faces.push(face);
        die.value += face;
      } else {
        die.exploded = true;
        die = dieOf(face);
        pool.push(die);
      }
    }
  }
  return pool;
}

function ranked(dice: readonly RolledDie[], end: 'highest' | 'lowest'): RolledDie[] {
  return dice.toSorted((a, b) => (end === 'highest' ? b.value - a.value : a.value - b.value));
}

/** Clamps, keeps and counts a pool whose dice are all drawn. */
function settle(term: Term, dice: RolledDie[]): RolledTerm {
  if (term.clamp) for (const die of dice) die.value = clamped(die.value, term);
  if (term.keep) {
    const { count, end, drop } = term.keep;
    const fromEnd = ranked(dice, end);
    for (const die of drop ? fromEnd.slice(0, count) : fromEnd.slice(count)) die.kept = false;
  }
  let total = 0;
  for (const { kept, value } of dice) if (kept) total += scoreOf(value, term);
  return { term, dice, total };
}

/** What a term comes to when its dice end on these values. */
export function totalOfPool(term: Term, values: readonly number[]): number {
  return settle(term, values.map(dieOf)).total;
}

/** Draw order: the first dice, then rerolls from left to right, then explosions, each chain to its end. */
function rollTerm(term: Term, draw: () => number): RolledTerm {
  const dice: RolledDie[] = [];
  while (dice.length < term.count) dice.push(dieOf(draw()));
  if (term.reroll) reroll(dice, term.reroll, draw);
  return settle(term, term.explode ? explode(dice, term.explode, draw) : dice);
}

/** Rolls an expression `repeat` times, within one limit on draws. */
export function rollNotation({ expression, test, dice: firstDice }: Notation, repeat: number, dice: Dice): Rolled[] {
  const tooMany = (reason: string): Refusal =>
    new Refusal(reason, `A roll can draw ${LIMITS.draws.toLocaleString('en')} in all, so use fewer dice or repeats.`);
  if (firstDice * repeat > LIMITS.draws) throw tooMany(`${repeat} repeats of ${firstDice} dice are too many dice.`);
  let draws = 0;
  const drawerFor = (term: Term): (() => number) => {
    const { from: lowest } = facesOf(term);
    return () => {
      if (++draws > LIMITS.draws) throw tooMany('With its rerolls and explosions, that came to too many dice.');
      return dice.roll(term.sides, lowest) + lowest - 1;
    };
  };
  const roll = (side: Expression): Rolled => {
    const terms: RolledTerm[] = [];
    const { over: total } = evaluate(side, {
      number: integer,
      apply,
      combine,
      dice(term) {
        const rolled = rollTerm(term, drawerFor(term));
        terms.push(rolled);
        return integer(rolled.total);
      },
    });
    return { total, terms };
  };
  const rolls: Rolled[] = [];
  while (rolls.length < repeat) {
    const rolled = roll(expression);
    if (test) {
      const target = roll(test.target);
      rolled.test = { target, passed: within(rolled.total, spanOf(test.comparison, target.total)) };
    }
    rolls.push(rolled);
  }
  return rolls;
}

/** What the dice of a roll come to in another expression, which has the same sets of dice in the same order. */
export function totalAs(expression: Expression, { terms }: Rolled): number {
  const pools = terms.map(({ dice }) => dice.map(({ value }) => value));
  const dice = (term: Term): Ratio => integer(totalOfPool(term, pools.shift() ?? []));
  return evaluate(expression, { number: integer, apply, combine, dice }).over;
}
