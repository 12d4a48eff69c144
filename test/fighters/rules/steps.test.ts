import { expect, test } from 'vitest';
import { TICKS } from '../../../src/rules/core/clock.js';
import { flyAllHome } from '../../../src/rules/fighters/flight-home.js';
import { formatPath, parsePath } from '../../../src/rules/fighters/path.js';
import { followPath, legalSteps } from '../../../src/rules/fighters/steps.js';
import { forced, seeded } from '../../support/dice.js';
import { dogfightWith } from '../support.js';

const base = await (await dogfightWith()).game();

const at = (x, y, heading) => ({ x, y, heading });
const piece = (kind, x, y) => ({ name: `${kind} ${x}`, kind, at: { x, y } });

/** Ace is to move, having come in by the south edge. Cat has no spot unless it is given one. */
function table({ spot = at(10, 30, 0), energy = 'red', blocks = 5, markers = [], cat }) {
  const [ace, bat, foe] = base.ships;
  const count = (kind) => markers.filter((marker) => marker.kind === kind).length;
  return {
    ...base,
    openTable: { game: 'fighters', width: 36, height: 36, markers },
    dogfight: {
      ...base.dogfight,
      intruder: { ...base.dogfight.intruder, edge: 'south' },
      terrain: { large: count('large'), small: count('small'), cluster: count('cluster') },
    },
    ships: [
      { ...ace, spot, stats: { ...ace.stats, energy, blocks: { left: blocks, full: 5 } } },
      { ...bat, enlisted: { role: 'intruder', points: 30 } },
      { ...foe, spot: cat, moveOver: true },
    ],
  };
}

function fly(game, path, ...faces) {
  const dice = forced(...faces);
  const flight = followPath(game, game.ships[0], parsePath(path), dice);
  expect(dice.unused).toEqual([]);
  return flight;
}

function expectAt({ spot }, { x, y, heading }) {
  expect(spot.x).toBeCloseTo(x, 5);
  expect(spot.y).toBeCloseTo(y, 5);
  expect(spot.heading).toBe(heading);
}

test.each([
  ['1 R 1', at(10 + 6 * Math.SQRT1_2, 27 - 6 * Math.SQRT1_2, 45), 3],
  ['L L', at(7 - 3 * Math.SQRT1_2, 30 - 3 * Math.SQRT1_2, 270), 2],
  ['SL', at(7, 30, 0), 2],
  ['SR 1', at(13, 27, 0), 3],
  ['FLIP 1', at(10, 33, 180), 4],
  ['FLIP 90 2', at(16, 30, 90), 5],
])('%s from 10,30 heading 0', (path, pose, moved) => {
  const { after } = fly(table({}), path);
  expectAt(after, pose);
  expect(after.moved).toBe(moved);
  expect(Boolean(after.manoeuvred)).toBe(/S|F/.test(path));
});

test('the template and the turn are settings', () => {
  const game = { ...table({}), settings: { 'fighters.template': 5, 'fighters.turn-angle': 90 } };
  expectAt(fly(game, '1 R').after, at(15, 25, 90));
});

test('only steps that it can pay for are legal, and a longer path draws no die', () => {
  const game = table({ energy: 'green', markers: [piece('large', 10, 24)] });
  expect(formatPath(legalSteps(game, game.ships[0]))).toBe('1 L R SL SR END');
  expect(() => fly(game, '3')).toThrow('That takes 3 increments, and Ace has 2');
});

test('a base is rolled for on touching it, not again while crossing it, and again in a new turn', () => {
  const game = table({ markers: [piece('cluster', 10, 24)] });
  expect(fly(game, '4', 1).events).toHaveLength(1);
  const inside = fly(game, '2', 1).game;
  fly(inside, '1');
  const later = { ...inside, clock: { ...inside.clock, now: inside.clock.now + TICKS.turn } };
  fly(later, 'FLIP');
  expect(fly(later, 'FLIP 2', 1).events).toHaveLength(1);
});

