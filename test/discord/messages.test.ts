import fc from 'fast-check';
import { expect, test } from 'vitest';
import { choicesOf, messageOf } from '../../src/discord/messages.js';
import { choiceProblems, messageProblems } from '../support/discord/limits.js';

const answerWith = (parts) => ({ text: '**Outcome**', audience: 'public', refused: false, buttons: [], ...parts });

const run = (most) =>
  fc.tuple(fc.constantFrom('a', 'word ', '🚀'), fc.integer({ min: 1, max: most })).map(([unit, n]) => unit.repeat(n));
const prose = (most) => fc.array(fc.oneof(run(most), fc.constantFrom('', '```')), { maxLength: 8 });

const answers = fc.record({
  text: prose(900).map((lines) => ['**Outcome**', ...lines].join('\n')),
  footnote: fc.option(run(60), { nil: undefined }),
  fields: fc.array(fc.record({ name: run(70), value: prose(300).map((lines) => lines.join('\n')) }), { maxLength: 6 }),
  buttons: fc
    .array(run(60), { maxLength: 40, size: 'max' })
    .map((labels) => labels.map((label, index) => ({ label, customId: `${index}` }))),
});

test("any answer becomes a message within Discord's limits, that keeps its outcome and small print", () => {
  fc.assert(
    fc.property(answers, (parts) => {
      const { allowedMentions, files, ...body } = messageOf(answerWith(parts));
      expect(messageProblems({ ...body, allowed_mentions: allowedMentions })).toEqual([]);
      expect(body.content.startsWith('**Outcome**') && body.content.endsWith(parts.footnote ?? '')).toBe(true);
      expect(JSON.stringify(body)).not.toMatch(/\\ud[89a-f]/);
    }),
    { numRuns: 300 },
  );
});

test.each([
  [2000, []],
  [2001, ['reply.txt']],
])('a text of %i characters attaches %j', (length, names) => {
  expect(messageOf(answerWith({ text: 'a'.repeat(length) })).files.map(({ name }) => name)).toEqual(names);
});

test('a code block that is cut is closed before the note', () => {
  const { content } = messageOf(answerWith({ text: `**Outcome**\n\`\`\`\n${'line\n'.repeat(600)}\`\`\`` }));
  expect(content).toMatch(/line\n```\n-# .*reply\.txt/);
});

test('a long field goes on in a second, and too many fields go to the file', () => {
  const value = Array(30).fill('a'.repeat(49)).join('\n');
  const [{ fields }] = messageOf(answerWith({ fields: [{ name: 'Systems', value }] })).embeds;
  expect(fields.map(({ name }) => name)).toEqual(['Systems', 'Systems, continued']);
  expect(fields.map((field) => field.value).join('\n')).toBe(value);

  const many = Array.from({ length: 26 }, (_, index) => ({ name: 'Ship', value: `number ${index + 1}` }));
  const { embeds, files } = messageOf(answerWith({ fields: many }));
  expect(embeds).toEqual([]);
  expect(`${files[0].attachment}`).toContain('number 26');
});

test('any suggestions become choices within the limits, with their values whole', () => {
  const suggestion = fc.record({ label: run(60), value: fc.oneof(run(30), fc.constantFrom('', ' ')) });
  fc.assert(
    fc.property(fc.array(suggestion, { maxLength: 40, size: 'max' }), (suggestions) => {
      const choices = choicesOf(suggestions);
      expect(choiceProblems({ choices })).toEqual([]);
      for (const { value } of choices) expect(suggestions.map((each) => each.value)).toContain(value);
    }),
  );
});
