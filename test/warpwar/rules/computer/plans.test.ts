import { describe, expect, test } from 'vitest';
import { planComputers, planTurn } from '../../../../src/rules/warpwar/computer/index.js';
import { NO_PLANS, plansSchema } from '../../../../src/rules/warpwar/plans.js';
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
function plansWith({ stars = [], contacts = [], ...rest }) {
  const red = { explored: '1'.repeat(400), stars: [HOME, ...stars], contacts };
  return plansSchema.parse(planTurn(viewOf(campaignWith({ turn: 10, charts: { red }, ...rest }), 'red'), seeded(1)));
}

const stepsOf = ({ courses }, number) => courses.find((course) => course.ship === number)?.steps ?? [];
const endOf = (plans, number) => stepsOf(plans, number).at(-1);

describe('a computer player', () => {
  test('opens with two scouts, which share no hex beyond the ring round home', () => {
    const plans = planTurn(viewOf(campaignWith(), 'red'), seeded(1));
    expect(plans.orders.map(({ design }) => design)).toEqual([ratings('PD5'), ratings('PD5')]);
    expect(new Set(plans.courses.flatMap(({ steps }) => steps.slice(1))).size).toBe(8);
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
    const [scrap, build] = turn.before.empires[0].plans.orders;
    expect([scrap.type, build.type]).toEqual(['scrap', 'build']);
    // 20 BP and 3 of scrap all go on a warship, and 10 come in.
    expect(turn.after.worlds.map(({ stock }) => stock)).toEqual([10, 30]);
    expect(stocksDue(turn)).toBe(40);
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

  test('does not drag out a siege that it cannot lift', () => {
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
    expect(turns[0].after.worlds.find(({ hex }) => hex === HOMES.red).stock).toBeLessThan(50);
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
