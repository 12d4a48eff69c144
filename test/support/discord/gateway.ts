import { WebSocketServer } from 'ws';
import { INVALID_SESSION, OP, Session } from './session.js';
import { APPLICATION_ID, BOT_USER, GUILD_ID, guildPayload, TOKEN } from './world.js';

const GUILDS_INTENT = 1;

/** Discord's gateway, on the same port as its HTTP API. An event goes to the latest session of its server's shard. */
export class Gateway {
  /** One for each identify, oldest first. */
  sessions = [];
  resumes = 0;
  /** The token that it takes. */
  token = TOKEN;
  /** The ids of the servers that the bot is in, as an identify finds them. */
  guilds = new Set([GUILD_ID]);
  /** Those of `guilds` that are in an outage: READY lists them, but no GUILD_CREATE follows. */
  unavailable = new Set();
  /** The count that `/gateway/bot` recommends. */
  shards = 1;
  /** Gives the close code for a count of shards that it refuses. */
  refuseCount;
  startLimit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 };
  /** How many of the next identifies get an invalid session, as one does that comes too soon after another. */
  crowded = 0;
  /** A promise that each resume waits for. */
  beforeResume;
  #sockets;
  #onViolation;

  constructor(server, onViolation) {
    this.url = `ws://127.0.0.1:${server.address().port}`;
    this.#onViolation = onViolation;
    this.#sockets = new WebSocketServer({ server });
    this.#sockets.on('connection', (socket) => {
      // A killed bot resets its connection.
      socket.on('error', () => socket.terminate());
      socket.on('message', (frame) => this.#receive(socket, JSON.parse(frame)));
      socket.send(JSON.stringify({ op: OP.hello, d: { heartbeat_interval: 41_250 } }));
    });
  }

  get identifies() {
    return this.sessions.length;
  }

  sessionOf(guild) {
    const session = this.sessions.findLast((each) => each.serves(guild));
    if (!session) throw new Error('no bot has connected');
    return session;
  }

  dispatch(event, data, session = this.sessionOf(data.guild_id)) {
    session.dispatch(event, data);
  }

  /** The bot is invited to a server, or the server comes back from an outage. */
  createGuild(id) {
    this.guilds.add(id);
    this.unavailable.delete(id);
    this.sessionOf(id).dispatch('GUILD_CREATE', guildPayload(id));
  }

  /** The bot is removed from a server or, with `unavailable`, the server has an outage. */
  deleteGuild(id, { unavailable = false } = {}) {
    if (unavailable) this.unavailable.add(id);
    else this.guilds.delete(id);
    this.sessionOf(id).dispatch('GUILD_DELETE', { id, ...(unavailable && { unavailable }) });
  }

  /** Closes the latest connection with one of Discord's close codes. */
  disconnect(code) {
    this.sessions.at(-1).socket.close(code);
  }

  close() {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #receive(socket, { op, d: data }) {
    if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
    else if (op !== OP.identify && op !== OP.resume) this.#turnAway(socket, 4001, `unknown opcode ${op}`);
    else if (data.token !== this.token) this.#turnAway(socket, 4004, 'authentication failed');
    else if (op === OP.resume) this.#resume(socket, data);
    else if (data.intents !== GUILDS_INTENT) this.#turnAway(socket, 4014, `intents ${data.intents}, not Guilds alone`);
    else this.#identify(socket, data.shard ?? [0, 1]);
  }

  #turnAway(socket, code, reason) {
    this.#onViolation(`gateway ${code}: ${reason}`);
    socket.close(code, reason);
  }

  async #resume(socket, { session_id: id, seq }) {
    await this.beforeResume;
    const session = this.sessions.find((each) => each.id === id && each.resumable);
    if (!session) return socket.send(INVALID_SESSION);
    this.resumes++;
    session.resume(socket, seq);
  }

  #identify(socket, shard) {
    if (this.startLimit.remaining < 1) return this.#turnAway(socket, 4004, 'the session starts are used up');
    this.startLimit.remaining--;
    if (this.crowded > 0) {
      this.crowded--;
      return socket.send(INVALID_SESSION);
    }
    const refusal = shard[0] < shard[1] ? this.refuseCount?.(shard[1]) : 4010;
    if (refusal) return socket.close(refusal);
    const session = new Session(socket, shard);
    this.sessions.push(session);
    const guilds = [...this.guilds].filter((id) => session.serves(id));
    session.dispatch('READY', {
      v: 10,
      user: BOT_USER,
      application: { id: APPLICATION_ID, flags: 0 },
      guilds: guilds.map((id) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard,
    });
    for (const id of guilds) if (!this.unavailable.has(id)) session.dispatch('GUILD_CREATE', guildPayload(id));
  }
}
