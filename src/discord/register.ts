import { REST } from '@discordjs/rest';
import { type RESTGetCurrentApplicationResult, Routes } from 'discord.js';
import type { Logger } from 'pino';
import type { Command } from '../dispatch/action.js';
import { StartupError } from '../startup-error.js';
import { type Connection, explainConnection, inviteLink, restOptions, statusOf } from './connection.js';
import { type Definition, definitionsOf, sameDefinitions } from './definitions.js';

function restFor(connection: Connection): REST {
  return new REST(restOptions(connection)).setToken(connection.token);
}

/** Replaces the registered commands only if they differ, since Discord allows 200 creations a day. */
export async function registerCommands(
  connection: Connection,
  applicationId: string,
  commands: readonly Command[],
  log: Logger,
): Promise<void> {
  const { guild } = connection;
  const rest = restFor(connection);
  const route = guild
    ? Routes.applicationGuildCommands(applicationId, guild)
    : Routes.applicationCommands(applicationId);
  const ours = definitionsOf(commands, !guild);
  try {
    const changed = !sameDefinitions(ours, (await rest.get(route)) as Definition[], !guild);
    if (changed) await rest.put(route, { body: ours });
    log.info(
      { commands: ours.length, guild },
      changed ? 'registered the commands' : 'the commands are already registered',
    );
  } catch (error) {
    if (!guild || ![403, 404].includes(statusOf(error) ?? 0)) throw error;
    throw new StartupError(
      `DISCORD_GUILD_ID names a server that the bot is not in. Check the id, or invite the bot with ${inviteLink(applicationId)} and start again.`,
    );
  }
}

/** `astrogator register`, which needs no gateway connection. */
export async function runRegister(connection: Connection, commands: readonly Command[], log: Logger): Promise<void> {
  try {
    const { id } = (await restFor(connection).get(Routes.currentApplication())) as RESTGetCurrentApplicationResult;
    await registerCommands(connection, id, commands, log);
    log.info(`invite the bot with ${inviteLink(id)}`);
  } catch (error) {
    throw explainConnection(error, connection);
  }
}
