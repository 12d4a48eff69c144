import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

async function duel(...lines) {
  const gm = await tableWith(
    '/table game aces',
    '/ship add Kestrel owner:ann stats:speed=20',
    '/ship add Raptor owner:bob',
    ...lines,
  );
  return { gm, ann: gm.as('ann'), bob: gm.as('bob') };
}

const MAP = ['/map start', '/map place Kestrel 1010 facing:A', '/map place Raptor 1005 facing:D'];

test('a ship cannot fire and then go to transwarp, which would escape the interference', async () => {
  const { ann } = await duel();
  await ann.run('/fire Raptor range:8 shield:1 weapons:1 beam');
  expect((await refusalOf(ann, '/speed 35')).plain).toContain('has fired this turn');
});

test('nor can it seal that speed and fire before it is revealed', async () => {
  const { ann } = await duel('/table rule aces.sealed yes');
  await ann.run('/speed 35');
  expect((await refusalOf(ann, '/fire Raptor range:8 shield:1')).plain).toContain('while its speed order is sealed');
});

test('reinforcement pays for a speed that is raised after the ship was fired on', async () => {
  const { gm, ann, bob } = await duel();
  // At rest, 36 energy less 4 of upkeep and 3 to hold torpedoes leaves 29. Speed 20 leaves 9.
  await ann.run('/speed 0', '/power shields:29+0+0+0+0+0');
  await bob.run('/fire Kestrel range:25 shield:4 weapons:1 beam');
  await ann.run('/speed 20');
  expect((await gm.run('/ship damage Kestrel 12 shield:1')).plain).toContain(
    'Reinforcement stops 9.\nShield 1 takes 3',
  );
});

test("a typed range wins over the map's for a link, and the reply says so", async () => {
  const { ann } = await duel(...MAP);
  expect((await refusalOf(ann, '/tractor use Raptor')).plain).toContain('at range 5');
  expect((await ann.run('/tractor use Raptor range:2')).plain).toContain('The typed range is used. The map has 5');
});

test('firing on your only ship names that as the cause', async () => {
  const { ann } = await duel(...MAP);
  expect((await refusalOf(ann, '/fire Kestrel')).plain).toContain('cannot be its own target');
});
