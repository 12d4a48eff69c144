import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    // A guard against hangs, not a measure of speed: end-to-end tests start real processes.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
