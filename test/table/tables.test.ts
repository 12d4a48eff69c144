import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { RevisionConflict } from '../../src/store/errors.js';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { playerAt } from '../../src/table/permissions.js';
import { scratchFolder } from '../support/folder.js';
import { contents, openHost, refusalOf, seatAt, tableWith } from '../support/table.js';

const BARGE = '/ship add name:Barge class:sub stats:hull=99';
const HIT = '/ship damage ship:Barge points:1';

const hits = (seat, length) => Array.from({ length }, () => seat.say(HIT));

test('50 simultaneous hits on one ship all count', async () => {
  const table = await tableWith(BARGE);
  const answers = await Promise.all(hits(table, 50));
  expect(answers.filter(({ refused }) => refused)).toEqual([]);
  expect((await table.stats('Barge')).hull).toBe('49/99');
  expect(await table.journal()).toHaveLength(51);
});

test('two dispatchers on one file lose nothing and turn nobody away', async () => {
  const path = join(scratchFolder(), 'store.sqlite');
  const [one, two] = [path, path].map((each) => seatAt(openHost(new SqliteAdapter(each))));
  await one.run(BARGE);
  const answers = await Promise.all([...hits(one, 40), ...hits(two, 40)]);
  expect(answers.filter(({ refused }) => refused)).toEqual([]);
  expect((await two.stats('Barge')).hull).toBe('19/99');
  expect(await one.journal()).toHaveLength(81);
  await Promise.all([one.store.close(), two.store.close()]);
});

test('tables are apart, even when one id starts with another', async () => {
  const table = await tableWith(BARGE);
  const other = table.at('table2');
  await other.run('/ship add name:Kestrel');
  await table.press(await table.run('/table delete'), 'Delete everything');
  expect((await other.game()).ships.map(({ name }) => name)).toEqual(['Kestrel']);
  expect(await other.journal()).toHaveLength(1);
});

describe('a failing store', () => {
  test.each(['revision:table', 'table:table'])('a failed read of %s is never an empty table', async (failing) => {
    const table = await tableWith(BARGE);
    const before = await contents(table.adapter);
    const get = table.adapter.get.bind(table.adapter);
    const spy = vi
      .spyOn(table.adapter, 'get')
      .mockImplementation((key) => (key === failing ? Promise.reject(new Error('I/O')) : get(key)));
    for (const line of ['/ship list', '/ship add name:Kestrel', '/breakdown ship:Kestrel']) {
      expect(await table.say(line)).toMatchObject({
        refused: true,
        plain: expect.stringContaining('could not be read'),
        labels: [],
      });
    }
    expect(await table.dispatcher.isNew('table')).toBe(false);
    expect(
      await table.dispatcher.suggest({ ...table.origin, name: 'ship show', focused: 'ship', options: {} }),
    ).toEqual([]);
    spy.mockRestore();
    expect(await contents(table.adapter)).toEqual(before);
    expect(table.logged).toHaveLength(3);
  });

  test('a failed write is "not confirmed", and the table goes on', async () => {
    const table = await tableWith(BARGE);
    vi.spyOn(table.adapter, 'setMany').mockRejectedValueOnce(new Error('disk full'));
    expect((await refusalOf(table, HIT)).plain).toContain('not confirmed');
    await table.run(HIT);
    expect((await table.stats('Barge')).hull).toBe('98/99');
  });

  test('a write that lands but reports failure is not tried again', async () => {
    const table = await tableWith(BARGE);
    const setMany = table.adapter.setMany.bind(table.adapter);
    vi.spyOn(table.adapter, 'setMany').mockImplementationOnce((entries) =>
      setMany(entries).then(() => Promise.reject(new Error('timed out'))),
    );
    expect((await table.say(HIT)).plain).toContain('not confirmed');
    expect((await table.stats('Barge')).hull).toBe('98/99');
  });

  test('endless conflicts end in a refusal', async () => {
    const table = await tableWith(BARGE);
    vi.spyOn(table.adapter, 'setMany').mockRejectedValue(new RevisionConflict());
    expect((await refusalOf(table, HIT)).plain).toContain('too busy, so nothing was done');
  });
});

test.each([
  ['cut short', 'table:table', (text) => text.slice(0, -9), 'damaged'],
  ['blank', 'table:table', () => '', 'damaged'],
  ['null', 'table:table', () => 'null', 'damaged'],
  ['false', 'table:table', () => 'false', 'damaged'],
  ['out of range', 'table:table', (text) => text.replace('"now":0', '"now":-1'), 'damaged'],
  ['holding an unknown field', 'table:table', (text) => text.replace('"clock"', '"tows":[],"clock"'), 'damaged'],
  ['under a bad revision', 'revision:table', () => '"one"', 'damaged'],
  ['from a later format', 'table:table', (text) => text.replace(/"version":\d+/, '"version":999'), 'newer release'],
])('a record that is %s is reported and left byte for byte', async (_, key, spoil, report) => {
  const table = await tableWith(BARGE);
  const { secret } = (await table.tables.read('table')).metadata;
  await table.adapter.set(key, spoil(await table.adapter.get(key)));
  for (const line of ['/ship list', '/ship add name:Kestrel', '/table delete']) {
    expect((await refusalOf(line === '/table delete' ? table.as('red') : table, line)).plain).toContain(report);
  }
  expect(table.logged).toHaveLength(3);
  expect(JSON.stringify(table.logged)).not.toContain(secret);
});

test('a game that could not be read back is never stored', async () => {
  const seat = await tableWith(BARGE);
  const before = await contents(seat.adapter);
  const table = await seat.tables.read('table');
  const [barge] = table.game.ships;
  const game = { ...table.game, ships: [{ ...barge, stats: { ...barge.stats, depth: Number.NaN } }] };
  const done = {
    player: playerAt(seat.origin.member, table),
    action: 'test',
    ships: [],
    marks: [],
    names: {},
    pinged: [],
  };
  await expect(seat.tables.commit(table, { game, line: 'Sank.' }, done)).rejects.toThrow('ship.stats.depth');
  expect(await contents(seat.adapter)).toEqual(before);
});
