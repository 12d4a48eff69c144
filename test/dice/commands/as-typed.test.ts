import { describe, expect, test } from 'vitest';
import { verifyAudit } from '../../../src/fairness/verify.js';
import { expandSavedRoll, saveRoll } from '../../../src/table/saved-rolls.js';
import { refusalOf, tableWith } from '../../support/table.js';

const roll = (seat, options) => seat.send({ kind: 'command', name: 'roll', options });
const lead = ({ plain }) => plain.split('\n')[0];

describe('a leading count', () => {
  test.each([
    ['6#4d6', '1,1,1,1,2,2,2,2,3,3,3,3,4,4,4,4,5,5,5,5,6,6,6,6', '4, 8, 12, 16, 20, 24'],
    ['2 # d6+1 # shots #2', '1,2', '2, 3 · shots #2'],
    ['２＃ｄ６', '1,2', '1, 2'],
    ['2#max(1,d6-2)', '1,6', '1, 4'],
    ['3#d20+5>=15', '9,10,20', '14, 15, 25 · 2 successes'],
    ['6 # shields', undefined, '6 · shields'],
    ['5 # bonus to d20', undefined, '5 · bonus to d20'],
    ['6 # D7 cruiser', undefined, '6 · D7 cruiser'],
    ['d6#2d6', '3', '3 · 2d6'],
  ])('%s', async (expression, rolled, expected) => {
    expect(lead(await roll(await tableWith(), { expression, rolled }))).toBe(expected);
  });

  test('is kept by Roll again and by a saved roll, and goes before a saved name', async () => {
    const gm = await tableWith();
    const first = await gm.run('/roll 3#d1 save:volley');
    expect(lead(await gm.press(first, 'Roll again'))).toBe('1, 1, 1');
    expect(lead(await gm.run('/roll volley'))).toBe('1, 1, 1 · volley');
    expect(lead(await gm.run('/roll 2#volley # at Raptor'))).toBe('1, 1 · at Raptor');
  });

  test('has the limits of the repeat option, and may not contradict it', async () => {
    const gm = await tableWith();
    for (const count of [0, 26]) expect((await refusalOf(gm, `/roll ${count}#d6`)).plain).toContain('1 to 25');
    expect((await refusalOf(gm, '/roll 25#41d6')).plain).toContain('too many dice');
    expect(lead(await gm.press(await refusalOf(gm, '/roll 3#d1 repeat:2'), 'Roll 2 times'))).toBe('1, 1');
  });
});

describe('a test of the total', () => {
  test.each([
    ['1d20+5>=15', '12', '17 · Success', '55%'],
    ['1d20+5>15', '10', '15 · Failure', '50%'],
    ['15<=1d20+5', '10', '15 · Success', '55%'],
    ['(3d6)<=10', '6,6,6', '18 · Failure', '50%'],
    ['(2d6)=7 # luck', '3,4', '7 · Success · luck', '16.67%'],
    ['(d6)>d6', '4,3', '4 · Success', '41.67%'],
    ['2*d6+0=3', '1', '2 · Failure', '0%'],
    ['(d6!)>200', '1', '1 · Failure', 'under 0.01%'],
  ])('%s with %s', async (expression, rolled, expected, chance) => {
    const gm = await tableWith();
    const answer = await roll(gm, { expression, rolled });
    expect(lead(answer)).toBe(expected);
    expect(answer.plain).toContain(`The chance of success was ${chance}.`);
    expect(lead(await gm.run(`/odds ${expression}`))).toMatch(new RegExp(`^${chance} chance of `));
  });

  test('takes no second target', async () => {
    expect((await refusalOf(await tableWith(), '/odds (2d6)>7 target:3')).plain).toContain('has a target already');
  });

  test('and a repeat draw dice that the audit verifies', async () => {
    const gm = await tableWith('/roll 2d6', '/roll 6#4d6', '/roll 2#d20+5>d12');
    const { files } = await gm.run('/fair reveal');
    const audit = JSON.parse(files[0].data);
    expect(audit.actions.map(({ dice }) => dice.length)).toEqual([2, 24, 4]);
    expect(verifyAudit(audit, undefined).problems).toEqual([]);
  });
});

describe('valid notation that may not be what was meant', () => {
  test.each([
    ['3d6<=10', '6,6,6', '3', 18, '(3d6)<=10', 'Failure'],
    ['2d10>=10', '3,9', '0', 12, '(2d10)>=10', 'Success'],
    ['2d20kh1>=15', '3,16', '1', 16, '(2d20kh1)>=15', 'Success'],
    ['1d20+1d4>=15', '12,3', '12', 15, '(1d20+1d4)>=15', 'Success'],
  ])('%s is still a count, with its total', async (expression, rolled, count, total, other, verdict) => {
    const gm = await tableWith();
    const answer = await roll(gm, { expression, rolled });
    expect(lead(answer)).toBe(count);
    expect(answer.plain).toContain(`The total is ${total}. To test the total, write ${other}.`);
    expect(lead(await gm.press(answer, `Roll ${other}`))).toBe(`${total} · ${verdict}`);
  });

  test.each(['10d10>=8', '5d6<3', '4d6>=5f1', 'd100', '3d6!>=5'])('%s gets no remark', async (expression) => {
    const { labels, text } = await roll(await tableWith(), { expression });
    expect(labels).toEqual(['Roll again']);
    expect(text).not.toContain('-#');
  });

  test.each([
    ['100', '100', 'No dice were rolled', 'd100'],
    ['1-100', '-99', 'No dice were rolled', 'd100'],
    ['5-10', '-5', 'No dice were rolled', 'd6+4'],
    ['20+5', '25', 'No dice were rolled', 'd20+5'],
    ['2d6 d8', '0', 'Every die is dropped', '2d6+d8'],
    ['1d20>=1d20', '0', 'Every die is dropped', '(1d20)>=1d20'],
    ['3d6max1!>=10', '3', 'No die can explode', '(3d6max1!)>=10'],
  ])('%s', async (expression, total, remark, other) => {
    const answer = await roll(await tableWith(), { expression });
    expect(lead(answer)).toBe(total);
    expect(answer.plain).toContain(remark);
    expect(answer.labels).toEqual(['Roll again', `Roll ${other}`]);
  });

  test('d66 is one die, and offers two', async () => {
    const gm = await tableWith();
    const answer = await gm.run('/roll d66 # loot secret:true rolled:60');
    expect(answer.plain).toMatch(/^60 · loot\n.*one 66-sided die/s);
    const digits = await gm.press(answer, 'Roll as tens and units');
    expect([lead(digits), digits.audience]).toEqual([expect.stringMatching(/^[1-6]{2} · loot$/), 'private']);
    expect(lead(await gm.press(await refusalOf(gm, '/roll d66 rolled:3,5'), 'Roll as tens and units'))).toBe('35');
  });

  test('w is d', async () => {
    expect((await (await tableWith()).run('/roll 1w6+2 rolled:3')).plain).toMatch(/^5\n1d6 \+ 2/);
  });
});

