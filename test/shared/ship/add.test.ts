import fc from 'fast-check';
import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

const names = async (table) => (await table.game()).ships.map(({ name }) => name);

test('a ship takes its class, stats, side and owner', async () => {
  const table = await tableWith();
  const answer = await table.run('/ship add name:Raptor class:destroyer stats:security=50 side:North owner:red');
  expect(answer.plain).toContain('Added Raptor\ndestroyer · side North · @red');
  expect(await table.stats('Raptor')).toMatchObject({ warp: '8+8', security: '50' });
});

test.each([
  ['any', '', 'cruiser'],
  ['xon', '', 'cruiser'],
  ['fighters', '', 'fighter'],
  ['subs', '', 'sub'],
  ['any', 'stats:blocks=4', 'fighter'],
  ['subs', 'stats:class=frigate', 'frigate'],
  ['any', 'class:frigate · warp 6+6, move cost 1/3', 'frigate'],
])('on a table of %s, a ship added with %j is a %s', async (game, options, expected) => {
  const table = await tableWith(`/table game ${game}`, `/ship add name:Kestrel ${options}`);
  expect((await table.ship('Kestrel')).class).toBe(expected);
});

test('count takes the lowest free numbers', async () => {
  const table = await tableWith('/ship add name:gnat 2', '/ship add name:Gnat count:3');
  expect(await names(table)).toEqual(['gnat 2', 'Gnat 1', 'Gnat 3', 'Gnat 4']);
});

test.each([
  ['name:KÉS TREL', 'already has a ship called “Kestrel”'],
  ['name:55', 'bare number'],
  ['name:５.５', 'bare number'],
  ['name:\u200b', 'blank'],
  ['name:a\u202eb', 'control character'],
  [`name:${'x'.repeat(33)}`, 'Keep it to 32'],
  [`name:${'x'.repeat(31)} count:2`, 'Keep it to 32'],
  [`name:Merlin side:${'x'.repeat(33)}`, 'Keep it to 32'],
  ['name:Merlin class:crusier', 'Did you mean cruiser'],
  ['name:Merlin class:sub stats:class=fighter', 'both sub and fighter'],
  ['name:Merlin class:sub stats:depth=7', 'under the sea bed'],
  ['name:Merlin class:sub stats:top-speed=10 thrust=11', 'above the top speed'],
  ['name:Merlin count:0', 'from 1 to 250'],
  ['class:sub', 'needs name'],
])('/ship add %s is refused', async (options, cause) => {
  expect((await refusalOf(await tableWith('/ship add Kestrel'), `/ship add ${options}`)).plain).toContain(cause);
});

test('a name is measured in characters', async () => {
  expect(await names(await tableWith(`/ship add ${'🚀'.repeat(32)}`))).toEqual(['🚀'.repeat(32)]);
});

test('a table holds 250 ships, however they are added', async () => {
  const table = await tableWith('/ship add Gnat class:fighter count:249');
  expect((await refusalOf(table, '/ship add Wasp count:2')).plain).toContain('holds 250 ships');
  const offer = await table.say('/board Kestrel Raptor');
  expect((await refusalOf(table, () => table.press(offer, 'Add and roll'))).plain).toContain('holds 250 ships');
  await table.run('/ship add Wasp');
  expect(await names(table)).toHaveLength(250);
});

const between = (min, max) => fc.integer({ min, max });
const count = (min, max) => between(min, max).chain((full) => between(0, full).map((left) => `${left}/${full}`));
const counts = (each, minLength, maxLength) =>
  fc.array(each, { minLength, maxLength }).map((list) => list.join('+') || '0');
const flag = fc.constantFrom('yes', 'no');
const typedShip = (classes, stats) =>
  fc.tuple(fc.constantFrom(...classes), fc.record({ ...stats, destroyed: flag }, { requiredKeys: [] }));

const anyShip = fc.oneof(
  typedShip(['cruiser', 'fast-cruiser', 'destroyer', 'frigate', 'dreadnought', 'freighter', 'shuttle'], {
    warp: counts(count(1, 99), 0, 3),
    shields: counts(count(0, 999), 6, 6),
    'move-cost': fc.tuple(between(1, 999), between(1, 999)).map((parts) => parts.join('/')),
    breakdown: between(1, 6),
    speed: between(-30, 9999),
    security: count(0, 100),
    superstructure: count(1, 3),
    weight: between(1, 99_999_999),
    'max-warp': fc.double({ min: 0, max: 99, noNaN: true }),
    'tractor-type': fc.constantFrom('a2', 'T', 'y'),
    'het-bonus': flag,
  }),
  typedShip(['fighter'], { blocks: count(1, 7), energy: fc.constantFrom('green', 'amber', 'red'), armour: flag }),
  typedShip(['sub', 'agile-sub'], { hull: count(1, 3), thrust: between(0, 20), pilot: between(-10, 10), agile: flag }),
);

test('/ship add takes the block from /ship stats whole, and makes the same ship', () =>
  fc.assert(
    fc.asyncProperty(anyShip, async ([shipClass, stats]) => {
      const pairs = Object.entries(stats).map((pair) => pair.join('='));
      const table = await tableWith(`/ship add name:Original class:${shipClass} stats:${pairs.join(' ')}`);
      const [block] = (await table.run('/ship stats Original')).text.match(/```.*```/s);
      await table.send({ kind: 'command', name: 'ship add', options: { name: 'Copy', stats: block } });
      expect(await table.ship('Copy')).toEqual({
        ...(await table.ship('Original')),
        id: expect.any(String),
        name: 'Copy',
      });
    }),
    { seed: 2, numRuns: 150, examples: [[['sub', { hull: '0/3', destroyed: 'no' }]]] },
  ));
