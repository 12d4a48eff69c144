import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/build.ts', 'test/support/redis-program.ts'],
    // Vitest's default leaves a core free, which on a two-core machine is half of them.
    maxWorkers: '100%',
    // A guard against hangs, not a measure of speed: end-to-end tests start real processes.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
