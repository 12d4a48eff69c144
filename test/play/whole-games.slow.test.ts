import { expect, test } from 'vitest';
import { ConsoleSession } from '../../src/console/session.js';
import { messageOf } from '../../src/discord/messages.js';
import { SCENARIO_NAMES } from '../../src/rules/core/scenario-state.js';
import { messageProblems } from '../support/discord/limits.js';
import { openHost, seatAt } from '../support/table.js';

const MOST_TAPS = 400;
const primaries = ({ buttons }) => buttons.filter(({ style }) => style === 'primary');

/** Discord would take it, with nothing cut or left out. */
function expectToFit(answer) {
  expect(answer.refused, answer.text).toBe(false);
  const { files, allowedMentions, ...body } = messageOf(answer);
  const uploads = files.map(({ attachment, ...file }) => ({ ...file, data: attachment }));
  expect(messageProblems({ ...body, allowed_mentions: allowedMentions }, uploads), answer.text).toEqual([]);
  expect(files.map(({ name }) => name)).not.toContain('reply.txt');
  const controls = body.components.filter(({ type }) => type === 1).flatMap(({ components }) => components);
  const selects = answer.selects ?? [];
  const looks = ({ label, description }) => [label, description || undefined];
  expect(controls.map(({ label, options }) => label ?? options.map(looks))).toEqual([
    ...selects.map(({ choices }) => choices.map(looks)),
    ...answer.buttons.map(({ label }) => label),
  ]);
}

function checked(panel) {
  for (const message of [panel, ...(panel.notices ?? [])]) expectToFit(message);
  expect(primaries(panel), panel.text).toHaveLength(1);
  expect(panel.text).not.toMatch(/undefined|NaN|out of date/);
  return panel;
}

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
  expect(ann.logged.filter(({ level }) => level >= 50)).toEqual([]);
});