describe('what is not notation', () => {
  test.each([
    ['6x 4d6', '6#4d6'],
    ['6 4d6', '6#4d6'],
    ['repeat(4d6, 6)', '6#4d6'],
    ['4d6 6 times', '6#4d6'],
    ['6#4d6 stats', '6#4d6 # stats'],
    ['2d6x10', '2d6*10', '10#2d6'],
    ['4d6-L', '4d6dl1'],
    ['4d6-H+1 # x', '4d6dh1+1 # x'],
    ['4d6 drop lowest', '4d6dl1'],
    ['4d6 keep highest 3', '4d6kh3'],
    ['adv', '2d20kh1'],
    ['2x adv+5', '2#2d20kh1+5'],
    ['1d20+5 with disadvantage', '2d20kl1+5'],
    ['4d6 + 2 fire damage', '4d6+2 # fire damage'],
    ['3d6! fire', '3d6! # fire'],
    ['2d6[fire]+1d4[cold]', '2d6+1d4 # fire cold'],
    ['2d6 fire + 1', '2d6+1 # fire'],
    ['2d6 fire-1'],
    ['attack: d20+5', 'd20+5 # attack'],
    ['2d6 at K-7', '2d6 # at K-7'],
    ['4d6r1', '4d6ro1', '4d6rr1'],
    ['3d6e', '3d6!'],
    ['10d10cs>=8', '10d10>=8'],
    ['1d6*1.5', '1d6*15/10'],
    ['3d+2', '3d6+2'],
    ['2k6', '2d6'],
    ['1 to 100', 'd100'],
    ['d20+5 vs 15', '(d20+5)>=15', '(d20+5)<=15'],
    ['d20+5=>15', 'd20+5>=15'],
    ['3d6!<=10', '(3d6!)<=10'],
    ['/r 2d6', '2d6'],
    ['[[1d20]]', '1d20'],
    ['1d20 + dex + 2'],
    ['2d6 twice'],
    ['disruptor'],
  ])('%s is refused, with what it may mean as buttons', async (expression, ...meant) => {
    const gm = await tableWith();
    const refusal = await refusalOf(gm, () => roll(gm, { expression }));
    expect(refusal.labels).toEqual(meant.map((each) => `Roll ${each}`));
    for (const label of refusal.labels) expect((await gm.press(refusal, label)).refused).toBe(false);
  });

  test('keeps its other options when it is corrected', async () => {
    const gm = await tableWith();
    const answer = await gm.press(await gm.say('/roll 4d6-L secret:true save:stat rolled:1,2,3,4'), 'Roll 4d6dl1');
    expect([lead(answer), answer.audience]).toEqual(['9', 'private']);
    expect(lead(await gm.run('/roll stat rolled:6,6,6,1'))).toBe('18 · stat');
    expect(lead(await gm.press(await gm.say('/odds 4d6-L target:15'), 'Odds of 4d6dl1'))).toMatch(/^23\.15%/);
  });
});

test('a saved roll keeps its meaning, though its name now has another', () => {
  const saved = [
    { user: 'red', name: 'w6', expression: '2d8' },
    { user: 'red', name: 'adv', expression: 'd4' },
    { user: 'red', name: 'D7 cruiser', expression: '5' },
  ];
  expect(saved.map(({ name }) => expandSavedRoll(saved, 'red', name))).toEqual([
    '2d8 # w6',
    'd4 # adv',
    '5 # D7 cruiser',
  ]);
  expect(saveRoll(saved, 'red', 'w6', 'd10').at(-1).expression).toBe('d10');
});

test.each([
  ['3#adv', ['3#2d20kh1', '(3) # adv']],
  ['6 # 4d6 drop lowest', ['6#4d6dl1', '(6) # 4d6 drop lowest']],
  ['2d6, 1d8', ['2d6+1d8', '2d6', '1d8']],
  ['max(d6,d4); d8', ['max(d6,d4)+d8', 'max(d6,d4)', 'd8']],
  ['1d20+5>=15, 2d6', ['1d20+5>=15', '2d6']],
])('%s offers each reading, and each rolls', async (expression, readings) => {
  const gm = await tableWith();
  const offered = await refusalOf(gm, () => roll(gm, { expression }));
  expect(offered.labels).toEqual(readings.map((reading) => `Roll ${reading}`));
  for (const label of offered.labels) expect((await gm.press(offered, label)).refused).toBe(false);
});
