import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { saveBackup } from '../../src/backup/save.js';
import { parseCommandLine } from '../../src/cli/arguments.js';
import { siteAt, sqliteSite } from '../support/backup.js';
import { scratchFolder } from '../support/folder.js';

async function backedUp() {
  const site = sqliteSite();
  await site.gm.run('/ship add Étoile', '/roll 2d6');
  await site.gm.at('other').run('/ship add Kestrel');
  return { ...site, text: readFileSync(await site.backup(), 'utf8') };
}

function unmade() {
  const path = join(scratchFolder(), 'data', 'store.sqlite');
  return { ...siteAt(`sqlite:${path}`, sqliteSite().adapter), path };
}

test('a backup is for its owner alone, and ends in the SHA-256 of the rest', async () => {
  const { file, text } = await backedUp();
  const end = text.lastIndexOf('{"sha256"');
  expect(JSON.parse(text.slice(end)).sha256).toBe(createHash('sha256').update(text.slice(0, end)).digest('hex'));
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test.each([
  ['Windows line ends and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['blank lines and no last line end', (text) => `\n${text.replaceAll('\n', '\n\n').trimEnd()}`],
  ['gzip', (text) => gzipSync(text)],
])('a backup with %s restores the same', async (_, change) => {
  const [from, to] = [await backedUp(), sqliteSite()];
  writeFileSync(from.file, change(from.text));
  await to.restore(from.file);
  expect(await to.contents()).toEqual(await from.contents());
});

test.each([
  ['cut within a line', (text) => text.slice(0, -100), /damaged or cut short at line \d+\. Nothing was restored/],
  ['cut within its first line', (text) => text.slice(0, 40), 'cut short at line 1'],
  ['cut at a line', (text) => text.slice(0, text.lastIndexOf('{"sha256"')), 'ends before its checksum'],
  ['altered', (text) => text.replace('Étoile', 'Etoile'), 'does not match its checksum'],
  ['short of a line', (text) => text.replace(/^\["revision:table".*\n/m, ''), 'does not match its checksum'],
  ['doubled', (text) => text + text, 'has text after its end'],
  ['gzipped and cut', (text) => gzipSync(text).subarray(0, -20), 'gzip file that is damaged'],
  ['from a newer release', (text) => text.replace('"version":1', '"version":2'), 'Upgrade Astrogator'],
  ['empty', () => '', 'is empty'],
  ['an export', () => '{"version":1,"game":{}}', 'is not a backup'],
  ['a store', () => 'SQLite format 3\0', 'is a store, not a backup'],
])('a file that is %s is refused before a store is opened', async (_, change, message) => {
  const [{ file, text }, to] = [await backedUp(), unmade()];
  writeFileSync(file, change(text));
  await expect(to.restore(file)).rejects.toThrow(message);
  expect(existsSync(to.path)).toBe(false);
});

test('restore refuses a missing file and a folder', async () => {
  await expect(unmade().restore()).rejects.toThrow('could not be read (ENOENT)');
  await expect(unmade().restore(scratchFolder())).rejects.toThrow('is a folder');
});

test('a store that is missing or empty gives no backup, and none is made', async () => {
  const [{ file, text }, missing] = [await backedUp(), unmade()];
  await expect(missing.backup(file)).rejects.toThrow(`There is no store at ${missing.path}`);
  await expect(sqliteSite().backup(file)).rejects.toThrow('is empty, so no backup was made');
  expect([existsSync(dirname(missing.path)), readFileSync(file, 'utf8')]).toEqual([false, text]);
});

test('backup writes over an earlier backup, and nothing else', async () => {
  const { backup, file, url, gm } = await backedUp();
  await gm.run('/ship add Merlin');
  expect(readFileSync(await backup(), 'utf8')).toContain('Merlin');
  await expect(backup(url.replace('sqlite:', ''))).rejects.toThrow('exists and is not a backup');
  await expect(backup(dirname(file))).rejects.toThrow('is a folder');
  await expect(backup(join(dirname(file), 'none', 'a'))).rejects.toThrow('(ENOENT). Make its folder first.');
});

test('a backup that fails leaves the earlier one, and nothing beside it', async () => {
  const { file, text } = await backedUp();
  async function* failing() {
    yield 'half';
    throw new Error('gone');
  }
  await expect(saveBackup(file, failing())).rejects.toThrow('gone');
  expect([readFileSync(file, 'utf8'), readdirSync(dirname(file))]).toEqual([text, ['games.backup']]);
});

test.each([
  ['backup', 'backup needs a file'],
  ['backup a --replace', '--replace is not something'],
  ['restore a --replace 123', '123 is not something'],
  ['restore a --replace=123', '--replace takes no value'],
  ['restore a --replace --only', '--only needs the id'],
  ['restore a --replace --only=', '--only needs the id'],
  ['restore a --only --replace', '--only needs the id'],
  ['restore a --only 1 --only 2', '--only needs the id'],
])('astrogator %s is refused', (line, message) => {
  expect(() => parseCommandLine(line.split(' '))).toThrow(message);
});
