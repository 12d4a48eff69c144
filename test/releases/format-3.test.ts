import { describe, expect, test } from 'vitest';
import { recordState } from '../../src/backup/keys.js';
import { primaries } from '../support/panel.js';
import { contents } from '../support/table.js';
import { storedRecord } from '../warpwar/support/campaign.js';
import { releasedFormat } from './stored.js';

const { read, STORED, gmAt } = releasedFormat(3);

test.each(['aces', 'xon'])('the %s battle opens whole, and can be undone to its start and redone', async (table) => {
  const gm = await gmAt(table);
  const { game, ledger } = STORED.get(`table:${table}`);
  expect(await gm.tables.read(table)).toMatchObject({ game, metadata: ledger });
  expect(await gm.journal()).toHaveLength(STORED.get(`revision:${table}`));
  await gm.run(...ledger.history.undo.map(() => '/undo'));
  expect((await gm.game()).ships).toEqual([]);
  await gm.run(...ledger.history.undo.map(() => '/redo'));
  expect(await gm.game()).toMatchObject(game);
});

test('a course under way is flown to its end', async () => {
  const gm = await gmAt('aces');
  await gm.as('bob').run('/fire Kestrel within:2 weapons:none');
  expect((await gm.run('/turn next step:turn', '/map show')).plain).toContain('Kestrel · 1306 · A');
});

test('the exported table and charts import whole', async () => {
  const gm = await gmAt('new');
  const { game } = JSON.parse(read('table.json'));
  await gm.upload('table import', read('table.json'));
  expect(await gm.game()).toMatchObject(game);
  const elsewhere = gm.at('other', 'another-server');
  await elsewhere.upload('weapon import', read('charts.csv'));
  expect((await elsewhere.game()).charts).toMatchObject([{ name: 'lance', brackets: game.charts[0].brackets }]);
});

test("the stored fleet loads, and a new ship can mount the server's chart", async () => {
  const gm = await gmAt('new');
  await gm.run('/fleet load name:Home Guard');
  expect((await gm.stats('Kestrel')).weapons).toBe('3xbeam(FA)+2xlance(FA/L)');
  await gm.at('other').run('/ship add Merlin stats:weapons=lance(RA)');
});

test('the campaign opens whole', async () => {
  const { version: _, ...record } = STORED.get('campaign:war:now');
  expect(await storedRecord(await gmAt('war'))).toMatchObject(record);
});

describe('games in play, with their ships stored apart', () => {
  const { STORED, gmAt } = releasedFormat(3, 'played.jsonl');
  const SCENARIOS = ['duel', 'chase', 'battle', 'dogfight', 'subs'];

  function storedGame(table) {
    const ships = STORED.get(`roster:${table}`).ids.map((id) => STORED.get(`ship:${table}:${id}`).ship);
    return { ...STORED.get(`table:${table}`).game, ships };
  }

  async function pressBlue(seat) {
    const panel = await seat.run('/play');
    const answer = await seat.press(panel, primaries(panel)[0].label);
    expect(answer.refused, answer.plain).toBe(false);
  }

  test('every key is sound', async () => {
    const records = new Map(Object.entries(await contents((await gmAt('duel')).adapter)));
    expect([...STORED.keys()].filter((key) => recordState(key, records) !== 'sound')).toEqual([]);
  });

  test.each(SCENARIOS)('%s opens whole, and can be undone to its start and redone', async (table) => {
    const gm = await gmAt(table);
    const { ledger } = STORED.get(`table:${table}`);
    expect(await gm.tables.read(table)).toMatchObject({ game: storedGame(table), metadata: ledger });
    expect(await gm.journal()).toHaveLength(STORED.get(`revision:${table}`));
    await gm.run(...ledger.history.undo.map(() => '/undo'));
    expect(await gm.adapter.keys(`ship:${table}:`)).toEqual([]);
    await gm.run(...ledger.history.undo.map(() => '/redo'));
    expect(await gm.game()).toMatchObject(storedGame(table));
  });

  test.each(SCENARIOS)('%s is played on until its clock moves', async (table) => {
    const gm = await gmAt(table);
    const { clock, ships } = storedGame(table);
    const players = ['ann', 'bob'].filter((user) => ships.some(({ owner }) => owner === user));
    for (let taps = 0; taps < 40 && (await gm.game()).clock.now === clock.now; taps++)
      await pressBlue(gm.as(players[taps % players.length]));
    expect((await gm.game()).clock.now).toBeGreaterThan(clock.now);
    expect(gm.logged).toEqual([]);
  });

  test("a ship's crew acts with it from the linked channel", async () => {
    const away = await gmAt('away');
    expect(await away.at('duel').ship('Valiant')).toMatchObject({ owner: 'ann', crew: ['cat'] });
    expect((await away.as('dan').run('/play')).plain).toContain('No ship is free');
    await pressBlue(away.as('cat'));
    expect((await away.at('duel').journal()).at(-1).user).toBe('cat');
  });

  test('the campaign opens whole, and keeps its standing orders when its live battle is fought out', async () => {
    const gm = await gmAt('war');
    const [ann, bob] = [gm.as('ann'), gm.as('bob')];
    const { version: _, ...record } = STORED.get('campaign:war:now');
    expect(await storedRecord(gm)).toMatchObject(record);
    for (const seat of [ann, bob]) await seat.press(await seat.run('/order battle'), 'Seal');
    expect((await ann.run('/order battle')).plain).toContain('Round 2');
    for (const seat of [ann, bob]) await seat.press(await seat.run('/order battle'), 'Hand over to captains');
    const { turn, midTurn, empires } = (await storedRecord(gm)).campaign;
    expect([turn, midTurn]).toEqual([3, undefined]);
    expect(empires[0].plans).toMatchObject({
      explorers: [2],
      rallies: [{ to: 1406 }],
      researchShare: 25,
      designs: [{ name: 'Raider' }],
    });
  });
});

describe('undo steps that hold only what changed, and hashed interactions', () => {
  const { gmAt } = releasedFormat(3, 'edits.jsonl');

  test('each edit is undone in its turn', async () => {
    const gm = await gmAt('table');
    const seen = [];
    for (let steps = 0; steps < 4; steps++) {
      const { note, stats } = await gm.ship('Barge');
      seen.push([stats.depth, note, stats.hull.left]);
      await gm.run('/undo');
    }
    expect(seen).toEqual([
      [5, 'Leaking', 26],
      [3, 'Leaking', 26],
      [3, undefined, 26],
      [3, undefined, 30],
    ]);
  });

  test.each([
    ['table', '102', '/ship damage Barge points:4'],
    ['war', '105', '/campaign join'],
  ])('at %s, interaction %s has counted already', async (table, id, line) => {
    const gm = await gmAt(table);
    expect((await gm.as(table === 'war' ? 'ann' : 'gm').send({ kind: 'line', line, id })).plain).toContain(
      'already done',
    );
  });
});
