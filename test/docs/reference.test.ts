import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CATALOG } from '../../commands/index.js';
import { action, command } from '../../src/command/action.js';
import { choice, integer, optional, ship, text } from '../../src/command/options.js';
import { codeSpansOf, read, WRITING } from './markdown.js';
import { referenceOf } from './reference.js';

const PAGE = 'docs/commands.md';

test('the command reference is up to date', () => {
  if (WRITING) writeFileSync(PAGE, referenceOf(CATALOG.commands));
  expect(read(PAGE), `${PAGE} is stale: run npm run docs`).toBe(referenceOf(CATALOG.commands));
});

test('the README names every command', () => {
  const spans = codeSpansOf(read('README.md'));
  expect(CATALOG.commands.map(({ name }) => `/${name}`).filter((name) => !spans.includes(name))).toEqual([]);
});

test('an entry has the usage, what each option takes, the notes, the examples and who sees the reply', () => {
  const hail = action({
    name: 'hail',
    description: 'Hail a ship',
    options: {
      ship: ship('Whom to hail', { use: 'look', kind: 'sub' }),
      band: optional(choice('The band', ['low', 'high'])),
      gain: optional(integer('The gain', -5, 2000)),
      words: optional(text('Such as a|b or 2*3', 40)),
    },
    examples: ['/hail ship:Orca'],
    notes: 'It may not `answer`.',
    audience: 'private',
  });
  expect(
    referenceOf([command(hail)])
      .split('\n## /hail\n\n')[1]
      .split('\n'),
  ).toEqual([
    'Hail a ship. Only you see the reply.',
    '',
    '`/hail ship [band] [gain] [words]`',
    '',
    '| Option | Takes | Meaning |',
    '|---|---|---|',
    "| `ship` | A sub's name | Whom to hail |",
    '| `band` | `low` or `high` | The band |',
    '| `gain` | A whole number, −5 to 2,000 | The gain |',
    '| `words` | Text, up to 40 characters | Such as a\\|b or 2\\*3 |',
    '',
    'It may not `answer`.',
    '',
    'For example:',
    '',
    '- `/hail ship:Orca`',
    '',
  ]);
});
