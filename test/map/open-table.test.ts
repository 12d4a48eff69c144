import { expect, test } from 'vitest';
import { parseHeading, parsePointOn, parseTableSize } from '../../src/rules/map/open-names.js';
import { refusalOf, tableWith } from '../support/table.js';

async function duel(shipClass, ...lines) {
  const gm = await tableWith(
    `/ship add name:Viper class:${shipClass} side:Red owner:ann`,
    `/ship add name:Cobra class:${shipClass} side:Blue owner:bob`,
    ...lines,
  );
  return { gm, ann: gm.as('ann'), bob: gm.as('bob') };
}

const FIRST_MOVE = '/sub move ship:Viper thrust:4';

async function moveViper(gm) {
  const answer = await gm.say(FIRST_MOVE);
  if (answer.refused) await gm.press(answer, 'Do it anyway');
}

test('places, headings and sizes are read as people type them', () => {
  const table = { width: 36, height: 36 };
  for (const typed of ['10,30.5', ' 10, 30.5', '(10 30.5)', '10;30.5', '１０,３０.５'])
    expect(parsePointOn(table, typed)).toEqual({ x: 10, y: 30.5 });
  expect(['45', '45°', '405', '−315', 'ne', 'North-east', '45 deg'].map(parseHeading)).toEqual(Array(7).fill(45));
  expect(['360', '-0', '22.5', 'left'].map(parseHeading)).toEqual([0, 0, 22.5, 270]);
  expect(['48x36', '48" x 36"', '48 by 36 inches'].map(parseTableSize)).toEqual(
    Array(3).fill({ width: 48, height: 36 }),
  );
  for (const typed of ['', 'Vega', '7', '1,2,3,4', 'NaN,Infinity'])
    expect(() => parsePointOn(table, typed)).toThrow('is not a place');
  expect(() => parseHeading('constructor')).toThrow('is not a heading');
});

test.each([
  ['/map place ship:Viper at:1030', 'Use 10,30', 'Viper is at 10,30 · 0°'],
  ['/map place ship:Viper at:"40,-2 · 90°"', 'Use 36,0', 'Viper is at 36,0 · 90°'],
  ['/map place ship:Viper at:10,30 facing:C', 'Use 120', 'Viper is at 10,30 · 120°'],
  ['/map start size:500', 'Use 240x240', 'Map started, 240 by 240 inches'],
])('%s is refused with the nearest thing', async (line, label, outcome) => {
  const { gm } = await duel('fighter', '/map start');
  expect((await gm.press(await refusalOf(gm, line), label)).plain).toContain(outcome);
});

test.each([
  ['fighter', [], '36 by 36', 'Viper · 18,30 · 0° · green', 'Cobra · 18,6 · 180°'],
  ['sub', [], '48 by 48', 'Viper · 24,42 · 0° · depth 3', 'Cobra · 24,6 · 180°'],
  [
    'sub',
    ['/table rule name:map-subs value:60', '/table rule name:map-margin value:0'],
    '60 by 60',
    'Viper · 30,60 · 0°',
    'Cobra · 30,0 · 180°',
  ],
])('an owner lines %ss up facing each other', async (shipClass, rules, ...expected) => {
  const { ann } = await duel(shipClass, ...rules);
  await ann.press(await refusalOf(ann, '/map show'), 'Start a map');
  const shown = await ann.run('/map show');
  for (const text of expected) expect(shown.plain).toContain(text);
});

test('five squadrons, one added late, stand on the table and 3 inches apart', async () => {
  const add = (side) => `/ship add name:${side} side:${side} class:fighter count:6`;
  const gm = await tableWith(...['A', 'B', 'C', 'D'].map(add), '/map start', add('E'));
  const spots = (await gm.game()).ships.map(({ spot }) => spot);
  for (const [index, { x, y }] of spots.entries()) {
    expect(Math.max(Math.abs(x - 18), Math.abs(y - 18))).toBeLessThanOrEqual(18);
    for (const other of spots.slice(index + 1)) expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThan(2.999);
  }
  expect(spots.filter((_, index) => index % 6 === 0).map(({ heading }) => heading)).toEqual([0, 180, 90, 270, 45]);
});

