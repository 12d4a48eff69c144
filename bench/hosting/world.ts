const DISCORD_EPOCH = 1420070400000n;
const TABLES_A_SERVER = 4;
const IDLE_CHANNELS = 16;
const ROLES = 10;
/** View Channel, Send Messages and Manage Channels, so that any player may move any ship. */
const PERMISSIONS = `${(1 << 10) | (1 << 11) | (1 << 4)}`;
const JOINED = '2020-01-01T00:00:00Z';

let lastId = (BigInt(Date.now()) - DISCORD_EPOCH) << 22n;

export function snowflake(): string {
  const now = (BigInt(Date.now()) - DISCORD_EPOCH) << 22n;
  lastId = now > lastId ? now : lastId + 1n;
  return `${lastId}`;
}

export const APPLICATION_ID = snowflake();
export const BOT_USER = { id: APPLICATION_ID, username: 'astrogator', discriminator: '0', avatar: null, bot: true };

interface Channel {
  id: string;
  guild_id: string;
}

/** A channel where a game is played, and the members who take turns in it. */
export interface Venue {
  channel: Channel;
  members: object[];
}

export interface World {
  servers: { id: string }[];
  venues: Venue[];
}

function several<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}

function newChannel(server: string, position: number): Channel {
  const details = { type: 0, name: `channel-${position}`, position, topic: null, permission_overwrites: [] };
  return { id: snowflake(), guild_id: server, ...details };
}

function newMember(roles: string[]): object {
  const user = { id: snowflake(), username: 'player', global_name: 'Player', discriminator: '0', avatar: null };
  return { user, roles, permissions: PERMISSIONS, joined_at: JOINED, flags: 0, deaf: false, mute: false };
}

function newServer(players: number): World {
  const id = snowflake();
  const roles = several(ROLES, (position) => ({
    id: position === 0 ? id : snowflake(),
    name: `role-${position}`,
    permissions: PERMISSIONS,
    position,
  }));
  const channels = several(TABLES_A_SERVER + IDLE_CHANNELS, (position) => newChannel(id, position));
  const members = [{ user: BOT_USER, roles: [], joined_at: JOINED }];
  const server = { id, name: 'server', joined_at: JOINED, roles, channels, members, threads: [], emojis: [] };
  const held = roles.slice(-2).map((role) => role.id);
  const venues = channels
    .slice(0, TABLES_A_SERVER)
    .map((channel) => ({ channel, members: several(players, () => newMember(held)) }));
  return { servers: [server], venues };
}

/** Servers and players grow with the tables, since a bot's memory could follow any of the three. */
export function newWorld(tables: number, playersAtEach: number): World {
  const parts = several(Math.ceil(tables / TABLES_A_SERVER), () => newServer(playersAtEach));
  return {
    servers: parts.flatMap(({ servers }) => servers),
    venues: parts.flatMap(({ venues }) => venues).slice(0, tables),
  };
}
