import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';
import { dogfightWith, heading, NO_BURN_OUT } from '../support.js';

const ace = (stats, ...lines) =>
  tableWith(`/ship add Ace class:fighter stats:${stats}`, '/ship add Cat class:fighter', ...NO_BURN_OUT, ...lines);
const rules = (rule) => (rule ? [`/table rule fighters.${rule}`] : []);

test("the source's example of play", async () => {
  const gm = await ace('energy=red', '/ship set Cat blocks=3', '/ship add Dot class:fighter');
  const step = async (attack) => (await gm.run('/fighter move Ace', `/attack Ace Cat ${attack}`)).plain;
  expect(await step('range:long rolled:2,4,6')).toMatch(/^1 hit\n.*\n3 dice/);
  expect(await step('rolled:1,2,4,5,6')).toMatch(/^1 hit\n.*\n5 dice/);
  expect((await gm.run('/attack Dot Ace rolled:6,6,1,1')).plain).toContain('Ace goes from 5 to 3 blocks');
  const last = await step('range:close shots:2 rolled:1,1,1,1,2,3,4,4,5,6');
  expect(last).toMatch(/^1 hit\n.*\n10 dice, as 2 shots of 5.*emergency power.*Ace has no shots left/s);
  expect(await gm.stats('Cat')).toMatchObject({ blocks: '0/3', destroyed: 'no' });
  expect(heading(await gm.run('/turn next', '/attack Ace Cat rolled:6,1,1'))).toBe('1 hit: Cat is destroyed');
});

describe('energy', () => {
  test.each([
    ['changer=no', '', 4, '50%'],
    ['changer=yes', '', 3, '66.67%'],
    ['changer=yes', 'changer 2', 2, '83.33%'],
  ])('%s with "%s" changes on %i+, once a turn', async (stats, rule, needs, chance) => {
    const gm = await ace(stats, ...rules(rule));
    const failed = await gm.run(`/fighter energy amber Ace rolled:${needs - 1}`);
    expect(failed.plain).toMatch(new RegExp(`^Ace stays at green\n.*${needs}\\+.*${chance}`));
    expect((await refusalOf(gm, '/fighter energy amber Ace')).plain).toContain('its one attempt');
    await gm.run('/turn next', `/fighter energy amber Ace rolled:${needs}`);
    expect((await gm.stats('Ace')).energy).toBe('amber');
  });

  test('goes one level at a time, unless fighters.energy-steps is 2', async () => {
    const gm = await ace('energy=green');
    expect((await refusalOf(gm, '/fighter energy green Ace')).plain).toContain('already');
    expect((await refusalOf(gm, '/fighter energy red Ace')).plain).toContain('one level at a time');
    expect(heading(await gm.run(...rules('energy-steps 2'), '/fighter energy red Ace rolled:4'))).toBe(
      'Ace goes to red',
    );
  });
});

describe('movement', () => {
  test.each([
    ['energy=green', '', 2],
    ['energy=amber', '', 4],
    ['energy=red', '', 7],
    ['energy=red extra-engines=yes', '', 8],
    ['energy=red extra-engines=yes', 'extra-engines 3', 10],
    ['energy=red blocks=4', '', 7],
    ['energy=red blocks=3', '', 6],
    ['energy=red blocks=3', 'low-increments 4', 3],
    ['blocks=0/5', '', 1],
  ])('%s with "%s" has %i increments a turn', async (stats, rule, increments) => {
    const all = `/fighter move Ace increments:${increments}`;
    const gm = await ace(stats, ...rules(rule), all);
    expect((await refusalOf(gm, '/fighter move Ace')).plain).toContain(`has 0 of its ${increments} left`);
    await gm.run('/turn next', all);
  });

  test.each([
    ['flip', '', 4, 3, '42.13%'],
    ['side-sweep', '', 5, 3, '42.13%'],
    ['side-sweep', 'side-sweep 4', 3, 3, '42.13%'],
    ['flip', 'manoeuvre-dice 2', 4, 2, '30.56%'],
  ])('a %s with "%s" leaves %i increments and %i dice until next turn', async (name, rule, left, dice, chance) => {
    const gm = await ace('energy=red', ...rules(rule));
    expect((await gm.run(`/fighter move Ace maneuver:${name}`)).plain).toContain(`${left} increments, 4 shots`);
    const { plain } = await gm.run('/attack Ace Cat');
    expect(plain).toContain(`\n${dice} dice: 4 basic, −${4 - dice} after a manoeuvre`);
    expect(plain).toContain(`hit was ${chance}`);
    expect((await gm.run('/turn next', '/attack Ace Cat preview:true')).plain).toContain('with 4 dice');
  });

  test.each([
    ['blocks=5', '/fighter move Ace maneuver:flip', 'takes 3 increments'],
    ['blocks=5', '/fighter move Ace leave:true', 'still has power'],
    ['blocks=5', '/attack Ace Cat shots:2', 'only 1 shot'],
    ['blocks=0/5', '/attack Ace Cat', 'cannot fire'],
  ])('%s: %s is refused with no die drawn', async (stats, line, words) => {
    expect((await refusalOf(await ace(stats), line)).plain).toContain(words);
  });

  test('a fighter on emergency power leaves, is out of reach, and comes back when repaired', async () => {
    const gm = await ace('blocks=0/5');
    const moved = await gm.run('/fighter move Ace');
    expect(moved.plain).toContain('must head for the edge');
    expect(heading(await gm.press(moved, 'Leave the table'))).toBe('Ace leaves the table');
    expect((await refusalOf(gm, '/attack Cat Ace')).plain).toContain('has left the table');
    await gm.run('/ship repair Ace', '/attack Cat Ace');
  });
});

