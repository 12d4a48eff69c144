const DISCORD_EPOCH = 1420070400000n;
const MANAGE_CHANNELS = 1n << 4n;
const VIEW_AND_SEND = (1n << 10n) | (1n << 11n);
let sequence = 0n;

export function snowflake() {
  return `${((BigInt(Date.now()) - DISCORD_EPOCH) << 22n) | (sequence++ % 2n ** 22n)}`;
}

/** A test may add a `nick` and a `globalName`. */
export function newUser(username, roles = [], permissions = VIEW_AND_SEND) {
  return { id: snowflake(), username, roles, permissions: `${permissions}` };
}

export const THREAD = 11;
export const PRIVATE_THREAD = 12;
export const TOKEN = 'fake.token-for-loopback.only';
export const APPLICATION_ID = snowflake();
export const GUILD_ID = snowflake();

export const everyone = { id: GUILD_ID, name: '@everyone', permissions: `${VIEW_AND_SEND}`, position: 0 };
export const umpires = { id: snowflake(), name: 'umpires', permissions: '0', position: 1 };

/** The one user with Manage Channels. */
export const gm = newUser('gm', [], VIEW_AND_SEND | MANAGE_CHANNELS);
export const red = newUser('red');
export const blue = newUser('blue');
export const umpire = newUser('umpire', [umpires.id]);

/** The id of a new server, which falls to `shard` of `count`. */
export function newGuild(shard = 0, count = 1) {
  const id = BigInt(snowflake());
  return `${id - ((((id >> 22n) - BigInt(shard)) % BigInt(count)) << 22n)}`;
}

const CATEGORY_ID = snowflake();

/** Every channel is in one category, so that a bot that keyed on `parent_id` would mix them up. */
export function newChannel(guild = GUILD_ID) {
  return { id: snowflake(), type: 0, name: 'table', guild_id: guild, parent_id: CATEGORY_ID };
}

export function newThread(parent, type = THREAD) {
  return { id: snowflake(), type, name: 'thread', guild_id: parent.guild_id, parent_id: parent.id };
}

export function newDm(user) {
  return { id: snowflake(), type: 1, recipients: [userPayload(user)] };
}

export function userPayload({ id, username, globalName = null }) {
  return { id, username, discriminator: '0', global_name: globalName, avatar: null };
}

export function memberPayload({ roles, permissions, nick = null }) {
  return { nick, roles, permissions, joined_at: '2020-01-01T00:00:00Z', flags: 0, deaf: false, mute: false };
}

export const BOT_USER = { ...userPayload({ id: APPLICATION_ID, username: 'astrogator' }), bot: true };

export function guildPayload(id) {
  return { id, name: 'server', roles: [{ ...everyone, id }, umpires], channels: [], members: [] };
}
