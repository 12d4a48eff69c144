import { describe, expect, test } from 'vitest';
import { verifyAudit } from '../../src/fairness/verify.js';
import { withinBudget } from '../../src/table/undo.js';
import { limitTo, weigh } from '../support/kept.js';
import { refusalOf, tableWith } from '../support/table.js';

const BARGE = '/ship add name:Barge class:sub stats:hull=99';
const notes = (count) => Array.from({ length: count }, (_, index) => `/ship rename ship:Barge name:Barge${index}`);
const numbersUnder = async ({ adapter }, prefix) =>
  (await adapter.keys(prefix)).map((key) => Number.parseInt(key.slice(prefix.length), 10));

describe('undo steps', () => {
  test('only those that undo or redo can reach are stored', async () => {
    const gm = await tableWith(BARGE, ...Array(52).fill(['/table game subs', '/table game any']).flat());
    const steps = () => numbersUnder(gm, 'step:table:');
    const sixTo = (last) => Array.from({ length: last - 5 }, (_, index) => index + 6);
    expect(await steps()).toEqual(sixTo(105));
    await gm.run('/undo', '/undo');
    expect(await steps()).toEqual([...sixTo(103), 106, 107]);
    await gm.run('/roll d6', ...notes(1));
    expect(await steps()).toEqual([...sixTo(103), 109]);
  });

  test('large ones share a budget, and those that stay undo truly', async () => {
    limitTo({ smallStepBytes: 100, largeStepsBytes: 2500 });
    const gm = await tableWith(BARGE, ...Array(20).fill('/ship damage ship:Barge points:1'));
    const { count, bytes } = await weigh(gm.adapter, 'step:');
    expect(bytes).toBeLessThanOrEqual(2500);
    expect(bytes + bytes / count).toBeGreaterThan(2500);
    await gm.run('/undo', '/undo');
    expect((await gm.stats('Barge')).hull).toBe('81/99');
    expect((await weigh(gm.adapter, 'step:')).bytes).toBeLessThanOrEqual(2500);
  });

  test('the budget takes the farthest undo steps first, then the farthest redo steps, and never the newest', () => {
    limitTo({ smallStepBytes: 10, largeStepsBytes: 100 });
    const within = (sizes) =>
      withinBudget(
        { undo: [1, 2, 3], redo: [7, 8, 9] },
        Object.entries(sizes).map(([revision, bytes]) => ({ revision: Number(revision), bytes })),
        9,
      );
    expect(within({ 2: 50, 9: 50 })).toMatchObject({ undo: [1, 2, 3], redo: [7, 8, 9] });
    expect(within({ 2: 50, 7: 20, 9: 50 })).toMatchObject({ undo: [3], redo: [7, 8, 9] });
    expect(within({ 2: 50, 7: 20, 9: 500 })).toMatchObject({ undo: [3], redo: [8, 9] });
  });
});

test('a game with too much pending takes no more, and can still be played down', async () => {
  const gm = await tableWith(BARGE, '/ship add Kestrel', '/ship add Raptor');
  limitTo({ pendingBytes: 10 });
  expect((await refusalOf(gm, '/board Kestrel Raptor rolled:3,3')).plain).toContain('as it can hold');
  await gm.run('/ship remove Barge', '/roll d6');
});

describe('tables in a server', () => {
  test('one too many is refused with the fix, which works', async () => {
    limitTo({ tables: 2 });
    const gm = await tableWith('/roll d6');
    await gm.at('second').run('/roll d6');
    expect((await refusalOf(gm.at('third'), '/ship add Kestrel')).plain).toMatch(/can keep 2 tables.*\/table delete/s);
    await gm.at('third').run('/help', '/odds 2d6');
    await gm.at('elsewhere', 'server2').run('/roll d6');
    await gm.press(await gm.run('/table delete'), 'Delete everything');
    await gm.at('third').run('/ship add Kestrel');
  });

  test('tables begun at the same moment are counted truly', async () => {
    limitTo({ tables: 5 });
    const gm = await tableWith();
    const answers = await Promise.all(Array.from({ length: 12 }, (_, index) => gm.at(`t${index}`).say('/roll d6')));
    expect(answers.filter(({ stored }) => stored)).toHaveLength(5);
  });

  test('a server that is already over keeps all of its tables working', async () => {
    const gm = await tableWith(BARGE);
    await gm.at('second').run(BARGE);
    limitTo({ tables: 1 });
    for (const seat of [gm, gm.at('second')]) await seat.run('/ship damage ship:Barge points:1', '/undo');
  });
});

describe("a campaign's past", () => {
  const started = () => tableWith('/campaign create hexes:400', '/campaign start');
  const resolves = (count) => Array(count).fill('/campaign resolve');

  test('the oldest reports, surveys and draws go, and the audit says which draws', async () => {
    limitTo({ reportTurns: 2, draws: 3 });
    const gm = await started();
    await gm.run(...resolves(4));
    expect(await numbersUnder(gm, 'campaign:table:survey:')).toEqual([3, 4]);
    expect(new Set(await numbersUnder(gm, 'campaign:table:report:'))).toEqual(new Set([3, 4]));
    expect((await refusalOf(gm, '/campaign report turn:2')).plain).toContain('Nothing is kept of turn 2');

    const [end] = (await gm.press(await gm.run('/campaign end'), 'End it')).notices;
    const audit = JSON.parse(end.files.at(-1).data);
    expect(audit.actions.map(({ number, id }) => `${number} ${id}`)).toEqual(['1 galaxy', '4 turn:3:1', '5 turn:4:1']);
    expect(verifyAudit(audit, undefined)).toMatchObject({ problems: [], dropped: { first: 2, last: 3 } });
    expect(end.plain).toContain('Rolls 2 to 3 were no longer kept');
  });

  test('one that has lost its list of weights is weighed at its next turn, and the latest turn always stays', async () => {
    const gm = await started();
    await gm.run(...resolves(2));
    await gm.adapter.delete('campaign:table:kept');
    limitTo({ reportBytes: 1 });
    await gm.run(...resolves(1));
    expect(await numbersUnder(gm, 'campaign:table:survey:')).toEqual([3]);
  });

  test('one that is too large takes no more orders, and can be ended', async () => {
    const gm = await started();
    limitTo({ campaignBytes: 10 });
    expect((await refusalOf(gm, '/order build design:PD1')).plain).toContain('as large as one can be');
    expect((await gm.press(await gm.run('/campaign end'), 'End it')).refused).toBe(false);
  });
});
