import { expect, test } from 'vitest';
import { choiceProblems, commandProblems, messageProblems, modalProblems } from '../support/discord/limits.js';

const letters = (length) => 'a'.repeat(length);
const times = (length, make) => Array.from({ length }, (_, index) => make(`n${index}`));

const command = (parts) => ({ name: 'a', description: 'a', contexts: [0], integration_types: [0], ...parts });
const option = (parts) => ({ type: 3, name: 'a', description: 'a', ...parts });
const choice = (name) => ({ name, value: name });
const row = (...components) => ({ type: 1, components });
const button = (custom_id, label = 'a') => ({ type: 2, style: 1, label, custom_id });
const input = (custom_id, parts) => ({ type: 18, label: 'a', component: { type: 4, style: 1, custom_id, ...parts } });
const select = (options, parts) => ({
  type: 3,
  custom_id: 's',
  options: options.map((value) => ({ label: 'a', value })),
  ...parts,
});
const display = (content) => ({ type: 10, content });
const gallery = (description) => ({ type: 12, items: [{ media: { url: 'attachment://a.png' }, description }] });
const PNG = [{ name: 'a.png', data: Buffer.alloc(1) }];

const commands = (...all) => commandProblems(all.map(command), true);
const options = (...all) => commands({ options: all.map(option) });
const message = (parts, files) => messageProblems({ content: 'a', allowed_mentions: { parse: [] }, ...parts }, files);
const embeds = (...all) => message({ embeds: all });
const rows = (...components) => message({ components });
const v2 = (components, files, parts) => message({ content: '', flags: 1 << 15, components, ...parts }, files);
const modal = (parts) => modalProblems({ custom_id: 'a', title: 'a', components: [input('a')], ...parts });

/** The command and its two options have 6 characters of their own, and 39 choices have 200 each. */
function commandOfLength(length) {
  const full = (count) => times(count, () => choice(letters(100)));
  const last = { name: letters(100), value: letters(length - 6 - 39 * 200 - 100) };
  return options({ choices: full(20) }, { name: 'b', choices: [...full(19), last] });
}

test.each([
  ['commands', 100, (n) => commands(...times(n, (name) => ({ name })))],
  ['characters in a command', 8000, commandOfLength],
  ['characters in a name', 32, (n) => commands({ name: letters(n) })],
  ['characters in a description', 100, (n) => options({ description: letters(n) })],
  ['options', 25, (n) => options(...times(n, (name) => ({ name })))],
  ['options of a subcommand', 25, (n) => options({ type: 1, options: times(n, (name) => option({ name })) })],
  ['choices', 25, (n) => options({ choices: times(n, choice) })],
  ['suggestions', 25, (n) => choiceProblems({ choices: times(n, choice) })],
  ['characters in a suggestion', 100, (n) => choiceProblems({ choices: [{ name: letters(n), value: 'a' }] })],
  ['characters in its value', 100, (n) => choiceProblems({ choices: [{ name: 'a', value: letters(n) }] })],
  ['characters of content', 2000, (n) => message({ content: letters(n) })],
  ['characters in all embeds', 6000, (n) => embeds({ description: letters(3000) }, { description: letters(n - 3000) })],
  ['characters in a title', 256, (n) => embeds({ title: letters(n) })],
  ["characters in an embed's description", 4096, (n) => embeds({ description: letters(n) })],
  ['fields', 25, (n) => embeds({ fields: times(n, choice) })],
  ['characters in a field', 1024, (n) => embeds({ fields: [{ name: 'a', value: letters(n) }] })],
  ['rows', 5, (n) => rows(...times(n, (id) => row(button(id))))],
  ['buttons in a row', 5, (n) => rows(row(...times(n, button)))],
  ['characters in a label', 80, (n) => rows(row(button('a', letters(n))))],
  ['characters in a custom_id', 100, (n) => rows(row(button(letters(n))))],
  ['bytes in a file', 10 * 2 ** 20, (n) => message({}, [{ data: Buffer.alloc(n) }])],
  ["a select's options", 25, (n) => rows(row(select(times(n, String))))],
  ["characters in an option's value", 100, (n) => rows(row(select([letters(n)])))],
  ['picks from two options', 2, (n) => rows(row(select(['a', 'b'], { max_values: n })))],
  ['V2 components, rows included', 40, (n) => v2([row(...times(5, button)), ...times(n - 6, display)])],
  ['characters in all text displays', 4000, (n) => v2([display(letters(3000)), display(letters(n - 3000))])],
  ["characters in a picture's description", 1024, (n) => v2([gallery(letters(n))], PNG)],
  ['characters in a Label', 45, (n) => modal({ components: [{ ...input('a'), label: letters(n) }] })],
  ['inputs', 5, (n) => modal({ components: times(n, input) })],
  ["characters in a form's title", 45, (n) => modal({ title: letters(n) })],
  [
    'characters in an input with that max_length',
    9,
    (n) => modal({ components: [input('a', { value: letters(n), max_length: 9 })] }),
  ],
])('the fake limits %s to %i', (_, limit, problemsAt) => {
  expect(problemsAt(limit)).toEqual([]);
  expect(problemsAt(limit + 1)).toHaveLength(1);
});

test.each([
  ['lower-case', commands({ name: 'Ship' })],
  ['letters, digits', commands({ name: 'a b' })],
  ['names must be unique', commands({}, {})],
  ['options: names must be unique', options({}, {})],
  ['required must come first', options({}, { name: 'b', required: true })],
  ['choices must not come with autocomplete', options({ choices: [choice('a')], autocomplete: true })],
  ['plain siblings', options({ type: 1 }, { name: 'b' })],
  ['contexts', commands({ contexts: undefined })],
  ['integration_types', commands({ integration_types: undefined })],
  ['must not be empty', message({ content: ' ' })],
  ['embeds.0: must not be empty', embeds({})],
  ['custom_id must be unique', rows(row(button('a')), row(button('a')))],
  ['allowed_mentions', message({ allowed_mentions: undefined })],
  ['allowed_mentions.parse', message({ allowed_mentions: { parse: ['users'] } })],
  ['flags', message({ flags: 1 << 12 })],
  ['content: must be empty', v2([display('a')], [], { content: 'a' })],
  ['embeds: must be empty', v2([display('a')], [], { embeds: [{ title: 'a' }] })],
  ['exactly the files', v2([display('a')], PNG)],
  ['exactly the files', v2([gallery()])],
  ['alone in its row', rows(row(select(['a']), button('b')))],
  ['values must be unique', rows(row(select(['a', 'a'])))],
  ['components.0.type', modal({ components: [{ ...input('a'), type: 1 }] })],
  ['bare number', choiceProblems({ choices: [{ name: '24 (1st gear)', value: 24 }] }, true)],
])('the fake reports "%s"', (problem, problems) => {
  expect(problems).toEqual([expect.stringContaining(problem)]);
});
