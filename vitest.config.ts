import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';

const files = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((path) => `test/${path.replaceAll('\\', '/')}`)
  .filter((path) => path.endsWith('.test.ts') && !path.startsWith('test/installed/'));

/**
 * Importing the commands takes longer than most files' tests do, so files share a process and its modules. One that
 * mocks, spies or fakes the clock could change them for the next, and so gets a process of its own.
 */
const isolated = files.filter((path) => /\bvi\s*\.(?!wait)/.test(readFileSync(path, 'utf8')));
const shared = files.filter((path) => !isolated.includes(path));

// A guard against hangs, not a measure of speed: end-to-end tests start real processes.
const timeouts = { testTimeout: 180_000, hookTimeout: 180_000 };

export default defineConfig({
  test: {
    globalSetup: ['test/support/build.ts', 'test/support/redis-program.ts'],
    // Vitest's default leaves a core free, which on a two-core machine is half of them.
    maxWorkers: '100%',
    projects: [
      { test: { name: 'shared', include: shared, isolate: false, ...timeouts } },
      { test: { name: 'isolated', include: isolated, ...timeouts } },
    ],
  },
});
