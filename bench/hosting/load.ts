import type { Bot } from './bot.js';
import type { Mix } from './script.js';
import type { Table } from './table.js';

export interface Round {
  /** Accepted answers a second. */
  rate: number;
  /** The bot's and the fake Discord's microseconds of CPU for each action. */
  cpu: number;
  fakeCpu: number;
  /** The bot's peak resident bytes. */
  memory: number;
  /** Means, with pictures left out of the first. */
  replyBytes: number;
  pictureBytes: number;
  /** The share of the answers that had a picture. */
  pictured: number;
}

function inFlight(mix: Mix, lane: () => Promise<void>): Promise<unknown> {
  return Promise.all(Array.from({ length: mix.inFlight }, lane));
}

/** Adds every table's ships. It also spreads the tables over a turn, so that they are out of step. */
export async function setUp({ tables, mix }: Bot): Promise<void> {
  // Alone, since the first picture has to load the canvas library.
  await tables[0]?.playTo(mix.setUp.length);
  const waiting = tables.entries();
  await inFlight(mix, async () => {
    for (const [index, table] of waiting) await table.playTo(mix.setUp.length + (index % mix.turnOf(0).length));
  });
}

/** Each answer frees a place for the table that has waited longest. */
export async function playRound(bot: Bot, milliseconds: number): Promise<Round> {
  const idle = bot.tables.toSorted((a, b) => a.actedAt - b.actedAt);
  const before = await bot.usage();
  const fakeBefore = process.cpuUsage();
  const start = performance.now();
  let actions = 0;
  const sent = { text: 0, picture: 0, pictures: 0 };
  await inFlight(bot.mix, async () => {
    while (performance.now() - start < milliseconds) {
      const table = idle.shift() as Table;
      const { text, picture } = await table.act();
      sent.text += text;
      sent.picture += picture;
      if (picture > 0) sent.pictures++;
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
    replyBytes: sent.text / actions,
    pictureBytes: sent.picture / (sent.pictures || 1),
    pictured: sent.pictures / actions,
  };
}
