import { ChannelType, type Client, Events, GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord.js';
import type { RequestHandler } from '../dispatch/dispatcher.js';

const THREAD_TYPES = [ChannelType.AnnouncementThread, ChannelType.PublicThread, ChannelType.PrivateThread];
/** Far more threads than can have an answer on its way at once. */
const THREADS_REMEMBERED = 2000;

/** Undefined for any channel but a thread. An ordinary channel's `parent_id` is its category, which it outlives. */
export function parentOf(channel: { type: ChannelType; parent_id?: string | null } | undefined): string | undefined {
  return channel && THREAD_TYPES.includes(channel.type) ? (channel.parent_id ?? undefined) : undefined;
}

/** Adds to each request the channel that its thread is in, which discord.js knows only of threads that it has cached. */
export function withParents(client: Client, handler: RequestHandler): RequestHandler {
  const parents = new Map<string, string>();
  client.on(Events.Raw, ({ t: event, d: data }: GatewayDispatchPayload) => {
    if (event !== GatewayDispatchEvents.InteractionCreate || !data.channel) return;
    const parent = parentOf(data.channel);
    if (!parent) return;
    parents.delete(data.channel.id);
    parents.set(data.channel.id, parent);
    if (parents.size > THREADS_REMEMBERED) parents.delete(parents.keys().next().value ?? '');
  });
  return {
    handle: (request) => handler.handle({ ...request, parent: parents.get(request.table) }),
    audienceOf: (request) => handler.audienceOf(request),
    suggest: (request) => handler.suggest(request),
  };
}
