import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { runBackup, runRestore } from '../../src/backup/commands.js';
import { SqliteAdapter } from '../../src/store/sqlite/adapter.js';
import { scratchFolder } from './folder.js';
import { contents, openHost, seatAt } from './table.js';

const LOG = pino({ level: 'silent' });

/** A store that can be played at, backed up and restored. `backup` gives the file's path, and `restore` what it said. */
export function siteAt(url, adapter) {
  const file = join(scratchFolder(), 'games.backup');
  return {
    url,
    file,
    adapter,
    gm: seatAt(openHost(adapter)),
    contents: () => contents(adapter),
    backup: (path = file) => runBackup(url, path, LOG).then(() => path),
    async restore(path = file, options = {}) {
      const said = [];
      await runRestore(url, path, { replace: false, newSecrets: false, ...options }, LOG, (text) => said.push(text));
      return said.join('\n');
    },
  };
}

export function sqliteSite(path = join(scratchFolder(), 'store.sqlite')) {
  const adapter = new SqliteAdapter(path);
  onTestFinished(() => adapter.disconnect());
  return siteAt(`sqlite:${path}`, adapter);
}

/** Every key in a backup with its text, read as docs/stores.md describes it. */
export function recordsIn(path) {
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
  return Object.fromEntries(lines.map((line) => JSON.parse(line)).filter(Array.isArray));
}
