import { expect, test } from 'vitest';
import { releasedFormat } from './stored.js';

const { read, STORED, gmAt } = releasedFormat(1);
const TABLES = ['aces', 'xon', 'fighters', 'subs'];

test.each(TABLES)('the stored %s table opens whole, and plays on', async (table) => {
  const gm = await gmAt(table);
  const { game, ledger } = STORED.get(`table:${table}`);
  expect(await gm.tables.read(table)).toMatchObject({ game, metadata: ledger });
  const entries = [...STORED.keys()].filter((key) => key.startsWith(`journal:${table}:`));
  expect(await gm.journal()).toHaveLength(entries.length);
  await gm.run('/log', '/turn next', '/turn next');
  expect((await gm.game()).clock.now).toBeGreaterThan(game.clock.now);
});

test.each(TABLES)('the stored %s table can be undone to its start, and redone', async (table) => {
  const gm = await gmAt(table);
  let steps = 0;
  while (!(await gm.say('/undo')).refused) steps++;
  expect((await gm.game()).ships).toEqual([]);
  await gm.run(...Array(steps).fill('/redo'));
  expect(await gm.game()).toMatchObject(STORED.get(`table:${table}`).game);
});

test.each(TABLES)('the exported %s table imports whole', async (table) => {
  const gm = await gmAt('new');
  const file = read(`${table}.json`);
  await gm.upload('table import', file);
  expect(await gm.game()).toMatchObject(JSON.parse(file).game);
});

test.each([
  ['stored', (gm) => gm.run('/fleet load name:Home Guard')],
  ['exported', (gm) => gm.upload('fleet import', read('fleet.csv'))],
])('the %s fleet loads', async (_, load) => {
  const gm = await gmAt('new');
  await load(gm);
  expect((await gm.game()).ships.map(({ name }) => name)).toEqual(['Kestrel', 'Raptor', 'Étoile']);
  expect((await gm.run('/ship show Raptor')).plain).toContain('Carries the envoy');
});
