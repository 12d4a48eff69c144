import { describe, expect, test } from 'vitest';
import { checkRoundOrders } from '../../../src/rules/warpwar/battle/legal.js';
import { fightRound } from '../../../src/rules/warpwar/battle/round.js';
import { battleSchema } from '../../../src/rules/warpwar/battle/state.js';
import { battleViewOf } from '../../../src/rules/warpwar/battle/view.js';
import { DEFAULT_STANDING, SYSTEMS } from '../../../src/rules/warpwar/plans.js';
import { friendly } from '../../../src/rules/warpwar/seats.js';
import { seeded } from '../../support/dice.js';
import { battleOf, systemship, warpship } from '../support/battle.js';
import { randomOrders } from '../support/orders.js';
import { RULES } from '../support/state.js';

const BATTLES = 250;
const ALLIANCES = [
  ['red', 'green'],
  ['blue', 'green'],
  ['blue', 'gold'],
];

function fleetOf(side, rules, dice) {
  const upTo = (most) => dice.roll(most + 1) - 1;
  const design = () =>
    `PD${dice.roll(7)} B${dice.roll(4)} ${rules.extraBeams ? `B${dice.roll(2)}` : ''} S${upTo(3)} T${upTo(2)} M${upTo(7)}` +
    (rules.fighters === 'off' ? '' : ` L${upTo(2)} F${upTo(4)}`);
  if (side === 'defence') return [systemship(side, 1, design())];
  return [10, 20, 30].slice(upTo(2)).flatMap((number) => {
    const tech = upTo(3);
    if (dice.roll(4) === 1) return [systemship(side, number, design(), { tech })];
    const racks = upTo(2);
    const cargo = [1, 2].slice(0, upTo(racks)).map((n) => systemship(side, number + n, design(), { aboard: number }));
    return [warpship(side, number, `${design()} SR${racks}`, { tech }), ...cargo];
  });
}

function setUp(dice) {
  const coin = () => dice.roll(2) === 1;
  const fighters = ['off', 'tubes', 'systemship'][dice.roll(3) - 1];
  const rules = { ...RULES, fighters, extraBeams: coin(), staggeredTech: coin() };
  const sides = ['red', 'blue', ...['green', 'gold', 'defence'].filter(() => dice.roll(3) === 1)];
  const ships = sides.flatMap((side) => fleetOf(side, rules, dice));
  const standing = { ...DEFAULT_STANDING, lose: SYSTEMS.filter(() => dice.roll(5) === 1) };
  return { rules, standing, battle: battleOf(ships, { alliances: ALLIANCES.filter(coin) }) };
}

const fighting = ({ status }) => status === 'fighting';
const points = ({ fighters: _, beams, ...rest }) => [...beams, ...Object.values(rest)];
const total = (numbers) => numbers.reduce((all, each) => all + each, 0);
const fightersIn = ({ combatants, fighters }) =>
  total(combatants.map(({ ship }) => ship.now.fighters)) + fighters.filter(fighting).length;

function faultsOf(before, after) {
  const faults = after.combatants.flatMap(({ ship, status }) => {
    const own = (battle, number) =>
      battle.combatants.find((each) => each.ship.owner === ship.owner && each.ship.number === number);
    const was = points(own(before, ship.number).ship.now);
    const cargo = after.combatants.filter(
      (each) => each.status === 'carried' && each.ship.owner === ship.owner && each.ship.aboard === ship.number,
    );
    return [
      points(ship.now).some((rating, place) => rating > was[place]) && 'a rating rose',
      ship.now.fighters > ship.built.fighters && 'too many fighters aboard',
      cargo.length > ship.now.racks && 'too much cargo',
      status === 'carried' && own(after, ship.aboard).status === 'destroyed' && 'cargo outlived its carrier',
      status !== 'destroyed' && total(points(ship.now)) + ship.now.fighters === 0 && 'a wreck flies on',
      !ship.warp && ['escaped', 'withdrew'].includes(status) && 'a systemship left by itself',
    ];
  });
  return [...faults, fightersIn(after) > fightersIn(before) && 'a fighter appeared'].filter(Boolean);
}

function play(seed) {
  const dice = seeded(seed);
  const { rules, standing, battle: start } = setUp(dice);
  const hits = total(start.combatants.flatMap(({ ship }) => points(ship.now))) + fightersIn(start);
  let battle = start;
  while (!battle.ended) {
    expect(battle.rounds.length, `seed ${seed}`).toBeLessThan(3 * (hits + start.arrivals.length));
    const orders = battle.arrivals.flatMap((side) => {
      const view = battleViewOf(battle, side);
      const own = randomOrders(view, rules, dice);
      checkRoundOrders(view, rules, own);
      return own;
    });
    const before = JSON.stringify([battle.combatants, battle.fighters, orders]);
    const after = fightRound(battle, rules, orders, () => standing);
    expect(JSON.stringify([battle.combatants, battle.fighters, orders])).toBe(before);
    expect(faultsOf(battle, after), `seed ${seed}`).toEqual([]);
    battle = after;
  }
  return battle;
}

describe('random legal orders', () => {
  test('always end a battle, never raise a rating, and leave a state that can be stored', () => {
    const seen = new Set();
    for (let seed = 1; seed <= BATTLES; seed++) {
      const battle = play(seed);
      expect(battleSchema.parse(JSON.parse(JSON.stringify(battle)))).toStrictEqual(battle);
      expect(battle.fighters.filter(fighting)).toEqual([]);
      const left = battle.combatants.filter(fighting).map(({ ship }) => ship.owner);
      const enemies = left.some((one) => left.some((other) => !friendly(battle.alliances, one, other)));
      expect(enemies, `seed ${seed}`).toBe(battle.ended !== 'decided');
      seen.add(battle.ended);
      for (const { change } of battle.rounds.flatMap(({ changes }) => changes)) seen.add(change);
    }
    expect([...seen].sort().join(' ')).toBe(
      'decided destroyed escaped launched loaded recovered standoff stranded truce unloaded withdrew',
    );
  });
});
