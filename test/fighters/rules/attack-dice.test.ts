import { describe, expect, test } from 'vitest';
import { tableWith } from '../../support/table.js';
import { expectRefusal } from '../../support/unchanged.js';
import { NO_BURN_OUT } from '../support.js';

const FIRE = '/attack Viper Wasp';
const dogfight = (viper = '', wasp = '', ...lines) =>
  tableWith(
    `/ship add Viper class:fighter stats:energy=red ${viper}`,
    `/ship add Wasp class:fighter stats:energy=red ${wasp}`,
    ...NO_BURN_OUT,
    ...lines,
  );
const misses = (count) => `rolled:${Array(count).fill(1)}`;
const blocks = async (gm) => (await gm.stats('Wasp')).blocks;

/** The number of dice that an attack really draws, from the faces that its reply lists. */
async function diceOf(gm, line) {
  const { plain } = await gm.run(`${line} sudden:0`);
  return plain.match(/fires at .*: ([\d, ]+)\./)?.[1].split(', ').length ?? 0;
}

describe('the pool', () => {
  test.each([
    ['', '', 4],
    ['', 'range:long', 3],
    ['', 'range:close', 5],
    ['', 'range:close shots:3', 15],
    ['blocks=4', '', 4],
    ['blocks=3/7', '', 3],
    ['extra-guns=yes', '', 5],
    ['', 'modifier:2', 6],
    ['blocks=1', 'range:long modifier:-5 shots:2', 2],
  ])('"%s" firing "%s" rolls %i dice', async (stats, options, dice) => {
    expect(await diceOf(await dogfight(stats), `${FIRE} ${options}`)).toBe(dice);
  });

  test('gains one die for sustained targeting, which does not stack', async () => {
    const gm = await dogfight('', '', `${FIRE} ${misses(4)}`, `${FIRE} ${misses(5)}`);
    expect(await diceOf(gm, `${FIRE} shots:2`)).toBe(10);
  });

  test.each([
    ['a shot at another target', `/attack Viper Gnat ${misses(4)}`],
    ['a new turn', '/turn next'],
  ])('loses it after %s', async (_, line) => {
    const gm = await dogfight('', '', '/ship add Gnat class:fighter', `${FIRE} ${misses(4)}`, line);
    expect(await diceOf(gm, FIRE)).toBe(4);
  });

  test.each([
    ['low-blocks', 5, '', '', 3, '42.13%'],
    ['extra-guns', 2, 'extra-guns=yes', '', 6, '66.51%'],
    ['min-dice', 2, '', 'modifier:-9', 2, '30.56%'],
    ['min-dice', 0, '', 'modifier:-9', 0, '0%'],
  ])('fighters.%s=%i changes the dice and the odds', async (name, value, stats, options, dice, chance) => {
    const gm = await dogfight(stats, '', `/table rule name:fighters.${name} value:${value}`);
    const { plain } = await gm.run(`${FIRE} ${options} preview:true`);
    expect(plain.split('\n')[0]).toBe(`${chance} chance of a hit`);
    expect(plain).toContain('house rule');
    expect(await diceOf(gm, `${FIRE} ${options}`)).toBe(dice);
  });
});

describe('hits', () => {
  test.each([
    ['blocks=5', 'rolled:5,5,5,5', '5', 'no'],
    ['blocks=5', 'rolled:6,6,1,1', '3/5', 'no'],
    ['blocks=5', 'rear:true rolled:6,6,1,1', '1/5', 'no'],
    ['blocks=2', 'rear:true rolled:6,1,1,1', '0/2', 'no'],
    ['blocks=1', 'rear:true rolled:6,1,1,1', '0/1', 'yes'],
    ['blocks=0/5', 'rolled:6,1,1,1', '0/5', 'yes'],
    ['armour=yes', 'rolled:6,6,6,1,4,5,6', '4/5', 'no'],
    ['armour=yes', 'rear:true rolled:6,6,1,1,4,5', '3/5', 'no'],
  ])('on %s, %s leaves %s blocks; destroyed: %s', async (stats, options, left, destroyed) => {
    const gm = await dogfight('', stats, `${FIRE} ${options}`);
    expect(await gm.stats('Wasp')).toMatchObject({ blocks: left, destroyed });
  });

  test('fighters.save changes the saves and the odds', async () => {
    const gm = await dogfight('', 'blocks=0/5 armour=yes', '/table rule name:fighters.save value:3');
    // One die: a hit, 1 in 6, and then a failed save, 2 in 6.
    const { plain } = await gm.run(`${FIRE} modifier:-3 rolled:6,3`);
    expect(plain).toContain('of a kill 5.56%');
    expect(plain).toMatch(/Saves on 3\+:.*house rule/s);
    expect((await gm.stats('Wasp')).destroyed).toBe('no');
  });
});

describe('sudden:N', () => {
  test('destroys on a 6, and armour has no save', async () => {
    const gm = await dogfight('', 'armour=yes', `${FIRE} sudden:1 rolled:6,6,1,1,6`);
    expect((await gm.stats('Wasp')).destroyed).toBe('yes');
  });

  test('gives up the traded hits, and rolls saves for the rest afterwards', async () => {
    const gm = await dogfight('', 'armour=yes');
    const { plain, labels } = await gm.run(`${FIRE} sudden:1 rolled:6,6,6,1,5,1,6`);
    expect(plain).toMatch(/Sudden death for 1 hit: 5\.\nSaves on 5\+.*: 1, 6\./);
    expect(labels).toEqual(['Fire again']);
    expect(await blocks(gm)).toBe('4/5');
  });

  test('trades no more hits than there are', async () => {
    const gm = await dogfight();
    await expectRefusal(gm, `${FIRE} sudden:3 rolled:6,1,1,1,5,5`, 'This uses 5 dice');
    await gm.run(`${FIRE} sudden:3 rolled:6,1,1,1,5`);
    expect(await blocks(gm)).toBe('5');
  });
});

describe('shots a turn', () => {
  test.each([
    ['green', 1],
    ['amber', 2],
    ['red', 4],
  ])('at %s are %i, and come back at the end of the turn', async (energy, shots) => {
    const gm = await dogfight(
      '',
      '',
      `/ship set Viper energy=${energy}`,
      `${FIRE} shots:${shots} ${misses(4 * shots)}`,
    );
    await gm.run('/turn next step:phase');
    await expectRefusal(gm, FIRE, 'no shots left');
    await gm.run('/turn next step:turn');
    expect(await diceOf(gm, `${FIRE} shots:${shots}`)).toBe(4 * shots);
  });

  test.each(['green', 'amber'])('follow fighters.%s-shots', async (energy) => {
    const gm = await dogfight(
      '',
      '',
      `/ship set Viper energy=${energy}`,
      `/table rule name:fighters.${energy}-shots value:3`,
    );
    await expectRefusal(gm, `${FIRE} shots:4`, 'only 3 shots left');
    expect(await diceOf(gm, `${FIRE} shots:3`)).toBe(12);
  });

  test('are none on emergency power', async () => {
    await expectRefusal(await dogfight('blocks=0/5'), FIRE, 'emergency power');
  });
});
