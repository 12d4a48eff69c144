import { expect, test } from 'vitest';
import { columnOf, hexesOf, neighbours } from '../../../../src/rules/warpwar/hex.js';
import { resolveTurn } from '../../../../src/rules/warpwar/turn/resolve.js';
import { viewOf } from '../../../../src/rules/warpwar/view.js';
import { seeded } from '../../../support/dice.js';
import { campaignWith, ship, streams } from '../../support/state.js';
import { course, play, star } from '../../support/turn.js';

const seats = ['red', 'blue', 'green', 'gold'];
const DESIGNS = ['PD3', 'PD4 B3 S1', 'PD5 B2 T1 M3', 'PD6 B4 S2'];
const WEST = hexesOf({ columns: 5, rows: 6 }).filter((hex) => hex !== 303);
const EAST = WEST.map((hex) => hex + 1210);

/** A crowded corner, in which every one of `owners` has four ships on random courses that stay within it. */
function skirmish(area, owners, firstNumber, dice) {
  const pick = (list) => list[dice.roll(list.length) - 1];
  const wander = (from, length) => {
    const next = pick(neighbours({ columns: 20, rows: 20 }, from).filter((hex) => area.includes(hex)));
    return length === 0 ? [] : [next, ...wander(next, length - 1)];
  };
  const worlds = area
    .filter((hex) => columnOf(hex) % 2 === 1 && hex % 2 === 0)
    .map((hex) => star(hex, { owner: pick([...owners, undefined]) }));
  const ships = owners.flatMap((owner) =>
    [0, 1, 2, 3].map((count) => ship(owner, firstNumber + count, pick(area), pick(DESIGNS))),
  );
  const courses = ships
    .filter(() => dice.roll(3) > 1)
    .map(({ owner, number, hex }) => [owner, course(number, wander(hex, 5), pick(['stop', 'go-on']))]);
  return { worlds, ships, courses };
}

/** Red is only in the west. `hidden` seeds the east, and the order of the referee's lists. */
function galaxy(seed, hidden) {
  const dice = seeded(hidden);
  const areas = [skirmish(WEST, seats, 1, seeded(seed)), skirmish(EAST, seats.slice(1), 5, dice)];
  const shuffled = (part) =>
    areas
      .flatMap((area) => area[part].map((item) => [dice.roll(1000), item]))
      .sort(([one], [other]) => one - other)
      .map(([, item]) => item);
  const courses = shuffled('courses');
  const plansOf = (seat) => ({ courses: courses.filter(([owner]) => owner === seat).map(([, each]) => each) });
  return campaignWith({
    seats,
    rules: { lastReport: seed % 2 === 0 },
    alliances: [['red', 'green']],
    worlds: shuffled('worlds'),
    ships: shuffled('ships'),
    plans: Object.fromEntries(seats.map((seat) => [seat, plansOf(seat)])),
  });
}

test('nothing that a player is told depends on what happens out of sight, or on the order of the referee’s lists', () => {
  let battles = 0;
  for (let seed = 1; seed <= 20; seed++) {
    const [one, other] = [100 + seed, 200 + seed].map((hidden) => play(galaxy(seed, hidden)));
    expect(one.campaign.ships).not.toEqual(other.campaign.ships);
    expect(one.report('red')).toEqual(other.report('red'));
    expect(viewOf(one.campaign, 'red')).toEqual(viewOf(other.campaign, 'red'));
    battles += one.report('red').battles.length;
  }
  expect(battles).toBeGreaterThan(20);
});

test('every ship is still there afterwards, or its loss is told', () => {
  for (let seed = 1; seed <= 10; seed++) {
    const before = galaxy(seed, seed);
    const turn = play(before);
    for (const seat of seats) {
      const lost = [...turn.news(seat, 'destroyed'), ...turn.news(seat, 'vanished')].map((item) => item.ship);
      const names = (campaign) => viewOf(campaign, seat).ships.map(({ name }) => name);
      expect([...names(turn.campaign), ...lost].sort()).toEqual(names(before).sort());
    }
  }
});

test('a turn pauses more often as it has more ships to move', () => {
  const pauses = (count) => {
    const ships = Array.from({ length: count }, (_, place) => ship('red', place + 1, 505, 'PD1'));
    const plans = { red: { courses: ships.map(({ number }) => course(number, [506])) } };
    return [...resolveTurn(campaignWith({ ships, plans }), streams(1))].length;
  };
  expect(pauses(500) - pauses(1)).toBeGreaterThanOrEqual(10);
});
