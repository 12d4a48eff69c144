import { describe, expect, test } from 'vitest';
import { projectOrders } from '../../../../src/rules/warpwar/orders/apply.js';
import { faultsOf, orderMove } from '../../../../src/rules/warpwar/orders/course.js';
import { orderBuild, orderRepair, orderResearch, orderScrap } from '../../../../src/rules/warpwar/orders/spending.js';
import { campaignSchema } from '../../../../src/rules/warpwar/state.js';
import { viewOf } from '../../../../src/rules/warpwar/view.js';
import { computersCampaign, incomeOf, investedBy, stocksDue, stocksOf, turnsOf } from '../../support/computers.js';

const MOST_TURNS = 300;
const SLOW = 120_000;

const AS_A_PLAYER = { build: orderBuild, repair: orderRepair, research: orderResearch, scrap: orderScrap };

/** Gives a computer player's plans again, through the rules that a person's orders go through. */
function expectLegal(view) {
  const { orders, courses, nextOrder, nextShip } = view.plans;
  const built = orders.filter(({ type }) => type === 'build');
  let plans = {
    ...view.plans,
    orders: [],
    courses: [],
    nextOrder: nextOrder - orders.length,
    nextShip: nextShip - built.length,
  };
  for (const order of orders) plans = AS_A_PLAYER[order.type]({ ...view, plans }, { ...order, name: undefined }).plans;
  expect(plans.orders).toEqual(orders);
  const ahead = projectOrders({ ...view, plans });
  for (const course of courses) {
    const to = course.steps.filter((step) => typeof step === 'number');
    if (to.length > 0)
      expect(orderMove({ ...view, plans }, { ships: [course.ship], to }).plans.courses[0].steps).toEqual(to);
    const carrier = ahead.ships.find(({ number }) => number === course.ship);
    expect([...faultsOf(ahead, carrier, course.steps).values()]).toEqual([]);
  }
  const spokenFor = courses.flatMap(({ ship, steps }) => [ship, ...steps.flatMap((step) => step.load ?? [])]);
  expect(new Set(spokenFor).size).toBe(spokenFor.length);
}

/** Each BP paid buys what was ordered, and nothing comes free but what a capture teaches. */
function expectValueForMoney({ before, after }) {
  for (const [at, empire] of before.empires.entries()) {
    const { seat, plans } = empire;
    const paid = plans.orders.reduce((total, order) => total + (order.type === 'research' ? order.bp : 0), 0);
    const lost = new Set(before.worlds.filter(({ owner }) => owner && owner !== seat).map(({ hex }) => hex));
    const captures = after.worlds.filter(({ hex, owner }) => owner === seat && lost.has(hex)).length;
    const free = investedBy(after.empires[at]) - investedBy(empire) - paid;
    expect(free >= 0 && free <= 5 * captures, `${seat} gained ${free} BP of research`).toBe(true);
    const designs = new Map([
      ...before.ships.filter(({ owner }) => owner === seat).map(({ number, built }) => [number, built]),
      ...plans.orders.filter(({ type }) => type === 'build').map(({ ship, design }) => [ship, design]),
    ]);
    const fleet = after.ships.filter(({ owner }) => owner === seat);
    expect(fleet.map(({ built }) => built)).toEqual(fleet.map(({ number }) => designs.get(number)));
  }
}

/** Plays a campaign out, checking every turn, and gives its turns. */
function played(seed, campaignSetUp) {
  const turns = [];
  for (const turn of turnsOf(computersCampaign(seed, campaignSetUp), seed, MOST_TURNS)) {
    const { before, after, reports } = turn;
    campaignSchema.parse(after);
    expect(stocksOf(after), `stocks after turn ${before.turn}`).toBe(stocksDue(turn));
    expectValueForMoney(turn);
    expectLegal(viewOf(before, before.empires[before.turn % before.empires.length].seat));
    expect(reports.flatMap(({ news }) => news).filter(({ type }) => type === 'overtaken')).toEqual([]);
    turns.push(turn);
  }
  return turns;
}

const ordersIn = (turns) => turns.flatMap(({ before }) => before.empires.flatMap(({ plans }) => plans.orders));
const designsIn = (turns) => ordersIn(turns).flatMap(({ design }) => design ?? []);

function expectConquest(turns) {
  const { verdict, worlds, alliances } = turns.at(-1).after;
  expect(verdict?.by).toBe('homes');
  expect([...new Set(worlds.filter(({ home }) => home).map(({ owner }) => owner))]).toEqual(verdict.winners);
  expect(alliances).toEqual([]);
}

describe('campaigns of computer players run to an end, with legal orders and every BP accounted for', () => {
  test('two seats, which explore, expand, research, repair and fight', { timeout: SLOW }, () => {
    const turns = played(1, { seats: 2 });
    expectConquest(turns);
    const early = turns[11].after;
    for (const { seat, chart, tech } of early.empires) {
      expect(chart.explored.replaceAll('0', '').length).toBeGreaterThan(60);
      expect(early.worlds.filter(({ owner }) => owner === seat).length).toBeGreaterThan(2);
      expect(tech).toBeGreaterThan(0);
    }
    const defences = ({ ships }) => ships.filter(({ owner }) => owner === 'defence').length;
    expect(defences(turns.at(-1).after)).toBeLessThan(defences(turns[0].before));
    expect(ordersIn(turns).map(({ type }) => type)).toContain('repair');
    const battles = turns.flatMap(({ reports }) => reports[0].battles);
    expect(
      battles.filter(({ visibleUnits }) => visibleUnits.some(({ side }) => side === 'blue')).length,
    ).toBeGreaterThan(2);
  });

  test.for(['tubes', 'systemship'])('three seats with fighters: %s', { timeout: SLOW }, (fighters) => {
    const turns = played(2, { seats: 3, homes: 'rim', rules: { fighters } });
    expectConquest(turns);
    expect(designsIn(turns).some((design) => design.fighters > 0)).toBe(true);
  });

  test('four seats with supply, which is earned by garrisons', { timeout: SLOW }, () => {
    const turns = played(3, { seats: 4, rules: { supply: true } });
    expectConquest(turns);
    const early = turns[14].after;
    expect(early.empires.filter((empire) => incomeOf(early, empire) > 3).length).toBeGreaterThan(2);
  });

  test('five seats with extra beams and staggered tech', { timeout: SLOW }, () => {
    const turns = played(4, { seats: 5, rules: { extraBeams: true, staggeredTech: true } });
    expectConquest(turns);
    expect(designsIn(turns).some(({ beams }) => beams.length > 1)).toBe(true);
  });

  test('six seats with no last report, and live battles that wait on nobody', { timeout: SLOW }, () => {
    expectConquest(played(5, { seats: 6, homes: 'rim', rules: { lastReport: false, battles: 'live' } }));
  });

  test('seven seats with a last turn', { timeout: SLOW }, () => {
    const { after } = played(6, { seats: 7, rules: { lastTurn: 12 } }).at(-1);
    const incomes = after.empires.map((empire) => incomeOf(after, empire));
    const richest = after.empires.filter((_, at) => incomes[at] === Math.max(...incomes));
    expect([after.turn, after.verdict]).toEqual([13, { by: 'income', winners: richest.map(({ seat }) => seat) }]);
  });

  test('eight seats', { timeout: SLOW }, () => {
    expectConquest(played(7, { seats: 8 }));
  });
});
