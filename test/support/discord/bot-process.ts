import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { TOKEN } from './world.js';

const MAIN = fileURLToPath(new URL('../../../dist/src/main.js', import.meta.url));

/** The built program, run in `folder` with no variables but its own. `through` is a command that ends by executing it. */
export class BotProcess {
  stdout = '';
  stderr = '';
  #child;

  constructor(discord, folder, { args = [], env = {}, through = [], main = MAIN } = {}) {
    const defaults = {
      DISCORD_TOKEN: TOKEN,
      STORE_URL: `sqlite:${folder}/store.sqlite`,
      LOG_LEVEL: 'trace',
      RATE_LIMIT: '0',
    };
    // Left blank, this would send the bot to the real Discord.
    const DISCORD_API_URL = env.DISCORD_API_URL?.trim() || discord.api;
    const [program, ...words] = [...through, process.execPath, main, ...args];
    this.#child = spawn(program, words, {
      cwd: folder,
      env: { ...defaults, ...env, DISCORD_API_URL },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    for (const stream of ['stdout', 'stderr']) {
      this.#child[stream].setEncoding('utf8').on('data', (text) => {
        this[stream] += text;
      });
    }
    /** The exit code, or the name of the signal that ended it. */
    this.exited = once(this.#child, 'close').then(([code, signal]) => code ?? signal);
  }

  get pid() {
    return this.#child.pid;
  }

  /** As when the program that collects the log has gone. */
  closeOutput() {
    this.#child.stdout.destroy();
  }

  get log() {
    return this.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }

  /** Waits for a log entry with this message. */
  async logged(message) {
    for (let running = true; ; ) {
      const entry = this.log.find(({ msg }) => msg === message);
      if (entry) return entry;
      if (!running) throw new Error(`the bot ended without logging "${message}":\n${this.stdout}${this.stderr}`);
      running = await Promise.race([once(this.#child.stdout, 'data'), this.exited.then(() => false)]);
    }
  }

  stop(signal = 'SIGTERM') {
    this.#child.kill(signal);
    return this.exited;
  }
}
