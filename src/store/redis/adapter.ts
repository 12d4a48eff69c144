import { EventEmitter } from 'node:events';
import type { StoredData } from 'keyv';
import { type Adapter, DELETED, GUARD, type RawEntry } from '../adapter.js';
import { NotWritten, RevisionConflict } from '../errors.js';
import { NAMESPACE, type ReconnectingClient, type RedisConnection } from './connection.js';

/** A sorted set of every key. Values are under `astrogator::`, so none can have this name. */
export const INDEX = `${NAMESPACE}:index`;

/**
 * KEYS is the index, then a key for each step; ARGV is the count of guards, then each step's value.
 *
 * Redis does not roll a script back, so all that could fail is tried before the first write: the user's permissions,
 * the index's type and the guards. SET and UNLINK take a key of any type, and a server that is full, read-only or
 * unable to save refuses a script's first write or none. Keys go one to a call, since Lua can unpack only 8,000.
 */
const COMMIT_SCRIPT = `
local index, guards = KEYS[1], tonumber(ARGV[1])
local function name(step) return string.sub(KEYS[step], ${`${NAMESPACE}::`.length + 1}) end
if redis.acl_check_cmd then
  for _, call in ipairs({{'SET', index, ''}, {'UNLINK', index}, {'ZADD', index, '0', ''}, {'ZREM', index, ''}}) do
    if not redis.acl_check_cmd(unpack(call)) then return redis.error_reply('NOPERM this user may not run ' .. call[1]) end
  end
end
redis.call('ZCARD', index)
for step = 2, guards + 1 do
  if (redis.call('GET', KEYS[step]) or '0') ~= ARGV[step] then return 0 end
end
for step = guards + 2, #KEYS do
  if ARGV[step] == '${DELETED}' then
    redis.call('UNLINK', KEYS[step])
    redis.call('ZREM', index, name(step))
  else
    redis.call('SET', KEYS[step], ARGV[step])
    redis.call('ZADD', index, '0', name(step))
  end
end
return 1`;

/** The errors that come before a script's first write. After any other, the commit may have landed. */
const REFUSALS = /^(OOM|READONLY|MISCONF|NOREPLICAS|MASTERDOWN|LOADING|BUSY|NOPERM|NOAUTH|WRONGTYPE) /;

type Step = [key: string, value: string];

/** A guard on a key that the commit has already written is settled here, so that the script can check the rest first. */
function stepsOf(entries: RawEntry[]): { guards: Step[]; changes: Step[] } {
  const guards: Step[] = [];
  const changes = new Map<string, string>();
  for (const { key, value } of entries) {
    if (!key.startsWith(GUARD)) {
      changes.set(key, value);
      continue;
    }
    const counter = key.slice(GUARD.length);
    const written = changes.get(counter);
    if (written === undefined) guards.push([counter, value]);
    else if ((written === DELETED ? '0' : written) !== value) throw new RevisionConflict();
  }
  return { guards, changes: inOrderOfWriting([...changes], new Set(guards.map(([key]) => key))) };
}

/** A full server refuses a script that starts with a SET. One that only deletes and counts must get in, to make room. */
function inOrderOfWriting(changes: Step[], counters: Set<string>): Step[] {
  const writes = changes.filter(([, value]) => value !== DELETED);
  const deletes = changes.filter(([, value]) => value === DELETED);
  return writes.every(([key]) => counters.has(key)) ? [...deletes, ...writes] : [...writes, ...deletes];
}

/** `Adapter.setMany`, as one script. */
export async function commit({ client, keyv }: RedisConnection, entries: RawEntry[]): Promise<void> {
  const { guards, changes } = stepsOf(entries);
  const steps = [...guards, ...changes];
  const keys = [INDEX, ...steps.map(([key]) => keyv.createKeyPrefix(key, NAMESPACE))];
  const values = [String(guards.length), ...steps.map(([, value]) => value)];
  // The client's own `eval` spreads its arguments, which overflows the stack on a huge commit.
  const landed = await client
    .sendCommand<number>(['EVAL', COMMIT_SCRIPT, String(keys.length), ...keys, ...values])
    .catch(failed);
  if (!landed) throw new RevisionConflict();
}

