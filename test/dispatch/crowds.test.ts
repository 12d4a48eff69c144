import { setImmediate as nextTick } from 'node:timers/promises';
import { beforeEach, expect, test, vi } from 'vitest';
import { FairQueue } from '../../src/dispatch/fair-queue.js';
import { drawPicture } from '../../src/pictures/draw.js';
import { primaries } from '../support/panel.js';
import { tableWith } from '../support/table.js';

vi.mock('../../src/pictures/draw.js', () => ({ drawPicture: vi.fn() }));

beforeEach(() => {
  drawPicture.mockReset().mockResolvedValue(Buffer.from('png'));
});

/** Each job is named by its table's letter and a number. */
async function outcomeOf(names, mostWaiting) {
  const [queue, order] = [new FairQueue(mostWaiting), []];
  const results = await Promise.all(names.map((name) => queue.add(name[0], async () => order.push(name))));
  return { order, dropped: names.filter((_, index) => results[index] === undefined) };
}

test('tables take turns, and each keeps its own order', async () => {
  const { order } = await outcomeOf(['a1', 'a2', 'a3', 'b1', 'b2', 'c1'], 10);
  expect(order).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3']);
});

test('a full queue drops the latest of the table that has the most waiting', async () => {
  expect(await outcomeOf(['a1', 'a2', 'a3', 'a4', 'a5', 'b1'], 3)).toEqual({
    order: ['a1', 'b1', 'a2', 'a3'],
    dropped: ['a4', 'a5'],
  });
  expect((await outcomeOf(['a1', 'b1', 'c1', 'd1'], 2)).dropped).toEqual(['d1']);
});

test('one job runs at a time, and a failure stops no other', async () => {
  const [queue, steps] = [new FairQueue(10), []];
  const failing = queue.add('a', async () => {
    await nextTick();
    await nextTick();
    steps.push('failed');
    throw new Error('no ink');
  });
  const next = queue.add('b', async () => steps.push('began'));
  await expect(failing).rejects.toThrow('no ink');
  await next;
  await nextTick();
  expect(await queue.add('a', async () => steps)).toEqual(['failed', 'began']);
});

test('past 100 waiting pictures the answer is in text and says so, while another table still gets its own', async () => {
  const gm = await tableWith('/ship add Kestrel');
  const other = gm.at('other');
  await other.run('/ship add Raptor');
  let release = (_png) => {};
  drawPicture.mockReturnValueOnce(new Promise((resolve) => (release = resolve)));
  const asked = Array.from({ length: 102 }, () => gm.run('/ship list'));
  const turnedAway = await asked[101];
  expect(turnedAway.files).toBeUndefined();
  expect(turnedAway.plain).toMatch(/Kestrel.*Too many pictures are waiting/s);
  const elsewhere = other.run('/ship list');
  expect((await asked[100]).files).toBeUndefined();
  expect((await gm.run('/roll 2d6 rolled:3,4')).plain).toContain('7');
  expect(drawPicture).toHaveBeenCalledTimes(1);

  release(Buffer.from('png'));
  expect((await elsewhere).files).toHaveLength(1);
  expect(drawPicture.mock.calls[1][0].groups[0].rows[0].title).toBe('Raptor');
  expect((await Promise.all(asked)).filter(({ files }) => files)).toHaveLength(100);
  expect(gm.logged).toEqual([]);
});

test("a tap's picture is begun before its commit, and drawn once", async () => {
  const gm = await tableWith();
  const panel = await gm.run('/play scenario:duel');
  const setMany = vi.spyOn(gm.adapter, 'setMany');
  drawPicture.mockReset().mockImplementation(async () => Buffer.from(`after ${setMany.mock.calls.length} commits`));
  await nextTick();
  const { files } = await gm.press(panel, primaries(panel)[0].label);
  expect(files.map(({ data }) => `${data}`)).toEqual(['after 0 commits']);
  expect([drawPicture, setMany].map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
});

test('a tap counts though its picture fails, and shows no picture if its commit fails', async () => {
  const gm = await tableWith();
  const first = await gm.run('/play scenario:duel');
  await nextTick();
  drawPicture.mockRejectedValueOnce(new Error('no ink'));
  const panel = await gm.press(first, primaries(first)[0].label);
  expect([panel.stored, panel.files]).toEqual([true, undefined]);
  expect(gm.logged.map(({ msg }) => msg)).toEqual(['a picture could not be drawn']);
  await nextTick();
  vi.spyOn(gm.adapter, 'setMany').mockRejectedValueOnce(new Error('disk full'));
  const failed = await gm.press(panel, primaries(panel)[0].label);
  expect([failed.refused, failed.files]).toEqual([true, undefined]);
});

test('a roll that is sent behind costly actions at 20 other tables is answered ahead of most', async () => {
  const gm = await tableWith('/roll 2d6');
  let answered = 0;
  const maps = Array.from({ length: 20 }, (_, index) =>
    gm
      .at(`war-${index}`)
      .say('/campaign map')
      .then(() => answered++),
  );
  await gm.run('/roll 2d6');
  expect(answered).toBeLessThan(10);
  await Promise.all(maps);
});

test('costly actions run one at a time, even while they wait for the store', async () => {
  const gm = await tableWith();
  const read = gm.adapter.get.bind(gm.adapter);
  let [reading, most] = [0, 0];
  gm.adapter.get = async (key) => {
    if (!key.includes('campaign')) return read(key);
    most = Math.max(most, ++reading);
    for (let turn = 0; turn < 3; turn++) await nextTick();
    reading--;
    return read(key);
  };
  await Promise.all(['a', 'b', 'c'].map((table) => gm.at(table).say('/campaign map')));
  expect(most).toBe(1);
});
