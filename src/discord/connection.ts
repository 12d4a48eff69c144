import { setTimeout as sleep } from 'node:timers/promises';
import {
  DefaultRestOptions,
  DiscordAPIError,
  HTTPError,
  type RateLimitData,
  type RESTOptions,
  type ResponseLike,
} from '@discordjs/rest';
import {
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  OAuth2Scopes,
  PermissionFlagsBits,
  PermissionsBitField,
  RESTJSONErrorCodes,
} from 'discord.js';
import { TOKEN_FIX } from '../cli/environment.js';
import { StartupError } from '../cli/startup-error.js';

/** Five tries fall inside an interaction's 3 s. discord.js's own come all at once, so a blip would take every one. */
const PAUSES_MS = [100, 200, 400, 800, 1600, 3200];
const CUT_OFF = ['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET'];

/** A try that seemed to fail may have landed, and then Discord calls the next a second response. */
async function landedBefore(response: ResponseLike): Promise<ResponseLike> {
  if (response.status !== 400) return response;
  const body = await response.text();
  const repeated = new RegExp(`"code":\\s*${RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged}\\b`).test(body);
  const { status, statusText, headers } = response;
  const rebuilt = repeated
    ? new Response(null, { status: 204 })
    : new Response(body, { status, statusText, headers: [...headers] });
  return rebuilt as unknown as ResponseLike;
}

/** Tries again after a server error or a broken connection. discord.js sits out rate limits itself. */
const requestWithRetries: RESTOptions['makeRequest'] = async (url, init) => {
  for (let tries = 0; ; tries++) {
    const pause = PAUSES_MS[tries];
    try {
      const response = await DefaultRestOptions.makeRequest(url, init);
      if (response.status < 500 || pause === undefined) return tries === 0 ? response : await landedBefore(response);
      await response.arrayBuffer();
    } catch (error) {
      if (pause === undefined || !CUT_OFF.includes((error as { code?: string }).code ?? '')) throw error;
    }
    await sleep(pause);
  }
};

export interface Connection {
  token: string;
  /** Register the commands in this server alone. */
  guild: string | undefined;
  /** In place of Discord's own address. */
  api: string | undefined;
  shardCount?: number | undefined;
  shardIds?: number[] | undefined;
}

const DEADLINE_MS = 3000;

/** There is no use in sitting out a rate limit on a first response, if it ends after the deadline. */
function outlastsDeadline({ route, retryAfter }: RateLimitData): boolean {
  return route.startsWith('/interactions/') && retryAfter >= DEADLINE_MS;
}

export function restOptions({ api }: Connection): Partial<RESTOptions> {
  return { ...(api && { api }), retries: 0, makeRequest: requestWithRetries, rejectOnRateLimit: outlastsDeadline };
}

/** Replies to commands need none. These are for a campaign's deadlines, and for answers that Discord loses. */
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

function rejectedToken(): StartupError {
  return new StartupError(`DISCORD_TOKEN was rejected by Discord. ${TOKEN_FIX}`);
}

/** For a close of the gateway that discord.js will not reconnect from. */
export function explainClose(code: number, { shardCount }: Connection): StartupError {
  if (code === GatewayCloseCodes.AuthenticationFailed) return rejectedToken();
  if (code !== GatewayCloseCodes.ShardingRequired && code !== GatewayCloseCodes.InvalidShard)
    return new StartupError(
      `Discord closed the gateway for good (${GatewayCloseCodes[code] ?? code}). Check the bot's page in the developer portal.`,
    );
  if (shardCount === undefined)
    return new StartupError(
      'Discord now wants another count of shards. Start the bot again, and it will take that count.',
    );
  const problem =
    code === GatewayCloseCodes.ShardingRequired
      ? 'is too low: Discord allows a shard 2,500 servers. Raise it'
      : 'was refused by Discord, which holds a very large bot to multiples of a number that it sets. Change it';
  return new StartupError(
    `SHARD_COUNT ${problem} in every process, or unset it and SHARD_IDS to run the count that Discord recommends.`,
  );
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
