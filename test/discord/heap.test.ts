import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

// An installed command has no portable way to pass V8 a flag, so the bot sets this one once it is running.
test('V8 still has the flag that limits the growth of the heap', () => {
  expect(execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' })).toContain('--heap-growing-percent');
});
