import { expect, test } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { battleWith, labelsFor, writtenBy } from '../support/live.js';
import { ship } from '../support/state.js';

const FOE = ship('blue', 1, 909, 'PD5 B3 S2');
const FOES = [FOE, ship('blue', 2, 909, 'PD5 B3 S2')];
const LANCER = ship('red', 1, 909, 'PD6 B3 S2 T2 M6', { name: 'Lancer' });
const STAR = { worlds: [{ hex: 909, yield: 5, stock: 0 }] };
const BLANK = { tag: 'red-1', tactic: 'attack', drive: 0, screen: 0, beams: [], missiles: [] };
const beam = (power, target = 'blue-1', place = 0) => ({ beam: place, power, target });
const missile = (drive, target = 'blue-1') => ({ drive, target });

test.each([
  ['tactic:attack', { beams: [beam(3)], screen: 2, drive: 1 }],
  ['drive:2', { drive: 2, beams: [beam(3)], screen: 1 }],
  ['tactic:dodge screen:2 drive:3', { tactic: 'dodge', drive: 3, beams: [beam(1)], screen: 2 }],
  ['beam:0', { screen: 2, drive: 4 }],
  ['drive:1 beam:1 screen:1', { drive: 1, beams: [beam(1)], screen: 1 }],
  ['tactic:retreat', { tactic: 'retreat', drive: 6 }],
  ['tactic:retreat drive:5', { tactic: 'retreat', drive: 5, screen: 1 }],
  ['tactic:retreat target:blue', { tactic: 'retreat', drive: 3, beams: [beam(3)] }],
  ['tactic:diplomacy', { tactic: 'diplomacy', screen: 2 }],
  ['missiles:3 4', { drive: 4, missiles: [missile(3), missile(4)] }],
  ['drive:2 · 4 power left missiles:３, 40', { drive: 2, missiles: [missile(3), missile(40)] }],
])('PD6 B3 S2 T2 M6 reads %s', async (typed, order) => {
  const { gm, red } = await battleWith([LANCER, FOE]);
  await red.run(`/order battle ${typed}`);
  expect(await writtenBy(gm, 'red')).toEqual([{ ...BLANK, ...order }]);
});

test.each([
  ['drive:4 beam:3 target:blue-1', 'Lancer has PD6, and that needs 7'],
  ['drive:fast', 'drive cannot be “fast”'],
  ['beam:-1', 'beam cannot be “-1”'],
  ['beam:,', 'beam cannot be “,”'],
  ['beam:4 target:blue-1', 'rated 3'],
  ['beam:1 at blue-1, 1 at blue-2', 'one target a round'],
  ['missiles:1 2 3 at blue-2', 'T2 and M6'],
  ['missiles:3 screen:1 target:blue-2', 'uses no beam or screen'],
  ['drive:1', 'Name blue-1 or blue-2'],
  ['target:blue', 'Fire at blue-1 or blue-2'],
  ['target:red-1', 'not an enemy'],
  ['target:green-1 beam:0', 'Fire at blue-1 or blue-2'],
  ['ship:Lancet drive:1', 'Did you mean Lancer?'],
  ['ship:fighters drive:1', 'Give ship: Lancer'],
  ['ship:Homebody drive:1', 'is fighting at 0909'],
  ['launch:1', 'no fighters'],
])('%s is refused', async (typed, cause) => {
  const { red } = await battleWith([LANCER, ship('red', 2, 303, 'PD1', { name: 'Homebody' }), ...FOES]);
  expect((await refusalOf(red, `/order battle ${typed}`)).plain).toContain(cause);
});

test.each([
  ['2 at Blue 2, 3 at blue-1', [beam(3, 'blue-1', 1), beam(2, 'blue-2', 0)]],
  ['0 3 at blue-2,', [beam(3, 'blue-2', 1)]],
  ['5 blue-2', [beam(3, 'blue-2', 1), beam(2, 'blue-2', 0)]],
  ['1>blue1, 3>blue2', [beam(3, 'blue-2', 1), beam(1, 'blue-1', 0)]],
])('beams B2 B3 are given %s', async (typed, beams) => {
  const { gm, red } = await battleWith([ship('red', 1, 909, 'PD5 B2 B3'), ...FOES], { rules: { extraBeams: true } });
  await red.run(`/order battle beam:${typed}`);
  expect((await writtenBy(gm, 'red'))[0].beams).toEqual(beams);
});

test('several ships take one order, keep their last target, and can be given back to their captains', async () => {
  const { gm, red, blue } = await battleWith([LANCER, ship('red', 2, 909, 'PD2 B1'), ...FOES]);
  expect((await refusalOf(red, '/order battle drive:1')).plain).toContain('Give ship: Lancer, W2 or all');
  await red.run('/order battle ship:all drive:0 beam:1 target:blue-2 seal:round');
  await blue.run('/order battle ship:W1, blue-2 drive:0 beam:0 seal:round');
  await red.run('/order battle ship:all drive:1', '/order battle ship:Lancer tactic:captain');
  expect(await writtenBy(gm, 'red')).toEqual([{ ...BLANK, tag: 'red-2', drive: 1, beams: [beam(1, 'blue-2')] }]);
});

