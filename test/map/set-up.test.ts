import { expect, test } from 'vitest';
import { parseFacing, parseHexName, parseMapSize } from '../../src/rules/map/hex-names.js';
import { refusalOf, tableWith } from '../support/table.js';

async function duel(...lines) {
  const gm = await tableWith('/ship add name:Kestrel owner:ann', '/ship add name:Raptor owner:bob', ...lines);
  return { gm, ann: gm.as('ann'), bob: gm.as('bob') };
}

const XON_MOVED = ['/table game name:xon', '/map start size:42x30', '/map place ship:Kestrel at:1001 facing:A'];

test('hexes, facings and sizes are read as people type them', () => {
  expect(['0412', ' 4, 12', '04 12', '(4,12)', '０４１２'].map(parseHexName)).toEqual(
    Array(5).fill({ column: 4, row: 12 }),
  );
  expect(['104,−7', '-0,0'].map(parseHexName)).toEqual([
    { column: 104, row: -7 },
    { column: 0, row: 0 },
  ]);
  expect(parseFacing(' c')).toBe('C');
  expect(['42x30', '42 × 30', '42 by 30'].map(parseMapSize)).toEqual(Array(3).fill({ columns: 42, rows: 30 }));
  for (const typed of ['', 'Vega', '12345', '1e9,1', '1000000000,1'])
    expect(() => parseHexName(typed)).toThrow('is not a hex');
  expect(() => parseFacing('G')).toThrow('is not a facing');
});

test.each([
  ['/map place ship:Kestrel at:412', 'Use 0412', 'Kestrel is at 0412 · A'],
  ['/map place ship:Kestrel at:5031', 'Use 4230', 'Kestrel is at 4230 · A'],
  ['/map place ship:Kestrel at:1015 facing:south', undefined, 'A is up'],
  ['/map place ship:Kestrel at:1015 facing:120', 'Use C', 'Kestrel is at 1015 · C'],
  ['/map start size:2000x0', 'Use 999x1', 'Map started, 999 by 1'],
])('%s is refused with the nearest thing', async (line, label, outcome) => {
  const { gm } = await duel('/map start size:42x30');
  const refusal = await refusalOf(gm, line);
  expect((label ? await gm.press(refusal, label) : refusal).plain).toContain(outcome);
});

test('an owner starts a map, but replacing it, clearing it and markers take a GM', async () => {
  const { gm, ann } = await duel();
  await refusalOf(gm.as('eve'), '/map start');
  const started = await ann.press(await refusalOf(ann, '/map show'), 'Start a map');
  expect(started.plain).toContain('range 20');
  for (const line of ['/map start', '/map clear', '/map marker name:Vega at:1010'])
    expect((await refusalOf(ann, line)).plain).toContain('Only a GM');
});

test('owners place their own ships until the first move, and a GM brings one back that left', async () => {
  const { gm, ann, bob } = await duel(...XON_MOVED);
  await refusalOf(bob, '/map place ship:Kestrel at:1010');
  expect((await bob.run('/map place ship:Raptor at:"2020 f"')).plain).toBe('Raptor is at 2020 · F');
  const moved = await gm.say('/move path:1 ship:Kestrel');
  const left = moved.refused ? await gm.press(moved, 'Do it anyway') : moved;
  expect(left.plain).toMatch(/^@bob wins/);
  expect((await refusalOf(ann, '/map place ship:Kestrel at:1010')).plain).toContain('after the first move');
  expect((await refusalOf(bob, '/map range target:Kestrel')).plain).toContain('has left the battle');
  expect((await gm.run('/map place ship:Kestrel at:1010')).plain).toContain('back in the battle');
  expect((await gm.ship('Kestrel')).position).toEqual({ hex: { column: 10, row: 10 }, facing: 'A' });
  expect((await gm.game()).map.battle).toBe('fought');
});

test('a table with several kinds of ship is asked which the map is for', async () => {
  const { gm, ann } = await duel('/ship add name:Viper class:fighter owner:ann', '/ship add name:Orca class:sub');
  const asked = await refusalOf(ann, '/map start size:40x30');
  expect(asked.labels).toEqual(['Starships', 'Fighters', 'Subs']);
  expect((await ann.press(asked, 'Starships')).plain).toContain('Fighters and subs stay off the map');
  expect((await ann.run('/map range target:Raptor')).plain).toContain('from Kestrel to Raptor');
  expect((await refusalOf(ann, '/map place ship:Viper at:1010')).plain).toContain('the map is for aces');
  await gm.run('/map start game:subs');
  expect(await gm.game()).toMatchObject({ openTable: { game: 'subs' } });
  expect(JSON.stringify(await gm.game())).not.toMatch(/"(map|position)"/);
  expect((await refusalOf(gm, '/map start game:xon')).plain).toContain('/table game');
});

