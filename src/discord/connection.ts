import { DiscordAPIError, HTTPError, type RESTOptions } from '@discordjs/rest';
import { DiscordjsErrorCodes, OAuth2Scopes, PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import { TOKEN_FIX } from '../environment.js';
import { StartupError } from '../startup-error.js';

export interface Connection {
  token: string;
  /** Register the commands in this server alone. */
  guild: string | undefined;
  /** In place of Discord's own address. */
  api: string | undefined;
  shardCount?: number | undefined;
  shardIds?: number[] | undefined;
}

export function restOptions({ api }: Connection): Partial<RESTOptions> {
  return api ? { api } : {};
}

/** Replies to commands need none. These are for what a campaign posts when its deadline comes. */
const PERMISSIONS = PermissionsBitField.resolve([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.SendMessagesInThreads,
  PermissionFlagsBits.AttachFiles,
]);

export function inviteLink(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=${OAuth2Scopes.Bot}+${OAuth2Scopes.ApplicationsCommands}&permissions=${PERMISSIONS}`;
}

export function statusOf(error: unknown): number | undefined {
  return error instanceof DiscordAPIError || error instanceof HTTPError ? error.status : undefined;
}

export function rejectedToken(): StartupError {
  return new StartupError(`DISCORD_TOKEN was rejected by Discord. ${TOKEN_FIX}`);
}

/** Turns a failure to reach Discord into a line that names the setting to look at. */
export function explainConnection(error: unknown, { api }: Connection): StartupError {
  if (error instanceof StartupError) return error;
  const { code, message } = error as { code?: unknown; message: string };
  if (statusOf(error) === 401 || code === DiscordjsErrorCodes.TokenInvalid) return rejectedToken();
  const cause = (message || String(code)).replace(/\s+/g, ' ');
  return new StartupError(
    api
      ? `DISCORD_API_URL did not answer as Discord does (${cause}). Check the address, or unset it to use Discord itself.`
      : `Discord could not be reached (${cause}). Check this machine's network, or set DISCORD_API_URL if it needs a proxy.`,
  );
}
