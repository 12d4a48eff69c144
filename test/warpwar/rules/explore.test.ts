import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newCampaign } from '../../../src/rules/warpwar/galaxy.js';
import { distance } from '../../../src/rules/warpwar/hex.js';
import { orderExplore } from '../../../src/rules/warpwar/orders/explore.js';
import { viewOf } from '../../../src/rules/warpwar/view.js';
import { seeded } from '../../support/dice.js';
import { CHANGES, changed, midGame } from '../support/hidden.js';
import { campaignWith, finish, RULES, ship } from '../support/state.js';
import { course, play, star, withPlans } from '../support/turn.js';

function exploring(campaign, numbers) {
  const view = viewOf(campaign, 'red');
  const able = view.ships.filter(({ warp, now }) => warp && now.pd > 0).map(({ number }) => number);
  return withPlans(campaign, 'red', finish(orderExplore(view, numbers ?? able)).plans);
}

const coursesOf = (campaign) => campaign.empires[0].plans.courses;
const chartOf = (stars, more) => ({ red: { stars: [{ hex: 303, seen: 0, owned: true }, ...stars], ...more } });
const known = (hex, more) => ({ hex, seen: 0, owned: false, ...more });

test('an explorer stays a turn to claim a free star, and goes on', () => {
  const start = campaignWith({
    worlds: [star(307)],
    ships: [ship('red', 1, 303, 'PD5')],
    charts: chartOf([known(307)]),
  });
  const arrived = play(exploring(start));
  const claimed = play(arrived.campaign);
  expect([arrived.ship('red', 1).hex, claimed.ship('red', 1).hex, claimed.world(307).owner]).toEqual([307, 307, 'red']);
  expect(play(claimed.campaign).ship('red', 1).hex).not.toBe(307);
});

test('only the nearest goes to a free star, and none to one that is defended or owned', () => {
  const charts = chartOf([known(309), known(503, { defended: true }), known(103, { owned: true })]);
  const ships = [ship('red', 1, 303, 'PD5'), ship('red', 2, 306, 'PD5')];
  const ends = new Map(
    coursesOf(exploring(campaignWith({ ships, charts }))).map((each) => [each.ship, each.steps.at(-1)]),
  );
  expect(ends.get(2)).toBe(309);
  expect([309, 503, 103]).not.toContain(ends.get(1));
});

test('it keeps a star that another ship is only bound for', () => {
  const ships = [ship('red', 1, 307, 'PD5'), ship('red', 2, 305, 'PD1')];
  const plans = { red: { courses: [course(2, [306, 307])] } };
  const sent = exploring(campaignWith({ ships, plans, charts: chartOf([known(307)]) }), [1]);
  expect(coursesOf(sent).map((each) => each.ship)).toEqual([2]);
});

test('explorers from one hex spread out, and search no hex twice', () => {
  const ships = [1, 2, 3].map((number) => ship('red', number, 1010, 'PD5'));
  const routes = coursesOf(exploring(campaignWith({ ships }))).map(({ steps }) => steps);
  expect(new Set(routes.flat()).size).toBe(15);
  const [a, b, c] = routes.map((steps) => steps.at(-1));
  expect(Math.min(distance(a, b), distance(b, c), distance(a, c))).toBeGreaterThanOrEqual(3);
});

test.each([1, 2, 3])('left alone in galaxy %i, explorers claim every free star and then stop', (seed) => {
  const players = ['red', 'blue'].map((seat) => ({ seat, computer: false }));
  const galaxy = newCampaign({ hexes: 400, homes: 'spread', players, rules: RULES }, seeded(seed));
  const home = galaxy.worlds.find((world) => world.home === 'red').hex;
  let campaign = exploring({ ...galaxy, ships: [1, 2, 3].map((number) => ship('red', number, home, 'PD8')) });
  while (campaign.empires[0].plans.explorers && campaign.turn < 80) campaign = play(campaign).campaign;
  expect(campaign.turn).toBeLessThan(80);
  expect(campaign.worlds.filter(({ owner }) => !owner)).toEqual([]);
  expect(campaign.verdict).toBeUndefined();
  expect(() => exploring(campaign)).toThrow('nothing left to explore');
});

test('nothing that Red cannot know changes where its explorers go, this turn or next', () => {
  const games = [midGame(1, 9, {}), midGame(2, 7, { lastReport: false })].map((game) =>
    withPlans(game, 'red', { courses: [] }),
  );
  const names = fc.subarray(Object.keys(CHANGES), { minLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(0, 1), names, fc.nat(1e6), (index, names, seed) => {
      const sent = exploring(games[index]);
      expect(coursesOf(sent).length).toBeGreaterThan(0);
      expect(coursesOf(exploring(changed(games[index], names, seed)))).toEqual(coursesOf(sent));
      expect(play(changed(sent, names, seed, true)).empire('red').plans).toEqual(play(sent).empire('red').plans);
    }),
    { seed: 18, numRuns: 20, endOnFailure: true },
  );
});
