import { expect, test } from 'vitest';
import { pauseFor } from '../../src/discord/log-in.js';

const DAY = 86_400_000;

test.each([1, 4])('a crash loop in %i processes never runs out of log-ins, nor waits long', (processes) => {
  let remaining = 1000;
  const pauses = [];
  for (let now = 0; now < DAY; ) {
    const pause = pauseFor({ total: 1000, remaining, reset_after: DAY - now });
    pauses.push(pause);
    now += pause + 1000;
    if (now < DAY) remaining -= processes;
  }
  expect(remaining).toBeGreaterThan(15);
  expect(pauses.filter((pause) => pause === 0)).toHaveLength(500 / processes);
  // One process has 480 to spread over a day, which is one in 3 minutes.
  if (processes === 1) expect(Math.max(...pauses)).toBeLessThanOrEqual(180_000);
});
