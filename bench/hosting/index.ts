import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from '../timing.js';
import { compareAges, OLD, YOUNG } from './age.js';
import { Bot } from './bot.js';
import { playRound, type Round, setUp } from './load.js';
import { BOOKKEEPING, MAP_BATTLE, type Mix } from './script.js';
import { checkStored } from './stored.js';
import { newWorld } from './world.js';

const ROUNDS = 5;
const ROUND_MS = 4000;
const WARM_UP_MS = 10_000;
const TABLES = 200;
const MAPS = { tables: 40, warmUpMs: 3000, roundMs: 2000 };
/** Enough that nobody reaches the default limit of 120 actions a minute, at a busy table or at one that never waits. */
const PLAYERS = { busy: 10, tireless: 500 };
const TARGETS = { rate: 0.2, tenfoldRate: 0.15, memory: 1.3, growth: 1.2, age: 1.2, pictured: 0.9 };
const GIVE_UP_MS = 10 * 60_000;

const ASTROGATOR = new URL('../../src/main.js', import.meta.url);
const BARE = new URL('bare.js', import.meta.url);

// Beside the build, since the system's temporary folder may be in memory, where a durable write costs nothing.
const root = mkdtempSync(fileURLToPath(new URL('run-', import.meta.url)));
const folders = new Map<Bot, string>();

async function launch(program: URL, mix: Mix, tables: number, players: number, variables = {}): Promise<Bot> {
  const bot = new Bot(newWorld(tables, players), mix);
  const folder = join(root, `${folders.size}`);
  mkdirSync(folder);
  folders.set(bot, folder);
  await bot.start(program, folder, variables);
  return bot;
}

async function killAndCheck(bot: Bot): Promise<void> {
  await bot.kill();
  await checkStored(`${folders.get(bot)}/data/astrogator.sqlite`, bot);
}

function judge(name: string, ratios: number[], bound: 'at least' | 'at most', target: number): void {
  const ratio = median(ratios);
  const met = bound === 'at least' ? ratio >= target : ratio <= target;
  const each = ratios.map((value) => value.toFixed(2)).join(', ');
  console.log(`  ${name}: ${ratio.toFixed(3)}× (${each}); target ${bound} ${target}×${met ? '' : ', MISSED'}`);
  if (!met) process.exitCode = 1;
}

function describe(name: string, rounds: Round[]): void {
  const figure = (key: keyof Round, unit = 1): string => (median(rounds.map((round) => round[key])) / unit).toFixed(0);
  console.log(
    `  ${name}: ${figure('rate')} a second, ${figure('memory', 2 ** 20)} MiB, replies of ${figure('replyBytes')} bytes;`,
    `CPU for each ${figure('cpu')} µs, and the fake's ${figure('fakeCpu')} µs`,
  );
}

async function underLoad(): Promise<void> {
  const { inFlight, ships } = BOOKKEEPING;
  console.log(`${inFlight} actions in flight over tables of ${ships} ships (median of ${ROUNDS} rounds)`);
  const tenfold = await launch(ASTROGATOR, BOOKKEEPING, 10 * TABLES, PLAYERS.busy);
  await setUp(tenfold);
  await playRound(tenfold, WARM_UP_MS);
  const ours = await launch(ASTROGATOR, BOOKKEEPING, TABLES, PLAYERS.busy);
  await setUp(ours);
  const { replyBytes } = await playRound(ours, WARM_UP_MS);
  const bare = await launch(BARE, BOOKKEEPING, TABLES, PLAYERS.busy, { REPLY_BYTES: replyBytes.toFixed(0) });
  await setUp(bare);
  await playRound(bare, WARM_UP_MS);

  const rounds: Record<'bare' | 'ours' | 'tenfold', Round>[] = [];
  while (rounds.length < ROUNDS) {
    rounds.push({
      bare: await playRound(bare, ROUND_MS),
      ours: await playRound(ours, ROUND_MS),
      tenfold: await playRound(tenfold, ROUND_MS),
    });
  }
  await Promise.all([bare.kill(), killAndCheck(ours), killAndCheck(tenfold)]);

  const of = (name: 'bare' | 'ours' | 'tenfold'): Round[] => rounds.map((round) => round[name]);
  describe(`the bare bot, ${TABLES} tables`, of('bare'));
  describe(`Astrogator, ${TABLES} tables`, of('ours'));
  describe(`Astrogator, ${10 * TABLES} tables`, of('tenfold'));
  const rates = rounds.map(({ ours, bare }) => ours.rate / bare.rate);
  const memories = rounds.map(({ ours, bare }) => ours.memory / bare.memory);
  const growths = rounds.map(({ tenfold, ours }) => tenfold.memory / ours.memory);
  judge('rate against the bare bot', rates, 'at least', TARGETS.rate);
  const tenfoldRates = rounds.map(({ tenfold, bare }) => tenfold.rate / bare.rate);
  judge('rate with ten times the tables, against the bare bot', tenfoldRates, 'at least', TARGETS.tenfoldRate);
  judge('memory against the bare bot', memories, 'at most', TARGETS.memory);
  judge('memory with ten times the tables', growths, 'at most', TARGETS.growth);
}

