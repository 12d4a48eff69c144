import { defineConfig } from 'vitest/config';

/** Apart from `npm test`, since each install needs the npm registry and may compile SQLite. */
export default defineConfig({
  test: { include: ['test/installed/*.test.ts'], testTimeout: 300_000, hookTimeout: 1_200_000 },
});
