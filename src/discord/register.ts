import { RateLimitError, REST } from '@discordjs/rest';
import { type APIApplicationCommand, Routes } from 'discord.js';
import type { Logger } from 'pino';
import { z } from 'zod';
import { StartupError } from '../cli/startup-error.js';
import type { Command } from '../command/action.js';
import { type Connection, explainConnection, inviteLink, restOptions, statusOf } from './connection.js';
import { type Definition, definitionsOf, sameDefinitions } from './definitions.js';

/** The daily limit on new commands comes as a rate limit, which the client would otherwise sit out for hours. */
const LONGEST_WAIT_MS = 60_000;

const applicationSchema = z.object({ id: z.string().regex(/^\d+$/) });

function restFor(connection: Connection): REST {
  const rejectOnRateLimit = ({ retryAfter }: { retryAfter: number }): boolean => retryAfter > LONGEST_WAIT_MS;
  return new REST({ ...restOptions(connection), rejectOnRateLimit }).setToken(connection.token);
}

/** The first call to Discord, so it is also the test of the token and the address. */
export async function fetchApplicationId(connection: Connection): Promise<string> {
  try {
    const { data } = applicationSchema.safeParse(await restFor(connection).get(Routes.currentApplication()));
    if (data) return data.id;
    throw new Error('the reply names no application');
  } catch (error) {
    throw explainConnection(error, connection);
  }
}

function commandsRoute({ guild }: Connection, applicationId: string): `/${string}` {
  return guild ? Routes.applicationGuildCommands(applicationId, guild) : Routes.applicationCommands(applicationId);
}

export async function fetchCommands(connection: Connection, applicationId: string): Promise<APIApplicationCommand[]> {
  return (await restFor(connection).get(commandsRoute(connection, applicationId))) as APIApplicationCommand[];
}

/** Replaces the registered commands only if they differ, since Discord allows 200 creations a day. Gives them as they now are. */
export async function registerCommands(
  connection: Connection,
  applicationId: string,
  commands: readonly Command[],
  log: Logger,
): Promise<APIApplicationCommand[]> {
  const { guild } = connection;
  const ours = definitionsOf(commands, !guild);
  const [done, needless] =
    ours.length > 0
      ? ['registered the commands', 'the commands are already registered']
      : ['removed the commands', 'there are no commands to remove'];
  try {
    const before = await fetchCommands(connection, applicationId);
    const changed = !sameDefinitions(ours, before as Definition[], !guild);
    const route = commandsRoute(connection, applicationId);
    const after = changed ? await restFor(connection).put(route, { body: ours }) : before;
    log.info({ commands: ours.length, guild }, changed ? done : needless);
    return after as APIApplicationCommand[];
  } catch (error) {
    if (!guild || ![403, 404].includes(statusOf(error) ?? 0)) throw error;
    throw new StartupError(
      `DISCORD_GUILD_ID names a server that the bot is not in. Check the id, or invite the bot with ${inviteLink(applicationId)} and start again.`,
    );
  }
}

function explainRegistration(error: unknown, connection: Connection): StartupError {
  if (error instanceof RateLimitError) {
    const minutes = Math.ceil(error.retryAfter / 60_000);
    return new StartupError(`Discord is limiting changes to the commands. Try again in ${minutes} minutes.`);
  }
  if (statusOf(error) !== 400) return explainConnection(error, connection);
  const cause = (error as Error).message.replace(/\s+/g, ' ');
  return new StartupError(`Discord turned the commands down (${cause}). Those from before are still registered.`);
}

/** `astrogator register`, which needs no gateway connection. */
export async function runRegister(connection: Connection, commands: readonly Command[], log: Logger): Promise<void> {
  const id = await fetchApplicationId(connection);
  await registerCommands(connection, id, commands, log).catch((error: unknown) => {
    throw explainRegistration(error, connection);
  });
  if (commands.length > 0) log.info(`invite the bot with ${inviteLink(id)}`);
}
