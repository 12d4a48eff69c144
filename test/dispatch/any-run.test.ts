import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { catalog, tableWith } from '../support/table.js';

// With a fixed secret the dice repeat, so a failing run can be replayed.
vi.mock('node:crypto', async (original) => ({
  ...(await original()),
  randomBytes: (length) => Buffer.alloc(length, 7),
}));

const START = [
  '/ship add Kestrel owner:red stats:security=60 speed=20',
  '/ship add Raptor owner:blue stats:security=42',
  '/ship add Merlin class:shuttle',
  '/ship add Viper class:fighter owner:red stats:energy=red extra-guns=yes',
  '/ship add Wasp class:fighter stats:armour=yes energy=red',
  '/ship add Orca class:agile-sub stats:thrust=20',
];
const NAMES = { starship: ['Kestrel', 'Raptor', 'Merlin', 'Hobby'], fighter: ['Viper', 'Wasp', 'Gnat'], sub: ['Orca'] };
const TEXTS = {
  name: ['Hobby', 'Gnat', 'Kestrel', 'xon.standoff', 'advance', 'subs.depths', 'fighters.min-dice'],
  value: ['nobody', 'anyone', '0', '4', 'default'],
  class: ['shuttle', 'fighter', 'sub'],
  stats: [
    'security=0',
    'speed=-5',
    'speed=300',
    'destroyed=yes',
    'destroyed=no',
    'blocks=0/1',
    'breakdown=1',
    'warp=0',
    'hull-=1',
    'shields-up=yes',
    'era=tng',
  ],
  rolled: ['6', '6,6', '1,100', '100,1', '1,1'],
};

const garbage = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.constantFrom('', '__proto__', '-1', '1e99', 'NaN', '123456789012', '=', '"', '|'),
);

function plausible(name, { ship, choices, type, min, max }) {
  if (ship) return fc.constantFrom(...(NAMES[ship.kind] ?? Object.values(NAMES).flat()));
  if (choices) return fc.constantFrom(...choices);
  if (type === 'flag') return fc.constantFrom('yes', 'no');
  if (type === 'integer' || type === 'number') return fc.constantFrom(min, max, 1, 2, 6).map(String);
  return fc.constantFrom(...(TEXTS[name] ?? ['red', 'blue', '5']));
}

function commandOf({ name, options }) {
  const values = Object.entries(options).map(([key, option]) => [
    key,
    fc.oneof(
      { arbitrary: fc.constant(undefined), weight: option.required ? 0 : 60 },
      { arbitrary: plausible(key, option), weight: 20 },
      { arbitrary: garbage, weight: 1 },
    ),
  ]);
  return fc.record({
    kind: fc.constant('command'),
    name: fc.constant(name),
    options: fc.record(Object.fromEntries(values)),
  });
}

const fights = catalog.slashActions.filter(({ name }) => ['board', 'attack', 'turn next'].includes(name));
const anyName = fc.constantFrom(
  ...catalog.commands.flatMap(({ actions, buttons = [] }) => [...actions, ...buttons]).map(({ name }) => name),
);
const request = fc.oneof(
  { weight: 5, arbitrary: fc.oneof(...catalog.slashActions.map(commandOf)) },
  { weight: 4, arbitrary: fc.oneof(...fights.map(commandOf)) },
  { weight: 5, arbitrary: fc.record({ back: fc.nat(7) }) },
  fc.tuple(anyName, fc.array(garbage)).map(([name, words]) => ({ kind: 'line', line: `/${name} ${words.join(' ')}` })),
  fc
    .tuple(anyName, fc.array(garbage, { maxLength: 3 }))
    .map(([name, parts]) => ({ kind: 'press', customId: [name, '', ...parts].join('|') })),
);
const run = fc.array(fc.tuple(fc.constantFrom('gm', 'gm', 'red', 'blue'), request), { maxLength: 80, size: 'max' });

function danglingIds({ ships, boardings, volleys }) {
  const held = [
    ...boardings.flatMap(({ attacker, defender }) => [attacker, defender]),
    ...volleys.flatMap(({ attacker, target }) => [attacker, target]),
    ...ships.flatMap(({ lastTarget }) => lastTarget ?? []),
  ];
  return held.filter((id) => !ships.some((ship) => ship.id === id));
}

test('no run of commands and presses hits a bug, stores a refusal or leaves a missing ship referred to', async () => {
  const committed = new Set();
  await fc.assert(
    fc.asyncProperty(run, async (steps) => {
      const table = await tableWith(...START);
      const setMany = vi.spyOn(table.adapter, 'setMany');
      const offered = [{ customId: 'help' }];
      for (const [user, step] of steps) {
        const writes = setMany.mock.calls.length;
        const answer = await table
          .as(user)
          .send(step.kind ? step : { kind: 'press', ...offered.at(-1 - (step.back % offered.length)) });
        expect(table.logged).toEqual([]);
        expect(answer.plain).not.toMatch(/undefined|\[object/);
        if (answer.refused) expect(setMany).toHaveBeenCalledTimes(writes);
        expect(danglingIds(await table.game())).toEqual([]);
        offered.push(...answer.buttons.map(({ customId }) => ({ customId })));
        if (answer.form) offered.push({ customId: answer.form.customId, fields: { side: user } });
      }
      const journal = await table.journal();
      let rolls = 0;
      for (const { action, roll } of journal) {
        if (action === 'fair reveal') rolls = 0;
        if (roll) expect(roll.number).toBe(++rolls);
      }
      for (const { action } of journal) committed.add(action);
    }),
    { seed: 4, numRuns: 60 },
  );
  expect([...committed]).toEqual(
    expect.arrayContaining(['board choose', 'attack settle', 'ship remove', 'turn ready']),
  );
});
