import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../support/table.js';

/** Kestrel flies up column 10 at speed 16, a hex on every second impulse, towards Raptor, which faces away at rest. */
async function approach(...lines) {
  const gm = await tableWith(
    '/table game aces',
    '/ship add Kestrel owner:ann stats:speed=16',
    '/ship add Raptor owner:bob stats:alert=0',
    '/map start',
    '/map place Kestrel 1030 facing:A',
    '/map place Raptor 1018 facing:A',
    ...lines,
  );
  const [ann, bob] = [gm.as('ann'), gm.as('bob')];
  const bothReady = async (annsButton = 'Ready') => {
    const report = await gm.run('/turn show');
    await ann.press(report, annsButton);
    return bob.press(report, 'Ready');
  };
  return { gm, ann, bob, bothReady };
}

const heading = ({ plain }) => plain.split('\n')[0];

test('the clock runs until a ready weapon first bears within 8 hexes, and offers the shot', async () => {
  const { ann, bothReady } = await approach();
  const stop = await bothReady();
  // From 12 hexes to 8 is four moves.
  expect(heading(stop)).toBe('Turn 1, impulse 8');
  expect(stop.files.map(({ name }) => name)).toEqual(['map.png']);
  expect((await ann.press(stop, 'Kestrel: fire on Raptor')).refused).toBe(false);
});

test('a shot that was passed up does not stop the clock again', async () => {
  const { bothReady } = await approach('/map place Raptor 1010 facing:A');
  expect(heading(await bothReady())).toBe('Turn 1, impulse 24');
  expect(heading(await bothReady())).toBe('Turn 1, impulse 32');
  expect(heading(await bothReady())).toBe('Turn 2');
});

test('a player can wait for a closer shot', async () => {
  const { ann, bothReady } = await approach();
  await ann.run('/ship set Kestrel alert=3');
  expect(heading(await bothReady())).toBe('Turn 1, impulse 18');
});

test('it does not stop for a ship with a standing order, but does for the ship that it fires on', async () => {
  const { ann, bothReady } = await approach();
  await ann.run('/fire Raptor within:6 weapons:1 beam');
  const stop = await bothReady();
  expect(heading(stop)).toBe('Turn 1, impulse 12');
  expect(stop.plain).toContain('The clock stops for Raptor.');
});

test('a breakdown stops it', async () => {
  const { ann, bothReady } = await approach('/ship set Kestrel breakdown=1 het-bonus=no');
  await ann.run('/move 2 HET D');
  expect(heading(await bothReady())).toBe('Turn 1, impulse 5');
});

test('either player can ask for a stop at the next impulse, which holds once', async () => {
  const { bothReady } = await approach();
  expect(heading(await bothReady('Ready for one impulse'))).toBe('Turn 1, impulse 1');
  expect(heading(await bothReady())).toBe('Turn 1, impulse 8');
});

test('a player who was ready gets to answer fire before the clock moves', async () => {
  const { ann, bob, bothReady } = await approach();
  const stop = await bothReady();
  await bob.press(stop, 'Ready');
  await ann.run('/fire Raptor weapons:1 beam');
  expect((await ann.press(stop, 'Ready')).plain).toContain('Waiting for @bob');
});

test("a GM's /turn next goes to the next stop, and step:turn runs through them", async () => {
  const { gm } = await approach();
  expect(heading(await gm.run('/turn next'))).toBe('Turn 1, impulse 8');
  expect(heading(await gm.run('/turn next step:turn'))).toBe('Turn 2');
  expect((await gm.run('/map show')).plain).toContain('Kestrel · 1014 · A');
});

test('a map is played only in its own steps', async () => {
  const { gm } = await approach();
  expect((await refusalOf(gm, '/turn next step:phase')).plain).toContain('played in impulses');
  const xon = await tableWith('/table game xon', '/ship add Kestrel', '/map start');
  expect(heading(await xon.run('/turn next'))).toBe('Turn 1, phase 2');
  expect((await refusalOf(xon, '/turn next step:impulse')).plain).toContain('played in phases');
});

test('a report that covers several impulses says on which each thing happened', async () => {
  const { gm, ann } = await approach();
  await ann.run('/fire Raptor within:6 weapons:1 torpedo');
  expect((await gm.run('/turn next step:turn')).plain).toMatch(/On impulse 12:\nKestrel /);
});
