import { type Canvas, createCanvas } from '@napi-rs/canvas';
import type { Answer } from '../src/command/reply.js';
import { encodePng } from '../src/pictures/png.js';
import { KEYS } from '../src/store/keys.js';
import { parseRecord } from '../src/table/record.js';
import { pictureIn, press, reportAgainst, runBenchmark, say, store } from './host.js';
import { median } from './timing.js';

const WARM_UP_GAMES = 3;
const GAMES = 6;
const ROUNDS_A_GAME = 6;
const TARGET = { ratio: 1.5, bytes: 150_000 };

interface Tap {
  kind: 'My view' | 'a pick from a menu' | 'the blue button';
  tap: number;
  encoding: number;
  bytes: number;
}

/** The latest picture as it went to the encoder. Decoding its PNG would give fewer colours, which is less work to encode. */
let painted: { pixels: Uint8Array; width: number };
const canvases: Canvas = Object.getPrototypeOf(createCanvas(1, 1));
const { data } = canvases;
canvases.data = function () {
  const pixels = data.call(this);
  painted = { pixels, width: this.width };
  return pixels;
};

function buttonOf(answer: Answer, wanted: (button: Answer['buttons'][number]) => boolean): string {
  const button = answer.buttons.find(wanted);
  if (!button) throw new Error(`The button is missing from: ${answer.text}`);
  return button.customId;
}

async function seededDuel(table: string, seed: number): Promise<Answer> {
  await say(table, '/roll 2d6');
  const { ledger, ...record } = parseRecord(await store.get(KEYS.record(table)));
  await store.commit({
    revision: { key: KEYS.revision(table), seen: 1, next: 1 },
    writes: [
      { key: KEYS.record(table), value: { ...record, ledger: { ...ledger, secret: `${seed}`.padStart(64, '0') } } },
    ],
    deletes: [],
  });
  return press(
    table,
    buttonOf(await say(table, '/play'), ({ label }) => label.includes('ACES duel')),
  );
}

/** Each tap is followed by the encoding of its own picture's pixels. */
async function playDuel(seed: number): Promise<Tap[]> {
  const table = `duel-${seed}`;
  const taps: Tap[] = [];
  async function timed(kind: Tap['kind'], customId: string, ...picked: string[]): Promise<Answer> {
    const pressedAt = performance.now();
    const answer = await press(table, customId, ...picked);
    const tap = performance.now() - pressedAt;
    const png = pictureIn(answer);
    const answeredAt = performance.now();
    await encodePng(painted.pixels, painted.width);
    taps.push({ kind, tap, encoding: performance.now() - answeredAt, bytes: png.length });
    return answer;
  }

  let panel = await seededDuel(table, seed);
  for (let round = 0; round < ROUNDS_A_GAME && panel.selects?.length; round++) {
    await timed(
      'My view',
      buttonOf(await say(table, '/map show'), ({ label }) => label.startsWith('My ')),
    );
    const { customId, choices } = panel.selects[round % panel.selects.length] ?? { customId: '', choices: [] };
    panel = await timed('a pick from a menu', customId, choices[0]?.value ?? '');
    if (!panel.selects?.length) break;
    panel = await timed(
      'the blue button',
      buttonOf(panel, ({ style }) => style === 'primary'),
    );
  }
  return taps;
}

async function measure(): Promise<boolean[]> {
  console.log('A tap that redraws the map of an ACES duel, against only encoding its picture');
  const taps: Tap[] = [];
  for (let seed = 0; seed < WARM_UP_GAMES; seed++) await playDuel(GAMES + seed);
  for (let seed = 0; seed < GAMES; seed++) taps.push(...(await playDuel(seed)));
  const met = [...new Set(taps.map(({ kind }) => kind))].map((kind) => {
    const each = taps.filter((tap) => tap.kind === kind);
    const ms = (part: 'tap' | 'encoding'): string => `${median(each.map((one) => one[part])).toFixed(0)} ms`;
    const ratio = median(each.map(({ tap, encoding }) => tap / encoding));
    return reportAgainst(`${kind}, ${each.length} taps, ${ms('tap')} against ${ms('encoding')}`, ratio, TARGET.ratio);
  });
  const bytes = Math.max(...taps.map((tap) => tap.bytes));
  console.log(`  the largest picture: ${(bytes / 1000).toFixed(0)} kB (limit ${TARGET.bytes / 1000} kB)`);
  return [...met, bytes < TARGET.bytes];
}

await runBenchmark(measure);