test('a late ship keeps clear of terrain, and a fleet keeps no place', async () => {
  const { gm } = await duel('fighter', '/map start', '/map marker name:Rock at:23,30 kind:large');
  expect((await gm.run('/ship add name:Asp class:fighter side:Red')).plain).toContain('Asp at 15,30 · 0°');
  await gm.run('/fleet save name:All');
  await gm.at('other').run('/fleet load name:All');
  expect((await gm.at('other').game()).ships.map(({ spot }) => spot)).toEqual([undefined, undefined, undefined]);
});

test.each([
  ['fighter', '10,26', 0, 3, ['Range 4 from', 'close range', 'dead ahead, in the arc', 'is in its rear arc']],
  ['fighter', '16,24', 90, 3, ['Range 8.5 from', 'long range', '45° to starboard, in the arc', 'is in its rear arc']],
  ['fighter', '1,18', 180, 3, ['Range 15 from', 'out of range', '36.9° to port', 'not in its rear arc']],
  ['sub', '10,24', 0, 5, ['Range 10 from', '6 away on the table and 2 levels below', '2 of 2']],
  ['sub', '13,26', 0, 2, ['Range 7 from', '36.9° to starboard', '1 level above', '0 of 2']],
])('the range from a %s at 10,30 to %s', async (shipClass, at, facing, depth, expected) => {
  const { gm, ann } = await duel(
    shipClass,
    '/map start',
    '/map place ship:Viper at:10,30',
    `/map place ship:Cobra at:${at} facing:${facing}`,
  );
  if (shipClass === 'sub') await gm.run(`/ship set ship:Cobra stats:depth=${depth}`);
  const { plain } = await ann.run('/map range target:Cobra');
  for (const text of expected) expect(plain).toContain(text);
});

test('owners place only their own ships, until the first move, which an undo takes back', async () => {
  const { gm, ann, bob } = await duel('sub', '/map start');
  await refusalOf(bob, '/map place ship:Viper at:1,1');
  await ann.run('/map place ship:Viper at:10,40');
  const before = await gm.game();
  await moveViper(gm);
  expect((await gm.ship('Viper')).spot).toMatchObject({ x: 10, y: 36 });
  expect((await refusalOf(bob, '/map place ship:Cobra at:1,1')).plain).toContain('after the first move');
  await gm.run('/undo');
  expect(await gm.game()).toEqual(before);
  await bob.run('/map place ship:Cobra at:1,1');
});

test('the interceptor moves the terrain that was rolled, and changes no other marker', async () => {
  const { gm, ann, bob } = await duel('fighter', '/fighter setup intruder:Red', '/map start');
  const before = await gm.game();
  const move = '/map marker name:"Asteroid 1" at:5,5';
  await refusalOf(ann, move);
  for (const rest of ['name:"Asteroid 1" at:none', 'name:"Asteroid 1" kind:token', 'name:More at:9,9 kind:large'])
    await refusalOf(bob, `/map marker ${rest}`);
  expect((await bob.run(move)).plain).toBe('Asteroid 1 is large terrain at 5,5');
  await gm.run('/undo');
  expect(await gm.game()).toEqual(before);
  await gm.run('/map marker name:"Asteroid 1" at:none', '/undo');
  expect(await gm.game()).toEqual(before);
});

test('only fighters have terrain that can be hit', async () => {
  const { gm } = await duel('sub', '/map start');
  await refusalOf(gm, '/map marker name:Rock at:5,5 kind:large');
  expect((await gm.run('/map marker name:"Large wreck" at:5,5')).plain).toContain('a token marker');
});

test('changing the game asks before it clears the table, and undo brings it back', async () => {
  const { gm } = await duel('sub', '/map start', '/table game name:subs', '/map marker name:Buoy at:5,5');
  const before = await gm.game();
  await gm.press(await refusalOf(gm, '/table game name:fighters'), 'Clear the map and play fighters');
  expect(JSON.stringify(await gm.game())).not.toMatch(/"(openTable|spot|initiative)"/);
  await gm.run('/undo');
  expect(await gm.game()).toEqual(before);
});

test.each(['sub', 'fighter'])('Ready moves %ss on a whole turn, and one side left wins', async (shipClass) => {
  const { gm, ann, bob } = await duel(shipClass);
  const started = await ann.run('/map start');
  await ann.press(started, 'Ready');
  const report = await bob.press(started, 'Ready');
  expect(report.plain).toMatch(/^Turn 2\n/);
  expect(report.files.map(({ name }) => name)).toEqual(['map.png']);
  expect((await ann.press(report, 'My arcs')).audience).toBe('private');
  expect((await gm.run('/ship set ship:Cobra stats:destroyed=yes')).plain).toMatch(/^Red wins/);
  expect((await gm.run('/turn next')).plain).not.toContain('wins');
});

