import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ownStage } from '../support/discord/stage.js';
import { scratchFolder } from '../support/folder.js';

const CHECKOUT = fileURLToPath(new URL('../..', import.meta.url));

/** A user's PATH, without the checkout's own compiler, which `npm run` puts on it. */
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);

function run(program, args, cwd) {
  return execFileSync(program, args, { cwd, env: { ...process.env, PATH }, encoding: 'utf8', stdio: 'pipe' }).trim();
}

const SOURCES = {
  'npm pack': (folder) => join(folder, run('npm', ['pack', '--silent', '--pack-destination', folder], CHECKOUT)),
  // npm clones the last commit, and so misses any change since.
  'a git URL': () => `git+${pathToFileURL(CHECKOUT)}`,
};

function compiled(folder) {
  return readdirSync(join(CHECKOUT, folder), { recursive: true })
    .filter((path) => path.endsWith('.ts') && !path.endsWith('.d.ts'))
    .map((path) => join('dist', folder, path.replace(/\.ts$/, '.js')));
}

describe.each(Object.keys(SOURCES))('installed globally from %s', (source) => {
  const prefix = realpathSync(mkdtempSync(join(tmpdir(), 'astrogator-')));
  const home = join(prefix, 'lib/node_modules/astrogator');
  const astrogator = join(prefix, 'bin/astrogator');

  beforeAll(() => {
    const flags = ['--global', '--prefix', prefix, '--prefer-offline', '--allow-scripts=better-sqlite3'];
    run('npm', ['install', ...flags, SOURCES[source](prefix)], prefix);
  });
  afterAll(() => rmSync(prefix, { recursive: true }));

  test('it holds the compiled program and its notices, and nothing else', () => {
    const files = readdirSync(home, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name).slice(home.length + 1))
      .filter((path) => !path.startsWith('node_modules'));
    const notices = ['.env.example', 'LICENSE', 'PRIVACY.md', 'README.md', 'package.json'];
    expect(files.sort()).toEqual([...notices, ...compiled('commands'), ...compiled('src')].sort());
    expect(existsSync(join(home, 'node_modules/typescript'))).toBe(false);
    expect(realpathSync(astrogator)).toBe(join(home, 'dist/src/main.js'));
  });

  test('the console draws a card for a ship that it stored on an earlier run', () => {
    const cwd = scratchFolder();
    const play = (input) => execFileSync(astrogator, { cwd, env: { PATH }, input, encoding: 'utf8' });
    play('/ship add Kestrel');
    expect(play('/ship show Kestrel\n/ship stats Kestrel')).toContain('warp=15+15');
    expect(readFileSync(join(cwd, 'data/files/card.png')).toString('latin1', 1, 4)).toBe('PNG');
  });

  test('the bot answers on Discord, and stops cleanly', async () => {
    const stage = await ownStage();
    const bot = await stage.start({ main: astrogator });
    await stage.discord.command('ship add', { name: 'Kestrel' });
    expect((await stage.discord.command('warp convert', { factor: 6, scale: 'tos' })).text).toContain('216 c');
    const [card] = (await stage.discord.command('ship show', { ship: 'Kestrel' })).files;
    expect(card.description).toContain('Left warp 15, Right warp 15');
    expect(await bot.stop()).toBe(0);
  });
});
