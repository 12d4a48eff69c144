import { Access } from './access.js';
import { Exchange } from './exchange.js';
import { Gateway } from './gateway.js';
import { commandInteraction, pickInteraction, pressInteraction, submitInteraction } from './interactions.js';
import { Posts } from './posts.js';
import { Registry } from './registry.js';
import { Refused } from './rejection.js';
import { route } from './routes.js';
import { listen, shut } from './server.js';
import { BOT_USER, gm, newChannel, PRIVATE_THREAD, snowflake, THREAD } from './world.js';

/**
 * Discord on loopback. A test acts as a user, and gets what that user would see. The last argument of each action is a
 * seat, `{ user, channel }`: by default `gm` in `discord.channel`. It may also name the `session` to deliver to, one of
 * `gateway.sessions`.
 */
export class FakeDiscord {
  channel = newChannel();
  registry = new Registry();
  access = new Access();
  posts = new Posts(this.access);
  /** Every HTTP request, as `{ method, path, body, files }`. */
  requests = [];
  /** By interaction token. */
  exchanges = new Map();
  /** The bytes of each attachment, by path. */
  uploads = new Map();
  /** Awaited before each HTTP request is acted on. It may hold the request up, or throw a `Rejection`. */
  intercept;
  #violations = [];
  #server;

  static async start() {
    const discord = new FakeDiscord();
    discord.#server = await listen((call) => discord.#handle(call));
    discord.gateway = new Gateway(discord.#server, (violation) => discord.#violations.push(violation));
    discord.api = `http://127.0.0.1:${discord.#server.address().port}/api`;
    return discord;
  }

  /** Uploads a file, and gives the value for a file option. */
  attach(filename, contents) {
    const [id, data] = [snowflake(), Buffer.from(contents)];
    const path = `/ephemeral-attachments/${id}/${filename}`;
    this.uploads.set(path, data);
    const url = new URL(`${path}?ex=0`, this.api).href;
    return { id, filename, size: data.length, url, proxy_url: url, ephemeral: true };
  }

  /** Options are typed as Discord sends them: numbers, booleans, attachments, and the users and roles of `world.ts`. */
  async command(name, options = {}, where = {}) {
    const seat = this.#seat(where);
    return this.#send(commandInteraction(this.registry.offeredIn(seat.channel), name, options, seat), seat);
  }

  /** The suggestions for the last of the options. */
  async suggest(name, options, where = {}) {
    const seat = this.#seat(where);
    const focused = Object.keys(options).at(-1);
    return this.#send(commandInteraction(this.registry.offeredIn(seat.channel), name, options, seat, focused), seat);
  }

  /** By default, as the user whom the message answered. Gives a message or a form. */
  async press(message, label, { user = message.seat.user } = {}) {
    const seat = { ...message.seat, user };
    return this.#send(pressInteraction(message, label, seat), seat, message);
  }

  /** Picks the choices with those labels, in the select with that placeholder. */
  async pick(message, placeholder, labels, { user = message.seat.user } = {}) {
    const seat = { ...message.seat, user };
    return this.#send(pickInteraction(message, placeholder, labels, seat), seat, message);
  }

  /** Submits a form, with `changes` over the values that it showed. `inRows` is as a form from before Labels comes. */
  async submit(form, changes = {}, { inRows = false } = {}) {
    return this.#send(submitInteraction(form, changes, inRows), form.seat, form.source);
  }

  /** Delivers an interaction once more, by default the latest. */
  redeliver({ interaction } = [...this.exchanges.values()].at(-1)) {
    this.gateway.dispatch('INTERACTION_CREATE', interaction);
  }

  /** As when someone mentions the bot in a private thread. */
  addToThread(thread) {
    this.access.threads.add(thread.id);
    this.gateway.dispatch('THREAD_CREATE', thread);
  }

  removeFromThread({ id, guild_id }) {
    this.access.threads.delete(id);
    this.gateway.dispatch('THREAD_MEMBERS_UPDATE', {
      id,
      guild_id,
      member_count: 1,
      removed_member_ids: [BOT_USER.id],
    });
  }

  /** Deletes a channel or a thread. There is no event for the threads in a channel, or where the bot is not. */
  deleteChannel(channel) {
    this.posts.channels.delete(channel.id);
    if (this.access.commandsOnly.has(channel.guild_id)) return;
    if (channel.type === PRIVATE_THREAD && !this.access.threads.has(channel.id)) return;
    this.gateway.dispatch(
      [THREAD, PRIVATE_THREAD].includes(channel.type) ? 'THREAD_DELETE' : 'CHANNEL_DELETE',
      channel,
    );
  }

  /** Gives the violations so far and forgets them, for a test that expects some. */
  takeViolations() {
    return this.#violations.splice(0);
  }

  requireNoViolations() {
    const violations = this.takeViolations();
    if (violations.length > 0) throw new Error(`Discord's rules were broken:\n${violations.join('\n')}`);
  }

  async close() {
    this.gateway.close();
    await shut(this.#server);
    this.requireNoViolations();
  }

  #seat({ user = gm, channel = this.channel, session }) {
    return { user, channel, ...(session && { session }) };
  }

  #send(interaction, seat, source) {
    this.posts.channels.set(seat.channel.id, seat.channel);
    interaction.app_permissions = `${this.access.permissionsIn(seat.channel)}`;
    this.gateway.dispatch('INTERACTION_CREATE', interaction, seat.session);
    const exchange = new Exchange(interaction, seat, source, ({ message }) => this.#violations.push(message));
    this.exchanges.set(interaction.token, exchange);
    return exchange.answer;
  }

  async #handle(call) {
    this.requests.push(call);
    await this.intercept?.(call);
    try {
      return route(this, call);
    } catch (error) {
      if (!(error instanceof Refused))
        this.#violations.push(`${call.method} ${call.path}: ${error.status} (${error.code}) ${error.message}`);
      throw error;
    }
  }
}
