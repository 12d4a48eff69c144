import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';
import { storedRecord } from '../support/campaign.js';

const seatsOf = ({ players }) => players.map(({ seat, user }) => `${seat}:${user ?? 'computer'}`);

test('create and start need no option, and give one person a computer to play against', async () => {
  const gm = await tableWith('/campaign create');
  const begun = await gm.run('/campaign start');
  const { campaign, ...record } = await storedRecord(gm);
  expect(seatsOf(record)).toEqual(['red:gm', 'blue:computer']);
  expect(campaign).toMatchObject({ turn: 1, grid: { columns: 20, rows: 20 } });
  expect(campaign.empires.map(({ computer }) => computer)).toEqual([false, true]);
  expect(begun.notices).toMatchObject([{ pings: [], labels: ['My report', 'My orders', 'Ready'] }]);
  expect((await gm.press(begun.notices[0], 'My report')).audience).toBe('private');
});

test('the dice are committed to before the galaxy is rolled', async () => {
  const gm = await tableWith();
  const { footnote } = await gm.run('/campaign create');
  const { secret } = await storedRecord(gm);
  expect(footnote).toContain(createHash('sha256').update(Buffer.from(secret, 'hex')).digest('hex'));
  expect(secret).not.toBe((await gm.tables.read('table')).metadata.secret);
});

test('whoever creates the campaign on a table with no GM becomes one, and nobody else may start it', async () => {
  const ann = (await tableWith()).as('ann');
  const open = await ann.run('/campaign create');
  expect(open.plain).toContain("@ann is now this table's GM.");
  await ann.as('bob').press(open, 'Join');
  expect((await refusalOf(ann, () => ann.as('bob').press(open, 'Start'))).plain).toMatch(/Only a GM/);
  await ann.press(open, 'Start');
  expect(seatsOf(await storedRecord(ann))).toEqual(['red:ann', 'blue:bob']);
});

test("a player cannot create one over a GM's head", async () => {
  const gm = await tableWith('/ship add Kestrel');
  expect((await refusalOf(gm.as('ann'), '/campaign create')).plain).toMatch(/Only a GM can create/);
});

test('seats run out at the number given, and the computer takes those left empty', async () => {
  const gm = await tableWith('/campaign create players:3');
  await gm.as('ann').run('/campaign join');
  expect((await refusalOf(gm.as('ann'), '/campaign join')).plain).toMatch(/You are Blue already/);
  await gm.as('bob').run('/campaign join');
  expect((await refusalOf(gm.as('cat'), '/campaign join')).plain).toMatch(/All 3 seats are taken/);
  await gm.as('ann').run('/campaign resign');
  await gm.run('/campaign start');
  expect(seatsOf(await storedRecord(gm))).toEqual(['red:gm', 'blue:computer', 'green:bob']);
  expect((await refusalOf(gm.as('cat'), '/campaign join')).plain).toMatch(/has started/);
});

test.each([
  ['/campaign create players:1', /from 2 to 8/],
  ['/campaign create players:9', /from 2 to 8/],
  ['/campaign create hexes:399', /from 400 to 4,000/],
  ['/campaign create hexes:4001', /from 400 to 4,000/],
  ['/campaign create deadline:soon', /90m, 24h or 3d/],
  ['/campaign create deadline:1m', /from 2 minutes to 30 days/],
  ['/campaign create deadline:31d', /from 2 minutes to 30 days/],
  ['/campaign start', /has no campaign/],
  ['/order list', /has no campaign/],
])('%s is refused', async (line, reason) => {
  expect((await refusalOf(await tableWith(), line)).plain).toMatch(reason);
});

test.each([
  ['90m', 90],
  ['36', 2160],
  ['1.5 hours', 90],
  ['2D', 2880],
  ['1w', 10_080],
])('a deadline of %s is %i minutes', async (typed, minutes) => {
  const gm = await tableWith(`/campaign create deadline:${typed}`);
  expect((await storedRecord(gm)).clock.allowed).toBe(minutes * 60_000);
});

