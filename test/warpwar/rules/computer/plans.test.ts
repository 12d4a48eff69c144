import { describe, expect, test } from 'vitest';
import { planComputers, planTurn } from '../../../../src/rules/warpwar/computer/index.js';
import { NO_PLANS, plansSchema } from '../../../../src/rules/warpwar/plans.js';
import { withEmpire } from '../../../../src/rules/warpwar/state.js';
import { viewOf } from '../../../../src/rules/warpwar/view.js';
import { seeded } from '../../../support/dice.js';
import { computersCampaign, stocksDue, stocksOf, turnsOf } from '../../support/computers.js';
import { campaignWith, finish, HOMES, ratings, ship, streams } from '../../support/state.js';

const HOME = { hex: 303, seen: 9, owned: true, yield: 10, home: true };
const COMPUTERS = { red: { computer: true }, blue: { computer: true } };
const WARSHIP = 'PD9 B5 S3';

const star = (hex, more) => ({ hex, seen: 9, owned: false, ...more });
const sighting = (hex, warpships, systemships = 0) => ({ hex, side: 'blue', warpships, systemships, seen: 9 });
const systemship = (number, hex, design, more) => ship('red', number, hex, design, { warp: false, ...more });

/** Red's plans for turn 10, with the whole map explored. */
function plansWith({ stars = [], contacts = [], stock = 20, ...rest }) {
  const red = { explored: '1'.repeat(400), stars: [HOME, ...stars], contacts };
  const view = viewOf(campaignWith({ turn: 10, charts: { red }, ...rest }), 'red');
  const worlds = view.worlds.map((world) => (world.home ? { ...world, stock } : world));
  return plansSchema.parse(planTurn({ ...view, worlds }, seeded(1)));
}

const priceOf = ({ design: { pd, beams, screen, tubes, missiles }, warp }) =>
  pd + (beams[0] ?? 0) + screen + tubes + missiles / 3 + (warp ? 5 : 0);
const spentBy = ({ orders }) => orders.reduce((total, order) => total + (order.bp ?? priceOf(order)), 0);

const stepsOf = ({ courses }, number) => courses.find((course) => course.ship === number)?.steps ?? [];
const endOf = (plans, number) => stepsOf(plans, number).at(-1);

