import type { Connection } from './connection.js';

/** How many shards the bot has in all, and those that this process runs. */
export interface Shards {
  count: number;
  ids: number[];
}

export async function shardsFor({ shardCount: count = 1, shardIds }: Connection): Promise<Shards> {
  return { count, ids: shardIds ?? [...Array(count).keys()] };
}
