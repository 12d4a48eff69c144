import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { FLEET_LIMITS } from '../../commands/shared/fleet/save.js';
import { SHIP_LIMIT } from '../../src/rules/core/roster.js';
import { STORAGE_LIMITS } from '../../src/table/limits.js';
import { UNDO_DEPTH } from '../../src/table/undo.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const MIB = 2 ** 20;
const SHIP_BYTES = 20 * 1024;

test("the limits page's worst case follows from the limits", () => {
  const mebibytes = (...parts) => parts.reduce((total, bytes) => total + Math.ceil(bytes / MIB), 0);
  const table = mebibytes(
    SHIP_LIMIT * SHIP_BYTES + STORAGE_LIMITS.pendingBytes + MIB / 4,
    UNDO_DEPTH * STORAGE_LIMITS.smallStepBytes + STORAGE_LIMITS.largeStepsBytes,
    STORAGE_LIMITS.logBytes,
    (STORAGE_LIMITS.logEntries + STORAGE_LIMITS.draws + 9 * STORAGE_LIMITS.reportTurns + UNDO_DEPTH) * 60,
  );
  const campaign = mebibytes(2 * STORAGE_LIMITS.campaignBytes, STORAGE_LIMITS.reportBytes + STORAGE_LIMITS.draws * 400);
  const server =
    STORAGE_LIMITS.tables * table +
    STORAGE_LIMITS.campaigns * campaign +
    mebibytes(FLEET_LIMITS.ships * SHIP_BYTES, FLEET_LIMITS.fleets * STORAGE_LIMITS.pendingBytes) +
    1;
  for (const figure of [table, campaign, server])
    expect(read('docs/limits.md')).toContain(`${figure.toLocaleString('en')} MiB**`);
});

test.each(['docs/limits.md', 'PRIVACY.md'])('%s gives the periods that the bot keeps to', (path) => {
  for (const figure of [
    `${STORAGE_LIMITS.graceDays} days`,
    STORAGE_LIMITS.logEntries.toLocaleString('en'),
    `${STORAGE_LIMITS.reportTurns} turns`,
  ])
    expect(read(path)).toContain(figure);
});
