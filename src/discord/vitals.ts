import { type Client, Status } from 'discord.js';
import type { HealthStatus } from '../health/metrics.js';
import { KEYS, type Storage } from '../table/storage.js';
import type { Shards } from './shards.js';

export async function healthOf(client: Client, { ids }: Shards, storage: Storage): Promise<HealthStatus> {
  const store = await storage.get(KEYS.revision('')).then(
    () => true,
    () => false,
  );
  const shards = Object.fromEntries(ids.map((id) => [id, client.ws.shards.get(id)?.status === Status.Ready]));
  return { store, shards, servers: client.guilds.cache.size };
}
