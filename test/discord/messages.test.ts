import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CommandMentions } from '../../src/discord/command-mentions.js';
import { choicesOf } from '../../src/discord/components.js';
import { messageOf } from '../../src/discord/messages.js';
import { choiceProblems, messageProblems } from '../support/discord/limits.js';

const answerWith = (parts) => ({ text: '**Outcome**', audience: 'public', refused: false, buttons: [], ...parts });

const textOf = ({ content, components }) => content || components[0].content;

const commands = new CommandMentions();
commands.learn([
  { id: '1000000000000000001', name: 'ship', options: [{ type: 1, name: 'add' }] },
  { id: '1000000000000000002', name: 'roll', options: [{ type: 3, name: 'expression' }] },
]);
const [ADD, ROLL] = ['</ship add:1000000000000000001>', '</roll:1000000000000000002>'];

const run = (most) =>
  fc.tuple(fc.constantFrom('a', 'word ', '🚀'), fc.integer({ min: 1, max: most })).map(([unit, n]) => unit.repeat(n));
const prose = (most) => fc.array(fc.oneof(run(most), fc.constantFrom('', '```', '`/roll`')), { maxLength: 8 });

const answers = fc.record({
  text: prose(900).map((lines) => ['**Outcome**', ...lines].join('\n')),
  footnote: fc.option(run(60), { nil: undefined }),
  fields: fc.array(fc.record({ name: run(70), value: prose(300).map((lines) => lines.join('\n')) }), { maxLength: 6 }),
  files: fc.subarray(
    ['map.png', 'Étoile 1.csv'].map((name) => ({ name, description: 'a'.repeat(1100), data: Buffer.alloc(1) })),
  ),
  selects: fc
    .array(
      fc.record({
        placeholder: run(90),
        most: fc.integer({ min: 1, max: 30 }),
        labels: fc.array(run(60), { maxLength: 30 }),
      }),
      { maxLength: 3 },
    )
    .map((all) =>
      all.map(({ labels, ...look }, index) => ({
        ...look,
        customId: `select ${index}`,
        choices: labels.map((label, value) => ({ label, description: label, value: `${value}` })),
      })),
    ),
  buttons: fc
    .array(fc.record({ label: run(60), startsRow: fc.boolean() }), { maxLength: 40, size: 'max' })
    .map((all) => all.map((look, index) => ({ ...look, customId: `${index}` }))),
});

test("any answer becomes a message within Discord's limits, that keeps its outcome and small print", () => {
  fc.assert(
    fc.property(answers, (parts) => {
      const { body, files } = messageOf(answerWith(parts), { commands });
      expect(messageProblems(body, files)).toEqual([]);
      expect(textOf(body).startsWith('**Outcome**') && textOf(body).endsWith(parts.footnote ?? '')).toBe(true);
      expect(JSON.stringify(body)).not.toMatch(/\\ud[89a-f]/);
    }),
    { numRuns: 300 },
  );
});

test.each([
  [2000, undefined, []],
  [2001, 1 << 15, []],
  [4000, 1 << 15, []],
  [4001, 1 << 15, ['reply.txt']],
])('a text of %i characters has flags %s and attaches %j', (length, flags, names) => {
  const message = messageOf(answerWith({ text: 'a'.repeat(length) }));
  expect([message.body.flags, message.files.map(({ name }) => name)]).toEqual([flags, names]);
});

test('a code block that is cut is closed before the note, which keeps the pings', () => {
  const text = `**Outcome**\n\`\`\`\n${'line\n'.repeat(900)}\`\`\`\n<@7>`;
  expect(textOf(messageOf(answerWith({ text, pings: ['7'] })).body)).toMatch(/line\n```\n-# .*reply\.txt\. <@7>$/);
});

test('fields are text, and those that do not fit go to the file', () => {
  const message = messageOf(answerWith({ fields: [{ name: 'Systems', value: 'Helm' }], footnote: '-# Roll 1' }));
  expect(message.body.components).toEqual([{ type: 10, content: '**Outcome**\n\n**Systems**\nHelm\n-# Roll 1' }]);

  const many = Array.from({ length: 300 }, (_, index) => ({ name: 'Ship', value: `number ${index + 1}` }));
  expect(`${messageOf(answerWith({ fields: many })).files[0].data}`).toContain('number 300');
});

test.each([
  [6, [1, 1, 1, 1, 1, 1]],
  [19, Array(19).fill(1)],
  [20, [5, 5, 5, 5]],
  [33, [5, 5, 5, 5, 5, 5, 2]],
])('%i buttons that each start a row are laid out as %j', (length, sizes) => {
  const buttons = Array.from({ length }, (_, index) => ({ label: 'a', customId: `${index}`, startsRow: true }));
  const rows = messageOf(answerWith({ buttons })).body.components.filter(({ type }) => type === 1);
  expect(rows.map(({ components }) => components.length)).toEqual(sizes);
});

test.each([
  ['Try `/ship add` or `/roll`.', `Try ${ADD} or ${ROLL}.`],
  ['`/ship add name:Kestrel`', `${ADD} \`name:Kestrel\``],
  ['`/roll 2d6`', `${ROLL} \`2d6\``],
  ['\\\\`/roll`', `\\\\${ROLL}`],
  ['```\n`/roll`\n```\n`/roll`', `\`\`\`\n\`/roll\`\n\`\`\`\n${ROLL}`],
  ...['`/ship`', '`/ship adder`', '`/rolls`', '`/constructor`', '\\`/roll\\`', '`a`/roll`b`', '/roll'].map((text) => [
    text,
    text,
  ]),
])('%j is sent as %j', (text, sent) => {
  expect(messageOf(answerWith({ text }), { commands }).body.content).toBe(sent);
});

test('the limits count mentions, which give way before any text does and stay out of the file', () => {
  const ofLength = (length) => messageOf(answerWith({ text: '`/roll`\n'.padEnd(length, 'a') }), { commands });
  expect(ofLength(2000).body.components[0].content).toBe(`${ROLL}\n${'a'.repeat(1992)}`);
  expect(ofLength(4000)).toMatchObject({
    files: [],
    body: { components: [{ content: `\`/roll\`\n${'a'.repeat(3992)}` }] },
  });
  expect(`${ofLength(4001).files[0].data}`).toMatch(/^\/roll\na+\n$/);
});

test("a number's suggestion is labelled with the bare number", () => {
  const suggestions = [
    { label: '24 (1st gear)', value: '24' },
    { label: 'Fast', value: 'fast' },
  ];
  expect(choicesOf(suggestions, true)).toEqual([{ name: '24', value: 24 }]);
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
