import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';
import { battleWith, playersWith } from '../support/live.js';
import { ship } from '../support/state.js';

const DUEL = [ship('red', 1, 909, 'PD6 B4 S2'), ship('blue', 1, 909, 'PD5 B3 S2')];
const THREE = { seats: ['red', 'blue', 'green'] };
const dmsOf = ({ notices = [] }) => notices.filter(({ to }) => to);

test.each([
  ['permissions', /Give it View Channel, Send Messages/],
  ['private-thread', /Mention the bot in this private thread/],
  ['no-bot', /must invite the bot/],
])('where the bot cannot post (%s), each step says so with the fix', async (cannotPost, fix) => {
  const gm = await tableWith();
  for (const [seat, line] of [
    [gm, '/campaign create deadline:24h'],
    [gm.as('ann'), '/campaign join'],
    [gm, '/campaign status'],
    [gm, '/campaign start'],
    [gm, '/campaign deadline every:2d'],
    [gm.as('ann'), '/campaign status'],
  ]) {
    const { plain } = await seat.send({ kind: 'line', line, cannotPost });
    expect(plain, line).toContain('The bot cannot post here, so deadlines will pass unannounced');
    expect(plain, line).toMatch(fix);
  }
  expect((await gm.run('/campaign status')).plain).not.toContain('cannot post');
});

test('the warning is only for a campaign that would post by itself', async () => {
  const gm = await tableWith();
  const say = async (seat, line) => (await seat.send({ kind: 'line', line, cannotPost: 'permissions' })).plain;
  expect(await say(gm, '/campaign create')).not.toContain('cannot post');
  expect(await say(gm, '/campaign deadline every:1h')).toContain('cannot post');
  expect(await say(gm.at('live'), '/campaign create battles:live')).toContain('live battles will end unannounced');
});

test('each way of taking a seat in a live campaign tries a DM, and says what to do if it is refused', async () => {
  const gm = await tableWith();
  const trial = (to, words) => [{ to, ifRefused: { audience: 'private', text: expect.stringMatching(words) } }];
  const replace = (player, user) => gm.send({ kind: 'command', name: 'campaign replace', options: { player, user } });
  expect(dmsOf(await gm.run('/campaign create battles:live'))).toMatchObject(trial('gm', /cannot DM you.*Privacy/s));
  expect(dmsOf(await gm.as('ann').run('/campaign join'))).toMatchObject(trial('ann', /cannot DM you/));
  expect(dmsOf(await replace('blue', 'bob'))).toMatchObject(trial('bob', /cannot DM Blue's player/));
  await gm.run('/campaign start computers:1');
  expect(dmsOf(await replace('green', 'cy'))).toMatchObject(trial('cy', /cannot DM Green's player/));
  expect(dmsOf(await gm.run('/campaign pings on:false'))).toEqual([]);
  expect(dmsOf(await gm.run('/campaign pings on:true'))).toMatchObject(trial('gm', /cannot DM you/));
  expect(dmsOf(await gm.at('auto').run('/campaign create'))).toEqual([]);
});

test('a refused summons is announced without telling whose it was', async () => {
  const { gm } = await playersWith({ ships: DUEL, rules: { battles: 'live' }, ...THREE });
  const [red, blue, ...others] = dmsOf(await gm.run('/campaign resolve'));
  expect([red.to, blue.to, others]).toEqual(['red', 'blue', []]);
  expect(red.ifRefused).toEqual(blue.ifRefused);
  expect(red.ifRefused.audience).toBe('public');
  expect(red.ifRefused.text).not.toMatch(/\bred|blue|0909|<@/i);
});

test.each(['/campaign pings on:false', '/table pings on:false'])('a nudge tells the truth after %s', async (line) => {
  const { red, blue, green } = await playersWith(THREE);
  await blue.run(line);
  await green.run('/campaign ready');
  expect((await refusalOf(red, '/campaign nudge')).plain).toMatch(/^Nobody can be nudged: Blue has turned pings off/);
  await green.run('/campaign ready ready:false');
  const nudged = await red.run('/campaign nudge');
  expect(nudged.plain).toMatch(/^Nudged Green .*\nNot nudged: Blue has turned pings off/);
  expect(nudged.notices.map(({ pings }) => pings)).toEqual([['green']]);
});

test('a nudge during a battle reads the same whoever is fighting', async () => {
  const texts = [];
  for (const [foe, told] of [
    ['blue', ['red']],
    ['gold', ['red', 'gold']],
  ]) {
    const ships = [DUEL[0], ship(foe, 1, 909, 'PD5 B3')];
    const { blue, green } = await battleWith(ships, { seats: [...THREE.seats, 'gold'] });
    await blue.run('/table pings on:false');
    const nudged = await green.run('/campaign nudge');
    expect(dmsOf(nudged).map(({ to }) => to)).toEqual(told);
    texts.push(nudged.text.replace(/<t:.*>/, ''));
  }
  expect(texts[0]).toBe(texts[1]);
  expect(texts[0]).toContain('Not nudged: Blue');
});

test('a new turn does not ping whoever has just acted, unless that would show who fought', async () => {
  const { red, blue } = await playersWith();
  await red.run('/campaign ready');
  expect((await blue.run('/campaign ready')).notices[0].pings).toEqual(['red']);
  const live = await battleWith(DUEL);
  await live.red.run('/order battle seal:battle');
  expect((await live.blue.run('/order battle seal:battle')).notices.at(-1).pings).toEqual(['red', 'blue']);
});
