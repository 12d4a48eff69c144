import { expect } from 'vitest';

/** Sends a line, or runs a function that sends something, and checks that the table is as it was. */
export async function expectUnchanged(seat, request) {
  const before = [await seat.game(), await seat.journal()];
  const answer = await (typeof request === 'string' ? seat.say(request) : request());
  expect([await seat.game(), await seat.journal()]).toEqual(before);
  return answer;
}

/** As `expectUnchanged`, for a private refusal that contains `words`. */
export async function expectRefusal(seat, request, words) {
  const answer = await expectUnchanged(seat, request);
  expect(answer.plain).toContain(words);
  expect(answer).toMatchObject({ refused: true, audience: 'private' });
  return answer;
}
