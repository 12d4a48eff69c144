import { Client, GatewayIntentBits } from 'discord.js';
import { type Connection, restOptions } from './connection.js';
import type { Shards } from './shards.js';

export function createClient(connection: Connection, { count, ids }: Shards): Client {
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: restOptions(connection),
    shardCount: count,
    shards: ids,
  });
}
