import { pino } from 'pino';
import { expect, test } from 'vitest';
import { action, command } from '../../src/command/action.js';
import { Catalog } from '../../src/command/catalog.js';
import { optional, text } from '../../src/command/options.js';
import { row } from '../../src/command/reply.js';
import { render } from '../../src/console/console.js';
import { ConsoleSession } from '../../src/console/session.js';
import { Dispatcher } from '../../src/dispatch/dispatcher.js';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { Store } from '../../src/store/store.js';
import { Tables } from '../../src/table/tables.js';

const CHOICES = ['Left', 'Right', 'Hard|over %?'].map((label) => ({ label, value: label.toLowerCase() }));
const call = (options) => ({ action: 'helm', options });

const helm = action({
  name: 'helm',
  description: 'Steer',
  options: { note: optional(text('A note')), turn: optional(text('Which way')), ask: optional(text('A form')) },
  run: ({ note, turn, ask }) => ({
    reply: {
      text: `${note} ${turn}`,
      selects: [
        { ...call({ note: '%?' }), option: 'turn', placeholder: 'Turn', choices: CHOICES, most: 2 },
        { ...call({}), option: 'note', placeholder: 'Closed', choices: CHOICES, disabled: true },
      ],
      buttons: [
        ...row(
          { label: 'Port', ...call({ turn: 'port' }) },
          { label: 'Ram', ...call({ turn: 'ram' }), disabled: true },
        ),
        ...row({ label: 'Stop', ...call({ turn: 'stop' }) }),
      ],
      form: ask && {
        ...call({}),
        title: 'Helm',
        inputs: [{ name: 'turn', label: 'Turn', value: ask, required: true, choices: CHOICES }],
      },
    },
  }),
});

function session() {
  const tables = new Tables(new Store(new SqliteAdapter(':memory:')));
  return new ConsoleSession(new Dispatcher(new Catalog([command(helm)]), tables, pino({ level: 'silent' })));
}

test('the console shows menus, rows and disabled buttons', async () => {
  expect(render(await session().run('/helm a b'), [], false).split('\n')).toEqual([
    'a b',
    'Menu 1: Turn',
    '  1 Left',
    '  2 Right',
    '  3 Hard|over %?',
    'Menu -: Closed',
    '[1] Port   [-] Ram',
    '[3] Stop',
  ]);
});

test.each([
  ['/pick 2', '%? right'],
  ['/pick 1 left', '%? left'],
  ['/pick 1, 3', '%? left, hard|over %?'],
  ['/pick 1 2, 1', '%? right, left'],
  ['/press 3', 'undefined stop'],
])('%s reaches the action with its other options', async (line, text) => {
  const player = session();
  await player.run('/helm');
  expect((await player.run(line)).text).toBe(text);
});

test.each([
  ['/pick 9', 'up to 2 of its choices'],
  ['/pick 1, 2, 3', 'up to 2 of its choices'],
  ['/pick 2 1', 'no such menu'],
  ['/press Ram', 'cannot be pressed now'],
])('%s is refused', async (line, reason) => {
  const player = session();
  await player.run('/helm');
  expect(await player.run(line)).toMatchObject({ refused: true, text: expect.stringContaining(reason) });
});

test("a form's id changes with its values, and its picker is submitted as any field is", async () => {
  const player = session();
  const ids = [];
  for (const value of ['left', 'left', 'right']) ids.push((await player.run(`/helm ask:${value}`)).form.customId);
  expect([ids[0] === ids[1], ids[1] === ids[2]]).toEqual([true, false]);
  expect((await player.run('/submit')).text).toBe('undefined right');
});
