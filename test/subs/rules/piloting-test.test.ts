import { describe, expect, test } from 'vitest';
import { everyRoll, shown } from '../../dice/support/odds.js';
import { tableWith } from '../../support/table.js';
import { expectRefusal } from '../../support/unchanged.js';

const orca = (stats, ...lines) => tableWith(`/ship add Orca class:agile-sub stats:${stats}`, ...lines);

test.each([
  { stats: 'thrust=0', ways: [26, 9, 1] },
  { stats: 'thrust=10', ways: [26, 9, 1] },
  { stats: 'thrust=11', ways: [21, 12, 3] },
  { stats: 'top-speed=15 thrust=8', ways: [21, 12, 3] },
  { stats: 'pilot=2', ways: [33, 3, 0] },
  { stats: 'pilot=1 thrust=20', modifier: -2, ways: [15, 15, 6] },
  { stats: 'thrust=0', rule: 'pass value:8', ways: [15, 20, 1] },
  { stats: 'thrust=0', rule: 'major-failure value:4', ways: [26, 4, 6] },
  { stats: 'thrust=0', rule: 'major-failure value:9', ways: [26, 0, 10] },
  { stats: 'thrust=20', rule: 'full-boost-penalty value:3', ways: [10, 16, 10] },
])('$stats, $rule: of 36 rolls, $ways pass, fail and splat', async ({ stats, modifier = 0, rule, ways }) => {
  const gm = await orca(stats, ...(rule ? [`/table rule name:subs.${rule}`] : []));
  const [pass, minor, major] = ways.map((count) => shown(count / 36));
  const replies = [];
  for (const faces of everyRoll(2)) {
    replies.push((await gm.run(`/pilot Orca modifier:${modifier} rolled:${faces}`)).plain);
    if ((await gm.ship('Orca')).stats.destroyed) await gm.run('/ship repair Orca');
  }
  expect(['Pass', 'Whoa!', 'Splat!'].map((word) => replies.filter((text) => text.startsWith(word)).length)).toEqual(
    ways,
  );
  expect(replies[0]).toContain(`pass ${pass}, minor failure ${minor}, major failure ${major}`);
  expect(replies[0]).toContain('house rule');
});

test('settings that overlap never call a passing total a major failure', async () => {
  const gm = await orca('thrust=0', '/table rule name:subs.major-failure value:9');
  expect((await gm.run('/pilot Orca preview:true')).plain).toContain('It needs 6+, and 5 or less is a major failure');
});

describe('results', () => {
  test('a pass stands until the turn ends', async () => {
    const gm = await orca('thrust=8', '/pilot Orca rolled:3,3');
    expect((await gm.run('/turn next step:phase', '/turn show')).plain).toContain('Orca has passed');
    expect((await gm.run('/turn next step:turn', '/turn show')).plain).toContain('Nothing is pending');
  });

  test('a minor failure sends it straight on, and lasts the turn even after a pass', async () => {
    const gm = await orca('thrust=8');
    expect((await gm.run('/pilot Orca rolled:2,3')).plain).toContain('8″ dead ahead');
    await expectRefusal(gm, '/pilot Orca maneuver:drag', 'fighting for control');
    expect((await gm.run('/pilot Orca rolled:6,6')).plain).toContain('still stands');
    expect((await gm.run('/turn next', '/pilot Orca maneuver:drag rolled:6,6')).plain).toContain('extra turn');
  });

  test('a minor failure at rest moves it nowhere', async () => {
    expect((await (await orca('thrust=0')).run('/pilot Orca rolled:2,3')).plain).toContain('It stays where it is');
  });

  test('a major failure destroys it', async () => {
    expect((await (await orca('thrust=8', '/pilot Orca rolled:1,1')).stats('Orca')).destroyed).toBe('yes');
  });
});

describe('manoeuvres', () => {
  const passed = async (gm, name) => (await gm.run(`/pilot Orca maneuver:${name} rolled:6,6`)).plain;

  test('example A: a zoom at thrust 16', async () => {
    expect(await passed(await orca('thrust=16'), 'zoom')).toMatch(
      /8″ forward, changing up to 2 levels, and may turn 45°.*must change 2 levels, may go up to 8″ further/,
    );
  });

  test('example B: an Immelmann at thrust 16', async () => {
    expect(await passed(await orca('thrust=16'), 'immelmann')).toMatch(
      /8″ forward, changing up to 2 levels.*must change 2 levels, ends facing 180° round, and may turn 45°/,
    );
  });

  test.each([
    [15, /7\.5″ forward, changing up to 1 level,.*must change 1 level,/],
    [7, /3\.5″ forward, at the same depth,.*too little thrust left to change level/],
  ])('only full 4 inches count at thrust %i', async (thrust, expected) => {
    expect(await passed(await orca(`thrust=${thrust}`), 'zoom')).toMatch(expected);
  });

  test.each([
    ['yes', /45°.*90°/],
    ['no', /30°.*60°/],
  ])('a drag turn with agile=%s', async (agile, expected) => {
    expect(await passed(await orca(`thrust=5 agile=${agile}`), 'drag')).toMatch(expected);
  });

  test.each(['drag', 'zoom', 'immelmann'])('%s needs boost', async (name) => {
    await expectRefusal(await orca('thrust=4'), `/pilot Orca maneuver:${name}`, 'needs boost');
  });

  test.each(['zoom', 'immelmann'])('%s needs an agile sub, unless subs.vertical is any', async (name) => {
    const gm = await orca('thrust=16 agile=no');
    await expectRefusal(gm, `/pilot Orca maneuver:${name}`, 'Only an agile sub');
    await gm.run('/table rule name:subs.vertical value:any');
    expect(await passed(gm, name)).toContain('goes vertical');
  });
});
