import { Message } from './message.js';
import { Rejection } from './rejection.js';
import { BOT_USER, gm, snowflake } from './world.js';

/** The messages that the bot sends by itself, with no interaction. */
export class Posts {
  /** Every channel that has been played in, by id. */
  channels = new Map();
  /** Each DM has `recipient`, a user's id. */
  messages = [];

  constructor(access) {
    this.access = access;
  }

  openDm({ recipient_id: recipient }) {
    this.access.requireCanOpenDm(recipient);
    const channel = { id: snowflake(), recipient };
    this.channels.set(channel.id, channel);
    return { id: channel.id, type: 1 };
  }

  send(id, { body, files = [] }) {
    const channel = this.channels.get(id);
    if (!channel) throw new Rejection(404, 10003, 'Unknown Channel');
    this.access.requireCanPost(channel, files);
    const earlier = body.enforce_nonce && this.messages.find(({ nonce }) => nonce === body.nonce);
    const message = earlier || new Message({ channel, user: gm }).create(body, files);
    if (!earlier) this.messages.push(Object.assign(message, { recipient: channel.recipient, nonce: body.nonce }));
    return { id: message.id, channel_id: id, author: BOT_USER };
  }
}
