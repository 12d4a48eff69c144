import type { Bot } from './bot.js';
import { SET_UP_ACTIONS, TURN_ACTIONS } from './script.js';
import type { Table } from './table.js';

export const IN_FLIGHT = 32;

export interface Round {
  /** Accepted answers a second. */
  rate: number;
  /** The bot's and the fake Discord's microseconds of CPU for each action. */
  cpu: number;
  fakeCpu: number;
  /** The bot's peak resident bytes. */
  memory: number;
  replyBytes: number;
}

function inFlight(lane: () => Promise<void>): Promise<unknown> {
  return Promise.all(Array.from({ length: IN_FLIGHT }, lane));
}

/** Adds every table's ships. It also spreads the tables over a turn, so that they are out of step. */
export async function setUp({ tables }: Bot): Promise<void> {
  const waiting = tables.entries();
  await inFlight(async () => {
    for (const [index, table] of waiting) await table.playTo(SET_UP_ACTIONS + (index % TURN_ACTIONS));
  });
}

/** Each answer frees a place for the table that has waited longest. */
export async function playRound(bot: Bot, milliseconds: number): Promise<Round> {
  const idle = bot.tables.toSorted((a, b) => a.actedAt - b.actedAt);
  const before = await bot.usage();
  const fakeBefore = process.cpuUsage();
  const start = performance.now();
  let actions = 0;
  let bytes = 0;
  await inFlight(async () => {
    while (performance.now() - start < milliseconds) {
      const table = idle.shift() as Table;
      const size = await table.act();
      bytes += size;
      actions++;
      idle.push(table);
    }
  });
  const seconds = (performance.now() - start) / 1000;
  const fake = process.cpuUsage(fakeBefore);
  const { cpu, memory } = await bot.usage();
  return {
    rate: actions / seconds,
    cpu: (cpu - before.cpu) / actions,
    fakeCpu: (fake.user + fake.system) / actions,
    memory,
    replyBytes: bytes / actions,
  };
}