test('a fighter that flies off with no dogfight has lost, until a GM brings it back', async () => {
  const { gm, ann } = await duel('fighter', '/map start', '/map place ship:Viper at:1,10 facing:270');
  expect((await ann.run('/turn show')).labels.join()).toContain('Viper');
  expect((await ann.run('/move path:1')).plain).toMatch(/^Blue wins/);
  expect((await ann.run('/map show')).plain).toContain('Viper · left the battle');
  await gm.at('other').upload('table import', (await gm.run('/table export')).files[0].data);
  expect(await gm.at('other').game()).toEqual(await gm.game());
  await refusalOf(ann, '/map place ship:Viper at:5,5');
  expect((await gm.run('/map place ship:Viper at:5,5')).plain).toContain('back in the battle');
  expect((await gm.game()).openTable.battle).toBe('fought');
});

test('a dogfight has its own verdict alone, and a new table after it is a new battle', async () => {
  const { gm } = await duel('fighter', '/map start', '/fighter setup intruder:Red');
  expect((await gm.run('/ship set ship:Viper stats:destroyed=yes')).plain).not.toContain('no enemy is left');
  await gm.run('/ship repair ship:Viper', '/map start');
  expect(await gm.game()).toMatchObject({ dogfight: null, openTable: { battle: 'fought' } });
});

test('a table is exported and imported, and one that play could not make is refused', async () => {
  const { gm } = await duel('sub', '/map start', '/map marker name:Buoy at:5,5');
  await moveViper(gm);
  const file = `${(await gm.run('/table export')).files[0].data}`;
  const other = gm.at('other');
  await other.upload('table import', file);
  expect(await other.game()).toEqual(await gm.game());
  const faults = {
    'no open table for subs': (game) => Object.assign(game.openTable, { game: 'fighters' }),
    'is for subs': (game) => Object.assign(game, { ruleSet: 'xon' }),
    'both a hex map': (game) => Object.assign(game, { map: { game: 'aces', markers: [] } }),
    'has not left': (game) => Object.assign(game.ships[0].spot, { x: 48.5 }),
    'yet to come': (game) => Object.assign(game.ships[0].spot.track, { turn: 9 }),
    'is off the map': (game) => Object.assign(game.openTable.markers[0].at, { y: -1 }),
    'is there twice': (game) => game.openTable.markers.push(game.openTable.markers[0]),
  };
  for (const [fault, spoil] of Object.entries(faults)) {
    const table = JSON.parse(file);
    spoil(table.game);
    expect((await refusalOf(other, () => other.upload('table import', JSON.stringify(table)))).plain).toContain(fault);
  }
});

test.each([
  ['fighter', '/move ship:Viper path:2'],
  ['sub', FIRST_MOVE],
])('on a new table a %s has its move again, and nobody is ready', async (shipClass, move) => {
  const { gm, bob } = await duel(shipClass, '/map start');
  await bob.press(await bob.run('/turn show'), 'Ready');
  await gm.run(move);
  const { spot } = await gm.ship('Viper');
  const started = await gm.run('/map start');
  expect((await gm.game()).ready).toEqual([]);
  await bob.press(started, 'Ready');
  await gm.run(move);
  expect((await gm.ship('Viper')).spot).toEqual(spot);
});

test.each([
  ['fighter', 'at:1,10 facing:270', []],
  ['cruiser stats:speed=8', 'at:0101 facing:A', ['/turn next step:turn']],
])('Ready does not wait for the owner of a %s that has left the map', async (shipClass, where, clock) => {
  const { gm, ann, bob } = await duel(
    shipClass,
    `/ship add name:Asp class:${shipClass} side:Red owner:cat`,
    '/map start size:60x60',
    `/map place ship:Asp ${where}`,
  );
  await gm.run('/move ship:Asp path:1', ...clock);
  const [report, { clock: before }] = [await gm.run('/turn show'), await gm.game()];
  expect(report.plain).not.toMatch(/Waiting for.*cat/);
  await ann.press(report, 'Ready');
  await bob.press(report, 'Ready');
  expect((await gm.game()).clock.now).toBeGreaterThan(before.now);
});
