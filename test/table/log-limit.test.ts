import { expect, test, vi } from 'vitest';
import { verifyAudit } from '../../src/fairness/verify.js';
import { limitTo, weigh, withFirstRelease } from '../support/kept.js';
import { contents, openHost, refusalOf, seatAt, tableWith } from '../support/table.js';

const BARGE = '/ship add name:Barge class:sub stats:hull=99';
const HIT = '/ship damage ship:Barge points:1';
const rolls = (count, expression = 'd6') => Array(count).fill(`/roll ${expression}`);
const auditIn = ({ files }) => JSON.parse(files[0].data);

async function expectWeighed(gm) {
  const { log } = (await gm.tables.read(gm.origin.table)).metadata;
  expect(log.bytes).toBe((await weigh(gm.adapter, 'journal:')).bytes);
}

test('the log keeps its latest entries, and says so where it ends', async () => {
  limitTo({ logEntries: 12 });
  const gm = await tableWith(...rolls(12));
  expect((await gm.press(await gm.run('/log'), 'Older')).plain).not.toContain('no longer kept');
  await gm.run(...rolls(8));
  expect((await gm.journal()).map(({ roll }) => roll.number)).toEqual([9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20]);
  expect((await weigh(gm.adapter, 'journal:')).count).toBe(12);
  const first = await gm.run('/log');
  expect(first.plain).not.toContain('no longer kept');
  expect(await gm.press(first, 'Older')).toMatchObject({
    plain: expect.stringContaining('Older entries are no longer kept'),
    labels: ['Latest', 'As a file'],
  });
  expect((await gm.run('/fair luck')).plain).toMatch(/Luck over 12 dice.*still in the log/s);
});

test('a heavy entry pushes out as many light ones as it must, and amendments are weighed too', async () => {
  limitTo({ logBytes: 30_000 });
  const gm = await tableWith(...rolls(100), BARGE, HIT, '/undo', '/redo', '/undo');
  await gm.press(await gm.run('/roll 5d6 secret:true'), 'Reveal');
  await expectWeighed(gm);
  for (const line of ['/roll 1000d6', '/redo', '/roll 1000d6', '/roll d6']) {
    await gm.run(line);
    expect((await weigh(gm.adapter, 'journal:')).bytes).toBeLessThanOrEqual(30_000);
    await expectWeighed(gm);
  }
});

test('an action on a full log makes one more read, one commit and no scan, and rewrites no entry', async () => {
  limitTo({ logEntries: 5 });
  const gm = await tableWith(BARGE, ...rolls(10));
  const [get, keys, setMany] = ['get', 'keys', 'setMany'].map((method) => vi.spyOn(gm.adapter, method));
  await gm.run('/roll d6');
  expect(get.mock.calls.flat().filter((key) => key.startsWith('journal:'))).toEqual(['journal:table:0000000007']);
  expect(keys).not.toHaveBeenCalled();
  expect(setMany).toHaveBeenCalledOnce();
  expect(setMany.mock.calls[0][0].filter(({ key }) => key.startsWith('journal:'))).toMatchObject([
    { key: 'journal:table:0000000007', value: 'null' },
    { key: 'journal:table:0000000012' },
  ]);
});

test('a damaged old entry goes in its turn, and does not stop play', async () => {
  limitTo({ logEntries: 3 });
  const gm = await tableWith(...rolls(3));
  await gm.adapter.set('journal:table:0000000001', '{');
  await gm.run('/roll d6');
  expect(await gm.journal()).toHaveLength(3);
});

test('an action that has left the log is still undone and redone, by those who could before', async () => {
  limitTo({ logEntries: 3 });
  const gm = await tableWith(BARGE);
  await gm.as('red').run(HIT, ...rolls(5));
  expect((await refusalOf(gm.as('blue'), '/undo')).plain).toContain("someone else's action");
  expect((await gm.as('red').run('/undo')).plain).toContain('Barge takes 1 point');
  expect((await gm.stats('Barge')).hull).toMatch(/^99/);
  await gm.as('red').run(...rolls(5), '/redo');
  expect((await gm.stats('Barge')).hull).toBe('98/99');
  expect((await weigh(gm.adapter, 'journal:')).count).toBe(3);
});

test('the buttons of a roll that has left the log say so', async () => {
  limitTo({ logEntries: 2 });
  const gm = await tableWith();
  const secret = await gm.run('/roll d6 secret:true');
  await gm.run(...rolls(2));
  expect((await refusalOf(gm, () => gm.press(secret, 'Reveal'))).plain).toContain("no longer in this table's log");
});

test('an audit names the rolls that it no longer holds, and any other gap still fails it', async () => {
  limitTo({ logEntries: 5 });
  const gm = await tableWith(...rolls(12));
  const revealed = await gm.run('/fair reveal');
  const audit = auditIn(revealed);
  expect(revealed.plain).toContain('Rolls 1 to 7 were no longer kept');
  expect(verifyAudit(audit, undefined)).toMatchObject({ problems: [], rolls: 5, dropped: { first: 1, last: 7 } });
  const problems = (changes) => verifyAudit({ ...audit, ...changes }, undefined).problems;
  expect(problems({ actions: audit.actions.slice(1) })).toEqual(['Roll 8 is missing.']);
  expect(problems({ dropped: undefined })).toEqual(['Roll 1 to roll 7 are missing.']);
  expect(problems({ dropped: { first: 1, last: 8 } })).toEqual(['Roll 8 appears twice.']);

  await gm.run(...rolls(4));
  const again = auditIn(await gm.press(await gm.run('/fair show'), 'Last audit file'));
  expect(again).toMatchObject({ rolls: 12, dropped: { first: 1, last: 12 }, actions: [] });
  expect(verifyAudit(again, undefined).problems).toEqual([]);
  expect(auditIn(await gm.run('/fair reveal'))).not.toHaveProperty('dropped');
});

test("the first release's table sheds its before-images and its excess as it is played, and keeps its undo", async () => {
  const gm = seatAt(await withFirstRelease(openHost()), { table: 'aces' });
  const game = await gm.game();
  await gm.run('/roll d6');
  const entries = Object.entries(await contents(gm.adapter)).filter(([key]) => key.startsWith('journal:'));
  expect(entries.filter(([, text]) => 'before' in JSON.parse(text))).toEqual([]);
  expect(await gm.adapter.keys('channel:')).toEqual(['channel:server:aces']);
  await expectWeighed(gm);

  limitTo({ logEntries: 4 });
  await gm.run('/roll d6', ...Array(12).fill('/undo'));
  expect((await gm.game()).ships).toEqual([]);
  await gm.run(...Array(12).fill('/redo'));
  expect(await gm.game()).toEqual(game);
  expect((await weigh(gm.adapter, 'journal:')).count).toBe(4);
  await expectWeighed(gm);
});

test('a long log from before the limits catches up twenty entries an action', async () => {
  const gm = await tableWith(...rolls(150));
  const record = await gm.store.get('table:table');
  await gm.adapter.set('table:table', JSON.stringify({ ...record, ledger: { ...record.ledger, log: undefined } }));
  limitTo({ logEntries: 60 });
  await gm.run('/roll d6');
  expect((await weigh(gm.adapter, 'journal:')).count).toBeGreaterThan(120);
  await gm.run(...rolls(4));
  expect((await weigh(gm.adapter, 'journal:')).count).toBe(60);
  await expectWeighed(gm);
});
