import { setTimeout as sleep } from 'node:timers/promises';
import { REST } from '@discordjs/rest';
import { type BaseMessageOptions, Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { Posting } from '../dispatch/reply.js';
import type { Scheduler } from '../dispatch/scheduler.js';
import { lines } from '../wording/text.js';
import { type Connection, restOptions } from './connection.js';
import { type Message, messageOf } from './messages.js';

const DEADLINE_CHECK_MS = 5000;

/** Sends a message under an interaction, which takes no permission in the channel. */
export type FollowUp = (message: BaseMessageOptions) => Promise<unknown>;

/** Sends the messages that answer no request. It has a client of its own, which outlasts the gateway's at shutdown. */
export class Herald {
  readonly #rest: REST;
  readonly #log: Logger;

  constructor(connection: Connection, log: Logger) {
    this.#rest = new REST(restOptions(connection)).setToken(connection.token);
    this.#log = log;
  }

  /** Never rejects. What a notice tells is stored already, and `/campaign status` tells it too. */
  async announce(table: string, notices: readonly Posting[], followUp?: FollowUp): Promise<void> {
    for (const notice of notices) {
      await this.#send(table, notice, followUp).catch((error: unknown) =>
        this.#log.warn({ err: error, table }, notice.to ? 'a DM could not be sent' : 'a notice could not be posted'),
      );
    }
  }

  /** Runs until `stop`, and finishes the turn that it is on. */
  async keepDeadlines(scheduler: Scheduler, stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      for await (const { table, notices } of scheduler.round()) {
        await this.announce(table, notices);
        if (stop.aborted) return;
      }
      await sleep(DEADLINE_CHECK_MS, undefined, { signal: stop }).catch(() => undefined);
    }
  }

  async #send(table: string, notice: Posting, followUp?: FollowUp): Promise<unknown> {
    if (notice.to) {
      const dm = await this.#rest.post(Routes.userChannels(), { body: { recipient_id: notice.to } });
      return this.#post((dm as { id: string }).id, messageOf({ ...notice, text: lines(notice.text, `<#${table}>`) }));
    }
    const message = messageOf(notice);
    return followUp && !notice.unsigned ? followUp(message) : this.#post(table, message);
  }

  /** By id alone, since the channel may be on another process's shard. */
  #post(channel: string, { files, allowedMentions, ...content }: Message): Promise<unknown> {
    const attachments = files.map(({ name, description }, id) => ({ id: `${id}`, filename: name, description }));
    return this.#rest.post(Routes.channelMessages(channel), {
      body: { ...content, allowed_mentions: allowedMentions, attachments },
      files: files.map(({ name, attachment }) => ({ name, data: attachment })),
    });
  }
}
