import { commandProblems } from './limits.js';
import { Rejection, requireValid } from './rejection.js';
import { APPLICATION_ID, GUILD_ID, snowflake } from './world.js';

/** As Discord stores it: without what is false or empty, and with its keys in another order. */
function stored(value) {
  if (Array.isArray(value)) return value.map(stored);
  if (typeof value !== 'object') return value;
  const kept = Object.entries(value).filter(([, each]) => each !== false && each !== null && each?.length !== 0);
  return Object.fromEntries(kept.reverse().map(([key, each]) => [key, stored(each)]));
}

/** The application's slash commands: the global ones, and those of the one server that the bot is in. */
export class Registry {
  #lists = new Map();

  list(guild) {
    if (guild && guild !== GUILD_ID) throw new Rejection(403, 50001, 'Missing Access');
    return this.#lists.get(guild) ?? [];
  }

  replace(guild, commands) {
    const before = this.list(guild);
    requireValid(commandProblems(commands, !guild));
    const after = commands.map((command) => ({
      id: before.find(({ name }) => name === command.name)?.id ?? snowflake(),
      application_id: APPLICATION_ID,
      version: snowflake(),
      type: 1,
      default_member_permissions: null,
      nsfw: false,
      ...(guild ? { guild_id: guild } : { dm_permission: true }),
      ...stored(command),
    }));
    this.#lists.set(guild, after.reverse());
    return after;
  }

  /** The commands that a user is offered in a channel. */
  offeredIn({ guild_id: guild }) {
    const global = this.list().filter(({ contexts }) => contexts.includes(guild ? 0 : 1));
    return guild === GUILD_ID ? [...this.list(guild), ...global] : global;
  }
}
