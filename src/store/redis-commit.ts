import { DELETED, GUARD, NotWritten, type RawEntry, RevisionConflict } from './adapter.js';
import { NAMESPACE, type RedisConnection } from './redis-link.js';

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
