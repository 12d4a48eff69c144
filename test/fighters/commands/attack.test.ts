import { describe, expect, test } from 'vitest';
import { tableWith } from '../../support/table.js';
import { expectRefusal, expectUnchanged } from '../../support/unchanged.js';
import { NO_BURN_OUT } from '../support.js';

const FIRE = '/attack Viper Wasp';
const TWO_HITS = `${FIRE} rolled:6,6,1,1`;
const dogfight = (wasp = 'blocks=5', ...lines) =>
  tableWith(
    '/ship add Viper class:fighter owner:red stats:energy=red',
    `/ship add Wasp class:fighter owner:blue stats:${wasp}`,
    '/ship add Gnat class:fighter',
    ...NO_BURN_OUT,
    ...lines,
  );
const blocks = async (gm) => (await gm.stats('Wasp')).blocks;
const facesAfter = (words, { plain }) =>
  plain
    .match(new RegExp(`${words}[^:]*: ([\\d, ]+)`))[1]
    .split(', ')
    .map(Number);

describe('against no armour', () => {
  test('hits land at once, with the chance of a kill for each trade', async () => {
    const gm = await dogfight();
    const { plain, labels } = await gm.run(TWO_HITS);
    expect(await blocks(gm)).toBe('3/5');
    expect(plain).toContain('0% as it stands, 16.67% trading 1 hit, 30.56% trading 2 hits.');
    expect(labels).toEqual(['Keep the hits', 'Sudden death', 'Sudden death with 1', 'Fire again']);
  });

  test.each([
    ['Sudden death', 2, '5', 'gets 2 blocks back'],
    ['Sudden death with 1', 1, '4/5', 'gets 1 block back'],
  ])('%s kills on a 6, and otherwise gives the blocks back', async (label, traded, left, words) => {
    const gm = await dogfight();
    // A button cannot take entered dice, so it is pressed until both results have been seen.
    const seen = new Set();
    while (seen.size < 2) {
      const answer = await gm.as('red').press(await gm.run('/ship repair Wasp', '/turn next', TWO_HITS), label);
      const faces = facesAfter('Sudden death for', answer);
      const killed = faces.includes(6);
      expect(faces).toHaveLength(traded);
      expect(await gm.stats('Wasp')).toMatchObject(killed ? { destroyed: 'yes' } : { destroyed: 'no', blocks: left });
      expect(answer.plain.split('\n')[0]).toContain(killed ? 'is destroyed' : words);
      seen.add(killed);
    }
  });

  test.each(['/ship damage Wasp 1', '/ship set Viper energy=amber', '/attack Gnat Viper', '/turn next'])(
    'the choice closes on %s',
    async (line) => {
      const gm = await dogfight();
      const hits = await gm.run(TWO_HITS);
      await gm.run(line);
      await expectRefusal(gm, () => gm.press(hits, 'Sudden death'), 'That attack is settled');
    },
  );

  test.each(['/ship show Wasp', '/ship damage Gnat 1', `${FIRE} preview:true`, '/turn next step:phase'])(
    'the choice outlasts %s, and is good for one press',
    async (line) => {
      const gm = await dogfight();
      const hits = await gm.run(TWO_HITS);
      await gm.run(line);
      expect((await gm.press(hits, 'Sudden death')).plain).toContain('Sudden death for 2 hits');
      await expectRefusal(gm, () => gm.press(hits, 'Sudden death with 1'), 'That attack is settled');
    },
  );

  test('a kill leaves nothing to choose', async () => {
    const { plain, labels } = await (await dogfight('blocks=1')).run(TWO_HITS);
    expect(plain).toMatch(/^2 hits: Wasp is destroyed/);
    expect(labels).toEqual([]);
  });
});

