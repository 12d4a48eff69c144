import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createClient } from '@keyv/redis';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { openRedis } from '../../src/store/redis/open.js';
import { REDIS_SERVER } from './redis-program.js';

/** For `test.skipIf` and `describe.skipIf`. */
export const NO_REDIS = REDIS_SERVER === undefined;

const DURABLE = { appendonly: 'yes', appendfsync: 'always', 'maxmemory-policy': 'noeviction', save: '' };

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A private server on loopback, whose port and data outlast a restart. */
export class RedisServer {
  folder = mkdtempSync(join(tmpdir(), 'astrogator-redis-'));
  #settings;
  #child;
  #exited;

  /** `settings` go over the durable ones. A value may be a list of words, or a function of the port. */
  static async start(settings = {}) {
    const server = new RedisServer();
    server.#settings = { ...DURABLE, ...settings };
    // Another test may take the port before the server does.
    for (let attempt = 1; ; attempt++) {
      server.port = await freePort();
      try {
        return await server.start();
      } catch (error) {
        if (attempt < 5 && error.message.includes('already in use')) continue;
        await server.close();
        throw error;
      }
    }
  }

  get url() {
    return `redis://127.0.0.1:${this.port}`;
  }

  /** Starts it again after `stop` or `kill`. Resolves once it has loaded its data. */
  async start() {
    const settings = { port: this.port, bind: '127.0.0.1', dir: this.folder, ...this.#settings };
    const args = Object.entries(settings).flatMap(([name, value]) =>
      [`--${name}`, typeof value === 'function' ? value(this.port) : value].flat().map(String),
    );
    this.#child = spawn(REDIS_SERVER, args, { stdio: ['ignore', 'pipe', 'pipe'] });
    this.#exited = once(this.#child, 'close');
    let output = '';
    await new Promise((resolve, reject) => {
      for (const stream of [this.#child.stdout, this.#child.stderr])
        stream.on('data', (text) => {
          output += text;
          if (output.includes('Ready to accept connections')) resolve();
        });
      this.#exited.then(() => reject(new Error(`${REDIS_SERVER} ended:\n${output}`)), reject);
    });
    return this;
  }

  async stop(signal = 'SIGTERM') {
    this.#child.kill(signal);
    this.thaw();
    await this.#exited;
  }

  kill() {
    return this.stop('SIGKILL');
  }

  freeze() {
    this.#child.kill('SIGSTOP');
  }

  thaw() {
    this.#child.kill('SIGCONT');
  }

  async restart(signal) {
    await this.stop(signal);
    await this.start();
  }

  /** Sends one command on a connection of its own. */
  async call(...words) {
    const client = createClient({ url: this.url, socket: { reconnectStrategy: false } }).on('error', () => {});
    await client.connect();
    return client.sendCommand(words.map(String)).finally(() => client.destroy());
  }

  /** An adapter that is closed when the test ends. Its `logged` is what it wrote to the log. */
  async adapter(url = this.url) {
    const logged = [];
    const adapter = await openRedis(url, pino({}, { write: (line) => logged.push(JSON.parse(line)) }));
    onTestFinished(() => adapter.disconnect());
    return Object.assign(adapter, { logged });
  }

  async close() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** A server for one test. */
export async function ownRedis(settings) {
  const server = await RedisServer.start(settings);
  onTestFinished(() => server.close());
  return server;
}

/** An address for one test. Each connection goes to the server that `serverNow` gives, and `onData` sees what it sends. */
export async function relayTo(serverNow, onData = () => undefined) {
  const relay = createServer((client) => {
    const server = connect(serverNow().port, '127.0.0.1');
    client.on('data', onData);
    client.on('error', () => server.end()).pipe(server);
    server.on('error', () => client.destroy()).pipe(client);
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  onTestFinished(() => void relay.close());
  return `redis://127.0.0.1:${relay.address().port}`;
}
