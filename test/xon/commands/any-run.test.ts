import { expect, test } from 'vitest';
import { USER_ID } from '../../../src/command/options.js';
import { checkImportedGame } from '../../../src/rules/core/import-checks.js';
import { seeded } from '../../support/dice.js';
import { danglingIds } from '../../support/runs.js';
import { tableWith } from '../../support/table.js';

const NAMES = ['Kestrel', 'Raptor', 'Hobby'];
const LINES = [
  ...['tow', 'tow', 'grab', 'repel'].map((mode) => `/tractor use target:B ship:A mode:${mode} willing:true`),
  ...['escape', 'escape', 'release'].map((verb) => `/tractor ${verb} ship:A`),
  ...['move:true', 'action:off', 'hours:2'].map((options) => `/xon aux ship:A ${options}`),
  ...['vortex', 'wormhole movement:1', 'fire', 'self-destruct'].map((step) => `/xon anomaly ship:A action:${step}`),
  ...['speed:0.5', 'warp:5', 'action:strafe', 'action:emergency'].map((options) => `/xon helm ship:A ${options}`),
  ...['warp:6', 'action:pursue ship:A', 'action:flee ship:B', 'action:reveal'].map(
    (options) => `/xon chase ${options}`,
  ),
  ...['remove A', 'add A', 'repair A', 'repair A', 'set A power=3', 'set A destroyed=yes'].map(
    (rest) => `/ship ${rest}`,
  ),
  '/board A B rounds:20',
  '/undo',
  ...['phase', 'phase', 'turn'].map((step) => `/turn next step:${step}`),
];

test.each([1, 2, 3, 4])('mixing every section keeps the table consistent (seed %i)', async (seed) => {
  const dice = seeded(seed);
  const pick = (items) => items[dice.roll(items.length) - 1];
  const gm = await tableWith(...NAMES.map((name) => `/ship add ${name} stats:power=99 era=tng superstructure=3`));
  let answer = await gm.run('/turn show');
  for (let step = 0; step < 200; step++) {
    const line = pick(LINES).replace(/\b[AB]\b/g, () => pick(NAMES));
    answer = await (answer.labels.length > 0 && dice.roll(3) === 1
      ? gm.press(answer, pick(answer.labels))
      : gm.say(line));
    expect(gm.logged).toEqual([]);
    expect(answer.plain).not.toMatch(/undefined|NaN|Infinity|\[object/);
    expect(danglingIds(await gm.game())).toEqual([]);
    checkImportedGame(await gm.game(), USER_ID);
  }
});
