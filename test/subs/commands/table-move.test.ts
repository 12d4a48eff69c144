import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

const orcaAt = (stats = 'thrust=10', at = '10,40', ...first) =>
  tableWith(
    ...first,
    `/ship add Orca class:agile-sub stats:${stats}`,
    '/map start game:subs',
    `/map place ship:Orca at:${at} facing:0`,
  );

async function expectAt(seat, x, y, heading, depth) {
  const { spot, stats } = await seat.ship('Orca');
  expect([spot.x, spot.y]).toEqual([expect.closeTo(x, 6), expect.closeTo(y, 6)]);
  expect([spot.heading, stats.depth]).toEqual([heading, depth]);
}

/** Each way, for 8 inches at 45°. */
const DIAGONAL = Math.sqrt(32);

test('thrust 16 with 45° at the midpoint goes from 10,40 to 15.7,26.3, and undo takes it back', async () => {
  const gm = await orcaAt();
  const before = await gm.game();
  const answer = await gm.run('/sub move thrust:16 turn-mid:45');
  expect(answer.plain).toContain('It ends at 15.7,26.3 · 45°, at depth 3 (medium) and full boost.');
  expect(answer.plain).not.toContain('Move it');
  expect(answer.files).toHaveLength(1);
  expect((await gm.ship('Orca')).spot.track.corners).toEqual([
    { x: 10, y: 40 },
    { x: 10, y: 32 },
  ]);
  await gm.run('/undo');
  expect(await gm.game()).toEqual(before);
});

describe("the source's examples", () => {
  test.each([
    ['forward:0', 10, 32],
    ['forward:4', 10 + DIAGONAL / 2, 32 - DIAGONAL / 2],
    ['', 10 + DIAGONAL, 32 - DIAGONAL],
  ])('a zoom dives 4 levels and turns 45° to starboard, with "%s"', async (forward, x, y) => {
    const gm = await orcaAt('thrust=10 depth=1');
    await gm.run(`/sub move thrust:16 maneuver:zoom depth:5 turn-mid:45 ${forward} rolled:3,4`);
    await expectAt(gm, x, y, 45, 5);
  });

  test.each([
    [0, 180],
    [-45, 135],
  ])('an Immelmann goes 8, climbs 4 levels, reverses and turns %i°', async (turn, heading) => {
    const gm = await orcaAt('thrust=10 depth=5');
    await gm.run(`/sub move thrust:16 maneuver:immelmann depth:1 turn-end:${turn} rolled:3,4`);
    await expectAt(gm, 10, 32, heading, 1);
  });
});

describe('a piloting test', () => {
  const DRAG = '/sub move thrust:16 maneuver:drag turn-mid:90 depth:5';

  test('is offered for a turn that only a drag turn allows', async () => {
    const gm = await orcaAt();
    const refused = await refusalOf(gm, '/sub move thrust:16 turn-start:45 turn-mid:45 rolled:6,6');
    await gm.press(refused, 'Make a drag turn (58.33% to pass)');
    await expectAt(gm, 18 + DIAGONAL, 40 - DIAGONAL, 90, 3);
  });

  test('sends a minor failure straight on at its depth', async () => {
    const gm = await orcaAt();
    expect((await gm.run(`${DRAG} rolled:3,3`)).plain).toMatch(/^Whoa!/);
    await expectAt(gm, 10, 24, 0, 3);
  });

  test('wrecks a major failure where it began', async () => {
    const gm = await orcaAt();
    await gm.run(`${DRAG} rolled:1,2`);
    expect((await gm.ship('Orca')).stats.destroyed).toBe(true);
    await expectAt(gm, 10, 40, 0, 3);
  });

  test('stands from /pilot, judged at the thrust of the move', async () => {
    const [passed, lapsed, failed] = await Promise.all([orcaAt(), orcaAt(), orcaAt()]);
    await passed.run('/pilot Orca rolled:3,4', DRAG);
    await expectAt(passed, 18, 32, 90, 5);
    await lapsed.run('/pilot Orca rolled:3,3', DRAG);
    await expectAt(lapsed, 10, 24, 0, 3);
    expect((await failed.run('/pilot Orca rolled:2,2')).labels).toContain('Move Orca');
    expect((await refusalOf(failed, '/sub move thrust:8 turn-end:15')).plain).toContain('fighting for control');
  });

  test('leaves a sub that fails its re-entry in the air', async () => {
    const gm = await orcaAt('thrust=10 wings=yes depth=1', '10,40', '/table rule subs.ground-effect yes');
    await gm.run('/sub move thrust:10 depth:0', '/turn next', '/sub move thrust:10 depth:1 turn-mid:45 rolled:2,2');
    await expectAt(gm, 10, 20, 0, 0);
  });
});

test('the edge stops a sub, which still makes its turns and its change of depth', async () => {
  const gm = await orcaAt('thrust=10', '10,3');
  const answer = await gm.run('/sub move thrust:16 maneuver:drag turn-mid:90 turn-end:45 depth:4 rolled:6,6');
  expect(answer.plain).toContain('The edge of the table stops it');
  await expectAt(gm, 10, 0, 135, 4);
});

test('a sub that runs on into the edge is told so', async () => {
  const gm = await orcaAt('thrust=10', '10,3');
  expect((await gm.run('/turn next')).plain).toContain('The edge of the table stops it');
  await expectAt(gm, 10, 0, 0, 3);
});

