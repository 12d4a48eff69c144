import { setTimeout as sleep } from 'node:timers/promises';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { CampaignStore } from '../src/campaign/store.js';
import type { Answer } from '../src/command/reply.js';
import { encodePng } from '../src/pictures/png.js';
import { press, runBenchmark, say, store, timed } from './host.js';
import { median } from './timing.js';
import { recordOfWar } from './war.js';

const BURST = 60;
const ROLL_GAP_MS = 5;
const GAMES = 8;
const TAPS_A_GAME = 8;
const TARGET = { wait: 3, memory: 1.5, tap: 1.5, bytes: 150_000 };

function pictureIn({ files, text }: Answer): Buffer {
  if (!files?.[0]) throw new Error(`There is no picture with: ${text}`);
  return files[0].data;
}

function report(what: string, ratio: number, limit: number): boolean {
  console.log(`  ${what}: ${ratio.toFixed(2)}× (limit ${limit}×)`);
  return ratio <= limit;
}

async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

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
    report(`another table's longest wait, ${wait.toFixed(0)} ms`, wait / median(alone), TARGET.wait),
    report(`peak memory, ${peak.toFixed(0)} MiB`, peak / before, TARGET.memory),
  ];
}

function buttonOf(answer: Answer, wanted: (button: Answer['buttons'][number]) => boolean): string {
  const button = answer.buttons.find(wanted);
  if (!button) throw new Error(`The button is missing from: ${answer.text}`);
  return button.customId;
}

/** Each tap is followed by the encoding of its own picture's pixels: by our encoder, and by the canvas library's. */
async function timedTap(table: string, customId: string) {
  const start = performance.now();
  const answer = await press(table, customId);
  const tap = performance.now() - start;
  const png = pictureIn(answer);
  const image = await loadImage(png);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  const pixels = canvas.data();
  const ours = await millisecondsOf(() => encodePng(pixels, canvas.width));
  const stock = await millisecondsOf(() => canvas.encode('png'));
  return { answer, tap, ours, stock, bytes: png.length };
}

async function taps(): Promise<boolean[]> {
  console.log('A tap that redraws the map of an ACES duel, against only encoding its picture');
  const all: Record<'advice' | 'view', Awaited<ReturnType<typeof timedTap>>[]> = { advice: [], view: [] };
  for (let game = 0; game < GAMES; game++) {
    const table = `duel-${game}`;
    let panel = await press(
      table,
      buttonOf(await say(table, '/play'), ({ label }) => label.includes('ACES duel')),
    );
    for (let tap = 0; tap < TAPS_A_GAME && panel.selects?.length; tap++) {
      const own = buttonOf(await say(table, '/map show'), ({ label }) => label.startsWith('My '));
      all.view.push(await timedTap(table, own));
      const tapped = await timedTap(
        table,
        buttonOf(panel, ({ style }) => style === 'primary'),
      );
      all.advice.push(tapped);
      panel = tapped.answer;
    }
  }
  const met = Object.entries(all).map(([kind, each]) => {
    const ms = (part: 'tap' | 'ours' | 'stock'): string => `${median(each.map((one) => one[part])).toFixed(1)} ms`;
    const ratio = (part: 'ours' | 'stock'): number => median(each.map((one) => one.tap / one[part]));
    console.log(
      `  ${kind}, ${each.length} taps: ${ms('tap')}, or ${ratio('ours').toFixed(2)}× our encoder's ${ms('ours')}`,
    );
    return report(`  against the canvas library's ${ms('stock')}`, ratio('stock'), TARGET.tap);
  });
  const bytes = Math.max(...Object.values(all).flatMap((each) => each.map((one) => one.bytes)));
  console.log(`  the largest picture: ${(bytes / 1000).toFixed(0)} kB (limit ${TARGET.bytes / 1000} kB)`);
  return [...met, bytes < TARGET.bytes];
}

await runBenchmark(async () => [...(await burst()), ...(await taps())]);
