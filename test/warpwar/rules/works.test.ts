import { expect, test } from 'vitest';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { applySpending, projectOrders } from '../../../src/rules/warpwar/orders/apply.js';
import { cancelOrder } from '../../../src/rules/warpwar/orders/cancel.js';
import { orderCarry } from '../../../src/rules/warpwar/orders/carry.js';
import { faultsOf, orderMove, shipAhead } from '../../../src/rules/warpwar/orders/course.js';
import { orderBuild, orderRepair, orderResearch, orderScrap } from '../../../src/rules/warpwar/orders/spending.js';
import { plansSchema } from '../../../src/rules/warpwar/plans.js';
import { viewOf } from '../../../src/rules/warpwar/view.js';
import { seeded } from '../../support/dice.js';
import { campaignWith, ratings, ship } from '../support/state.js';

const redView = (changes) => viewOf(campaignWith(changes), 'red');

test('a scrap abroad gives salvage at an ally’s world, and is overtaken at any other', () => {
  const view = redView({
    ships: [ship('red', 1, 909, 'PD7')],
    plans: { red: { orders: [{ id: 1, type: 'scrap', ship: 1 }] } },
  });
  expect(applySpending(view, new Set([909]))).toMatchObject({ ships: [], salvage: [{ hex: 909, bp: 3 }] });
  expect(applySpending(view)).toMatchObject({ ships: view.ships, salvage: [], news: [{ type: 'overtaken' }] });
});

test('the limits on ships, orders and steps are kept', () => {
  const fleet = Array.from({ length: 500 }, (_, index) => ship('red', index + 1, 303, 'PD1'));
  const build = { design: ratings('PD1'), warp: false, world: 303 };
  expect(() => orderBuild(redView({ ships: fleet }), build)).toThrow('up to 500 ships');
  const orders = fleet.map(({ number }) => ({ id: number, type: 'scrap', ship: number }));
  expect(() => orderBuild(redView({ ships: fleet, plans: { red: { orders } } }), build)).toThrow('at most 500 orders');
  const shuttle = (length) => ({ ships: [1], to: Array.from({ length }, (_, index) => 304 - (index % 2)) });
  expect(orderMove(redView({ ships: fleet }), shuttle(300)).plans.courses[0].steps).toHaveLength(300);
  expect(() => orderMove(redView({ ships: fleet }), shuttle(301))).toThrow('at most 300 steps');
});

test('after any run of orders and cancellations, every order that stands works and the BP add up', () => {
  const accepted = new Set();
  for (let seed = 1; seed <= 60; seed++) {
    const dice = seeded(seed);
    const pick = (items) => items[dice.roll(items.length) - 1];
    const start = redView({
      worlds: [{ hex: 606, yield: 5, stock: 15, owner: 'red' }],
      charts: { red: { stars: [303, 606].map((hex) => ({ hex, seen: 0, owned: true })) } },
      ships: [
        ship('red', 1, 303, 'PD5 T1 M6 SR2', { now: 'PD0 T1 M1 SR1' }),
        ship('red', 2, 303, 'PD8', { warp: false, aboard: 1 }),
        ship('red', 3, 606, 'PD4 SR1'),
        ship('red', 4, 606, 'PD4', { warp: false }),
      ],
    });
    const untouched = structuredClone(start);
    let view = start;
    const [number, world] = [() => dice.roll(view.plans.nextShip), () => pick([303, 606])];
    const orders = {
      build: () =>
        orderBuild(view, {
          ...pick([
            { design: ratings('PD2 SR1'), warp: true },
            { design: ratings('PD2'), warp: false },
          ]),
          world: world(),
        }),
      repair: () => orderRepair(view, { ship: number(), bp: dice.roll(8) }),
      research: () => orderResearch(view, { world: world(), bp: dice.roll(6) }),
      scrap: () => orderScrap(view, { ship: number() }),
      move: () => orderMove(view, { ships: [number()], to: [pick([303, 606, 909])], course: pick([undefined, 'add']) }),
      load: () => orderCarry(view, { ship: pick([1, 3]), load: [number()] }),
      unload: () => orderCarry(view, { ship: pick([1, 3]), unload: [number()], at: world() }),
      cancel: () => cancelOrder(view, dice.roll(view.plans.nextOrder)),
    };
    for (let count = 0; count < 80; count++) {
      const kind = pick(Object.keys(orders));
      try {
        view = { ...view, plans: plansSchema.parse(orders[kind]().plans) };
        accepted.add(kind);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      const { news, worlds } = applySpending(view);
      expect(news.filter(({ type }) => type === 'overtaken')).toEqual([]);
      const spent = news.reduce((total, { type, bp }) => total + (type === 'scrapped' ? -bp : bp), 0);
      expect(worlds[0].stock + worlds[1].stock + spent).toBe(35);
      const ahead = projectOrders(view);
      for (const { ship: mover, steps } of view.plans.courses) {
        expect(shipAhead(ahead, mover).now.pd).toBeGreaterThan(0);
        expect(faultsOf(ahead, shipAhead(ahead, mover), steps).size).toBe(0);
      }
    }
    expect(start).toEqual(untouched);
  }
  expect(accepted.size).toBe(8);
});
