import { expect, test, vi } from 'vitest';
import { KEYS } from '../../src/store/keys.js';
import { contents, tableWith } from '../support/table.js';

const FIGHTERS = ['/ship add name:Viper class:fighter', '/ship add name:Wasp class:fighter'];

const imageAt = async ({ store }, revision) => (await store.get(KEYS.step('table', revision)))?.before;

test('the revision, the state, the entry and the undo step are one write', async () => {
  const table = await tableWith(...FIGHTERS);
  const setMany = vi.spyOn(table.adapter, 'setMany');
  await table.run('/ship damage ship:Wasp points:2');
  expect(setMany.mock.calls.map(([entries]) => entries.map(({ key }) => key))).toEqual([
    [
      'if:revision:table',
      'revision:table',
      'table:table',
      `ship:table:${(await table.ship('Wasp')).id}`,
      'journal:table:0000000003',
      'step:table:0000000003',
    ],
  ]);
});

test('an entry has its user and its line, and its step a before-image of only what changed', async () => {
  const table = await tableWith(...FIGHTERS);
  const wasp = await table.ship('Wasp');
  await table.as('red').run('/ship damage ship:Wasp points:2');
  expect((await table.journal()).at(-1)).toEqual({
    version: 3,
    at: expect.any(String),
    user: 'red',
    action: 'ship damage',
    line: 'Wasp takes 2 points: blocks 5 → 3/5.',
    ships: [wasp.id],
  });
  expect(await imageAt(table, 3)).toEqual({
    parts: {},
    ships: [{ id: wasp.id, stats: { parts: { blocks: { left: 5, full: 5 } } } }],
  });
});

test('before-images cover an added ship, a removed one and the rest of the game', async () => {
  const table = await tableWith(FIGHTERS[0]);
  const viper = await table.ship('Viper');
  await table.run('/ship remove Viper', '/table game subs', '/table gm add:red');
  expect(await Promise.all([1, 2, 3, 4].map((revision) => imageAt(table, revision)))).toEqual([
    { parts: {}, ships: [{ id: viper.id }] },
    { parts: {}, ships: [{ id: viper.id, index: 0, ship: viper }] },
    { parts: { ruleSet: 'any' }, ships: [] },
    undefined,
  ]);
});

test('looking stores nothing', async () => {
  const table = await tableWith('/help', '/ship list', '/turn show', '/table gm', '/table rule', '/warp convert 6 tos');
  expect(await contents(table.adapter)).toEqual({});
});
