import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withPeople } from '../../src/table/people.js';
import { openHost, seatAt } from '../support/table.js';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => vi.useRealTimers());

const later = (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);
const ready = async (seat) => seat.press(await seat.run('/turn show'), 'Ready');
const pingsOf = (answer) => [answer, ...(answer.notices ?? [])].flatMap(({ pings = [] }) => pings);

async function friends() {
  const gm = seatAt(openHost());
  const [ann, bob] = [gm.as('ann'), gm.as('bob')];
  await ann.run('/ship add Kestrel');
  await bob.run('/ship add Raptor');
  return { gm, ann, bob };
}

test('a new turn pings every owner but the one who moved the clock', async () => {
  const { gm, ann, bob } = await friends();
  await ready(ann);
  const turn = await ready(bob);
  expect(turn).toMatchObject({ pings: ['ann'], text: expect.stringContaining('Waiting for <@ann>, <@bob>.') });
  expect((await gm.run('/turn next')).pings).toEqual(['ann', 'bob']);
  expect(pingsOf(await gm.run('/turn show'))).toEqual([]);
});

test('a Ready posts nothing while the other player is at the table', async () => {
  const { ann } = await friends();
  later(4);
  const answer = await ready(ann);
  expect([answer.audience, answer.notices]).toEqual(['private', undefined]);
});

test('a Ready pings a player who has been away, once, with a button to answer it', async () => {
  const { ann, bob } = await friends();
  await ready(ann);
  later(6);
  const [notice] = (await ready(ann)).notices;
  expect(notice).toMatchObject({ pings: ['bob'], plain: 'Turn 1 waits for @bob.' });
  later(60);
  expect((await ready(ann)).plain).toContain('You are ready already');
  expect((await bob.press(notice, 'Ready')).plain).toMatch(/^Turn 2/);
  later(60);
  expect(pingsOf(await ready(bob))).toEqual([]);
});

test('a reminder pings whoever set it, in a message of its own even among impulses', async () => {
  const { gm } = await friends();
  await gm.as('cat').run('/turn remind in:2 text:Drones step:impulse');
  const first = await gm.run('/turn next step:impulse');
  expect(pingsOf(first)).toEqual([]);
  expect(await gm.press(first, 'Next impulse')).toMatchObject({
    audience: 'public',
    pings: expect.arrayContaining(['cat']),
  });
});

test('/table pings is each player’s own choice, and outlasts a reset and an undo', async () => {
  const { gm, ann, bob } = await friends();
  expect((await bob.run('/table pings on:no')).audience).toBe('private');
  await bob.run('/turn remind in:1 text:Drones');
  await gm.run('/table reset', '/undo');
  later(10);
  expect(pingsOf(await ready(ann))).toEqual([]);
  expect((await gm.run('/turn next')).pings).toEqual(['ann']);
  await bob.run('/table pings on:yes');
  expect((await gm.run('/turn next')).pings).toEqual(['ann', 'bob']);
});

test('someone who is not pinged is shown by name, as text, in cards, the log and lobbies', async () => {
  const gm = seatAt(openHost());
  const say = (id, name, line) => gm.as(id).send({ kind: 'line', line, names: { [id]: name } });
  await say('11', '**Ann** @everyone', '/ship add Kestrel');
  await say('11', '**Ann** @everyone', '/campaign create');
  await say('22', 'Bob', '/campaign join');
  for (const line of ['/ship show Kestrel', '/ship list', '/log', '/table gm', '/campaign status']) {
    const { text, plain } = await gm.run(line);
    expect(plain).toContain('@**Ann** @everyone');
    expect(text).not.toMatch(/<@|@everyone/);
  }
  expect((await gm.run('/campaign status')).plain).toContain('@Bob');
  expect(`${(await gm.press(await gm.run('/log'), 'As a file')).files[0].data}`).toContain('@**Ann** @everyone: Added');
  expect((await gm.run('/turn next')).text).toContain('Waiting for <@11>');
});

test('a table keeps its latest 100 people, and owners and those who turned pings off besides', () => {
  const crowd = Array.from({ length: 150 }, (_, index) => ({ id: `${index}` }));
  const kept = withPeople([{ id: 'owner' }, { id: 'quiet', quiet: true }, { id: 'gone' }], crowd, () => ['owner']);
  expect(kept.map(({ id }) => id)).toEqual(['owner', 'quiet', ...crowd.slice(50).map(({ id }) => id)]);
});