describe('a computer player', () => {
  test('opens with one scout, and keeps the rest at home', () => {
    const plans = planTurn(viewOf(campaignWith(), 'red'), seeded(1));
    expect(plans.orders.map(({ design }) => design)).toEqual([ratings('PD5')]);
    expect(new Set(stepsOf(plans, 1)).size).toBe(5);
  });

  test('sends no two scouts through the same new hex', () => {
    const ships = [ship('red', 1, 909, 'PD5'), ship('red', 2, 909, 'PD5')];
    const { courses } = planTurn(viewOf(campaignWith({ ships }), 'red'), seeded(1));
    expect(new Set(courses.flatMap(({ steps }) => steps)).size).toBe(10);
  });

  test('keeps 35 BP at home, less what its guards are worth, and spends the rest', () => {
    const left = (stock, ships = []) => stock - spentBy(plansWith({ stock, ships }));
    expect([left(35), left(90)]).toEqual([35, 35]);
    expect(left(80, [systemship(1, 303, 'PD5 B3 S2')])).toBe(25);
  });

  test('leaves one ship to own a free star, and sends the rest on', () => {
    const ships = [ship('red', 1, 707, WARSHIP), ship('red', 2, 707, 'PD5')];
    const plans = plansWith({ ships, stars: [star(707), star(709)] });
    expect([endOf(plans, 1), endOf(plans, 2)]).toEqual([709, undefined]);
  });

  test('attacks a home defence with two warships, but not with one or with a scout', () => {
    const stars = [star(707, { defended: true })];
    const fleet = [ship('red', 1, 705, 'PD5'), ship('red', 2, 705, WARSHIP), ship('red', 3, 705, WARSHIP)];
    expect(endOf(plansWith({ stars, ships: fleet.slice(0, 2) }), 2)).toBe(303);
    expect([1, 2, 3].map((number) => endOf(plansWith({ stars, ships: fleet }), number))).toEqual([303, 707, 707]);
  });

  test('keeps a fleet to the pace of its slowest ship', () => {
    const ships = [ship('red', 1, 701, WARSHIP), ship('red', 2, 701, 'PD4 B9')];
    const plans = plansWith({ ships, stars: [star(720, { owned: true })] });
    expect(stepsOf(plans, 1)).toHaveLength(4);
    expect(stepsOf(plans, 2)).toEqual(stepsOf(plans, 1));
  });

  test('sends a crippled ship home, and mends it there', () => {
    const crippled = (hex) => [ship('red', 1, hex, WARSHIP, { now: 'PD4 B1' })];
    expect(endOf(plansWith({ ships: crippled(306), stars: [star(308)] }), 1)).toBe(303);
    expect(plansWith({ ships: crippled(303) }).orders[0]).toMatchObject({ type: 'repair', adds: ratings('PD5 B4 S3') });
  });

  test('scraps a scout once the map is charted, for a quarter of its price', () => {
    const charts = { red: { explored: '1'.repeat(400) } };
    const [turn] = turnsOf(
      campaignWith({ ships: [ship('red', 1, 303, 'PD8')], charts, empires: { red: COMPUTERS.red } }),
      1,
      1,
    );
    expect(turn.before.empires[0].plans.orders).toMatchObject([{ type: 'scrap' }]);
    // 20 BP, 3 of scrap, and 10 that come in.
    expect(turn.after.worlds.map(({ stock }) => stock)).toEqual([33, 30]);
    expect(stocksDue(turn)).toBe(63);
  });

  test('defends its home against a raider, with a new guard and the warships in reach', () => {
    const plans = plansWith({
      ships: [ship('red', 1, 308, WARSHIP)],
      stars: [star(309)],
      contacts: [sighting(303, 1)],
    });
    expect(plans.orders).toMatchObject([{ type: 'build', world: 303, warp: false }]);
    expect(endOf(plans, 1)).toBe(303);
  });

  test('puts its whole reserve into one guard when its home is besieged, and every other world sends a ship', () => {
    const worlds = [{ hex: 306, yield: 7, stock: 14, owner: 'red' }];
    const plans = plansWith({ stock: 47, worlds, contacts: [sighting(303, 1)] });
    const built = plans.orders.filter(({ type }) => type === 'build');
    expect(built.map((order) => [order.world, order.warp])).toEqual([
      [303, false],
      [306, true],
    ]);
    expect([priceOf(built[0]), spentBy(plans), endOf(plans, 2)]).toEqual([47, 61, 303]);
  });

  test('gives its home a fast guard that keeps its distance', () => {
    const { orders, exceptions } = plansWith({ stock: 30, contacts: [sighting(303, 1)] });
    expect(orders[0].design.pd).toBeGreaterThan(20);
    expect(exceptions).toEqual([{ ship: orders[0].ship, standing: { stance: 'cautious' } }]);
  });

  test.each([3, 30])('with %i BP at a lesser world, spends no more than 6 on driving off a lone ship', (stock) => {
    const worlds = [{ hex: 306, yield: 7, stock, owner: 'red' }];
    const { orders } = plansWith({ rules: { siegeOdds: 4 }, worlds, contacts: [sighting(306, 1)] });
    expect(orders.filter(({ world }) => world === 306).map(priceOf)).toEqual([Math.min(stock, 6)]);
  });

  test('under the siege rule, fights for its home at any odds', () => {
    const plans = plansWith({ rules: { siegeOdds: 4 }, contacts: [sighting(303, 9)] });
    expect(plans.orders).toMatchObject([{ type: 'build', world: 303, warp: false }]);
  });

  test('without the siege rule, does not drag out a siege that it cannot lift', () => {
    const ships = [
      ship('red', 1, 305, 'PD5'),
      ship('red', 2, 305, WARSHIP),
      ship('red', 3, 305, WARSHIP, { now: 'PD3' }),
    ];
    const plans = plansWith({ ships, contacts: [sighting(303, 9)] });
    expect(plans.orders).toMatchObject([{ type: 'research', bp: 20 }]);
    expect(plans.courses.flatMap(({ steps }) => steps)).not.toContain(303);
  });

  test('under supply, lands a garrison three hexes from home but not four', () => {
    const carrying = (hex) =>
      plansWith({ rules: { supply: true }, ships: [ship('red', 1, 303, 'PD6 SR1')], stars: [star(hex)] });
    expect(stepsOf(carrying(306), 1)).toEqual([{ load: 2 }, 304, 305, 306, { unload: 2 }]);
    expect(stepsOf(carrying(307), 1)).toEqual([]);
  });
});

describe('a siege of a world that builds a 1 BP guard every turn', () => {
  /** Where red's warship ends each turn, and who then owns the world. */
  function besiege(rules) {
    const red = { explored: '1'.repeat(400), stars: [HOME, star(707, { owned: true })] };
    let campaign = campaignWith({
      turn: 10,
      rules,
      ships: [ship('red', 1, 705, 'PD12 B8 S9')],
      worlds: [{ hex: 707, yield: 1, stock: 1, owner: 'blue' }],
      charts: { red },
      empires: { red: COMPUTERS.red },
    });
    return Array.from({ length: 7 }, (_, turn) => {
      const guard = { type: 'build', world: 707, ship: turn + 1, name: 'G', warp: false, design: ratings('PD1') };
      const plans = { ...NO_PLANS, orders: [{ id: turn + 1, ...guard }] };
      const [{ after }] = turnsOf(withEmpire(campaign, 'blue', { plans }), 1, 1);
      // Red's home stays poor, or it would send reinforcements.
      campaign = { ...after, worlds: after.worlds.map((world) => (world.home ? { ...world, stock: 0 } : world)) };
      const { hex } = after.ships.find(({ owner, number }) => owner === 'red' && number === 1);
      return { hex, owner: after.worlds.find((world) => world.hex === 707).owner };
    });
  }

  test('is given up after four turns, without the siege rule', () => {
    expect(besiege({}).map(({ hex }) => hex === 707)).toEqual([true, true, true, true, false, false, false]);
  });

  test('is won on its second turn, with the rule', () => {
    expect(besiege({ siegeOdds: 4 }).findIndex(({ owner }) => owner === 'red')).toBe(1);
  });

  test('is tried again with over half as much again, or after ten turns', () => {
    const goesWith = (count, last) => {
      const ships = Array.from({ length: count }, (_, at) => ship('red', at + 1, 705, WARSHIP));
      const plans = { red: { sieges: [{ hex: 707, strength: 17, turns: 4, last }] } };
      return endOf(plansWith({ turn: 20, ships, plans, stars: [star(707, { owned: true })] }), 1);
    };
    expect([goesWith(1, 10), goesWith(2, 10), goesWith(1, 9)]).toEqual([303, 707, 707]);
  });
});