test('a start must come to 2 to 8 players', async () => {
  const gm = await tableWith('/campaign create');
  for (const computers of [0, 8])
    expect((await refusalOf(gm, `/campaign start computers:${computers}`)).plain).toMatch(/computers from 1 to 7/);
  await gm.run('/campaign start computers:7');
  const { grid, empires } = (await storedRecord(gm)).campaign;
  expect(empires).toHaveLength(8);
  expect(Math.abs(grid.columns * grid.rows - 800)).toBeLessThan(20);
});

test('the 1993 options are copied at the start, and a later change does not reach the campaign', async () => {
  const gm = await tableWith('/campaign create battles:live turns:30', '/table rule warpwar.fighters tubes');
  await gm.run(
    '/table rule warpwar.last-report no',
    '/campaign start',
    '/table rule warpwar.supply yes',
    '/undo',
    '/undo',
  );
  expect((await storedRecord(gm)).campaign.rules).toEqual({
    battles: 'live',
    lastTurn: 30,
    lastReport: false,
    siegeOdds: 4,
    fighters: 'tubes',
    extraBeams: false,
    staggeredTech: false,
    supply: false,
  });
});

test('a referee has no seat, and cannot take one', async () => {
  const gm = await tableWith('/campaign create referee:true');
  expect((await refusalOf(gm, '/campaign join')).plain).toMatch(/referee cannot play/);
  await gm.run('/campaign start');
  expect((await refusalOf(gm, '/campaign replace player:red user:gm')).plain).toMatch(/seen the whole galaxy/);
  expect((await refusalOf(gm, '/order list')).plain).toMatch(/referee has no seat/);
});

test('a campaign under way is never replaced, and a finished one only on request', async () => {
  const gm = await tableWith('/campaign create', '/campaign start', '/campaign resolve');
  expect((await refusalOf(gm, '/campaign create replace:true')).plain).toMatch(/has a campaign already/);
  const confirm = await gm.run('/campaign end');
  await gm.press(confirm, 'End it');
  await gm.press(await refusalOf(gm, '/campaign create players:3'), 'Replace it');
  expect(await gm.adapter.keys('campaign:')).toEqual(['campaign:table:now']);
  expect((await refusalOf(gm, () => gm.press(confirm, 'End it'))).plain).toMatch(/earlier campaign/);
});

test("a server's 26th campaign is refused, but one can replace another, and other servers are not counted", async () => {
  const gm = await tableWith('/campaign create', '/campaign start');
  for (let count = 1; count < 25; count++) await gm.at(`channel${count}`).run('/campaign create');
  expect((await refusalOf(gm.at('one-more'), '/campaign create')).plain).toMatch(/can keep 25 campaigns/);
  await gm.at('elsewhere', 'other-server').run('/campaign create');
  await gm.press(await gm.run('/campaign end'), 'End it');
  await gm.run('/campaign create replace:true');
});

test('/table delete takes the campaign, its reports and its deadline with it, even if it is damaged', async () => {
  const gm = await tableWith('/campaign create deadline:24h', '/campaign start', '/campaign resolve');
  await gm.adapter.set('campaign:table:now', '{"version":1');
  expect((await refusalOf(gm, '/campaign status')).plain).toMatch(/damaged/);
  const confirm = await gm.run('/table delete');
  expect(confirm.plain).toContain('campaign goes too');
  await gm.press(confirm, 'Delete everything');
  expect(await gm.adapter.keys('')).toEqual(['revision:campaign:table', 'revision:table']);
});

test.each([
  ['warpwar.siege no', undefined],
  ['warpwar.siege-odds 9', 9],
])('after /table rule %s, a new campaign has siege odds of %s', async (rule, odds) => {
  const gm = await tableWith(`/table rule ${rule}`, '/campaign create', '/campaign start');
  expect((await storedRecord(gm)).campaign.rules.siegeOdds).toBe(odds);
});