async function withMaps(): Promise<void> {
  const { inFlight, ships } = MAP_BATTLE;
  console.log(`${inFlight} actions in flight over battle maps of ${ships} ships (median of ${ROUNDS} rounds)`);
  const ours = await launch(ASTROGATOR, MAP_BATTLE, MAPS.tables, PLAYERS.busy);
  await setUp(ours);
  const { replyBytes, pictureBytes } = await playRound(ours, MAPS.warmUpMs);
  const sizes = { REPLY_BYTES: replyBytes.toFixed(0), PICTURE_BYTES: pictureBytes.toFixed(0) };
  const bare = await launch(BARE, MAP_BATTLE, MAPS.tables, PLAYERS.busy, sizes);
  await playRound(bare, MAPS.warmUpMs);

  const rounds: Record<'bare' | 'ours', Round>[] = [];
  while (rounds.length < ROUNDS)
    rounds.push({ bare: await playRound(bare, MAPS.roundMs), ours: await playRound(ours, MAPS.roundMs) });
  await Promise.all([bare.kill(), killAndCheck(ours)]);

  const of = (name: 'bare' | 'ours'): Round[] => rounds.map((round) => round[name]);
  const ratio = (key: keyof Round): string => median(rounds.map(({ ours, bare }) => ours[key] / bare[key])).toFixed(3);
  describe(`the bare bot, sending a finished file of ${sizes.PICTURE_BYTES} bytes`, of('bare'));
  describe(`Astrogator, ${MAPS.tables} tables`, of('ours'));
  console.log(`  against the bare bot: rate ${ratio('rate')}×, memory ${ratio('memory')}×`);
  // Answering in text would be quicker, so the figures count only if the maps were drawn.
  const pictured = rounds.map(({ ours, bare }) => ours.pictured / bare.pictured);
  judge('share of answers with a picture, against the bare bot', pictured, 'at least', TARGETS.pictured);
}

async function withAge(): Promise<void> {
  console.log(`Action ${OLD} on a table against action ${YOUNG} (median of ${ROUNDS} rounds)`);
  const bot = await launch(ASTROGATOR, BOOKKEEPING, 1 + ROUNDS, PLAYERS.tireless);
  const rounds = await compareAges(bot);
  await killAndCheck(bot);
  const time = (age: 'young' | 'old'): string => median(rounds.map((round) => round[age])).toFixed(2);
  console.log(`  ${time('old')} ms against ${time('young')} ms`);
  const ratios = rounds.map(({ young, old }) => old / young);
  judge('time', ratios, 'at most', TARGETS.age);
}

// A bot that has died or hung would otherwise leave its actions waiting for ever.
const givenUp = new Promise<never>((_, reject) => {
  setTimeout(() => reject(new Error('the benchmark ran out of time')), GIVE_UP_MS).unref();
});

const PARTS = { load: underLoad, maps: withMaps, age: withAge };
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);

try {
  for (const name of names) {
    if (!Object.hasOwn(PARTS, name)) throw new Error(`the parts are ${Object.keys(PARTS).join(', ')}`);
    await Promise.race([PARTS[name as keyof typeof PARTS](), givenUp]);
  }
} finally {
  await Promise.all([...folders.keys()].map((bot) => bot.kill()));
  rmSync(root, { recursive: true });
}
