import { expect, test } from 'vitest';
import { tableWith } from '../support/table.js';

test.each([
  ['/speed 20', 'private'],
  ['/transwarp plan 120', 'private'],
  ['/xon chase warp:7', 'private'],
  ['/breakdown Kestrel', 'public'],
])('a late reply to %s waits in %s', async (line, audience) => {
  const gm = await tableWith('/ship add Kestrel');
  await gm.run('/table rule aces.sealed yes');
  expect(gm.dispatcher.audienceOf({ ...gm.origin, kind: 'line', line })).toBe(audience);
});
