import { quote, Refusal } from '../../refusal.js';
import { asciiSigns } from '../../spelling.js';
import { parseTerm } from './parse-term.js';
import { type Expression, FUNCTIONS, type FunctionName, LIMITS, type Notation, type Operator } from './syntax.js';
import { Cursor, LABEL_HINT } from './tokens.js';

class Parser extends Cursor {
  dice = 0;
  #depth = 0;

  whole(): Expression {
    const expression = this.#sum();
    const { text } = this.next;
    if (text === '') return expression;
    if (text === ')') this.fail('This bracket closes nothing', 'Take it out, or add its opening bracket.');
    if (text === 'f') this.fail('f counts failures, so it must follow a comparison', 'Write it as in 10d10>=8f1.');
    if (/^[<>=]/.test(text)) {
      this.fail(
        'A comparison counts dice, so it must come straight after them',
        'Write it as in 5d6>=5+1. For the chance of a total, use /odds with target.',
      );
    }
    return this.fail(`${quote(text)} is left over`, `Join the parts with + or another sign. ${LABEL_HINT}`);
  }

  #chain(operators: readonly Operator[], operand: () => Expression): Expression {
    let left = operand();
    for (let operator = this.take(operators); operator; operator = this.take(operators)) {
      const { at } = this.next;
      const right = operand();
      if (operator === '/' && right.type === 'number' && right.value === 0)
        this.fail('That divides by zero', 'Divide by something else.', at);
      left = { type: 'binary', operator, left, right };
    }
    return left;
  }

  #sum(): Expression {
    return this.#chain(['+', '-'], () => this.#chain(['*', '/'], () => this.#unary()));
  }

  #unary(): Expression {
    const sign = this.take(['+', '-']);
    if (sign) return sign === '-' ? { type: 'negate', operand: this.#unary() } : this.#unary();
    const { at, text } = this.next;
    const value = this.takeNumber();
    if (this.take(['d'])) return this.#term(value ?? 1, at);
    if (value !== undefined) return { type: 'number', value };
    const name = this.take(FUNCTIONS);
    if (name) return this.#call(name, at);
    if (text === '(') return { type: 'group', operand: this.#bracketed(() => this.#sum()) };
    return this.fail(
      text === '' ? 'The expression stops short' : `${quote(text)} cannot come here`,
      'Put dice or a number there, as in 2d6+1.',
    );
  }

  #term(count: number, at: number): Expression {
    this.dice += count;
    if (this.dice > LIMITS.draws)
      this.fail('That is too many dice', `A roll can draw ${LIMITS.draws.toLocaleString('en')}.`, at);
    return parseTerm(this, count);
  }

  #call(name: FunctionName, at: number): Expression {
    if (this.next.text !== '(') this.fail(`${name} needs brackets`, `Write it as in ${name}(1d6). ${LABEL_HINT}`, at);
    const operands = this.#bracketed(() => {
      const list = [this.#sum()];
      while (this.take([','])) list.push(this.#sum());
      return list;
    });
    if (operands.length > 1 && name !== 'min' && name !== 'max')
      this.fail(`${name} takes one value`, 'Only min and max take several.', at);
    return { type: 'call', name, operands };
  }

  #bracketed<Inside>(inside: () => Inside): Inside {
    if (++this.#depth > LIMITS.nesting) this.fail('The brackets nest too deeply', `Keep to ${LIMITS.nesting} levels.`);
    this.take(['(']);
    const result = inside();
    if (!this.take([')'])) this.fail('A closing bracket is missing', 'Add a ) there.');
    this.#depth--;
    return result;
  }
}

/** What comes before and after the first `#`. */
export function splitLabel(typed: string): { body: string; label: string | undefined } {
  const mark = typed.search(/[#＃]/);
  if (mark === -1) return { body: typed.trim(), label: undefined };
  return {
    body: typed.slice(0, mark).trim(),
    label:
      typed
        .slice(mark + 1)
        .replace(/\s+/g, ' ')
        .trim() || undefined,
  };
}

/** Gives a syntax tree or a refusal, whatever the text. It draws no dice. */
export function parseNotation(typed: string): Notation {
  if (typed.length > LIMITS.length) {
    throw new Refusal(`That expression is ${typed.length} characters long.`, `Keep it to ${LIMITS.length}.`);
  }
  const { body, label } = splitLabel(typed);
  const text = asciiSigns(body);
  const parser = new Parser(text);
  return { expression: parser.whole(), text, label, dice: parser.dice };
}
