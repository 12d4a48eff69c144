import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { APPLICATION_ID, BOT_USER, snowflake, type World } from './world.js';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, hello: 10, heartbeatAck: 11 };
const SESSION_LIMIT = { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 };
const CALLBACK = /^\/api\/v10\/interactions\/(\d+)\//;

/** Just enough of Discord for one bot to log in and answer. It checks nothing, so that it costs less than any bot. */
export class FakeDiscord {
  readonly #world: World;
  readonly #server: Server = createServer((request, response) => this.#read(request, response));
  readonly #sockets = new WebSocketServer({ server: this.#server });
  readonly #waiting = new Map<string, (body: Buffer) => void>();
  #socket: WebSocket | undefined;
  #sequence = 0;

  constructor(world: World) {
    this.#world = world;
    // A bot's connections stay open while the others have their rounds.
    this.#server.keepAliveTimeout = 0;
    this.#sockets.on('connection', (socket) => this.#greet(socket));
  }

  /** Gives the address of its API. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `http://${this.#host()}/api`;
  }

  /** Resolves to the body of the bot's first response. */
  interact(interaction: { id: string }): Promise<Buffer> {
    return new Promise((resolve) => {
      this.#waiting.set(interaction.id, resolve);
      this.#dispatch('INTERACTION_CREATE', interaction);
    });
  }

  close(): void {
    this.#socket?.terminate();
    this.#server.close().closeAllConnections();
  }

  #host(): string {
    return `127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  #dispatch(event: string, data: object): void {
    this.#socket?.send(JSON.stringify({ op: OP.dispatch, t: event, s: ++this.#sequence, d: data }));
  }

  #greet(socket: WebSocket): void {
    this.#socket = socket;
    socket.on('error', () => socket.terminate());
    socket.on('message', (frame) => {
      const { op } = JSON.parse(String(frame));
      if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
      if (op === OP.identify) this.#admit();
    });
    socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
  }

  #admit(): void {
    const { servers } = this.#world;
    this.#dispatch('READY', {
      v: 10,
      user: BOT_USER,
      application: { id: APPLICATION_ID, flags: 0 },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: snowflake(),
      resume_gateway_url: `ws://${this.#host()}`,
    });
    for (const server of servers) this.#dispatch('GUILD_CREATE', server);
  }

  #read(request: IncomingMessage, response: ServerResponse): void {
    const chunks: Buffer[] = [];
    request.on('data', (chunk) => chunks.push(chunk));
    request.on('end', () => {
      const { url = '' } = request;
      const id = CALLBACK.exec(url)?.[1];
      if (!id) {
        response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(this.#lookUp(url)));
        return;
      }
      response.writeHead(204).end();
      this.#waiting.get(id)?.(Buffer.concat(chunks));
      this.#waiting.delete(id);
    });
  }

  /** Anything else that a bot asks for at start is its list of commands. */
  #lookUp(url: string): object {
    if (url.endsWith('/gateway/bot'))
      return { url: `ws://${this.#host()}`, shards: 1, session_start_limit: SESSION_LIMIT };
    return url.endsWith('/applications/@me') ? { id: APPLICATION_ID } : [];
  }
}
