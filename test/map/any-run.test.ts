import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { USER_ID } from '../../src/command/options.js';
import { newSecret } from '../../src/fairness/dice-stream.js';
import { checkImportedGame } from '../../src/rules/core/import-checks.js';
import { Tables } from '../../src/table/tables.js';
import { mapRun, playStep, START } from '../support/runs.js';
import { tableWith } from '../support/table.js';

vi.mock('../../src/fairness/dice-stream.js', async (original) => ({ ...(await original()), newSecret: vi.fn() }));
vi.mock('../../src/pictures/draw.js', () => ({ drawPicture: async () => Buffer.alloc(0) }));

test.each(['aces', 'xon'])(
  'no run on a map under %s meets a bug, or stores what cannot be read or imported',
  async (game) => {
    newSecret.mockReturnValue('01'.repeat(32));
    const committed = new Set();
    await fc.assert(
      fc.asyncProperty(mapRun, async (steps) => {
        const table = await tableWith(`/table game ${game}`, ...START, '/map start size:12x12');
        const offered = [];
        for (const step of steps) {
          const answer = await playStep(table, step, offered);
          expect(table.logged).toEqual([]);
          expect(answer.plain.replace(/“.*?”/g, '')).not.toMatch(/undefined|NaN|\[object/);
          expect((await new Tables(table.store).read('table')).game).toStrictEqual(await table.game());
          checkImportedGame(await table.game(), USER_ID);
        }
        for (const { action } of await table.journal()) committed.add(action);
        const [exported] = (await table.run('/table export')).files;
        const imported = await table.at('other').upload('table import', exported.data);
        expect(imported.refused, imported.plain).toBe(false);
      }),
      { seed: 15, numRuns: Number(process.env.RUNS ?? 30) },
    );
    expect([...committed]).toEqual(expect.arrayContaining(['move', 'fire', 'power', 'turn next', 'map place']));
  },
);
