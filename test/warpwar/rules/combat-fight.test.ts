import { describe, expect, test } from 'vitest';
import { awaitedIn, fightOn } from '../../../src/rules/warpwar/battle/fight.js';
import { battleSchema } from '../../../src/rules/warpwar/battle/state.js';
import { DEFAULT_STANDING } from '../../../src/rules/warpwar/plans.js';
import { battleOf, fight, HEX, lastRound, order, warpship } from '../support/battle.js';
import { finish, RULES, streams } from '../support/state.js';

const duel = battleOf([warpship('red', 1, 'PD9 B3 S2'), warpship('blue', 1, 'PD9 B3 S2')]);
const sealed = (done, orders = [], more = {}) => ({ hex: HEX, round: 1, orders, done, ...more });

function commandOf(seals = {}, more = {}) {
  const sealedBy = (seat) => seals[seat];
  return {
    rules: RULES,
    standingOf: () => DEFAULT_STANDING,
    live: Object.keys(seals),
    sealedBy,
    streams: streams(1),
    ...more,
  };
}

describe('a battle left to the captains', () => {
  test('is fought to its end, standing aside after each round', () => {
    const battle = finish(fightOn(duel, commandOf()));
    expect(battleSchema.parse(battle).ended).toBe('decided');
    expect([...fightOn(duel, commandOf())]).toHaveLength(battle.rounds.length);
  });

  test('gives each side its own dice for each round', () => {
    const names = [];
    const recording = (name) => {
      names.push(name);
      return streams(1)(name);
    };
    const { rounds } = finish(fightOn(duel, commandOf({}, { streams: recording })));
    expect(names).toEqual(rounds.flatMap((_, n) => [`battle:505:red:${n + 1}`, `battle:505:blue:${n + 1}`]));
  });

  test('is over before it starts if there are no enemies', () => {
    const allies = battleOf([warpship('red', 1, 'PD1'), warpship('blue', 1, 'PD1')], { alliances: [['red', 'blue']] });
    expect(finish(fightOn(allies, commandOf({ red: undefined })))).toMatchObject({ ended: 'decided', rounds: [] });
  });
});

describe('a live battle', () => {
  test.each([
    ['nothing', undefined, ['red']],
    ['a draft', sealed('no'), ['red']],
    ['the round ahead', sealed('round'), []],
    ['another round', sealed('round', [], { round: 2 }), ['red']],
    ['another hex', sealed('battle', [], { hex: 606 }), ['red']],
    ['the whole battle, in any round', sealed('battle', [], { round: 2 }), []],
  ])('with %s sealed', (_, seal, awaited) => {
    expect(awaitedIn(duel, ['red', 'green'], () => seal)).toEqual(awaited);
  });

  test('does not move until everyone has sealed', () => {
    expect(finish(fightOn(duel, commandOf({ red: sealed('round'), blue: sealed('no') })))).toBe(duel);
  });

  test('fights one round on sealed orders, with captains for the rest, and waits again', () => {
    const battle = battleOf([1, 2].flatMap((n) => [warpship('red', n, 'PD20 B1'), warpship('blue', n, 'PD20 B1')]));
    const given = order('red-2', 'dodge', 17);
    const command = commandOf({ red: sealed('round', [given]) });
    const after = finish(fightOn(battle, command));
    expect(after.rounds.map(({ orders }) => orders.length)).toEqual([4]);
    expect(lastRound(after).orders).toContainEqual(given);
    expect(awaitedIn(after, command.live, command.sealedBy)).toEqual(['red']);
  });

  test('that is handed over uses the orders given for that round only', () => {
    const given = order('red-1', 'dodge', 9);
    const after = finish(fightOn(duel, commandOf({ red: sealed('battle', [given]) })));
    expect(after.ended).toBe('decided');
    expect(after.rounds.map(({ orders }) => orders.includes(given)).lastIndexOf(true)).toBe(0);
  });

  test('does not wait for a player whose ships have left', () => {
    const battle = battleOf(['red', 'blue', 'green'].map((side) => warpship(side, 1, 'PD9 B3')));
    expect(awaitedIn(fight(battle, [order('green-1', 'retreat', 9)]), ['red', 'green'], () => undefined)).toEqual([
      'red',
    ]);
  });
});

describe('an armed player who meets a scout', () => {
  const [gunship, scout] = [warpship('red', 1, 'PD5 B3'), warpship('blue', 1, 'PD9')];
  const meet = (ships, seals = { red: undefined, blue: undefined }, standings = {}) => {
    const standingOf = ({ owner }) => ({ ...DEFAULT_STANDING, ...standings[owner] });
    return finish(fightOn(battleOf(ships), commandOf(seals, { standingOf })));
  };

  test('is not awaited if it flees, and has the battle that captains would have fought', () => {
    const battle = meet([gunship, scout]);
    expect([battle.ended, battle.rounds.length]).toEqual(['decided', 1]);
    expect(battle).toEqual(meet([gunship, scout], {}));
  });

  test('cannot tell it from a computer’s armed ship that flees without a shot', () => {
    const standingOf = ({ owner }) => ({ ...DEFAULT_STANDING, retreat: owner === 'blue' ? 0 : 60 });
    const outcomes = Array.from({ length: 30 }, (_, seed) => {
      const armed = battleOf([gunship, warpship('blue', 1, `PD${1 + (seed % 10)} B3`)]);
      const fought = (seals) => finish(fightOn(armed, commandOf(seals, { standingOf, streams: streams(seed) })));
      const fired = fought({}).rounds[0].orders.some(({ tag, beams }) => tag === 'blue-1' && beams.length > 0);
      return `fired ${fired}, awaited ${fought({ red: undefined }).rounds.length === 0}`;
    });
    expect(new Set(outcomes)).toEqual(new Set(['fired true, awaited true', 'fired false, awaited false']));
  });

  test('takes command in round 2 if it has not got away', () => {
    const slow = battleOf([warpship('red', 1, 'PD4 B6'), warpship('blue', 1, 'PD2 S9')]);
    const battles = Array.from({ length: 60 }, (_, seed) =>
      finish(fightOn(slow, commandOf({ red: undefined }, { streams: streams(seed) }))),
    );
    const held = battles.filter(({ ended }) => !ended);
    expect(new Set(held.map(({ rounds }) => rounds.length))).toEqual(new Set([1]));
  });

  test.each([
    ['it offers a truce', [], undefined, { blue: { diplomacy: 'truce' } }],
    ['it is never to retreat', [], undefined, { blue: { retreat: 100 } }],
    ['it has an escort', [warpship('blue', 2, 'PD5 B3')], { red: undefined }],
    ['a third player is armed', [warpship('green', 1, 'PD5 B3')], { red: undefined, green: undefined }],
    ['their own captain would flee too', [], undefined, { red: { retreat: 0 } }],
    ['they have begun to write orders', [], { red: sealed('no') }],
    ['its player has sealed a retreat', [], { red: undefined, blue: sealed('round', [order('blue-1', 'retreat', 9)]) }],
  ])('is awaited if %s', (_, others, seals?, standings?) => {
    expect(meet([gunship, scout, ...others], seals, standings).rounds).toEqual([]);
  });
});
