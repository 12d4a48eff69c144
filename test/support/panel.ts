import { expect } from 'vitest';
import { messageOf } from '../../src/discord/messages.js';
import { messageProblems } from './discord/limits.js';

export const primaries = ({ buttons }) => buttons.filter(({ style }) => style === 'primary');

/** Discord would take it, with nothing cut or left out. */
function expectToFit(answer) {
  expect(answer.refused, answer.text).toBe(false);
  const { body, files } = messageOf(answer);
  expect(messageProblems(body, files), answer.text).toEqual([]);
  expect(files.map(({ name }) => name)).not.toContain('reply.txt');
  const controls = body.components.filter(({ type }) => type === 1).flatMap(({ components }) => components);
  const selects = answer.selects ?? [];
  const looks = ({ label, description }) => [label, description || undefined];
  expect(controls.map(({ label, options }) => label ?? options.map(looks))).toEqual([
    ...selects.map(({ choices }) => choices.map(looks)),
    ...answer.buttons.map(({ label }) => label),
  ]);
}

/** A panel that is sound, as are the notices that came with it. */
export function checked(panel) {
  for (const message of [panel, ...(panel.notices ?? [])]) expectToFit(message);
  expect(primaries(panel), panel.text).toHaveLength(1);
  expect(panel.text).not.toMatch(/undefined|NaN|out of date/);
  return panel;
}
