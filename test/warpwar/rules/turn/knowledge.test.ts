import { expect, test } from 'vitest';
import { isExplored } from '../../../../src/rules/warpwar/chart.js';
import { hexesOf } from '../../../../src/rules/warpwar/hex.js';
import { campaignWith, ship } from '../../support/state.js';
import { course, NO_RETREAT, play, playRound, star, withPlans } from '../../support/turn.js';

const seats = ['red', 'blue', 'green'];
const starAt = (turn, hex, seat = 'red') => turn.chart(seat).stars.find((each) => each.hex === hex);
const explored = ({ campaign: { grid }, chart }) => hexesOf(grid).filter((hex) => isExplored(grid, chart('red'), hex));
const contact = (hex, side, warpships, systemships, seen = 1) => ({ hex, side, warpships, systemships, seen });

function scouting(steps, { others = [], ...rest } = {}) {
  const ships = [ship('red', 1, 505, 'PD5'), ...others];
  return campaignWith({ seats, ships, plans: { red: { courses: [course(1, steps)] } }, ...rest });
}

test('of a star passed through, a player learns that it is there and whether someone owns it', () => {
  const turn = play(scouting([506, 507, 508, 509], { worlds: [star(506, { owner: 'blue' }), star(508)] }));
  expect([starAt(turn, 506), starAt(turn, 508)]).toEqual([
    { hex: 506, seen: 1, owned: true },
    { hex: 508, seen: 1, owned: false },
  ]);
  expect(turn.news('red', 'star-found')).toEqual([
    { hex: 506, owned: true },
    { hex: 508, owned: false },
  ]);
  expect(explored(turn)).toEqual([303, 506, 507, 508, 509]);
  expect(turn.chart('blue').contacts).toEqual([]);
});

test('a star that is taken after the ship has gone by is still reported unowned', () => {
  const others = [ship('blue', 1, 506, 'PD1')];
  const turn = play(scouting([506, 507], { worlds: [star(506)], others, alliances: [['red', 'blue']] }));
  expect([turn.world(506).owner, starAt(turn, 506).owned]).toEqual(['blue', false]);
});

test('at a world where they have ships they count its warplines, and learn its yield only by owning it', () => {
  const map = {
    worlds: [star(506), star(909), star(1212)],
    warplines: [
      [506, 909],
      [506, 1212],
    ],
  };
  const stopped = play(scouting([506], map));
  expect(starAt(stopped, 506)).toEqual({ hex: 506, seen: 1, owned: false, warplines: 2, defended: false });
  expect(stopped.chart('red').warplines).toEqual([]);
  expect(starAt(play(stopped.campaign), 506)).toMatchObject({ seen: 2, owned: true, yield: 6, home: false });
});

test('a warpline is charted once both ends are visited, and passing through counts', () => {
  const turn = play(scouting([506, 507, 508, 509], { worlds: [star(506), star(508)], warplines: [[506, 508]] }));
  expect([turn.chart('red').warplines, turn.news('red', 'warpline-charted')]).toEqual([
    [[506, 508]],
    [{ from: 506, to: 508 }],
  ]);
  expect(play(turn.campaign).news('red', 'warpline-charted')).toEqual([]);
});

const convoy = (hex) => [
  ship('blue', 1, hex, 'PD1 SR1'),
  ship('blue', 2, hex, 'PD1', { warp: false, aboard: 1 }),
  ship('blue', 3, hex, 'PD1', { warp: false }),
];

test('a ship sees the ships in its hex with their owners, but not what they carry', () => {
  const turn = play(scouting([506], { others: convoy(506), worlds: [star(506)], alliances: [['red', 'blue']] }));
  expect(turn.chart('red').contacts).toEqual([contact(506, 'blue', 1, 1)]);
  expect(turn.chart('blue').contacts).toEqual([contact(506, 'red', 1, 0)]);
});

test('of allied ships passed, they learn only the hex', () => {
  const turn = play(scouting([506, 507], { others: convoy(506), worlds: [star(506)], alliances: [['red', 'blue']] }));
  expect([turn.news('red', 'passed-ally'), turn.chart('red').contacts]).toEqual([[{ other: 'blue', hex: 506 }], []]);
});

