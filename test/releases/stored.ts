import { readFileSync } from 'node:fs';
import { freezing, openHost, seatAt } from '../support/table.js';

/** The files of a released format. Never write them again: a new format gets a folder of its own. */
export function releasedFormat(version, file = 'store.jsonl') {
  const read = (name) => readFileSync(new URL(`format-${version}/${name}`, import.meta.url), 'utf8');
  const lines = read(file).trim().split('\n');
  const STORED = new Map(lines.map((line) => JSON.parse(line)));
  async function gmAt(table) {
    const host = freezing(openHost());
    for (const [key, value] of STORED) await host.adapter.set(key, JSON.stringify(value));
    return seatAt(host, { table });
  }
  return { read, STORED, gmAt };
}
