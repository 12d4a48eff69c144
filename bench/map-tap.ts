import { createCanvas, loadImage } from '@napi-rs/canvas';
import type { Answer } from '../src/command/reply.js';
import { encodePng } from '../src/pictures/png.js';
import { pictureIn, press, reportAgainst, runBenchmark, say } from './host.js';
import { median } from './timing.js';

const GAMES = 8;
const TAPS_A_GAME = 8;
const TARGET = { tap: 1.5, bytes: 150_000 };

async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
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
    return reportAgainst(`  against the canvas library's ${ms('stock')}`, ratio('stock'), TARGET.tap);
  });
  const bytes = Math.max(...Object.values(all).flatMap((each) => each.map((one) => one.bytes)));
  console.log(`  the largest picture: ${(bytes / 1000).toFixed(0)} kB (limit ${TARGET.bytes / 1000} kB)`);
  return [...met, bytes < TARGET.bytes];
}

await runBenchmark(taps);
