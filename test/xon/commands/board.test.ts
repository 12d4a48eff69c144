import { describe, expect, test } from 'vitest';
import { formatCustomId } from '../../../src/dispatch/custom-id.js';
import { catalog, tableWith } from '../../support/table.js';
import { expectRefusal, expectUnchanged } from '../../support/unchanged.js';

const BOARD = '/board Kestrel Raptor';
const duel = (...lines) =>
  tableWith('/ship add Kestrel owner:red stats:security=55', '/ship add Raptor owner:blue stats:security=50', ...lines);

describe('two bare ratings', () => {
  test.each([
    [55, 50, '86.47%'],
    [50, 50, '50%'],
    [45, 60, '0.58%'],
  ])('%i captures %i with a chance of %s', async (boarders, defenders, chance) => {
    const gm = await tableWith();
    const preview = await expectUnchanged(gm, `/board ${boarders} ${defenders} preview:true`);
    expect(preview.plain.split('\n')[0]).toBe(`${chance} chance of capture`);
    expect((await gm.press(preview, 'Roll it')).plain).toContain(`chance of capture was ${chance}.`);
  });

  test('fight the worked example to its end, with no ships', async () => {
    const gm = await tableWith();
    const { plain } = await gm.run('/board 55 50 rolled:30,80,90,90,60,10,5,5');
    expect(plain).toMatch(/^The ship is captured\n/);
    expect(plain.match(/\w+ \d+ → \d+/g)).toEqual([
      'defenders 50 → 45',
      'defenders 45 → 40',
      'boarders 55 → 50',
      'defenders 40 → 35',
    ]);
    expect((await gm.game()).ships).toEqual([]);
  });

  test('go on from where a limited fight stopped', async () => {
    const gm = await tableWith();
    const finish = await gm.press(await gm.run('/board 55 50 rounds:1 rolled:30,80'), 'Fight to the finish');
    expect(finish.plain).toMatch(
      /^The (ship is captured|boarders are repelled)\nBoarders \(55\) against defenders \(45\)/,
    );
  });

  test('read 00 as 100', async () => {
    const { plain } = await (await tableWith()).run('/board 99 50 rounds:1 rolled:00,1');
    expect(plain).toContain('boarders 100 ✗');
  });
});

test('a preview gives the odds of the fight and of the round, and changes nothing', async () => {
  const gm = await duel();
  // The boarders lose a round only when they fail and the defenders pass: .45 × .50.
  const { plain } = await expectUnchanged(gm.as('onlooker'), `${BOARD} preview:true`);
  expect(plain).toMatch(/^86\.47% chance of capture[\s\S]*77\.5% of the time, and lose it 22\.5%/);
  await gm.run(`${BOARD} rolled:60,10`);
  expect((await expectUnchanged(gm, `${BOARD} preview:true`)).plain).toMatch(/^50% chance of capture/);
});

describe('who may board', () => {
  test("only the attacker's owner starts", async () => {
    await expectRefusal((await duel()).as('blue'), BOARD, 'Kestrel belongs to another player');
  });

  test.each(['red', 'blue'])('%s may fight on, by command or button', async (user) => {
    const gm = await duel('/ship set Kestrel security=70', '/ship set Raptor security=70', BOARD);
    const second = await gm.as(user).run(BOARD);
    expect((await gm.as(user).press(second, 'Next round')).plain).toContain('Round 3');
  });

  test('an onlooker may not', async () => {
    const gm = await duel();
    const round = await gm.run(`${BOARD} rolled:30,80`);
    const onlooker = gm.as('onlooker');
    await expectRefusal(onlooker, BOARD, 'This fight is between');
    await expectRefusal(onlooker, () => onlooker.press(round, 'Fight to the finish'), 'This fight is between');
  });

  test('only a GM is offered Do it anyway', async () => {
    const gm = await duel();
    expect((await gm.as('red').say(`${BOARD} range:9`)).labels).toEqual([]);
    expect((await gm.press(await gm.say(`${BOARD} range:9`), 'Do it anyway')).plain).toMatch(
      /Round 1[\s\S]*GM overruled/,
    );
  });
});

describe('buttons', () => {
  test('Fight to the finish ends the fight', async () => {
    const gm = await duel();
    const finish = await gm.press(await gm.run(`${BOARD} rolled:30,80`), 'Fight to the finish');
    expect(finish.plain).toMatch(/^(Raptor is captured|The boarders are repelled)\n/);
  });

  test('two presses at once fight one round', async () => {
    const gm = await duel();
    const round = await gm.run(`${BOARD} rolled:30,80`);
    const answers = await Promise.all(['red', 'blue'].map((user) => gm.as(user).press(round, 'Next round')));
    expect(answers.map(({ refused }) => refused).sort()).toEqual([false, true]);
    expect((await gm.game()).boardings[0].rounds).toBe(2);
  });

  test.each(['Next round', 'Fight to the finish', 'Beam out'])('%s is stale after another round', async (label) => {
    const gm = await duel();
    const round = await gm.run(`${BOARD} rolled:30,80`);
    await gm.run(`${BOARD} rolled:30,80`);
    await expectRefusal(gm, () => gm.press(round, label), 'has moved on');
  });

  test('those of an earlier boarding do not reach a new one', async () => {
    const gm = await duel();
    const round = await gm.run(`${BOARD} rolled:30,80`);
    await gm.press(round, 'Beam out');
    await gm.run(`${BOARD} rolled:30,80`);
    await expectRefusal(gm, () => gm.press(round, 'Next round'), 'That boarding is over');
  });

  test.each(['yield', 'captured'])('%s is refused at a stage that does not offer it', async (choice) => {
    const gm = await duel(`${BOARD} rolled:30,80`);
    const [{ id }] = (await gm.game()).boardings;
    const customId = formatCustomId(
      catalog,
      { action: 'board choose', options: { boarding: id, rounds: '1', choice } },
      0,
    );
    await expectRefusal(gm, () => gm.send({ kind: 'press', customId }), 'has moved on');
  });
});

test.each([
  ['/board Kestrel kestrel', 'cannot board itself'],
  ['/board Kestrel Viper', 'must be a starship'],
  ['/board Viper Kestrel', 'must be a starship'],
  ['/board Kestrel Wreck', 'Wreck is destroyed'],
  ['/board Wreck Kestrel', 'Wreck is destroyed'],
  ['/board Kestrel 50', 'cannot fight a bare rating'],
  ['/board 101 50', 'is not a security rating'],
  ['/board -5 50', 'is not a security rating'],
  ['/board 100 100', 'every round is a stand-off'],
  ['/board 55 50 range:2', 'do not apply'],
  [`${BOARD} wait:true rounds:2`, 'either wait or rounds'],
  [`${BOARD} rolled:101,5`, 'cannot show 101'],
  [`${BOARD} rolled:30,80,5`, 'This uses 2 dice, and you entered 3'],
  [`${BOARD} wait:true rolled:30`, 'Leave rolled out'],
])('%s is refused', async (line, words) => {
  await expectRefusal(await duel('/ship add Viper class:fighter', '/ship add Wreck stats:destroyed=yes'), line, words);
});
