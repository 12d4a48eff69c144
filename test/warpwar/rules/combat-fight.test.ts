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
