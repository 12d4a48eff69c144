import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

const orca = (stats, ...lines) => tableWith(`/ship add Orca class:agile-sub stats:${stats}`, ...lines);
const steps = ({ plain }) => plain.match(/(?<=^\d\. ).*/gm);

test("the source's example A: a zoom down at thrust 16", async () => {
  const gm = await orca('thrust=16 depth=1');
  expect(steps(await gm.run('/sub move 16 maneuver:zoom depth:5 rolled:3,4'))).toEqual([
    'Move it 8″ forward, diving 2 levels.',
    'At the midpoint, it may turn up to 45°.',
    'It goes vertical, diving 2 levels. Move it up to 8″ further forward, or not at all.',
    'At the end, it may turn up to 45°.',
  ]);
  expect(await gm.stats('Orca')).toMatchObject({ depth: '5', thrust: '16' });
});

test.each([
  [1, 'Move it 8″ forward, climbing 2 levels.'],
  [3, 'Move it 8″ forward.'],
])("the source's example B: an Immelmann up at thrust 16, from depth 5 to %i", async (depth, first) => {
  const gm = await orca('thrust=16 depth=5');
  expect(steps(await gm.run(`/sub move 16 maneuver:immelmann depth:${depth} rolled:3,4`))).toEqual([
    first,
    'At the midpoint, it may turn up to 45°.',
    'It goes vertical, climbing 2 levels. Move it no further, and face it 180° round.',
    'At the end, it may turn up to 45°.',
  ]);
  expect((await gm.stats('Orca')).depth).toBe(`${depth}`);
});

test.each([
  ['yes', 45, 90],
  ['no', 30, 60],
])('a drag turn with agile=%s', async (agile, turn, doubled) => {
  expect(steps(await (await orca(`agile=${agile}`)).run('/sub move 9 maneuver:drag depth:4 rolled:3,3'))).toEqual([
    `Turn it up to ${turn}° now, or else widen one turn below to ${doubled}°.`,
    'Move it 4.5″ forward.',
    `At the midpoint, it may turn up to ${turn}°.`,
    'Move it 4.5″ more, diving 1 level over the whole move.',
    `At the end, it may turn up to ${turn}°.`,
  ]);
});

test.each([
  [20, 4, 'normal speed'],
  [20, 5, 'half boost'],
  [20, 10, 'half boost'],
  [20, 11, 'full boost'],
  [15, 7, 'half boost'],
  [15, 8, 'full boost'],
])('with a top speed of %i, thrust %i is %s, and rolls nothing', async (top, thrust, level) => {
  const gm = await orca(`top-speed=${top} thrust=5`);
  expect((await gm.run(`/sub move ${thrust}`)).plain).toContain(`depth 3 (medium), at ${level}.`);
  expect((await gm.journal()).filter(({ roll }) => roll)).toEqual([]);
});

test.each([
  ['0 depth:6', [2, 3, 4]],
  ['7 depth:6', [2, 3, 4]],
  ['8 depth:6', [1, 2, 3, 4, 5]],
  ['15 maneuver:zoom', [1, 2, 4, 5]],
  ['16 maneuver:immelmann', [1, 5, 6]],
])('/sub move %s from depth 3 offers the depths %j instead', async (order, depths) => {
  const gm = await orca('thrust=8 pilot=5');
  const refused = await refusalOf(gm, `/sub move ${order}`);
  expect(refused.labels).toEqual([...depths.map((depth) => `End at depth ${depth}`), 'Do it anyway']);
  await gm.press(refused, refused.labels[0]);
  expect((await gm.stats('Orca')).depth).toBe(`${depths[0]}`);
});

test.each([
  ['thrust=4', '11 maneuver:drag', 'two speed levels at once'],
  ['thrust=11', '4', 'two speed levels at once'],
  ['top-speed=12 thrust=12', '13', 'top speed of 12'],
  ['thrust=16 depth=5', '16 maneuver:zoom depth:7', 'through the sea bed'],
  ['thrust=16 depth=2', '16 maneuver:zoom depth:0', 'leave the water'],
  ['thrust=8', '4 maneuver:drag', 'needs boost'],
  ['thrust=8 agile=no', '8 maneuver:zoom depth:4', 'Only an agile sub'],
  ['thrust=8', '8 modifier:1', 'nothing to modify'],
])('%s: /sub move %s is refused with no die drawn', async (stats, order, words) => {
  expect((await refusalOf(await orca(stats), `/sub move ${order}`)).plain).toContain(words);
});

test('a sub moves once a turn, and a later test does not move it again', async () => {
  const gm = await orca('thrust=8', '/sub move 8', '/turn next step:phase');
  for (const line of ['/sub move 8', '/pilot Orca maneuver:drag'])
    expect((await refusalOf(gm, line)).plain).toContain('has moved this turn');
  for (const faces of ['6,6', '2,2'])
    expect((await gm.run(`/pilot Orca rolled:${faces}`)).plain).toContain('It has made its move');
  await gm.run('/turn next step:turn', '/sub move 8 depth:4');
});

describe('the test', () => {
  const ZOOM = '/sub move 16 maneuver:zoom depth:5';

  test('takes the penalty of the new thrust, and a minor failure runs straight on', async () => {
    const gm = await orca('thrust=8');
    const { plain } = await gm.run(`${ZOOM} rolled:3,3`);
    expect(plain).toMatch(/^Whoa!.*pass 58\.33%.*16″ dead ahead.*No attacking or evading/s);
    expect(await gm.stats('Orca')).toMatchObject({ depth: '3', thrust: '16' });
  });

  test('destroys the sub on a major failure', async () => {
    const gm = await orca('thrust=8');
    expect((await gm.run(`${ZOOM} rolled:1,2`)).plain).toMatch(/^Splat!/);
    expect((await gm.stats('Orca')).destroyed).toBe('yes');
  });

  test.each([
    ['pass 5', /^Orca makes a zoom.*pass 72\.22%/s],
    ['full-boost-penalty 0', /^Orca makes a zoom.*pass 72\.22%/s],
    ['major-failure 5', /^Splat!.*major failure 41\.67%/s],
  ])('follows subs.%s', async (rule, reply) => {
    expect((await (await orca('thrust=8')).run(`/table rule subs.${rule}`, `${ZOOM} rolled:3,3`)).plain).toMatch(reply);
  });

  test('is not rolled again after a pass from /pilot', async () => {
    const gm = await orca('thrust=16', '/pilot Orca rolled:6,6');
    expect((await gm.run(ZOOM)).plain).toMatch(/^Orca makes a zoom.*\nIts pass from earlier this turn stands/);
    expect((await gm.journal()).filter(({ roll }) => roll)).toEqual([]);
  });

  test('allows only a straight run after a minor failure from /pilot', async () => {
    const gm = await orca('thrust=16', '/pilot Orca rolled:2,3');
    for (const order of ['maneuver:drag', 'depth:4'])
      expect((await refusalOf(gm, `/sub move 16 ${order}`)).plain).toContain('fighting for control');
    expect((await gm.run('/sub move 16')).plain).toMatch(/^Whoa!.*earlier this turn stands.*16″ dead ahead/s);
  });
});
