import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { USER_ID } from '../../src/command/options.js';
import { checkImportedGame } from '../../src/rules/core/import-checks.js';
import { Tables } from '../../src/table/tables.js';
import { danglingIds, playStep, run, START } from '../support/runs.js';
import { tableWith } from '../support/table.js';

// With a fixed secret the dice repeat, so a failing run can be replayed.
vi.mock('node:crypto', async (original) => ({
  ...(await original()),
  randomBytes: (length) => Buffer.alloc(length, 7),
}));

test('no run of commands and presses hits a bug, stores a refusal or leaves a missing ship referred to', async () => {
  const committed = new Set();
  await fc.assert(
    fc.asyncProperty(run, async (steps) => {
      const table = await tableWith(...START);
      const setMany = vi.spyOn(table.adapter, 'setMany');
      const offered = [];
      for (const step of steps) {
        const writes = setMany.mock.calls.length;
        const answer = await playStep(table, step, offered);
        expect(table.logged).toEqual([]);
        expect(answer.plain).not.toMatch(/undefined|\[object/);
        if (answer.refused) expect(setMany).toHaveBeenCalledTimes(writes);
        // A process that remembers nothing reads just what this one remembers.
        expect((await new Tables(table.store).read('table')).game).toStrictEqual(await table.game());
        expect(danglingIds(await table.game())).toEqual([]);
        checkImportedGame(await table.game(), USER_ID);
      }
      const journal = await table.journal();
      let rolls = 0;
      for (const { action, roll } of journal) {
        if (action === 'fair reveal') rolls = 0;
        if (roll) expect(roll.number).toBe(++rolls);
      }
      for (const { action } of journal) committed.add(action);
    }),
    { seed: 4, numRuns: 60 },
  );
  expect([...committed]).toEqual(
    expect.arrayContaining(['board choose', 'attack settle', 'ship remove', 'turn ready']),
  );
});

test('any run followed by as many undos gives back the same game, and as many redos the one that it reached', () =>
  fc.assert(
    fc.asyncProperty(run, async (steps) => {
      const table = await tableWith(...START);
      let offered = [];
      const games = [await table.game()];
      for (const step of steps) {
        const entries = (await table.tables.read('table')).revision;
        if (/^\/?(undo|redo)/.test(step[1].name ?? step[1].line ?? step[1].customId)) continue;
        await playStep(table, step, offered);
        const { stored, revision, metadata, game } = await table.tables.read('table');
        if (!stored) return;
        offered = offered.filter(({ customId }) => !/^(undo|redo)/.test(customId));
        if (revision > entries && metadata.history.undo.at(-1) === revision) games.push(game);
        else expect(game).toEqual(games.at(-1));
      }
      for (const [line, expected] of [
        ['/undo', games.toReversed()],
        ['/redo', games],
      ]) {
        for (const game of expected.slice(1)) {
          await table.run(line);
          expect(await table.game()).toEqual(game);
          expect(danglingIds(game)).toEqual([]);
          checkImportedGame(game, USER_ID);
        }
      }
    }),
    { seed: 5, numRuns: 40 },
  ));
