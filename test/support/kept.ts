import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { STORAGE_LIMITS } from '../../src/table/limits.js';
import { contents } from './table.js';

/** Lowers some limits for one test, so that it can reach them quickly. */
export function limitTo(limits) {
  const was = { ...STORAGE_LIMITS };
  Object.assign(STORAGE_LIMITS, limits);
  onTestFinished(() => void Object.assign(STORAGE_LIMITS, was));
}

/** How many values a store has under a prefix, and their bytes. */
export async function weigh(adapter, prefix) {
  const values = Object.entries(await contents(adapter)).flatMap(([key, text]) => (key.startsWith(prefix) ? text : []));
  return { count: values.length, bytes: Buffer.byteLength(values.join('')) };
}

/** The keys and stored texts of the first release's store, with the ids of its `aces` table and its server replaced. */
export function firstRelease(table = 'aces', server = 'server') {
  const lines = readFileSync(new URL('../releases/format-1/store.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines
    .map((line) => JSON.parse(line))
    .filter(([key]) => /:(aces|server)\b/.test(key))
    .map(([key, value]) => [
      key.replace(':aces', `:${table}`).replace(/:server(?=$|:\d)/, `:${server}`),
      JSON.stringify(value).replace('"server":"server"', `"server":"${server}"`),
    ]);
}

export async function withFirstRelease(host, table, server) {
  for (const [key, text] of firstRelease(table, server)) await host.adapter.set(key, text);
  return host;
}
