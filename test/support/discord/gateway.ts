import { WebSocketServer } from 'ws';
import { APPLICATION_ID, BOT_USER, GUILD, snowflake, TOKEN } from './world.js';

const OP = { dispatch: 0, heartbeat: 1, identify: 2, hello: 10, heartbeatAck: 11 };
const GUILDS_INTENT = 1;

/** Discord's gateway, on the same port as its HTTP API. Events go to the client that identified last. */
export class Gateway {
  identifies = 0;
  /** The token that it takes. */
  token = TOKEN;
  #sockets;
  #session;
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

  dispatch(event, data) {
    if (!this.#session) throw new Error('no bot has connected');
    this.#session.socket.send(JSON.stringify({ op: OP.dispatch, t: event, s: ++this.#session.sequence, d: data }));
  }

  /** Closes the bot's connection with one of Discord's close codes. */
  disconnect(code) {
    this.#session.socket.close(code);
  }

  close() {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #receive(socket, { op, d: data }) {
    if (op === OP.heartbeat) socket.send(JSON.stringify({ op: OP.heartbeatAck }));
    else if (op !== OP.identify) this.#turnAway(socket, 4001, `unknown opcode ${op}`);
    else if (data.token !== this.token) this.#turnAway(socket, 4004, 'authentication failed');
    else if (data.intents !== GUILDS_INTENT) this.#turnAway(socket, 4014, `intents ${data.intents}, not Guilds alone`);
    else this.#greet(socket);
  }

  #turnAway(socket, code, reason) {
    this.#onViolation(`gateway ${code}: ${reason}`);
    socket.close(code, reason);
  }

  #greet(socket) {
    this.identifies++;
    this.#session = { socket, sequence: 0 };
    this.dispatch('READY', {
      v: 10,
      user: BOT_USER,
      application: { id: APPLICATION_ID, flags: 0 },
      guilds: [{ id: GUILD.id, unavailable: true }],
      session_id: snowflake(),
      resume_gateway_url: this.url,
    });
    this.dispatch('GUILD_CREATE', GUILD);
  }
}