describe('against armour', () => {
  const waiting = () => dogfight('armour=yes', TWO_HITS);

  test('hits wait on Roll saves and Sudden death', async () => {
    const gm = await dogfight('armour=yes blocks=1');
    // Both saves fail 4 times in 9.
    const hits = await gm.run(TWO_HITS);
    expect(hits.plain).toContain('44.44% rolling saves, 16.67% trading 1 hit, 30.56% trading 2 hits.');
    expect(hits.labels.slice(0, 2)).toEqual(['Roll saves', 'Sudden death']);
    expect(await blocks(gm)).toBe('1');
  });

  test('anyone may roll the saves of an unclaimed defender, but only the attacker may gamble', async () => {
    const gm = await dogfight('armour=yes', '/ship assign Wasp unclaim:yes');
    const hits = await gm.run(TWO_HITS);
    await expectRefusal(gm, () => gm.as('blue').press(hits, 'Sudden death'), 'belongs to another player');

    const saves = facesAfter('Saves on', await gm.as('blue').press(hits, 'Roll saves'));
    expect(saves).toHaveLength(2);
    expect((await gm.ship('Wasp')).stats.blocks.left).toBe(5 - saves.filter((face) => face < 5).length);
  });

  test('anyone may roll the saves of an unclaimed fighter', async () => {
    const gm = await dogfight('blocks=5', '/ship set Gnat armour=yes');
    const hits = await gm.run('/attack Viper Gnat rolled:6,1,1,1');
    expect((await gm.as('blue').press(hits, 'Roll saves')).plain).toContain('Saves on 5+');
  });

  test('many hits list the same few choices as the buttons', async () => {
    const gm = await dogfight('armour=yes');
    const { plain, labels } = await gm.run(`${FIRE} shots:2 rolled:6,6,6,6,6,6,6,6`);
    expect(plain.match(/(?<=trading )\d+/g)).toEqual(['1', '2', '3', '8']);
    expect(labels.filter((label) => label.startsWith('Sudden death'))).toHaveLength(4);
  });

  test('entered dice go to the waiting saves when they cover those and the whole action', async () => {
    const gm = await waiting();
    const answer = await gm.run(`${FIRE} rolled:4,5,1,2,3,2,1`);
    expect(facesAfter('Saves on', answer)).toEqual([4, 5]);
    expect(facesAfter('fires at', answer)).toEqual([1, 2, 3, 2, 1]);
    expect(await blocks(gm)).toBe('4/5');
  });

  test('otherwise they go to the action, and the bot rolls the saves first', async () => {
    const answer = await (await waiting()).run(`${FIRE} rolled:1,2,3,2,1`);
    expect(facesAfter('fires at', answer)).toEqual([1, 2, 3, 2, 1]);
    expect(facesAfter('First, the waiting saves.*Saves on', answer)).toHaveLength(2);
  });

  test('the end of the turn rolls them', async () => {
    const gm = await waiting();
    await gm.run('/turn next rolled:1,1');
    expect(await blocks(gm)).toBe('3/5');
  });

  test('a refusal or a preview leaves them waiting', async () => {
    const gm = await waiting();
    await expectRefusal(gm, `${FIRE} shots:4`, 'only 3 shots');
    expect((await expectUnchanged(gm, `${FIRE} preview:true`)).plain).not.toContain('Saves on');
  });

  test('saves that rule out the next action still stand', async () => {
    const gm = await dogfight('armour=yes blocks=1', TWO_HITS);
    const { plain } = await gm.run('/ship damage Wasp 1 rolled:1,1');
    expect(plain).toMatch(/^That did not go ahead: Wasp is destroyed/);
    expect((await gm.stats('Wasp')).destroyed).toBe('yes');
  });

  test('dice entered for an attack are not taken as saves just because there are as many', async () => {
    const gm = await dogfight('armour=yes blocks=3', '/attack Viper Wasp rolled:6,6,6,6');
    await gm.run('/attack Gnat Wasp rolled:1,2,3,4');
    expect((await gm.journal()).at(-1).roll.dice).toHaveLength(4);
  });
});

test('Fire again takes one more shot with fresh dice, once', async () => {
  const gm = await dogfight();
  const first = await gm.run(`${FIRE} range:long shots:2 rolled:1,1,1,1,1,1`);
  const { plain } = await gm.press(first, 'Fire again');
  expect(plain).toContain('4 dice: 4 basic, −1 long range, +1 sustained targeting.');
  expect(plain).toContain('Viper has 1 shot left');
  expect((await expectUnchanged(gm, () => gm.press(first, 'Fire again'))).refused).toBe(true);
});

test('with no shots left, a GM can do it anyway, and the journal says so', async () => {
  const gm = await dogfight('blocks=5', '/attack Wasp Gnat rolled:1,1,1,1');
  expect((await expectRefusal(gm.as('blue'), '/attack Wasp Gnat', 'no shots left')).labels).toEqual([]);
  const refusal = await expectRefusal(gm, '/attack Wasp Gnat rolled:6,1,1,1,1', 'no shots left');
  expect((await gm.press(refusal, 'Do it anyway')).plain).toMatch(/^1 hit/);
  expect((await gm.journal()).at(-1).line).toContain('A GM overruled this');
});

test('a preview changes nothing, and its button fires', async () => {
  const gm = await dogfight();
  const preview = await expectUnchanged(gm, `${FIRE} preview:true`);
  expect(preview.plain).toMatch(/^51\.77% chance of a hit/);
  expect((await gm.press(preview, 'Roll it')).plain).toContain('Viper has 3 shots left');
});

test.each([
  ['/attack Viper viper', 'cannot attack itself'],
  ['/attack Viper Kestrel', 'must be a fighter'],
  ['/attack Kestrel Viper', 'must be a starship'],
  ['/attack Viper Gnat', 'Gnat is destroyed'],
  ['/attack Gnat Viper', 'Gnat is destroyed'],
  [`${FIRE} shots:0`, 'shots cannot be'],
  [`${FIRE} range:far`, 'range cannot be'],
  [`${FIRE} rolled:1,2,7`, 'cannot show 7'],
  [`${FIRE} range:long rolled:2,4,6,6`, 'This uses 3 dice, and you entered 4'],
])('%s is refused', async (line, words) => {
  await expectRefusal(await dogfight('blocks=5', '/ship add Kestrel', '/ship damage Gnat 6'), line, words);
});