describe('buttons', () => {
  test('a foe with a shot saved may fire after a move, and one with none may not', async () => {
    const gm = await dogfightWith();
    const [red, blue] = [gm.as('red'), gm.as('blue')];
    const moved = await red.run('/fighter move Ace');
    await refusalOf(red, () => red.press(moved, 'Cat fires…'));
    const ranges = await blue.press(moved, 'Cat fires…');
    expect(ranges.plain).toContain('Close: 5 dice, 59.81% to hit');
    const fired = await blue.press(ranges, 'Long, rear');
    expect(fired).toMatchObject({
      audience: 'public',
      plain: expect.stringMatching(/Cat fires at Ace from the rear.*\n3 dice/),
    });
    expect((await red.run('/fighter move Bat')).labels).not.toContain('Cat fires…');
    expect((await refusalOf(gm, () => gm.press(moved, 'Cat fires…'))).labels).toEqual([]);
  });

  test('lead through a whole turn and on to the next', async () => {
    const gm = await dogfightWith('/table rule fighters.hit-small 7');
    let answer = await gm.run('/turn show');
    const taps = ['Cat', 'Fire…', 'Bat (5/5)', 'Long', 'Move 1', 'Try amber', 'Terrain…', 'Small object'];
    for (const label of [...taps, 'Next fighter…', 'Ace', 'Move 2', 'Next fighter…']) {
      answer = await gm.press(answer, label);
      expect(answer.refused, answer.plain).toBe(false);
    }
    expect(answer.labels.slice(-3)).toEqual(['Bat', 'Cat', 'Ace']);
    expect(heading(await gm.press(answer, 'Next turn'))).toBe('Turn 3');
  });
});

describe('collisions', () => {
  test.each([
    ['large', '', 3, '66.67%'],
    ['cluster', '', 4, '50%'],
    ['small', '', 5, '33.33%'],
    ['large', 'hit-large 6', 6, '16.67%'],
    ['cluster', 'hit-cluster 2', 2, '83.33%'],
    ['small', 'hit-small 4', 4, '50%'],
  ])('%s with "%s" is hit on %i+', async (terrain, rule, on, chance) => {
    const gm = await ace('blocks=5', ...rules(rule));
    const clear = await gm.run(`/fighter collide ${terrain} Ace rolled:${on - 1}`);
    expect(clear.plain).toMatch(new RegExp(`^Ace clears.*risk was ${chance}`, 's'));
    await gm.run(`/fighter collide ${terrain} Ace rolled:${on},2`);
    expect((await gm.stats('Ace')).blocks).toBe('3/5');
  });

  test('follow fighters.collision-die', async () => {
    const gm = await ace('blocks=3', ...rules('collision-die 6'));
    const { plain } = await gm.run('/fighter collide cluster Ace rolled:4,4');
    expect(plain).toMatch(/being destroyed 25%.*Ace is destroyed/s);
  });

  test.each([
    ['small Ace rolled:5,1', '', 'take it off', '1 large object, 0 small objects, 1 cluster'],
    ['cluster Ace rolled:4,1', '', 'costs it 1 block', '1 large object, 1 small object, 1 cluster'],
    ['large Ace rolled:3,1,4', '', '(33.33%): it holds', '1 large object, 1 small object, 1 cluster'],
    ['large Ace rolled:3,1,5', '', '(33.33%): swap it', '0 large objects, 1 small object, 2 clusters'],
    ['large Ace rolled:3,1,4', 'break-up 4', '(50%): swap it', '0 large objects, 1 small object, 2 clusters'],
  ])('%s with "%s" changes the terrain to match', async (options, rule, words, terrain) => {
    const gm = await dogfightWith(...rules(rule));
    expect((await gm.run(`/fighter collide ${options}`)).plain).toContain(words);
    expect((await gm.run('/fighter score')).plain).toContain(terrain);
  });
});
