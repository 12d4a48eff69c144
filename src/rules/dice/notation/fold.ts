import type { Combiner, Mapper } from '../arithmetic.js';
import type { Expression, Term } from './syntax.js';

/** The meaning of each part of an expression, for one sort of value: a number rolled, or a whole distribution. */
export interface Algebra<Value> {
  number(value: number): Value;
  dice(term: Term): Value;
  apply(mapper: Mapper, operand: Value): Value;
  combine(combiner: Combiner, left: Value, right: Value): Value;
}

function fold<Value>(node: Expression, algebra: Algebra<Value>): Value {
  switch (node.type) {
    case 'number':
      return algebra.number(node.value);
    case 'dice':
      return algebra.dice(node);
    case 'group':
      return fold(node.operand, algebra);
    case 'negate':
      return algebra.apply('negate', fold(node.operand, algebra));
    case 'binary':
      return algebra.combine(node.operator, fold(node.left, algebra), fold(node.right, algebra));
    case 'call': {
      const { name } = node;
      const operands = node.operands.map((operand) => fold(operand, algebra));
      if (name === 'min' || name === 'max') return operands.reduce((left, right) => algebra.combine(name, left, right));
      return algebra.apply(name, operands[0] as Value);
    }
  }
}

/** Works from left to right, and floors once at the end. Rolls and odds both go through here, so they cannot differ. */
export function evaluate<Value>(expression: Expression, algebra: Algebra<Value>): Value {
  return algebra.apply('floor', fold(expression, algebra));
}
