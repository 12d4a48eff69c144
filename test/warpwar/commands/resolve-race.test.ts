import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { refusalOf } from '../../support/table.js';
import { battleWith, playersWith } from '../support/live.js';
import { ship } from '../support/state.js';

const DUEL = [ship('red', 1, 909, 'PD6 B4 S2'), ship('blue', 1, 909, 'PD5 B3 S2')];
const later = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
const turnOf = async (gm) => (await gm.campaign()).turn;

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => vi.useRealTimers());

async function allReady(changes) {
  const players = await playersWith(changes);
  for (const seat of [players.red, players.blue]) await seat.run('/campaign ready');
  return players;
}

test('just after the last Ready it asks in private, and its button plays that turn once, for a GM', async () => {
  const { gm, red } = await allReady();
  const asked = await gm.run('/campaign resolve');
  expect(asked).toMatchObject({ audience: 'private', stored: false, labels: ['Resolve turn 2'] });
  await refusalOf(red, () => red.press(asked, 'Resolve turn 2'));
  expect((await gm.press(asked, 'Resolve turn 2')).audience).toBe('public');
  await refusalOf(gm, () => gm.press(asked, 'Resolve turn 2'));
  expect(await turnOf(gm)).toBe(3);
});

test('it does not ask when given the turn, after the GM’s own resolve, or a minute later', async () => {
  const { gm, red, blue } = await allReady();
  await refusalOf(gm, '/campaign resolve turn:1');
  await gm.run('/campaign resolve turn:2', '/campaign resolve');
  expect(await turnOf(gm)).toBe(4);
  for (const seat of [red, blue]) await seat.run('/campaign ready');
  later(60);
  await gm.run('/campaign resolve');
  expect(await turnOf(gm)).toBe(6);
});

test('it asks just after a deadline, whoever woke the campaign', async () => {
  const { gm } = await playersWith();
  await gm.run('/campaign deadline every:1h');
  later(3600);
  await gm.send({ kind: 'press', customId: 'campaign wake' });
  expect((await gm.run('/campaign resolve')).labels).toEqual(['Resolve turn 2']);
});

test.each(['', ' turn:1'])('resolve%s asks before it hands over battles that have just begun', async (option) => {
  const { gm } = await allReady({ ships: DUEL, rules: { battles: 'live' } });
  const asked = await gm.run(`/campaign resolve${option}`);
  expect(await turnOf(gm)).toBe(1);
  await gm.press(asked, 'Hand them over');
  expect(await turnOf(gm)).toBe(2);
});

test('it asks just after the last battle ends, without telling who ended it', async () => {
  const { gm, red, blue } = await battleWith(DUEL);
  for (const seat of [red, blue]) await seat.run('/order battle seal:battle');
  const asked = await gm.run('/campaign resolve');
  expect(asked.labels).toEqual(['Resolve turn 2']);
  expect(asked.plain).not.toMatch(/blue/i);
});

test('a button for a turn’s orders does not hand over its battles', async () => {
  const { gm, red, blue } = await playersWith({ ships: DUEL, rules: { battles: 'live' } });
  await gm.run('/campaign resolve');
  for (const seat of [red, blue]) await seat.press(await seat.run('/campaign rollback'), 'Ask the others');
  const asked = await gm.run('/campaign resolve');
  for (const seat of [red, blue]) await seat.run('/campaign ready');
  expect((await refusalOf(gm, () => gm.press(asked, 'Resolve turn 1'))).plain).toMatch(/^The campaign has moved on/);
});
