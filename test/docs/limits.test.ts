import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FLEET_LIMITS } from '../../commands/fleet/save.js';
import { SHIP_LIMIT } from '../../src/rules/ships/roster.js';
import { UNDO_DEPTH } from '../../src/table/history.js';
import { KEPT } from '../../src/table/limits.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const MIB = 2 ** 20;
const SHIP_BYTES = 6 * 1024;

test("the limits page's worst case follows from the limits", () => {
  const mebibytes = (...parts) => parts.reduce((total, bytes) => total + Math.ceil(bytes / MIB), 0);
  const table = mebibytes(
    SHIP_LIMIT * SHIP_BYTES + KEPT.pendingBytes + MIB / 4,
    UNDO_DEPTH * KEPT.smallStepBytes + KEPT.largeStepsBytes,
    KEPT.logBytes,
    (KEPT.logEntries + KEPT.draws + 9 * KEPT.reportTurns + UNDO_DEPTH) * 60,
  );
  const campaign = mebibytes(2 * KEPT.campaignBytes, KEPT.reportBytes + KEPT.draws * 400);
  const server = KEPT.tables * table + KEPT.campaigns * campaign + mebibytes(FLEET_LIMITS.ships * SHIP_BYTES) + 1;
  for (const figure of [table, campaign, server])
    expect(read('docs/limits.md')).toContain(`${figure.toLocaleString('en')} MiB**`);
});

test.each(['docs/limits.md', 'PRIVACY.md'])('%s gives the periods that the bot keeps to', (path) => {
  for (const figure of [`${KEPT.graceDays} days`, KEPT.logEntries.toLocaleString('en'), `${KEPT.reportTurns} turns`])
    expect(read(path)).toContain(figure);
});
