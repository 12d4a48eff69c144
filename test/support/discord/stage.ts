import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, onTestFinished } from 'vitest';
import { BotProcess } from './bot-process.js';
import { FakeDiscord } from './fake.js';
import { newChannel } from './world.js';

/** A fake Discord, and a temporary folder whose store outlasts each bot that runs in it. */
class Stage {
  folder = mkdtempSync(join(tmpdir(), 'astrogator-'));
  #bots = [];

  constructor(discord) {
    this.discord = discord;
  }

  /** The latest bot. */
  get bot() {
    return this.#bots.at(-1);
  }

  /** Takes `{ args, env }`. */
  launch(options) {
    this.#bots.push(new BotProcess(this.discord, this.folder, options));
    return this.bot;
  }

  async start(options) {
    await this.launch(options).logged('ready');
    return this.bot;
  }

  async restart(signal) {
    await this.bot.stop(signal);
    return this.start();
  }

  async close() {
    await Promise.all(this.#bots.map((bot) => bot.stop('SIGKILL')));
    rmSync(this.folder, { recursive: true });
    await this.discord.close();
    const unhandled = this.#bots.find(({ stdout }) => stdout.includes('an error was not handled'));
    if (unhandled) throw new Error(`the bot left an error unhandled:\n${unhandled.stdout}`);
  }
}

/** A stage for one test, with no bot yet. Any violation fails the test. */
export async function ownStage() {
  const stage = new Stage(await FakeDiscord.start());
  onTestFinished(() => stage.close());
  return stage;
}

/** One running bot for a whole file. Each test gets a new default channel, and fails on any violation. */
export async function sharedStage() {
  const stage = new Stage(await FakeDiscord.start());
  beforeAll(() => stage.start());
  beforeEach(() => {
    stage.discord.channel = newChannel();
  });
  afterEach(() => stage.discord.requireNoViolations());
  afterAll(() => stage.close());
  return stage;
}
