import type { RawEntry } from './adapter.js';
import { INDEX } from './redis-commit.js';
import { NAMESPACE, type RedisConnection } from './redis-link.js';

/** KEYS is the index, and ARGV the two ends of each range of it. */
const SNAPSHOT_SCRIPT = `
local found = {}
for range = 1, #ARGV, 2 do
  for _, key in ipairs(redis.call('ZRANGEBYLEX', KEYS[1], ARGV[range], ARGV[range + 1])) do
    local value = redis.call('GET', '${NAMESPACE}::' .. key)
    if value then found[#found + 1] = {key, value} end
  end
end
return found`;

/** `Adapter.snapshot`, as one script. */
export async function snapshot({ client }: RedisConnection, keys: string[], prefixes: string[]): Promise<RawEntry[]> {
  const ranges = [
    ...keys.flatMap((key) => [`[${key}`, `[${key}`]),
    ...prefixes.flatMap((prefix) => [`[${prefix}`, `(${prefix}\u{10ffff}`]),
  ];
  const found = await client.sendCommand<[string, string][]>(['EVAL', SNAPSHOT_SCRIPT, '1', INDEX, ...ranges]);
  return found.map(([key, value]) => ({ key, value }));
}