test.each([
  ['thrust:8 turn-mid:46', 'Any more is a drag turn'],
  ['thrust:8 maneuver:drag turn-mid:91', 'widens one to 90°'],
  ['thrust:8 maneuver:drag turn-start:-46', 'adds one of 45°'],
  ['thrust:8 maneuver:drag turn-start:10 turn-end:60', 'or else'],
  ['thrust:4 maneuver:drag turn-start:10', 'needs boost'],
  ['thrust:8 maneuver:zoom depth:4 turn-end:60', 'while it goes vertical'],
  ['thrust:8 maneuver:zoom depth:4 forward:4.5', 'from 0 to 4'],
  ['thrust:8 maneuver:immelmann depth:4 forward:1', 'Only a zoom'],
  ['thrust:8 depth:6', 'up to 2 levels'],
])('%s is refused', async (options, reason) => {
  expect((await refusalOf(await orcaAt(), `/sub move ${options}`)).plain).toContain(reason);
});

test('turns are refused with no map', async () => {
  const gm = await tableWith('/ship add Orca class:sub');
  expect((await refusalOf(gm, '/sub move thrust:4 turn-mid:30')).plain).toContain('/map start');
});

describe('the helm', () => {
  const pick = (seat, { selects }, label) => {
    const select = selects.find(({ choices }) => choices.some((each) => each.label.startsWith(label)));
    const { value } = select.choices.find((each) => each.label.startsWith(label));
    return seat.send({ kind: 'press', customId: select.customId, picked: [value] });
  };
  const planned = async (seat, ...labels) => {
    let helm = await seat.press(await seat.run('/ship show Orca'), 'Move Orca');
    for (const label of labels) helm = await pick(seat, helm, label);
    return helm;
  };

  test('moves a sub by taps, and stores nothing until Move', async () => {
    const gm = await orcaAt();
    const before = await gm.journal();
    const helm = await planned(gm, 'Thrust 16', 'Midpoint: 45° to starboard', 'End: 15° to port', 'Depth 5');
    expect(helm.audience).toBe('update');
    expect(helm.plain).toMatch(/^Orca would end at 15.7,26.3 · 30°, at depth 5/);
    expect(await gm.journal()).toEqual(before);
    expect((await gm.press(helm, 'Move')).audience).toBe('public');
    await expectAt(gm, 10 + DIAGONAL, 32 - DIAGONAL, 30, 5);
  });

  test('refuses a move that was planned in an earlier turn, and offers to plan again', async () => {
    const gm = await orcaAt();
    const helm = await planned(gm, 'Thrust 16');
    await gm.run('/turn next');
    const refused = await refusalOf(gm, () => gm.press(helm, 'Move'));
    expect(refused.plain).toContain('planned for turn 1');
    await gm.press(await gm.press(refused, 'Move Orca'), 'Move');
    await expectAt(gm, 10, 20, 0, 3);
  });

  test('warns of a drag turn, and gives up what a lower thrust rules out', async () => {
    const gm = await orcaAt();
    const drag = await planned(gm, 'Midpoint: 90° to port', 'Depth 5');
    expect(drag.plain).toMatch(/This is a drag turn.\n.*72.22% to pass/);
    const slow = await pick(gm, drag, 'Thrust 4');
    expect(slow.plain).toMatch(/^Orca would end at 8.6,36.6 · 315°, at depth 4/);
    expect(slow.plain).not.toContain('piloting test');
  });

  test('plans a zoom that stops at its midpoint', async () => {
    const gm = await orcaAt('thrust=10 pilot=10');
    await gm.press(await gm.press(await planned(gm, 'Zoom to depth 4'), 'Stop at the midpoint'), 'Move');
    await expectAt(gm, 10, 35, 0, 4);
  });

  test('passes from side to side, with shots, and is offered again in the next turn', async () => {
    const gm = await tableWith(
      '/ship add Orca class:sub owner:ann',
      '/ship add Narwhal class:sub owner:bob',
      '/map start',
      '/map place ship:Orca at:10,24 facing:0',
      '/map place ship:Narwhal at:10,10 facing:180',
    );
    const seats = { Orca: gm.as('ann'), Narwhal: gm.as('bob') };
    const report = await gm.run('/turn next');
    const [first, second] = report.labels.includes('Move Orca') ? ['Orca', 'Narwhal'] : ['Narwhal', 'Orca'];
    expect((await refusalOf(seats[second], '/sub move thrust:4')).plain).toContain(`waits for ${first}`);
    await refusalOf(gm, () => seats[second].press(report, `Move ${first}`));
    expect((await seats[first].press(report, `Move ${first}`)).plain).toContain(`could fire on ${second}`);
    const move = async (name, from) => seats[name].press(await seats[name].press(from, `Move ${name}`), 'Move');
    const opening = await move(first, report);
    expect(opening.labels).toContain(`${first}: fire on ${second}`);
    expect(opening.pings).toEqual([seats[second].origin.member.id]);
    const reply = await move(second, opening);
    await seats[first].press(reply, 'Ready');
    const next = await seats[second].press(reply, 'Ready');
    expect(next.labels.filter((label) => label.startsWith('Move '))).toHaveLength(1);
  });
});
