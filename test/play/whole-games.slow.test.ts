import { expect, test } from 'vitest';
import { ConsoleSession } from '../../src/console/session.js';
import { SCENARIO_NAMES } from '../../src/rules/core/scenario-state.js';
import { checked, primaries } from '../support/panel.js';
import { openHost, seatAt } from '../support/table.js';

const MOST_TAPS = 400;
const RESULT = /^\*\*(\w+ wins|Draw)\*\*/;

test.each(SCENARIO_NAMES)('%s is played to its end in the console, by its first button alone', async (scenario) => {
  const session = new ConsoleSession(openHost().dispatcher);
  await session.run('/as ann');
  let panel = checked(await session.run(`/play scenario:${scenario}`));
  for (let taps = 0; taps < MOST_TAPS && primaries(panel)[0].label !== 'Play again'; taps++) {
    expect(panel.text).toContain('▶');
    panel = checked(await session.run('/press 1'));
    expect(panel.audience).toBe('update');
    expect(panel.notices?.length ?? 0).toBe(primaries(panel)[0].label === 'Play again' ? 1 : 0);
  }
  expect(primaries(panel)[0].label).toBe('Play again');
  for (const { text } of [panel, ...panel.notices]) expect(text).toMatch(RESULT);
  expect(checked(await session.run('/press 1')).text).toContain('Turn 1 of');
});

test.each(SCENARIO_NAMES)('%s is played to its end by two friends, one of whom tries the menus', async (scenario) => {
  const ann = seatAt(openHost(), { user: 'ann' });
  const bob = ann.as('bob');
  await bob.press(await ann.run(`/play scenario:${scenario} opponent:bob`), 'Accept');
  for (let taps = 0; taps < MOST_TAPS && !(await ann.game()).scenario.verdict; taps++) {
    const seat = [ann, bob][taps % 2];
    let panel = checked(await seat.send({ kind: 'press', customId: 'play panel' }));
    if (taps % 6 === 1 && panel.selects.length > 0) {
      const { customId, choices } = panel.selects[((taps - 1) / 6) % panel.selects.length];
      panel = checked(await seat.send({ kind: 'press', customId, picked: [choices[taps % choices.length].value] }));
    }
    if (!(await ann.game()).scenario.verdict) checked(await seat.press(panel, primaries(panel)[0].label));
  }
  expect((await ann.game()).scenario.verdict).toBeDefined();
  for (const seat of [ann, bob]) {
    const { text } = checked(await seat.send({ kind: 'press', customId: 'play panel' }));
    expect(text).toMatch(RESULT);
    expect(text).not.toContain('watching');
  }
  expect(ann.logged.filter(({ level }) => level >= 50)).toEqual([]);
});
