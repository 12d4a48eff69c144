import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { REST } from '@discordjs/rest';
import { Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { Outgoing } from '../command/reply.js';
import type { Scheduler } from '../dispatch/scheduler.js';
import { lines, mention } from '../wording/shared/text.js';
import type { CommandMentions } from './command-mentions.js';
import { type Connection, restOptions } from './connection.js';
import { type Message, messageOf } from './messages.js';

const DEADLINE_CHECK_MS = 5000;
/** A channel that is rate limited, as in slow mode, holds up other campaigns' deadlines for no longer than this. */
const POST_WAIT_MS = 2000;

/** Sends a message under an interaction, which takes no permission in the channel. */
type FollowUp = (message: Message) => Promise<unknown>;

/** What to say for the DMs that were refused, with each text once. It pings those of their users that it mentions. */
function fallbacksFor(refused: readonly Outgoing[]): Outgoing[] {
  const fallbacks = new Map<string, Outgoing>();
  for (const { to, ifRefused, unsigned } of refused) {
    if (!to || !ifRefused) continue;
    const key = `${ifRefused.audience} ${ifRefused.text}`;
    const earlier = fallbacks.get(key);
    const pings = [...(earlier?.pings ?? []), ...(ifRefused.text.includes(mention(to)) ? [to] : [])];
    fallbacks.set(key, { ...ifRefused, pings, unsigned: unsigned || earlier?.unsigned, refused: false, buttons: [] });
  }
  return [...fallbacks.values()];
}

/** Sends the messages that answer no request. It has a client of its own, which outlasts the gateway's at shutdown. */
export class NoticeSender {
  readonly #rest: REST;
  readonly #log: Logger;
  readonly #commands: CommandMentions;

  constructor(connection: Connection, log: Logger, commands: CommandMentions) {
    this.#rest = new REST(restOptions(connection)).setToken(connection.token);
    this.#log = log;
    this.#commands = commands;
  }

  /** Never rejects. What a notice tells is stored already, and `/campaign status` tells it too. */
  async announce(table: string, notices: readonly Outgoing[], followUp?: FollowUp): Promise<void> {
    const failed: Outgoing[] = [];
    const send = (notice: Outgoing): Promise<unknown> =>
      this.#send(table, notice, followUp).catch((error: unknown) => {
        failed.push(notice);
        this.#log.warn({ err: error, table }, notice.to ? 'a DM could not be sent' : 'a notice could not be posted');
      });
    for (const notice of notices) await send(notice);
    for (const fallback of fallbacksFor(failed)) await send(fallback);
  }

  /** Runs until `stop`, and finishes the turn that it is on. */
  async keepDeadlines(scheduler: Scheduler, stop: AbortSignal): Promise<void> {
    const posting = new Set<Promise<unknown>>();
    while (!stop.aborted) {
      for await (const { table, notices } of scheduler.round()) {
        const posted: Promise<unknown> = this.announce(table, notices).then(() => posting.delete(posted));
        posting.add(posted);
        await Promise.race([posted, sleep(POST_WAIT_MS, undefined, { ref: false })]);
        if (stop.aborted) break;
      }
      await sleep(DEADLINE_CHECK_MS, undefined, { signal: stop }).catch(() => undefined);
    }
    await Promise.all(posting);
  }

  async #send(table: string, notice: Outgoing, followUp?: FollowUp): Promise<unknown> {
    const commands = this.#commands;
    if (notice.to) {
      const dm = await this.#rest.post(Routes.userChannels(), { body: { recipient_id: notice.to } });
      const text = lines(notice.text, `<#${table}>`);
      return this.#post((dm as { id: string }).id, messageOf({ ...notice, text }, { commands }));
    }
    // Only a follow-up can be private, so with no request there is nobody to tell.
    if (notice.audience === 'private') return followUp?.(messageOf(notice, { commands, ephemeral: true }));
    const message = messageOf(notice, { commands });
    if (!followUp || notice.unsigned) return this.#post(table, message);
    return followUp(message).catch(() => this.#post(table, message));
  }

  /** By id alone, since the channel may be on another process's shard. */
  #post(channel: string, { body, files }: Message): Promise<unknown> {
    // With a nonce, Discord posts the message once however often it is tried.
    const once = { nonce: randomBytes(12).toString('hex'), enforce_nonce: true };
    return this.#rest.post(Routes.channelMessages(channel), { body: { ...body, ...once }, files });
  }
}
