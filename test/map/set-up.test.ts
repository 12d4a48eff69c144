import { expect, test } from 'vitest';
import { tableWith } from '../support/table.js';

test('a map starts, and a ship is placed', async () => {
  const gm = await tableWith('/ship add name:Kestrel side:Blue', '/ship add name:Raptor side:Red');
  expect((await gm.run('/map start')).plain).toContain('range 20');
  expect((await gm.run('/map place ship:Kestrel at:1015 facing:b')).plain).toBe('Kestrel is at 1015 · B');
});
