import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../support/table.js';

/** Steps the clock until a reminder is given, and says where the clock then stands. */
async function clockAtReminder(gm, step) {
  for (let steps = 0; steps < 40; steps++) {
    const { plain } = await gm.run(`/turn next step:${step}`);
    if (plain.includes('Reminder from @gm: drones')) return plain.split('\n')[0];
  }
  return 'never';
}

test.each([
  ['2', 'turn', 'turn', 'Turn 3'],
  ['1', 'turn', 'phase', 'Turn 2'],
  ['4', 'phase', 'phase', 'Turn 2, phase 2'],
  ['4', 'phase', 'turn', 'Turn 3'],
  ['8', 'impulse', 'impulse', 'Turn 1, impulse 8'],
  ['1', 'phase', 'impulse', 'Turn 1, impulse 11'],
])(
  'a reminder in %s of step %s, on a clock stepped by %s, comes once at %s',
  async (steps, counted, stepped, clock) => {
    const gm = await tableWith(`/turn remind ${steps} drones step:${counted}`);
    expect(await clockAtReminder(gm, stepped)).toBe(clock);
    expect((await gm.game()).reminders).toEqual([]);
  },
);

test('it counts in the step under way, and is listed in the order it falls due', async () => {
  const gm = await tableWith('/turn next step:impulse', '/turn remind 1 reinforcements step:turn');
  expect((await gm.run('/turn remind 4 the drones arrive')).plain).toBe(
    'Reminder set for turn 1, impulse 5\nthe drones arrive',
  );
  expect((await gm.run('/turn show')).plain).toContain(
    'impulse 5: the drones arrive\n- Reminder for turn 2: reinforcements',
  );
});

test('its setter or a GM may cancel it', async () => {
  const gm = await tableWith();
  const set = await gm.as('red').run('/turn remind 1 drones');
  await refusalOf(gm, () => gm.as('blue').press(set, 'Cancel'));
  expect((await gm.press(await gm.run('/turn show'), 'Cancel: drones')).plain).toMatch(/^Reminder cancelled/);
  await refusalOf(gm, () => gm.as('red').press(set, 'Cancel'));
});

test('a table holds 50', async () => {
  const gm = await tableWith(...Array(50).fill('/turn remind 1 drones'));
  expect((await refusalOf(gm, '/turn remind 1 more')).plain).toContain('50 reminders');
});

test('each of 50 long reminders can be read and cancelled', async () => {
  const texts = Array.from({ length: 50 }, (_, index) => `${'*'.repeat(190)}n${index + 1}`);
  const gm = await tableWith(...texts.map((text) => `/turn remind in:1 text:${text}`));
  const pages = [await gm.press(await refusalOf(gm, '/turn remind 1 more'), 'All reminders')];
  while (pages.at(-1).labels.includes('Next')) pages.push(await gm.press(pages.at(-1), 'Next'));
  for (const { text } of pages) expect(text.length).toBeLessThanOrEqual(2000);
  expect(pages.flatMap(({ plain }) => plain.match(/\*+n\d+/g))).toEqual(texts);
  await gm.press(pages.at(-1), 'Cancel 50');
  expect((await gm.game()).reminders.map(({ text }) => text)).toEqual(texts.slice(0, -1));
});

test('the turn report lists the next three, with a way to the rest', async () => {
  const gm = await tableWith(...[5, 1, 4, 2, 3].map((turns) => `/turn remind in:${turns} text:wave${turns}`));
  const report = await gm.run('/turn show');
  expect(report.plain.match(/wave\d/g).sort()).toEqual(['wave1', 'wave2', 'wave3']);
  expect(report.plain).toContain('and 2 other reminders');
  expect((await gm.press(report, 'All reminders')).plain.match(/wave\d/g)).toHaveLength(5);
});
