import {
  type APIInteraction,
  ApplicationCommandType,
  ChannelType,
  type Client,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  InteractionType,
  PermissionFlagsBits,
  PermissionsBitField,
} from 'discord.js';
import type { CannotPost, Origin } from '../command/request.js';
import type { RequestHandler } from '../dispatch/dispatcher.js';

const THREAD_TYPES = [ChannelType.AnnouncementThread, ChannelType.PublicThread, ChannelType.PrivateThread];
/** Far more channels than can have an answer on its way at once. */
const REMEMBERED = 2000;

/** Undefined for any channel but a thread. An ordinary channel's `parent_id` is its category, which it outlives. */
export function parentOf(channel: { type: ChannelType; parent_id?: string | null } | undefined): string | undefined {
  return channel && THREAD_TYPES.includes(channel.type) ? (channel.parent_id ?? undefined) : undefined;
}

/** What an interaction says of its channel. */
interface Place {
  parent: string | undefined;
  permitted: boolean;
  /** A private thread, which the bot may not post in unless it has been added. */
  membersOnly: boolean;
}

type Rights = Pick<Origin, 'manages' | 'cannotSee'>;

/** What a command's user may do in the channels that its options name, if it names any. */
function rightsIn(interaction: APIInteraction): Rights | undefined {
  const { ViewChannel, ManageChannels } = PermissionFlagsBits;
  if (interaction.type !== InteractionType.ApplicationCommand) return undefined;
  if (interaction.data.type !== ApplicationCommandType.ChatInput) return undefined;
  const channels = Object.values(interaction.data.resolved?.channels ?? {});
  if (channels.length === 0) return undefined;
  const allows = ({ permissions }: { permissions?: string }, ...wanted: bigint[]): boolean =>
    new PermissionsBitField(BigInt(permissions ?? 0)).has(wanted);
  return {
    manages: channels.filter((each) => allows(each, ViewChannel, ManageChannels)).map(({ id }) => id),
    cannotSee: channels.filter((each) => !allows(each, ViewChannel)).map(({ id }) => id),
  };
}

function placeOf(channel: { type: ChannelType; parent_id?: string | null }, appPermissions: string): Place {
  const { ViewChannel, SendMessages, SendMessagesInThreads, AttachFiles, ManageThreads } = PermissionFlagsBits;
  const permissions = new PermissionsBitField(BigInt(appPermissions));
  const parent = parentOf(channel);
  return {
    parent,
    permitted: permissions.has([ViewChannel, parent ? SendMessagesInThreads : SendMessages, AttachFiles]),
    membersOnly: channel.type === ChannelType.PrivateThread && !permissions.has(ManageThreads),
  };
}

/** Discord tells the bot only of the servers and private threads that it is in, so only those are cached. */
function whyCannotPost(client: Client, server: string, table: string, place?: Place): CannotPost | undefined {
  if (!client.guilds.cache.has(server)) return 'no-bot';
  if (place && !place.permitted) return 'permissions';
  return place?.membersOnly && !client.channels.cache.has(table) ? 'private-thread' : undefined;
}

/**
 * Adds to each request the channel that its thread is in, whether the bot can post there, and its user's rights in the
 * channels that it names. It takes raw events, since discord.js passes on a channel only if it has that
 * cached, and drops the user's permissions in it.
 */
export function withChannels(client: Client, handler: RequestHandler): RequestHandler {
  /** An ordinary channel that the bot can post in needs no entry. */
  const places = new Map<string, Place>();
  /** By interaction. */
  const rights = new Map<string | undefined, Rights>();
  client.on(Events.Raw, ({ t: event, d: data }: GatewayDispatchPayload) => {
    if (event === GatewayDispatchEvents.InteractionCreate && data.guild_id && data.channel) {
      const place = placeOf(data.channel, data.app_permissions);
      places.delete(data.channel.id);
      if (place.parent || !place.permitted) places.set(data.channel.id, place);
      if (places.size > REMEMBERED) places.delete(places.keys().next().value ?? '');
      const named = rightsIn(data);
      if (named) rights.set(data.id, named);
      if (rights.size > REMEMBERED) rights.delete(rights.keys().next().value);
    }
  });
  return {
    handle: (request) => {
      const { server, table } = request;
      const place = places.get(table);
      const cannotPost = server === undefined ? undefined : whyCannotPost(client, server, table, place);
      // An administrator has every right in every channel.
      const named = request.manages && rights.get(request.id);
      return handler.handle(Object.assign({}, request, named, { parent: place?.parent, cannotPost }));
    },
    audienceOf: (request) => handler.audienceOf(request),
    suggest: (request) => handler.suggest(request),
  };
}
