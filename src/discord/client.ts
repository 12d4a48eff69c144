import { Client, GatewayIntentBits, Options } from 'discord.js';
import { type Connection, restOptions } from './connection.js';
import type { Shards } from './shards.js';

/**
 * An interaction brings its own user, member and message, so none is kept, and there is nothing to sweep but threads.
 * Servers, channels and roles stay: discord.js does not work without them, and a member's roles are read from there.
 */
const makeCache = Options.cacheWithLimits({
  UserManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user?.id },
  GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id, client }) => id === client.user.id },
  MessageManager: 0,
  GuildEmojiManager: 0,
  GuildStickerManager: 0,
  GuildScheduledEventManager: 0,
  StageInstanceManager: 0,
  ThreadMemberManager: 0,
  VoiceStateManager: 0,
});

export function createClient(connection: Connection, { count, ids }: Shards): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: restOptions(connection),
    shardCount: count,
    shards: ids,
    makeCache,
  });
}
