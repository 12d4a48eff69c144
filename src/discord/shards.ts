import { REST } from '@discordjs/rest';
import { Routes } from 'discord.js';
import { z } from 'zod';
import { type Connection, explainConnection, restOptions } from './connection.js';

/** How many shards the bot has in all, and those that this process runs. */
export interface Shards {
  count: number;
  ids: number[];
}

const gatewaySchema = z.object({
  shards: z.int().min(1),
  session_start_limit: z.object({
    total: z.int(),
    remaining: z.int(),
    reset_after: z.number(),
    max_concurrency: z.int().min(1),
  }),
});

export type Gateway = z.infer<typeof gatewaySchema>;

/** The count of shards that Discord recommends, and the log-ins that are left today. */
export async function fetchGateway(connection: Connection): Promise<Gateway> {
  try {
    const rest = new REST({ ...restOptions(connection), hashSweepInterval: 0, handlerSweepInterval: 0 });
    const { data } = gatewaySchema.safeParse(await rest.setToken(connection.token).get(Routes.gatewayBot()));
    if (data) return data;
    throw new Error('the reply describes no gateway');
  } catch (error) {
    throw explainConnection(error, connection);
  }
}

export async function shardsFor(connection: Connection): Promise<Shards> {
  const count = connection.shardCount ?? (await fetchGateway(connection)).shards;
  return { count, ids: connection.shardIds ?? [...Array(count).keys()] };
}

/** One process registers the commands for all, so that those which start together do not each replace them. */
export function runsFirstShard({ shardIds = [0] }: Connection): boolean {
  return shardIds.includes(0);
}
