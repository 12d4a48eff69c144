import { expect, test } from 'vitest';
import { verifyAudit } from '../../../src/fairness/verify.js';
import { openHost, seatAt } from '../../support/table.js';

async function endedWithDamaged(part) {
  const gm = seatAt(openHost());
  await gm.run('/campaign create', '/campaign start');
  const [key] = await gm.adapter.keys(`campaign:table:${part}`);
  await gm.adapter.set(key, 'oops');
  const asked = await gm.run('/campaign end');
  const ended = await gm.press(asked, asked.labels[0]);
  expect(ended.refused).toBe(false);
  const files = [ended, ...(ended.notices ?? [])].flatMap((answer) => answer.files ?? []);
  return verifyAudit(JSON.parse(files.find(({ name }) => name.endsWith('.json')).data), undefined);
}

test('a campaign can end though the list of its reports is damaged', async () => {
  expect(await endedWithDamaged('kept')).toMatchObject({ problems: [], rolls: 1 });
});

test('a campaign can end though a draw is damaged, and its audit shows the loss', async () => {
  expect(await endedWithDamaged('draw:')).toMatchObject({ rolls: 0, missing: [{ first: 1, last: 1 }] });
});
