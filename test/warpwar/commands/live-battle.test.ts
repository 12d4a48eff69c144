import { expect, test } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { battleWith, playersWith, writtenBy } from '../support/live.js';
import { ratings, ship } from '../support/state.js';

const DUEL = [
  ship('red', 1, 909, 'PD6 B4 S2', { name: 'Lancer' }),
  ship('blue', 1, 909, 'PD5 B3 S2', { name: 'Mace' }),
];
const blueShip = async (gm) => (await gm.campaign()).ships.find(({ owner }) => owner === 'blue');
const roundsFought = async (gm) => (await gm.campaign()).midTurn.battles[0].rounds.length;

test('two players fight a battle to its end, and are pointed to the report', async () => {
  const { gm, red, blue } = await battleWith(DUEL);
  const opening = await red.run('/order battle');
  expect(opening).toMatchObject({
    audience: 'private',
    labels: ['Seal', 'Order Lancer', 'Hand over to captains', 'Report so far'],
  });
  expect(opening.plain).toMatch(/^Round 1 at 0909 awaits your orders/);
  expect(opening.plain).toContain('Lancer (Red 1) · PD6 B4 S2');
  expect(opening.plain).toContain('Blue 1 · warpship');
  expect(opening.plain).not.toMatch(/Mace|PD5/);

  const written = await red.run('/order battle drive:0');
  expect(written.plain).toContain('attack, drive 0, beam 4 at Blue 1, screen 2');
  expect((await red.press(written, 'Seal')).plain).toMatch(/^Round 1 at 0909 is sealed/);
  // Equal drives, both attacking: hit +2, so beam 4 does 6 of Mace's 10 points.
  const second = await blue.run('/order battle drive:0 beam:0 screen:0 seal:round');
  expect(second.plain).toMatch(/^Round 2 at 0909 awaits your orders\nRound 1\n/);
  const seen = await red.run('/order battle');
  expect(seen.plain).toContain('Blue 1 · warpship, 6 hits taken');

  await blue.run('/order battle drive:0 beam:0 screen:0 seal:round');
  const end = await red.press(await red.press(seen, 'Repeat last round'), 'Seal');
  expect(end.plain).toMatch(/^The battle at 0909 is over, and turn 1 is done/);
  expect(await gm.campaign()).toMatchObject({ turn: 2, ships: [{ name: 'Lancer', now: ratings('PD6 B4 S2') }] });
  expect((await red.press(end, 'My report')).plain).toContain('0909');
  expect((await red.run('/order battle')).plain).toBe('No battle waits on you');
});

test('nothing shows whether or what the other side has written', async () => {
  const { red, blue } = await battleWith(DUEL);
  const look = async () => [await red.run('/order battle'), await red.run('/order battle drive:1')];
  await look();
  const before = await look();
  await blue.run('/order battle tactic:retreat seal:round');
  expect(await look()).toEqual(before);
});

test('a sealed order can be changed until the round is fought', async () => {
  const { gm, red, blue } = await battleWith(DUEL);
  await red.run('/order battle drive:0 seal:round');
  expect((await red.run('/order battle drive:0 beam:1')).plain).toMatch(/^Round 1 at 0909 is sealed/);
  await blue.run('/order battle drive:0 beam:0 screen:0 seal:round');
  expect((await red.run('/order battle')).plain).toContain('3 hits taken');
  expect(await roundsFought(gm)).toBe(1);
});

test.each([
  ['Seal', 'Unseal'],
  ['Hand over to captains', 'Take command'],
])('%s is taken back by %s', async (give, takeBack) => {
  const { gm, red, blue } = await battleWith(DUEL);
  await red.press(await red.press(await red.run('/order battle'), give), takeBack);
  await blue.run('/order battle seal:round');
  expect(await roundsFought(gm)).toBe(0);
});

test('after a hand-over the other side fights on without waiting, and a second one ends the turn', async () => {
  const { gm, red, blue } = await battleWith([ship('red', 1, 909, 'PD2 B1'), ship('blue', 1, 909, 'PD9 B3 S6')]);
  await red.run('/order standing retreat:100');
  const handed = await red.press(await red.run('/order battle'), 'Hand over to captains');
  expect(handed.plain).toMatch(/^Your captains have the battle at 0909/);
  await blue.run('/order battle beam:0 seal:round');
  const third = await blue.run('/order battle beam:0 seal:round');
  expect(third.plain).toMatch(/^Round 3 at 0909 awaits/);
  expect((await blue.press(third, 'Hand over to captains')).plain).toMatch(/turn 1 is done/);
  expect(await gm.campaign()).not.toHaveProperty('midTurn');
});

test('against a computer player each sealed round is fought at once', async () => {
  const guard = ship('blue', 1, 1818, 'PD2 B1', { warp: false });
  const { red } = await battleWith([ship('red', 1, 1818, 'PD40 B1 S30'), guard], {
    empires: { blue: { computer: true } },
  });
  const answer = await red.run('/order battle drive:0 beam:0 seal:round');
  expect(answer.plain).toMatch(/^Round 2 at 1818 awaits your orders\nRound 1\n/);
});

