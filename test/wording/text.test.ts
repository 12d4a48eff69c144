import { expect, test } from 'vitest';
import { percent } from '../../src/wording/shared/dice.js';
import { stripMarkdown } from '../../src/wording/shared/strip-markdown.js';
import { plain } from '../../src/wording/shared/text.js';

test.each([
  ['# Big', '\\# Big'],
  ['-# small', '\\-# small'],
  ['> quote', '\\> quote'],
  ['1. list', '1\\. list'],
  ['a\nb\x1b', 'a b '],
  ['K-7 #2', 'K-7 #2'],
])('%j is escaped as %j', (typed, markdown) => expect(plain(typed)).toBe(markdown));

test('markdown becomes plain text, or styles for a terminal', () => {
  expect(stripMarkdown('**a\\*** `b*c` <@red>\n-# d\n```\n**e**\n```')).toBe('a* b*c @red\nd\n**e**');
  expect(stripMarkdown('**a** b', true)).toBe('\x1b[1ma\x1b[22m b');
});

test.each([
  [0, '0%'],
  [1e-9, 'under 0.01%'],
  [0.00005, '0.01%'],
  [1 / 3, '33.33%'],
  [0.5, '50%'],
  [0.99995, 'over 99.99%'],
  [1, '100%'],
])('a chance of %d is %s', (chance, text) => expect(percent(chance)).toBe(text));
