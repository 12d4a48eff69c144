import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  ComponentType,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  ApplicationCommandOptionType as OptionType,
  PermissionFlagsBits,
} from 'discord.js';
import type { FakeDiscord } from './discord.js';
import { type Mix, type Step, stepAfter } from './script.js';
import { APPLICATION_ID, BOT_USER, snowflake, type Venue } from './world.js';

/** As long as one of Discord's. */
const TOKEN = 'x'.repeat(200);
const APP_PERMISSIONS = `${PermissionFlagsBits.ViewChannel | PermissionFlagsBits.SendMessages | PermissionFlagsBits.AttachFiles}`;

interface Reply {
  content?: string;
  flags?: number;
  /** Rows, and in a Components V2 message its text and files too. */
  components?: Partial<APIActionRowComponent<APIButtonComponentWithCustomId>>[];
}

function commandOf({ command, options = {} }: Extract<Step, { command: string }>): object {
  const [name, subcommand] = command.split(' ');
  const values = Object.entries(options).map(([name, value]) => ({
    name,
    type: typeof value === 'number' ? OptionType.Integer : OptionType.String,
    value,
  }));
  const nested = subcommand ? [{ type: OptionType.Subcommand, name: subcommand, options: values }] : values;
  return { type: InteractionType.ApplicationCommand, data: { id: APPLICATION_ID, type: 1, name, options: nested } };
}

/** The bare bot's replies have no buttons, and it answers a press of any. */
function pressOf(label: string, reply: Reply, channel: string): object {
  const button = reply.components?.flatMap((row) => row.components ?? []).find((each) => each.label === label);
  return {
    type: InteractionType.MessageComponent,
    data: { component_type: ComponentType.Button, custom_id: button?.custom_id ?? label },
    message: { ...reply, id: snowflake(), type: 20, channel_id: channel, author: BOT_USER },
  };
}

/** A reply with a file is a multipart form, which discord.js ends with the JSON. */
function payloadOf(body: Buffer): Buffer {
  if (body.toString('latin1', 0, 1) === '{') return body;
  return body.subarray(body.lastIndexOf('\r\n\r\n') + 4, body.lastIndexOf('\r\n--'));
}

/** A channel whose players follow the script, each waiting for the answer to the action before. */
export class Table {
  actions = 0;
  actedAt = 0;
  readonly id: string;
  readonly #venue: Venue;
  readonly #discord: FakeDiscord;
  readonly #mix: Mix;
  #lastReply: Reply = {};

  constructor(venue: Venue, discord: FakeDiscord, mix: Mix) {
    this.#mix = mix;
    this.id = venue.channel.id;
    this.#venue = venue;
    this.#discord = discord;
  }

  /** Gives the bytes of the reply's text and of its picture. It throws at a refusal, which is private and has no picture. */
  async act(): Promise<{ text: number; picture: number }> {
    const step = stepAfter(this.#mix, this.actions);
    const body = await this.#discord.interact(this.#interactionOf(step));
    const json = payloadOf(body);
    const { type, data } = JSON.parse(json.toString()) as { type: InteractionResponseType; data: Reply };
    const picture = body.length - json.length;
    const refused = picture === 0 && (data?.flags ?? 0) & MessageFlags.Ephemeral;
    if (type !== InteractionResponseType.ChannelMessageWithSource || refused)
      throw new Error(`${JSON.stringify(step)} was refused or deferred: ${json}`);
    this.#lastReply = data;
    this.actions++;
    this.actedAt = performance.now();
    return { text: json.length, picture };
  }

  async playTo(actions: number): Promise<void> {
    while (this.actions < actions) await this.act();
  }

  #interactionOf(step: Step): { id: string } {
    const { channel, members } = this.#venue;
    const common = {
      id: snowflake(),
      application_id: APPLICATION_ID,
      token: TOKEN,
      version: 1,
      guild_id: channel.guild_id,
      channel,
      channel_id: channel.id,
      member: members[this.actions % members.length],
      context: 0,
      locale: 'en-GB',
      app_permissions: APP_PERMISSIONS,
      entitlements: [],
      authorizing_integration_owners: { 0: channel.guild_id },
    };
    return Object.assign(common, 'press' in step ? pressOf(step.press, this.#lastReply, channel.id) : commandOf(step));
  }
}
