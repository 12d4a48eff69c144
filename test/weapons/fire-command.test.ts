import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../support/table.js';
import { duel, set, steps, twoShips } from './support.js';

const firedMounts = ({ firedAt }) => firedAt.flatMap((at, index) => (at === null ? [] : index));

describe('naming weapons', () => {
  test.each([
    ['beams', [0, 1, 2, 3, 4, 5, 6]],
    ['2 beam, torpedo', [0, 1, 7, 8, 9]],
    ['1 Torpedo and 2 BEAMS', [0, 1, 7]],
    ['2×beam+1xtorp', [0, 1, 7]],
    ['beam x2', [0, 1]],
    ['1 beam 2 torpedoes', [0, 7, 8]],
    ['1 phaser, 1 beam', [0, 1]],
    ['all', [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]],
  ])('%s', async (weapons, mounts) => {
    const { ann } = await twoShips('aces');
    await ann.run(`/fire target:Raptor range:20 shield:1 weapons:${weapons}`);
    expect(firedMounts(await ann.ship('Kestrel'))).toEqual(mounts);
  });

  test('suggestions complete the last name', async () => {
    const { ann } = await twoShips('aces');
    const options = { weapons: '2 beam, tor' };
    const suggested = await ann.dispatcher.suggest({ ...ann.origin, name: 'fire', focused: 'weapons', options });
    expect(suggested.map(({ value }) => value)).toEqual(['2 beam, torpedo', '2 beam, 1 torpedo', '2 beam, 2 torpedo']);
  });
});

describe('a shot that cannot be made', () => {
  test.each([
    ['1005 D', 'weapons:baem', 'Did you mean beam?', []],
    ['1005 D', 'weapons:0 beam', 'would fire nothing', []],
    ['1005 D', 'weapons:9 beam', 'it has 7', ['Fire 7 beam']],
    ['1410 E', 'weapons:torpedo', 'Turn right to bring', ['Fire 2 beam', 'Turn right', 'Standing order: within 4']],
    ['0610 E', 'weapons:torpedo', 'Turn left to bring', ['Fire 2 beam', 'Turn left', 'Standing order: within 4']],
    ['1015 A', 'weapons:torpedo', 'out of arc', ['Fire 4 beam', 'Turn right 2 hexsides', 'Standing order: within 5']],
    ['1040 A', '', 'The range is 30', ['Standing order: within 25']],
    ['1010 D', 'weapons:torpedo', 'could do damage is 1', ['Fire 7 beam', 'Standing order: within 1']],
    ['1005 D', 'ship:Kestrel within:3 range:2', 'takes no range', []],
    ['1005 D', 'within:3 preview:true', 'takes no preview', []],
    ['1005 D', 'weapons:torpedo within:0', 'Give 1 or more', ['Fire within 1']],
  ])('at %s with %s', async (place, options, cause, labels) => {
    const { ann } = await duel('aces', place);
    const refusal = await refusalOf(ann, `/fire target:Raptor ${options}`);
    expect(refusal.plain).toContain(cause);
    expect(refusal.labels).toEqual(labels);
    for (const label of labels.filter((each) => !each.startsWith('Turn')))
      expect((await ann.press(refusal, label)).refused, label).toBe(false);
  });

  test('an empty weapon is named to its own player alone', async () => {
    const { gm, ann } = await duel('aces', '1005 D');
    await ann.run('/fire target:Raptor weapons:torpedo rolled:6,6,6');
    await gm.run(...steps(1, 'turn'));
    const own = await refusalOf(ann, '/fire target:Raptor weapons:torpedo');
    expect(own.plain).toContain('not armed');
    expect(own.labels).toContain('Fire 7 beam');
    const other = await refusalOf(gm, '/fire target:Raptor ship:Kestrel weapons:torpedo');
    expect(other.plain).not.toMatch(/armed|beam/);
    expect(other.labels).toEqual(['Do it anyway']);
  });

  test('a GM may overrule an arc, but not a range that no chart covers', async () => {
    const { gm } = await duel('aces', '1015 A');
    const fire = '/fire target:Raptor ship:Kestrel weapons:2 torpedo';
    expect((await refusalOf(gm, `${fire} range:50`)).labels).toEqual([]);
    await gm.press(await refusalOf(gm, fire), 'Do it anyway');
    expect(firedMounts(await gm.ship('Kestrel'))).toEqual([7, 8]);
  });

  test('a ship fires neither at itself nor for another player', async () => {
    const { ann } = await duel('aces', '1005 D');
    expect((await refusalOf(ann, '/fire target:Kestrel ship:Kestrel')).plain).toContain('at itself');
    expect((await refusalOf(ann, '/fire target:Kestrel ship:Raptor')).plain).toContain('another player');
  });
});