test('an owned world sees the ships that stop at it', () => {
  const turn = play(scouting([506], { worlds: [star(506, { owner: 'blue' })] }));
  expect(turn.chart('blue').contacts).toEqual([contact(506, 'red', 1, 0)]);
});

test('a sighting stays until its hex is seen again, and a ship that passes cannot tell if a defence is still there', () => {
  const contacts = [contact(506, 'blue', 1, 0, 0), contact(507, 'defence', 0, 1, 0), contact(909, 'blue', 2, 0, 0)];
  const turn = play(scouting([506, 507, 508], { worlds: [star(507)], charts: { red: { contacts } } }));
  expect(turn.chart('red').contacts).toEqual(contacts.slice(1));
});

/** Red's scout passes a star at 0506, and blue's ship destroys it at 0508. */
function ambush(lastReport, { others = [], red = [], ...rest } = {}) {
  const campaign = scouting([506, 507, 508], {
    rules: { battles: 'live', lastReport },
    worlds: [star(506)],
    others: [ship('blue', 1, 508, 'PD9 B9'), ...others],
    ...rest,
  });
  return playRound(play(withPlans(campaign, 'red', NO_RETREAT)).campaign, 508, {
    red: [{ tag: 'red-1', tactic: 'attack' }, ...red],
    blue: [{ tag: 'blue-1', tactic: 'attack', beams: [{ beam: 0, power: 9, target: 'red-1' }] }],
    green: [{ tag: 'green-1', tactic: 'retreat' }],
  });
}

test('with last reports, a destroyed ship tells of its last turn', () => {
  const turn = ambush(true);
  expect([turn.news('red', 'destroyed'), turn.report('red').battles.length]).toEqual([[{ ship: 'W1', hex: 508 }], 1]);
  expect([explored(turn), turn.chart('red').contacts]).toEqual([[303, 506, 507, 508], [contact(508, 'blue', 1, 0)]]);
});

test('a ship that escapes knows the field only as it left it', () => {
  const others = [ship('blue', 1, 506, 'PD9 B9'), ship('green', 1, 506, 'PD1')];
  const [blue, green] = [[{ tag: 'blue-1', tactic: 'attack' }], [{ tag: 'green-1', tactic: 'attack' }]];
  const met = play(withPlans(scouting([506], { rules: { battles: 'live' }, others }), 'red', NO_RETREAT)).campaign;
  const left = playRound(met, 506, { red: [{ tag: 'red-1', tactic: 'retreat' }], blue, green }).campaign;
  const turn = playRound(left, 506, {
    blue: [{ ...blue[0], beams: [{ beam: 0, power: 9, target: 'green-1' }] }],
    green,
  });
  expect(turn.ship('green', 1)).toBeUndefined();
  expect(turn.chart('red').contacts).toEqual([contact(506, 'blue', 1, 0), contact(506, 'green', 1, 0)]);
});

test('without them, a ship destroyed with no ally surviving just vanishes', () => {
  const turn = ambush(false);
  expect(turn.report('red')).toEqual({
    seat: 'red',
    news: [
      { seat: 'red', type: 'vanished', ship: 'W1' },
      { seat: 'red', type: 'income', bp: 10, unsupplied: [] },
    ],
    battles: [],
  });
  expect(turn.chart('red')).toEqual(play(campaignWith({ seats })).chart('red'));
  expect(turn.report('blue').battles).toHaveLength(1);
});

test.each([
  ['one of its own fleet', { others: [ship('red', 2, 508, 'PD1')], red: [{ tag: 'red-2', tactic: 'retreat' }] }],
  ['an ally', { others: [ship('green', 1, 508, 'PD1')], alliances: [['red', 'green']] }],
])('but it still reports if %s survives', (_, setUp) => {
  const turn = ambush(false, setUp);
  expect([turn.news('red', 'destroyed'), turn.news('red', 'star-found')]).toEqual([
    [{ ship: 'W1', hex: 508 }],
    [{ hex: 506, owned: false }],
  ]);
});
