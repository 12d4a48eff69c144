import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { newSecret } from '../../src/fairness/dice-stream.js';
import { Tables } from '../../src/table/tables.js';
import { playStep, tableRun } from '../support/runs.js';
import { tableWith } from '../support/table.js';

vi.mock('../../src/fairness/dice-stream.js', async (original) => ({ ...(await original()), newSecret: vi.fn() }));
vi.mock('../../src/pictures/draw.js', () => ({ drawPicture: async () => Buffer.alloc(0) }));

const FLEETS = { fighters: ['Viper', 'Wasp', 'Gnat'], subs: ['Orca', 'Narwhal', 'Gnat'] };

test.each([
  ['fighters', [], ['move', 'attack']],
  ['fighters', ['/fighter setup intruder:red'], ['move', 'attack']],
  ['subs', [], ['sub move', 'fire']],
])('no run on a table for %s after %j meets a bug, or exports what is not imported', async (game, setUp, played) => {
  newSecret.mockReturnValue('01'.repeat(32));
  const ships = FLEETS[game].map((name, index) => {
    const side = index === 1 ? 'blue' : 'red';
    return `/ship add ${name} class:${game.slice(0, -1)} side:${side} owner:${side}`;
  });
  const committed = new Set();
  await fc.assert(
    fc.asyncProperty(tableRun(game, FLEETS[game]), async (steps) => {
      const table = await tableWith(...ships, '/map start size:14x14', ...setUp);
      const offered = [];
      let typedNaN = false;
      for (const [index, step] of steps.entries()) {
        const answer = await playStep(table, step, offered);
        expect(table.logged).toEqual([]);
        expect(answer.plain).not.toMatch(/undefined|\[object/);
        typedNaN ||= JSON.stringify(step).includes('NaN');
        if (!typedNaN) expect(answer.plain).not.toContain('NaN');
        if (answer.refused) continue;
        const now = await table.game();
        expect((await new Tables(table.store).read('table')).game).toStrictEqual(now);
        const [exported] = (await table.run('/table export')).files;
        const other = table.at(`other${index}`);
        const imported = await other.upload('table import', exported.data);
        expect(imported.refused, imported.plain).toBe(false);
        expect((await other.game()).openTable).toEqual(now.openTable);
      }
      for (const { action } of await table.journal()) committed.add(action);
    }),
    { seed: 16, numRuns: Number(process.env.RUNS ?? 20), endOnFailure: true },
  );
  expect([...committed]).toEqual(expect.arrayContaining([...played, 'turn next', 'map place']));
});