test('with no map, buttons ask for the range and then the shield', async () => {
  const { ann } = await twoShips('aces');
  const range = await refusalOf(ann, '/fire target:Raptor weapons:1 beam rolled:3');
  expect(range.labels).toEqual(['0–1', '2–3', '4–5', '6–8', '9–15', '16–25']);
  const shield = await refusalOf(ann, () => ann.press(range, '4–5'));
  const answer = await ann.press(shield, 'Shield 3');
  expect(answer.plain).toContain('Shield 3 takes 4, and has 18 left.');
  expect(answer.files).toBeUndefined();
  expect((await refusalOf(ann, '/fire target:Raptor within:3')).plain).toContain('needs a map');
});

describe('a preview', () => {
  test('gives the mean and the chance, privately, and can then be fired', async () => {
    const { ann } = await duel('aces', '1005 D', set('Raptor', 'shields=9'));
    const answer = await ann.run('/fire target:Raptor weapons:2 torpedo preview:true');
    // Each hits 4 times in 6 for 9, and it takes both to pass 9.
    expect(answer.plain).toContain('12 damage on average, 44.44% to get through');
    expect(answer).toMatchObject({ audience: 'private' });
    expect((await ann.press(answer, 'Fire')).audience).toBe('public');
  });

  test.each([
    ['aces', '/power shields:8+0+0+0+0+0'],
    ['xon', '/power arm:none shields:0'],
    ['xon', '/power arm:emitter=1 shields:3'],
  ])('under %s tells nothing of the other player’s %s', async (game, power) => {
    const { gm, ann, bob } = await duel(game, '1005 D');
    const views = () =>
      Promise.all(
        [
          ann.run('/fire target:Raptor preview:true'),
          ann.run('/fire target:Kestrel ship:Raptor preview:true'),
          gm.run('/fire target:Kestrel ship:Raptor preview:true'),
        ].map(async (answer) => [(await answer).plain, (await answer).labels]),
      );
    const before = await views();
    await bob.run(power, '/fire target:Kestrel within:2');
    expect(await views()).toEqual(before);
  });

  test('for another player’s ship takes an empty weapon as armed', async () => {
    const { gm, ann, bob } = await duel('aces', '1005 D');
    await ann.run('/fire target:Raptor weapons:torpedo rolled:6,6,6');
    await gm.run(...steps(1, 'turn'));
    const preview = '/fire target:Raptor ship:Kestrel preview:true';
    expect((await ann.run(preview)).plain).toContain('would fire 7 beam at');
    expect((await bob.run(preview)).plain).toContain('would fire 7 beam, 3 torpedo at');
  });
});

describe('other kinds of ship', () => {
  const fighters = () => tableWith('/ship add name:Viper class:fighter', '/ship add name:Wasp class:fighter');
  const subs = () => tableWith('/ship add name:Orca class:sub', '/ship add name:Pike class:sub');

  test('/fire with a fighter is /attack', async () => {
    const [one, other] = [await fighters(), await fighters()];
    const fired = await one.run('/fire target:Wasp ship:Viper rolled:1,1,1,1');
    const attacked = await other.run('/attack attacker:Viper target:Wasp rolled:1,1,1,1');
    expect([fired.text, fired.labels]).toEqual([attacked.text, attacked.labels]);
    const ranges = await refusalOf(one, '/fire target:Viper ship:Wasp range:3');
    expect((await one.press(ranges, 'Close')).refused).toBe(false);
  });

  test('/attack with a starship is /fire', async () => {
    const { ann } = await duel('aces', '1005 D', set('Kestrel', 'weapons=1xbeam(FA)'));
    const attack = '/attack attacker:Kestrel target:Raptor';
    expect((await refusalOf(ann, `${attack} rear:true`)).plain).toContain('takes no rear');
    expect((await ann.run(`${attack} rolled:1`)).plain).toContain('Kestrel hits Raptor for 5');
  });

  test('a sub’s two cannon take hull, once a turn', async () => {
    const gm = await subs();
    const fire = '/fire target:Pike ship:Orca';
    expect((await refusalOf(gm, fire)).labels).toEqual(['0–4', '5–8', '9–12']);
    expect((await gm.run(`${fire} range:5 rolled:3,4`)).plain).toContain('Orca hits Pike for 1: hull 2/3');
    expect((await refusalOf(gm, `${fire} range:5`)).plain).toContain('once a turn');
    expect((await gm.run('/turn next', `${fire} range:4 rolled:4,4`)).plain).toContain('Orca destroys Pike');
  });

  test('a sub that has failed its test cannot fire', async () => {
    const gm = await subs();
    await gm.run('/pilot ship:Orca rolled:2,2');
    expect((await refusalOf(gm, '/fire target:Pike ship:Orca range:1')).plain).toContain('fighting for control');
  });
});
