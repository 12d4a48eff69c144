import { expect, onTestFinished, test, vi } from 'vitest';
import { FailureLog } from '../../src/dispatch/failure-log.js';
import { StoreFailure } from '../../src/store/errors.js';

test('a failing store gets three lines a minute of each sort, then a count of the rest, and a bug always gets one', () => {
  const lines = [];
  const log = new FailureLog({ error: ({ unlogged = 0 }, message) => lines.push(`${message} ${unlogged}`) });
  const fail = (times, err, message) => {
    for (let n = 0; n < times; n++) log.error({ err }, message);
  };
  vi.setSystemTime(0);
  onTestFinished(() => vi.useRealTimers());
  fail(10, new StoreFailure('read'), 'read');
  fail(1, new StoreFailure('write'), 'write');
  fail(4, new Error(), 'bug');
  vi.setSystemTime(60_000);
  fail(2, new StoreFailure('read'), 'read');
  expect(lines).toEqual([...Array(3).fill('read 0'), 'write 0', ...Array(4).fill('bug 0'), 'read 7', 'read 0']);
});