test('buttons and forms from another round or turn are refused', async () => {
  const { red, blue } = await battleWith(DUEL);
  const first = await red.run('/order battle');
  const form = await red.press(first, 'Order Lancer');
  for (const player of [red, blue]) await player.run('/order battle drive:0 beam:0 seal:round');
  const second = await red.run('/order battle');
  for (const label of ['Seal', 'Order Lancer', 'Hand over to captains']) {
    expect((await refusalOf(red, () => red.press(first, label))).plain).toContain('Round 1 at 0909 has been fought');
  }
  await refusalOf(red, () => red.submit(form, { drive: '1' }));

  for (const player of [red, blue]) await player.run('/order battle tactic:diplomacy seal:round');
  await refusalOf(red, () => red.press(second, 'Repeat last round'));
  // The same hex is in round 1 again, a turn later.
  await red.as('gm').run('/campaign resolve turn:2');
  expect((await red.run('/order battle')).plain).toMatch(/^Round 1 at 0909/);
  expect((await refusalOf(red, () => red.press(first, 'Seal'))).plain).toContain('That battle at 0909 is over');
});

test('a truce becomes an alliance when both sides stand ready to ally', async () => {
  const { gm, red, blue } = await battleWith(DUEL);
  for (const player of [red, blue]) await player.run('/order standing diplomacy:ally');
  expect((await red.run('/order battle tactic:diplomacy seal:round')).plain).toContain('diplomacy, drive 0, screen 2');
  await blue.run('/order battle tactic:diplomacy seal:round');
  expect(await gm.campaign()).toMatchObject({ turn: 2, alliances: [['red', 'blue']] });
  expect((await blueShip(gm)).now).toEqual(ratings('PD5 B3 S2'));
});

test('with two battles, a ship’s name picks its own, and the turn waits on the other', async () => {
  const far = [ship('red', 2, 1212, 'PD4 B2', { name: 'Dart' }), ship('blue', 2, 1212, 'PD4 B2')];
  const { gm, red, blue } = await battleWith([...DUEL, ...far]);
  const first = await red.run('/order battle');
  expect(first.plain).toContain('Your orders are also awaited at 1212.');
  expect((await red.press(first, 'Battle at 1212')).plain).toContain('Dart');
  await blue.run('/order battle hex:1212 tactic:diplomacy seal:round');
  const over = await red.run('/order battle ship:dart tactic:diplomacy seal:round');
  expect(over.plain).toMatch(/^Your fight at 1212 is over[\s\S]*awaited at 0909/);
  expect(over.labels).toEqual(['Battle at 0909', 'Hand over all']);
  expect((await refusalOf(red, '/order battle hex:1212 drive:1')).plain).toContain('Give 0909');
  expect((await gm.campaign()).turn).toBe(1);
});

test('a ship’s form has the parts that it can use, and opens with its order', async () => {
  const { gm, red } = await battleWith(DUEL);
  const form = await red.press(await red.run('/order battle'), 'Order Lancer');
  expect(form.form.inputs.map(({ name }) => name)).toEqual(['tactic', 'drive', 'beam', 'screen']);
  const saved = await red.submit(form, { tactic: 'D', drive: '3' });
  expect(saved.plain).toContain('dodge, drive 3, beam 3 at Blue 1');
  const [before, again] = [await writtenBy(gm, 'red'), await red.press(saved, 'Order Lancer')];
  await red.submit(again);
  expect(await writtenBy(gm, 'red')).toEqual(before);
  expect((await refusalOf(red, () => red.submit(again, { tactic: 'ram' }))).plain).toContain('What you typed');
  expect((await red.submit(form)).plain).toContain('attack, drive 0, beam 4 at Blue 1, screen 2');
});

test('Repeat last round names the ships that can no longer do it', async () => {
  const { red, blue } = await battleWith([ship('red', 1, 909, 'PD3 B1 T1 M1'), ship('blue', 1, 909, 'PD9 B1 S9')]);
  await blue.run('/order battle seal:round drive:0 beam:0');
  const second = await red.run('/order battle missiles:1 seal:round');
  expect((await red.press(second, 'Repeat last round')).plain).toMatch(/W1 can no longer do the same[\s\S]*↳ no order/);
});

test('with automatic battles, or none under way, there is nothing to order', async () => {
  const { red } = await playersWith({ ships: DUEL });
  expect((await red.run('/order battle')).plain).toMatch(/^The captains fight/);
  expect((await refusalOf(red, '/order battle drive:1')).plain).toContain('/order standing');
  const live = await playersWith({ ships: DUEL, rules: { battles: 'live' } });
  expect((await refusalOf(live.red, '/order battle seal:round')).plain).toContain('You have no battle to fight.');
});

test('while a turn is fought, its orders are called closed, not missing, and the map is dated to it', async () => {
  const { gm, red } = await playersWith({ ships: DUEL, rules: { battles: 'live' } });
  await red.run('/order build PD5');
  await gm.run('/campaign resolve');
  for (const line of ['/order list', '/order build PD5', '/campaign ready']) {
    expect(await refusalOf(red, line)).toMatchObject({
      plain: expect.stringMatching(/^Turn 1 is being fought, so its orders are closed/),
      labels: ['My battles'],
    });
  }
  expect((await red.run('/campaign map')).plain).toMatch(/^Red's map during turn 1/);
});