test('a carrier drops a systemship and picks it up again', async () => {
  const guard = ship('red', 2, 909, 'PD3 B2 S1', { name: 'Guard', warp: false, aboard: 1 });
  const { gm, red, blue } = await battleWith([ship('red', 1, 909, 'PD4 S2 SR1', { name: 'Mule' }), guard, FOE], STAR);
  expect(await labelsFor(red, 'order battle', 'drop')).toEqual(['Guard · 0909 · PD3 B2 S1']);
  expect((await red.run('/order battle drop:guard seal:round')).plain).toContain('dodge, drive 0, drop Guard');
  await blue.run('/order battle beam:0 seal:round');
  await red.run('/order battle ship:Mule pick-up:Guard tactic:retreat');
  expect((await red.run('/order battle ship:Guard drive:1 seal:round')).plain).toContain('attack, drive 1, screen 1');
  await blue.run('/order battle beam:0 seal:round');
  const [mule, cargo] = (await gm.campaign()).ships.filter(({ owner }) => owner === 'red');
  expect(mule.hex).not.toBe(909);
  expect(cargo).toMatchObject({ aboard: 1, hex: mule.hex });
});

test('fighters are launched, attack together or apart, and are recovered', async () => {
  const ships = [ship('red', 1, 909, 'PD4 B2 L1 F2'), ship('blue', 1, 909, 'PD20 B1')];
  const { red, blue } = await battleWith(ships, { rules: { fighters: 'tubes' } });
  const fight = () => blue.run('/order battle drive:2 beam:0 seal:round');
  await fight();
  const flying = await red.run('/order battle launch:2 seal:round');
  expect(flying.plain).toContain('2 fighters (Red 2, Red 3)');
  await red.submit(await red.press(flying, 'Order fighters'), { drive: '2' });
  expect((await refusalOf(red, '/order battle ship:red-3 target:blue-1')).plain).toContain('needs a drive');
  await red.run('/order battle ship:Red 3 drive:9', '/order battle beam:0 seal:round');
  await fight();
  // One is at the target's drive, for 2 + 2. The other is 7 above it, and misses.
  expect((await red.run('/order battle')).plain).toContain('4 hits taken');
  await fight();
  const home = await red.run('/order battle ship:fighters drive:9', '/order battle recover:2 seal:round');
  expect(home.plain).toContain('W1 (Red 1) · PD4 B2 L1 F2');
});

test('in the systemship form a fighter takes two drives, and a beam splits against fighters', async () => {
  const ships = [ship('red', 1, 909, 'PD4 L1 F2'), FOE];
  const { gm, red, blue } = await battleWith(ships, { rules: { fighters: 'systemship' } });
  await blue.run('/order battle beam:0 seal:round');
  await red.run('/order battle launch:2 seal:round', '/order battle ship:red-2 drive:3 5');
  expect(await writtenBy(gm, 'red')).toMatchObject([{ tag: 'red-2', missiles: [missile(3), missile(5)] }]);
  await blue.run('/order battle beam:1 at red-2, 2 at red-3');
  expect((await writtenBy(gm, 'blue'))[0].beams).toEqual([beam(2, 'red-3'), beam(1, 'red-2')]);
});

test('suggestions show the power left, and leave out what the ship cannot afford', async () => {
  const { red } = await battleWith([LANCER, ...FOES]);
  const labels = (focused, options) => labelsFor(red, 'order battle', focused, options);
  expect(await labels('beam', { drive: '4 · 2 power left' })).toEqual([
    '2 · 0 power left',
    '1 · 1 power left',
    '0 · 2 power left',
  ]);
  expect(await labels('drive', { beam: '3', screen: '2' })).toEqual(['0 · 1 power left', '1 · 0 power left']);
  expect(await labels('missiles', { drive: '1', missiles: '3 4' })).toEqual(['3 4 · 2 missiles, 3 power left']);
  expect(await labels('screen', { screen: 'lots' })).toEqual([]);
  expect(await labels('target')).toEqual(['blue-1 · warpship', 'blue-2 · warpship']);
  expect(await labels('ship')).toEqual(['Lancer · 0909 · PD6 B3 S2 T2 M6']);
  expect(await labels('hex')).toEqual(['0909 · round 1']);
  expect(red.logged).toEqual([]);
});

test('a large fleet’s buttons and the fullest form stay within Discord’s limits', async () => {
  const design = 'PD99 B99 S99 T9 M99 SR9 L9 F99';
  const fleet = Array.from({ length: 30 }, (_, place) => ship('red', place + 1, 909, design, { name: `*${place}*` }));
  const { gm, red } = await battleWith([...fleet, ...FOES], { rules: { fighters: 'tubes' } });
  const panel = await red.run('/order battle ship:#1 launch:3');
  expect(panel.buttons.length).toBeLessThanOrEqual(25);
  expect((await red.press(panel, 'Next')).plain).toContain('*29* (Red 30)');
  const form = await red.press(panel, 'Order *0*');
  expect(form.form.inputs.map(({ label }) => label.length <= 45)).toEqual([true, true, true, true, true]);
  await red.submit(form, { drive: '7' });
  expect(await writtenBy(gm, 'red')).toEqual([{ ...BLANK, drive: 7, launch: 3 }]);
});
