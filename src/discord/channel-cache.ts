import {
  type Client,
  Events,
  type GatewayDispatchPayload,
  type Guild,
  type GuildBasedChannel,
  GatewayDispatchEvents as Raw,
} from 'discord.js';

function forget(guild: Guild | undefined, isGone: (channel: GuildBasedChannel) => boolean): void {
  for (const channel of guild?.channels.cache.values() ?? []) {
    if (!isGone(channel)) continue;
    channel.guild.channels.cache.delete(channel.id);
    channel.client.channels.cache.delete(channel.id);
  }
}

function forgetAllButThreads(guild: Guild | undefined): void {
  forget(guild, (channel) => !channel.isThread());
}

/**
 * Channels would be most of a server's memory, and an interaction tells of its own. Threads stay, as they show which
 * private ones the bot is in. discord.js finds those that have gone through their channels, so that is done here too.
 */
export function cacheOnlyThreads(client: Client): void {
  const guildOf = ({ guild_id: id = '' }: { guild_id?: string }): Guild | undefined => client.guilds.cache.get(id);
  client.on(Events.GuildCreate, forgetAllButThreads).on(Events.GuildAvailable, forgetAllButThreads);
  // A raw event comes just before discord.js acts on it.
  client.on(Events.Raw, ({ t: event, d: data }: GatewayDispatchPayload) => {
    if (event === Raw.ChannelCreate || event === Raw.ChannelUpdate) {
      queueMicrotask(() => forgetAllButThreads(guildOf(data)));
    } else if (event === Raw.ChannelDelete) {
      forget(guildOf(data), ({ parentId }) => parentId === data.id);
    } else if (event === Raw.ThreadListSync) {
      forget(guildOf(data), ({ parentId }) => data.channel_ids?.includes(parentId ?? '') ?? true);
    } else if (event === Raw.ThreadMembersUpdate && data.removed_member_ids?.includes(client.user?.id ?? '')) {
      forget(guildOf(data), ({ id }) => id === data.id);
    }
  });
}
