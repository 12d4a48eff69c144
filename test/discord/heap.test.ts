import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';

// An installed command has no portable way to pass V8 a flag, so the bot sets these once it is running.
test.each(['--heap-growing-percent', '--allocation-site-pretenuring'])('V8 still has the flag %s', (flag) => {
  expect(execFileSync(process.execPath, ['--v8-options'], { encoding: 'utf8' })).toContain(flag);
});
