import { setTimeout as sleep } from 'node:timers/promises';
import { CampaignStore } from '../src/campaign/store.js';
import { pictureIn, reportAgainst, runBenchmark, say, store, timed } from './host.js';
import { median } from './timing.js';
import { recordOfWar } from './war.js';

const BURST = 60;
const ROLL_GAP_MS = 5;
const TARGET = { wait: 3, memory: 1.5 };

/** The first roll is sent behind all the maps. A wait runs from when its roll was due. */
async function longestWait(tables: readonly string[]): Promise<number> {
  let [running, longest, due] = [true, 0, performance.now()];
  const maps = Promise.all(tables.map(async (table) => pictureIn(await say(table, '/campaign map')).length)).finally(
    () => {
      running = false;
    },
  );
  while (running) {
    await say('elsewhere', '/roll 2d6');
    longest = Math.max(longest, performance.now() - due);
    due = performance.now() + ROLL_GAP_MS;
    await sleep(ROLL_GAP_MS);
  }
  await maps;
  return longest;
}

async function burst(): Promise<boolean[]> {
  console.log(`${BURST} maps of 4,000 hexes, asked for at once at as many tables`);
  const record = { ...recordOfWar(4000, 960, 1), referee: 'gm' };
  const tables = Array.from({ length: BURST }, (_, index) => `war-${index}`);
  for (const table of tables)
    await store.commit(await new CampaignStore(store, table).commitOf({ record, fresh: true }, undefined));
  await say('elsewhere', '/roll 2d6');
  const alone: number[] = [];
  for (const table of tables.slice(0, 5)) alone.push(await timed(table, '/campaign map'));
  const before = process.resourceUsage().maxRSS / 1024;
  const wait = await longestWait(tables);
  const peak = process.resourceUsage().maxRSS / 1024;
  console.log(`  one map alone: ${median(alone).toFixed(0)} ms, and a peak of ${before.toFixed(0)} MiB`);
  return [
    reportAgainst(`another table's longest wait, ${wait.toFixed(0)} ms`, wait / median(alone), TARGET.wait),
    reportAgainst(`peak memory, ${peak.toFixed(0)} MiB`, peak / before, TARGET.memory),
  ];
}

await runBenchmark(burst);
