import { snowflake } from './world.js';

export const OP = { dispatch: 0, heartbeat: 1, identify: 2, resume: 6, invalidSession: 9, hello: 10, heartbeatAck: 11 };
export const INVALID_SESSION = JSON.stringify({ op: OP.invalidSession, d: false });

/** What one identify began. It outlasts its socket, and keeps its latest events for a resume. */
export class Session {
  static KEPT_EVENTS = 1000;
  id = snowflake();
  resumable = true;
  #sequence = 0;
  #events = [];
  #overlap = 0;

  constructor(socket, [shard, count]) {
    Object.assign(this, { socket, shard, count });
  }

  /** DMs, which have no server, go to shard 0. */
  serves(guild) {
    return Number((BigInt(guild ?? 0) >> 22n) % BigInt(this.count)) === this.shard;
  }

  dispatch(event, data) {
    const frame = JSON.stringify({ op: OP.dispatch, t: event, s: ++this.#sequence, d: data });
    this.#events.push({ sequence: this.#sequence, frame });
    if (this.#events.length > Session.KEPT_EVENTS) this.#events.shift();
    this.socket?.send(frame);
  }

  /** Cuts the connection. The resume replays what was missed, and before that the last `overlap` events that were not. */
  drop({ overlap = 0 } = {}) {
    this.#overlap = overlap;
    this.socket.terminate();
    this.socket = undefined;
  }

  /** Tells the client to identify afresh. */
  invalidate() {
    this.resumable = false;
    this.socket.send(INVALID_SESSION);
  }

  resume(socket, seen) {
    this.socket = socket;
    for (const { sequence, frame } of this.#events) if (sequence > seen - this.#overlap) socket.send(frame);
    this.#overlap = 0;
    this.dispatch('RESUMED', {});
  }
}
