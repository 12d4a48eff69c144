import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { FakeDiscord } from './discord.js';
import type { Usage } from './probe.js';
import type { Mix } from './script.js';
import { Table } from './table.js';
import type { World } from './world.js';

const PROBE = new URL('probe.js', import.meta.url);

/** A bot in a process of its own, with the fake Discord that it is connected to. */
export class Bot {
  readonly mix: Mix;
  readonly tables: Table[];
  readonly #discord: FakeDiscord;
  #process: ChildProcess | undefined;

  constructor(world: World, mix: Mix) {
    this.mix = mix;
    this.#discord = new FakeDiscord(world);
    this.tables = world.venues.map((venue) => new Table(venue, this.#discord, mix));
  }

  /** It gets none of this process's variables, so every setting but those in `variables` is at its default. */
  async start(program: URL, folder: string, variables: Record<string, string> = {}): Promise<void> {
    const env = { ...variables, DISCORD_TOKEN: 'fake.token', DISCORD_API_URL: await this.#discord.listen() };
    const execArgv = ['--import', PROBE.href];
    this.#process = fork(program, { cwd: folder, env, execArgv, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
    const log = createInterface(this.#process.stdout as Readable);
    await new Promise<void>((resolve, reject) => {
      log.on('line', (line) => line.includes('"msg":"ready"') && resolve());
      log.on('close', () => reject(new Error(`${program} ended before it was ready`)));
    });
  }

  async usage(): Promise<Usage> {
    if (!this.#process?.send('usage')) throw new Error('the bot is not running');
    const [usage] = await once(this.#process, 'message');
    return usage;
  }

  /** With no warning, so that only what it had stored before answering is left. */
  async kill(): Promise<void> {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'exit');
    this.#discord.close();
  }
}