function failed(error: Error): never {
  throw REFUSALS.test(error.message) ? new NotWritten('Redis refused the commit', { cause: error }) : error;
}

/**
 * KEYS is the index, then the keys that it may read; ARGV is the two ends of each range of the index. It gives the names
 * in those ranges that were not declared, or if there are none, every entry.
 */
const SNAPSHOT_SCRIPT = `
local declared, names, undeclared, found = {}, {}, {}, {}
for at = 2, #KEYS do declared[string.sub(KEYS[at], ${`${NAMESPACE}::`.length + 1})] = KEYS[at] end
for range = 1, #ARGV, 2 do
  for _, name in ipairs(redis.call('ZRANGEBYLEX', KEYS[1], ARGV[range], ARGV[range + 1])) do
    table.insert(declared[name] and names or undeclared, name)
  end
end
if #undeclared > 0 then return {undeclared, {}} end
for _, name in ipairs(names) do
  local value = redis.call('GET', declared[name])
  if value then found[#found + 1] = {name, value} end
end
return {{}, found}`;

const SNAPSHOT_ATTEMPTS = 500;

/** `Adapter.snapshot`. One run of the script reads everything; those before it only find out which keys to declare. */
async function snapshot(redis: ReconnectingClient, keys: string[], prefixes: string[]): Promise<RawEntry[]> {
  const ranges = [
    ...keys.flatMap((key) => [`[${key}`, `[${key}`]),
    ...prefixes.flatMap((prefix) => [`[${prefix}`, `(${prefix}\u{10ffff}`]),
  ];
  let names = keys;
  for (let attempt = 0; attempt < SNAPSHOT_ATTEMPTS; attempt++) {
    const [undeclared, found] = await redis.send(({ client, keyv }) => {
      const declared = [INDEX, ...names.map((name) => keyv.createKeyPrefix(name, NAMESPACE))];
      const command = ['EVAL', SNAPSHOT_SCRIPT, String(declared.length), ...declared, ...ranges];
      return client.sendCommand<[string[], [string, string][]]>(command);
    });
    if (undeclared.length === 0) return found.map(([key, value]) => ({ key, value }));
    names = names.concat(undeclared);
  }
  throw new Error(`keys were added under ${prefixes.join(' or ')} during each of ${SNAPSHOT_ATTEMPTS} reads`);
}

/** A busy server writes several times as many. A huge commit is given that much longer to answer. */
const KEYS_A_SECOND = 5000;

/** Redis or Valkey. Every write goes through the commit script, which keeps the index of keys up to date. */
export class RedisAdapter extends EventEmitter implements Adapter {
  readonly opts = {};
  readonly #client: ReconnectingClient;

  constructor(client: ReconnectingClient) {
    super();
    this.#client = client;
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return (await this.#client.send(({ keyv }) => keyv.get(key))) as StoredData<Value> | undefined;
  }

  set(key: string, value: string): Promise<void> {
    return this.setMany([{ key, value }]);
  }

  setMany(entries: RawEntry[]): Promise<void> {
    return this.#client.send(
      (connection) => commit(connection, entries),
      Math.floor(entries.length / KEYS_A_SECOND) * 1000,
    );
  }

  async delete(key: string): Promise<boolean> {
    const found = await this.#client.send(({ keyv }) => keyv.has(key));
    await this.set(key, DELETED);
    return found;
  }

  async clear(): Promise<void> {
    await this.setMany((await this.keys('')).map((key) => ({ key, value: DELETED })));
  }

  keys(prefix: string): Promise<string[]> {
    return this.#client.send(({ client }) => client.zRangeByLex(INDEX, `[${prefix}`, `(${prefix}\u{10ffff}`));
  }

  keysAfter(key: string, count: number): Promise<string[]> {
    return this.#client.send(({ client }) =>
      client.zRangeByLex(INDEX, `(${key}`, '+', { LIMIT: { offset: 0, count } }),
    );
  }

  snapshot(keys: string[], prefixes: string[]): Promise<RawEntry[]> {
    return snapshot(this.#client, keys, prefixes);
  }

  async disconnect(): Promise<void> {
    this.#client.close();
  }
}
