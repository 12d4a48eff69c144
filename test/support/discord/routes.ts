import { Refused, Rejection } from './rejection.js';
import { APPLICATION_ID, BOT_USER, GUILD_ID, guildPayload, TOKEN } from './world.js';

const COMMANDS = `/applications/${APPLICATION_ID}(?:/guilds/(\\d+))?/commands`;
const WEBHOOK = `/webhooks/${APPLICATION_ID}/([^/]+)`;

function withToken(handle) {
  return (discord, call, ...parts) => {
    if (call.headers.authorization !== `Bot ${TOKEN}`) throw new Rejection(401, 0, '401: Unauthorized');
    return handle(discord, call, ...parts);
  };
}

/** An interaction's own token is all the authority that these need. A rejection also fails the waiting test. */
function withExchange(handle) {
  return (discord, { body, files }, token) => {
    const exchange = discord.exchanges.get(token);
    if (!exchange) throw new Rejection(404, 10062, 'Unknown interaction');
    try {
      const message = handle(exchange, body, files);
      return message && { id: message.id, channel_id: message.seat.channel.id, author: BOT_USER };
    } catch (error) {
      throw exchange.fail(error);
    }
  };
}

/** The bot may have stored games for any server, so it may ask about one that it has left. */
function commandsIn({ registry, gateway, access }, guild) {
  if (!guild) return registry.list();
  if (!gateway.guilds.has(guild) && !access.commandsOnly.has(guild)) throw new Refused(403, 50001, 'Missing Access');
  return guild === GUILD_ID ? registry.list(guild) : [];
}

function serverOf({ gateway }, guild) {
  if (!gateway.guilds.has(guild)) throw new Refused(404, 10004, 'Unknown Guild');
  return guildPayload(guild);
}

const ROUTES = [
  [
    'GET /gateway/bot',
    withToken(({ gateway }) => ({ url: gateway.url, shards: gateway.shards, session_start_limit: gateway.startLimit })),
  ],
  ['GET /applications/@me', withToken(() => ({ id: APPLICATION_ID }))],
  [`GET ${COMMANDS}`, withToken((discord, _, guild) => commandsIn(discord, guild))],
  ['GET /guilds/(\\d+)', withToken((discord, _, guild) => serverOf(discord, guild))],
  [`PUT ${COMMANDS}`, withToken(({ registry }, { body }, guild) => registry.replace(guild, body))],
  ['POST /interactions/\\d+/([^/]+)/callback', withExchange((exchange, ...sent) => exchange.callback(...sent))],
  [`POST ${WEBHOOK}`, withExchange((exchange, ...sent) => exchange.followUp(...sent))],
  [`PATCH ${WEBHOOK}/messages/@original`, withExchange((exchange, ...sent) => exchange.edit(...sent))],
  [`DELETE ${WEBHOOK}/messages/@original`, withExchange((exchange) => exchange.delete())],
  ['POST /users/@me/channels', withToken(({ posts }, { body }) => posts.openDm(body))],
  ['POST /channels/(\\d+)/messages', withToken(({ posts }, call, channel) => posts.send(channel, call))],
];

export function route(discord, call) {
  if (call.method === 'GET' && discord.uploads.has(call.path)) return discord.uploads.get(call.path);
  for (const [pattern, handle] of ROUTES) {
    const match = `${call.method} ${call.path}`.match(`^${pattern.replace(' ', ' /api/v10')}$`);
    if (match) return handle(discord, call, ...match.slice(1));
  }
  throw new Rejection(404, 0, '404: Not Found');
}