test('ships that are added, loaded or repaired get a place, and a fleet does not keep one', async () => {
  const { gm } = await duel('/ship set ship:Raptor stats:destroyed=yes', '/map start');
  expect((await gm.ship('Raptor')).position).toBeUndefined();
  expect((await gm.run('/ship repair ship:Raptor')).plain).toContain('On the map: Raptor at');
  expect((await gm.run('/ship add name:Osprey')).plain).toContain('On the map: Osprey at');
  await gm.run('/fleet save name:All', '/fleet load name:All');
  expect((await gm.game()).ships.filter(({ position }) => position)).toHaveLength(6);
  const other = gm.at('other');
  await other.run('/fleet load name:All');
  expect((await other.game()).ships.filter(({ position }) => position)).toEqual([]);
});

test('clearing drops positions, courses and standing orders, and undo brings them back', async () => {
  const { gm, ann } = await duel('/map start');
  await ann.run('/move path:3 R', '/fire target:Raptor within:4');
  const before = await gm.game();
  expect(Object.keys(await gm.ship('Kestrel'))).toEqual(
    expect.arrayContaining(['position', 'course', 'standingOrder']),
  );
  await gm.run('/map clear');
  expect(JSON.stringify(await gm.game())).not.toMatch(/"(map|position|course|standingOrder)"/);
  await gm.run('/undo');
  expect(await gm.game()).toEqual(before);
});

test('/table game asks before it clears a map, and keeps one that still serves', async () => {
  const { gm, ann } = await duel('/map start', '/table game name:aces');
  const asked = await refusalOf(gm, '/table game name:xon');
  await refusalOf(ann, () => ann.press(asked, 'Clear the map and play xon'));
  await gm.press(asked, 'Clear the map and play xon');
  const { ruleSet, map } = await gm.game();
  expect([ruleSet, map]).toEqual(['xon', undefined]);
});

test('a marker is added, moved, looked up and removed', async () => {
  const { gm, ann } = await duel(
    '/map start',
    '/map marker name:"Old vortex" at:1010',
    '/map marker name:"old VORTEX" at:1212',
  );
  expect((await ann.run('/map marker name:"Old vortex"')).plain).toBe('Old vortex · 1212 · vortex');
  expect((await refusalOf(gm, '/map marker name:"Old vortx" at:none')).plain).toContain('Did you mean');
  await gm.run('/map marker name:"Old vortex" at:none');
  expect((await gm.game()).map.markers).toEqual([]);
});

test('a map is exported and imported, and one that play could not make is refused', async () => {
  const { gm } = await duel('/map start size:42x30', '/map marker name:Vega at:1010');
  const file = `${(await gm.run('/table export')).files[0].data}`;
  const other = gm.at('other');
  await other.upload('table import', file);
  expect(await other.game()).toEqual(await gm.game());
  const faults = {
    'has no map': (game) => delete game.map,
    'is for xon': (game) => Object.assign(game.map, { game: 'xon' }),
    'has not left': (game) => Object.assign(game.ships[0].position.hex, { row: 31 }),
    'is there twice': (game) => game.map.markers.push(game.map.markers[0]),
  };
  for (const [fault, spoil] of Object.entries(faults)) {
    const table = JSON.parse(file);
    spoil(table.game);
    expect((await refusalOf(other, () => other.upload('table import', JSON.stringify(table)))).plain).toContain(fault);
  }
});

test('/map show has a line for each of 250 ships, over its pages', async () => {
  const adds = Array.from(
    { length: 10 },
    (_, squadron) => `/ship add name:S${squadron} side:Side${squadron % 2} count:25`,
  );
  const gm = await tableWith(...adds, '/map start');
  const pages = [await gm.run('/map show around:"S0 1"')];
  while (pages.at(-1).labels.includes('Next')) pages.push(await gm.press(pages.at(-1), 'Next'));
  expect(new Set(pages.flatMap(({ plain }) => plain.match(/^S\d \d+(?= · \d{4} · [AD])/gm))).size).toBe(250);
}, 60_000);

test("the private view has its own player's course and arcs, and nobody else's", async () => {
  const { gm, ann, bob } = await duel(
    '/map start',
    '/map place ship:Kestrel at:1020 facing:A',
    '/ship set ship:Kestrel stats:speed=16',
  );
  const before = await bob.run('/map show');
  await ann.run('/move path:R 1 SL 1 L 3');
  const shown = await bob.run('/map show');
  expect([shown.text, shown.files]).toEqual([before.text, before.files]);
  const own = await ann.press(shown, 'My courses and arcs');
  expect(own).toMatchObject({
    audience: 'private',
    plain: 'Your ships\nKestrel · 1020 · A · heading for 1306 · arcs FA, LS, RS',
  });
  expect((await bob.press(shown, 'My courses and arcs')).plain).not.toContain('Kestrel');
  await refusalOf(gm, () => gm.press(shown, 'My courses and arcs'));
});
