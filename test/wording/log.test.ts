import { expect, test } from 'vitest';
import { shorten } from '../../src/wording/shared/log.js';

test.each([
  ['at a space', 'one two three', 9, 'one two …'],
  ['within text that has no spaces', `Noted: ${'艦'.repeat(90)}`, 60, `Noted: ${'艦'.repeat(53)}…`],
  ['between escapes', '\\*'.repeat(40), 51, `${'\\*'.repeat(25)}…`],
  ['between whole characters', '𝔸'.repeat(40), 51, `${'𝔸'.repeat(25)}…`],
  ['before a mention', 'ready:<@123456>', 10, 'ready:…'],
  ['before a code span', 'Use `/ship add` next', 12, 'Use …'],
  ['before italics', 'It is *a house rule* here', 14, 'It is …'],
])('a line is cut %s', (_, line, length, expected) => expect(shorten(line, length)).toBe(expected));
