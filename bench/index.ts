import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const PARTS = [
  'dice.js',
  'campaign.js',
  'campaign-play/index.js',
  'battle.js',
  'holds.js',
  'one-ship.js',
  'map-burst.js',
  'map-tap.js',
  'scenarios/index.js',
  'hosting/index.js',
];

// Each part has a process to itself, and runs even if an earlier one missed a target.
const failed = PARTS.filter((part) => {
  const path = fileURLToPath(new URL(part, import.meta.url));
  return spawnSync(process.execPath, [path], { stdio: 'inherit' }).status !== 0;
});
if (failed.length > 0) {
  console.log(`These missed a target or did not finish: ${failed.join(', ')}`);
  process.exitCode = 1;
}