test('a small object is destroyed and a large one breaks up, the nearer first', () => {
  const markers = [piece('large', 9, 24), piece('small', 11, 25)];
  const { game, after } = fly(table({ markers }), '1', 5, 1, 3, 2, 5);
  expect(after.stats.blocks.left).toBe(2);
  expect(game.openTable.markers).toEqual([{ ...markers[0], name: 'Meteors 1', kind: 'cluster' }]);
  expect(game.dogfight.terrain).toEqual({ large: 0, small: 0, cluster: 1 });
});

test.each([
  ['falling low costs the last increment', 5, 2, 6],
  ['losing power stops it', 4, 4, 1],
  ['so does being destroyed', 4, 6, 1],
])('%s', (_, blocks, lost, flown) => {
  const game = { ...table({ blocks, markers: [piece('cluster', 10, 24)] }), settings: { 'fighters.collision-die': 6 } };
  const flight = fly(game, '7', 4, lost);
  expectAt(flight.after, at(10, 30 - 3 * flown, 0));
  expect(flight.dropped).toHaveLength(7 - flown);
});

test('an enemy fires once, at the first increment that ends in its range', () => {
  const { events, after } = fly(table({ cat: at(10, 16, 180) }), '4', 6, 1, 1, 1);
  expect(events).toMatchObject([{ type: 'reaction', attack: { range: 'normal', target: { spot: { y: 24 } } } }]);
  expect(after.stats.blocks.left).toBe(4);
});

test('the edge itself is on the table, and past it is not', () => {
  const game = table({ spot: at(10, 3, 0) });
  expect(fly(game, '1').after.place).toBeUndefined();
  expect(fly(game, '3')).toMatchObject({ after: { place: 'gone' }, dropped: [{ kind: '1' }] });
});

test('on emergency power it turns for its edge by itself, and leaves there', () => {
  const home = (options) => flyAllHome(table({ blocks: 0, ...options }), TICKS.turn, forced()).game.ships[0];
  expectAt(home({ spot: at(10, 10, 0) }), at(10, 19, 180));
  expectAt(home({ spot: at(10, 10, 0), energy: 'green' }), at(10 + 3 * Math.SQRT1_2, 10 - 3 * Math.SQRT1_2, 45));
  expect(home({ spot: at(10, 30, 180) }).place).toBe('gone');
  expect(() => fly(table({ blocks: 0 }), '1')).toThrow('heads for the south edge by itself');
});

test.each([
  [
    'mirroring',
    ({ x, y, heading = 0 }) => at(36 - x, y, (360 - heading) % 360),
    { L: 'R', R: 'L', SL: 'SR', SR: 'SL' },
  ],
  ['rotating', ({ x, y, heading = 0 }) => at(36 - y, x, (heading + 90) % 360), {}],
])('%s the table does the same to every move', (_, change, swapped) => {
  const random = seeded(16);
  const pose = () => at(3 * random.roll(11), 3 * random.roll(11), 45 * (random.roll(8) - 1));
  const seen = new Set();
  for (let round = 0; round < 300; round++) {
    const [spot, cat, ...places] = [pose(), pose(), pose(), pose(), pose()];
    const steps = [['SL', 'SR', 'FLIP'][random.roll(3) - 1], ...[0, 0, 0, 0].map(() => '1LR'[random.roll(3) - 1])];
    const play = (move, path) => {
      const markers = ['large', 'small', 'cluster'].map((kind, index) => ({
        name: kind,
        kind,
        at: move(places[index]),
      }));
      const game = table({ spot: move(spot), cat: move(cat), markers });
      return followPath(
        game,
        game.ships[0],
        path.map((kind) => ({ kind })),
        seeded(round),
      );
    };
    const [one, other] = [
      play((same) => same, steps),
      play(
        change,
        steps.map((step) => swapped[step] ?? step),
      ),
    ];
    const facts = ({ after, events }) => [after.stats, after.place, events.map(({ type, piece }) => piece ?? type)];
    expectAt(other.after, change(one.after.spot));
    expect(facts(other)).toEqual(facts(one));
    for (const { type } of one.events) seen.add(type);
  }
  expect([...seen].sort()).toEqual(['collision', 'reaction']);
});
