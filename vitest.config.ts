import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((path) => `test/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts') && !path.startsWith('test/installed/'));

function projectOf(path) {
  if (path.startsWith('test/faults/') || path.endsWith('.slow.test.ts')) return 'slow';
  const source = readFileSync(path, 'utf8');
  if (path.startsWith('test/e2e/') || source.includes('dist/')) return 'built';
  // Importing the commands takes longer than most files' tests do, so files share a process and its modules. One that
  // mocks, spies or fakes the clock could change them for the next, and so gets a process of its own.
  return /\bvi\s*\.(?!wait)/.test(source) ? 'isolated' : 'shared';
}

function project(name, mode, settings) {
  const include = files.filter((path) => projectOf(path) === name);
  // A guard against hangs, not a measure of speed: end-to-end tests start real processes.
  return { mode, test: { name, include, testTimeout: 180_000, hookTimeout: 180_000, ...settings } };
}

// A project's set-up runs only if one of its files does.
const build = { globalSetup: ['test/support/build.ts'] };

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: ['test/support/redis-program.ts'],
    // Vitest's default leaves a core free, which on a two-core machine is half of them.
    maxWorkers: '100%',
    projects: [
      project('shared', mode, { isolate: false }),
      project('isolated', mode),
      project('built', mode, build),
      project('slow', mode, build),
    ],
  },
}));