describe('taking over a seat', () => {
  test('cancels the orders that were left, ends alliances, and reuses no number', () => {
    const left = {
      orders: [{ id: 7, type: 'give-world', to: 'blue', world: 303 }],
      courses: [{ ship: 1, steps: [304], stars: 'stop' }],
      standing: { ...NO_PLANS.standing, diplomacy: 'ally' },
      exceptions: [{ ship: 1, standing: { diplomacy: 'ally' } }],
      nextOrder: 8,
      nextShip: 30,
    };
    const plans = plansWith({
      plans: { red: left },
      stock: 90,
      ships: [ship('red', 1, 303, WARSHIP)],
      alliances: [['red', 'blue']],
    });
    expect(plans.orders.filter(({ to }) => to)).toEqual([{ id: 8, type: 'break', to: 'blue' }]);
    expect(plans.orders.find(({ type }) => type === 'build').ship).toBe(30);
    expect([plans.courses, plans.exceptions, plans.standing.diplomacy]).toEqual([[], [], 'no']);
  });

  test.for([false, true])('plays on with odd ships and a hoard (supply: %s)', (supply) => {
    const ships = [
      ship('red', 1, 1010, 'PD5 B2', { now: 'B2' }),
      ship('red', 2, 505, 'PD1 SR3'),
      systemship(3, 505, 'PD4 B4', { aboard: 2 }),
      ship('red', 4, 303, 'PD2 T3'),
      ship('red', 5, 1515, 'PD30 B1 SR1', { now: 'PD30 B1' }),
      systemship(6, 303, 'PD1 S9'),
    ];
    const start = campaignWith({ ships, turn: 40, rules: { supply }, empires: COMPUTERS });
    const worlds = start.worlds.map((world) => ({
      ...world,
      yield: supply ? 3 : 10,
      stock: world.home === 'red' ? 400 : 0,
    }));
    const turns = [...turnsOf({ ...start, worlds }, 1, 6)];
    for (const turn of turns) expect(stocksOf(turn.after)).toBe(stocksDue(turn));
    const news = turns.flatMap(({ reports }) => reports[0].news);
    expect(news.filter(({ type }) => type === 'overtaken')).toEqual([]);
    // At most the reserve of 40, too little for another warship, and the turn's income.
    expect(turns[0].after.worlds.find(({ hex }) => hex === HOMES.red).stock).toBeLessThan(40 + 38 + 10);
  });

  test('with no world, its ships go looking for one, and with no ship either it gives no order', () => {
    const view = { ...viewOf(campaignWith({ ships: [ship('red', 1, 909, WARSHIP)] }), 'red'), worlds: [] };
    expect(stepsOf(planTurn(view, seeded(1)), 1)).toHaveLength(9);
    expect(planTurn({ ...view, ships: [] }, seeded(1))).toMatchObject({ orders: [], courses: [] });
  });
});

describe('planning for every computer player', () => {
  test('leaves people’s plans and its input alone', () => {
    const campaign = campaignWith({ empires: { blue: { computer: true } } });
    const copy = structuredClone(campaign);
    const [red, blue] = finish(planComputers(campaign, streams(1))).empires;
    expect([campaign, red]).toEqual([copy, copy.empires[0]]);
    expect(blue.plans.orders).not.toEqual([]);
  });

  test('stands aside for each of them', () => {
    expect([...planComputers(computersCampaign(1, { seats: 8 }), streams(1))].length).toBeGreaterThanOrEqual(8);
  });

  test('gives one the same plans whatever the others have', () => {
    const campaign = campaignWith({ empires: COMPUTERS });
    const richer = { ...campaign, ships: [ship('red', 1, 1817, WARSHIP)] };
    const bluePlans = (each) => finish(planComputers(each, streams(1))).empires[1].plans;
    expect(bluePlans(richer)).toEqual(bluePlans(campaign));
  });
});
