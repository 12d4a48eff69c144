import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

const countersOf = async (gm) => (await gm.ship('Kestrel')).counters?.map(({ name, left, full }) => [name, left, full]);

describe('/ship counter', () => {
  test('makes a track, sets it, counts it and takes it off', async () => {
    const gm = await tableWith(
      '/ship add Kestrel',
      '/ship counter Kestrel Drones 4/4',
      '/ship counter Kestrel heat +2',
    );
    await gm.run('/ship counter Kestrel drones 3', '/ship counter Kestrel DRONES −1', '/ship counter Kestrel heat -5');
    expect(await countersOf(gm)).toEqual([
      ['Drones', 2, 4],
      ['heat', -3, undefined],
    ]);
    expect((await gm.run('/ship show Kestrel')).described).toContain('Counters: heat -3, Drones 2/4.');
    await gm.run('/ship repair Kestrel', '/ship counter Kestrel heat none');
    expect(await countersOf(gm)).toEqual([['Drones', 2, 4]]);
  });

  test('has buttons for the steps that are open, each good once', async () => {
    const gm = await tableWith('/ship add Kestrel');
    const full = await gm.run('/ship counter Kestrel drones 1/1');
    expect(full.labels).toEqual(['-1']);
    expect(await gm.press(full, '-1')).toMatchObject({ plain: 'Kestrel: drones 0/1\nIt was 1/1.', labels: ['+1'] });
    await refusalOf(gm, () => gm.press(full, '-1'));
  });

  test.each([
    ['drones +1', 'at 5/4'],
    ['drones -5', 'at -1/4'],
    ['drones 5/4', 'at 5/4'],
    ['drones many', 'cannot be “many”'],
    ['drones -1/4', 'cannot be'],
    ['drones 1/2/3', 'cannot be'],
    ['mines none', 'no counter called'],
    ['heat 1000000', 'within 999,999'],
  ])('refuses %s', async (words, reason) => {
    const gm = await tableWith('/ship add Kestrel', '/ship counter Kestrel drones 4/4');
    expect((await refusalOf(gm, `/ship counter Kestrel ${words}`)).plain).toContain(reason);
  });

  test('stops at 12, and is for the owner', async () => {
    const gm = await tableWith(
      '/ship add Kestrel owner:red',
      ...[...'abcdefghijkl'].map((name) => `/ship counter Kestrel ${name} 1`),
    );
    expect((await refusalOf(gm, '/ship counter Kestrel m 1')).plain).toContain('12 counters');
    await refusalOf(gm.as('blue'), '/ship counter Kestrel a 2');
    await gm.as('red').run('/ship counter Kestrel a 2');
  });
});

test("/ship note is the owner's to write and clear, and anyone's to read", async () => {
  const gm = await tableWith('/ship add Kestrel owner:red');
  await gm.as('red').run('/ship note Kestrel text:Carrying the ambassador');
  expect((await gm.as('blue').run('/ship note Kestrel')).plain).toBe('Kestrel\nCarrying the ambassador');
  expect((await gm.run('/ship show Kestrel')).plain).toContain('\nCarrying the ambassador');
  await refusalOf(gm.as('blue'), '/ship note Kestrel text:Mine now');
  expect((await gm.run('/ship note Kestrel text:none')).plain).toContain('It was: Carrying the ambassador');
  expect((await gm.ship('Kestrel')).note).toBeUndefined();
});

test.each(['/undo', '/ship counter Kestrel drones none'])(
  "a counter's button does not make it anew after %s",
  async (line) => {
    const gm = await tableWith('/ship add Kestrel');
    const made = await gm.run('/ship counter Kestrel drones 4/4');
    await gm.run(line);
    expect((await refusalOf(gm, () => gm.press(made, '-1'))).plain).toContain('no longer has a counter');
  },
);
