import { expect, test } from 'vitest';
import { orderAlly } from '../../../../src/rules/warpwar/orders/diplomacy.js';
import { orderBuild, orderRepair, orderScrap } from '../../../../src/rules/warpwar/orders/spending.js';
import { viewOf } from '../../../../src/rules/warpwar/view.js';
import { campaignWith, ratings, ship } from '../../support/state.js';
import { play, star, withPlans } from '../../support/turn.js';

// Orders as a player gives them, followed through the turn.

const give = (campaign, seat, order, input) => withPlans(campaign, seat, order(viewOf(campaign, seat), input).plans);
const sees = (side, hex) => ({ contacts: [{ hex, side, warpships: 1, systemships: 0, seen: 0 }] });

test('a ship that is only being built does not let its owner offer an alliance', () => {
  const visited = campaignWith({ ships: [ship('blue', 1, 303, 'PD1')], charts: { red: sees('blue', 303) } });
  const building = give(visited, 'red', orderBuild, { design: ratings('PD1'), warp: true, world: 303 });
  expect(() => give(building, 'red', orderAlly, { to: 'blue' })).toThrow('An alliance is made in a shared hex');
});

test('a ship that is being scrapped still does', () => {
  const met = campaignWith({
    seats: ['red', 'blue', 'green'],
    ships: [ship('red', 1, 303, 'PD1'), ship('blue', 1, 303, 'PD1')],
    charts: { red: sees('blue', 303), blue: sees('red', 303) },
  });
  const scrapping = give(met, 'red', orderScrap, { ship: 1 });
  const offered = give(give(scrapping, 'red', orderAlly, { to: 'blue' }), 'blue', orderAlly, { to: 'red' });
  expect(play(offered).campaign.alliances).toEqual([['red', 'blue']]);
});

test('under supply, a scrap at an ally’s other world fails for want of a home, and the ship is kept', () => {
  const before = campaignWith({
    seats: ['red', 'blue', 'green'],
    rules: { supply: true },
    alliances: [['red', 'blue']],
    worlds: [star(505, { owner: 'blue' })],
    ships: [ship('red', 1, 505, 'PD3')],
    charts: { red: { stars: [{ hex: 505, seen: 0, owned: true }] } },
  });
  const turn = play(give(before, 'red', orderScrap, { ship: 1 }));
  expect(turn.news('red', 'overtaken')).toEqual([
    { reason: 'W1 cannot be scrapped at 0505, which is not a home world of yours or an ally’s.' },
  ]);
  expect([turn.ship('red', 1).hex, turn.world(505).stock]).toEqual([505, 0]);
});

test('a repair costs build prices, and leaves a ship at the tech level that it was built with', () => {
  const before = campaignWith({
    empires: { red: { tech: 3 } },
    ships: [ship('red', 1, 303, 'PD5 B3 T1 M6', { now: 'PD3 B2 T1 M2', tech: 1 })],
  });
  const turn = play(give(before, 'red', orderRepair, { ship: 1 }));
  expect(turn.ship('red', 1)).toMatchObject({ tech: 1, now: ratings('PD5 B3 T1 M6') });
  expect(turn.world(303).stock).toBe(20 - (2 + 1 + 2) + 10);
});

test('a world that nobody has owned stores nothing, and its defence is never repaired', () => {
  const defence = ship('defence', 1, 505, 'PD9 B6 S3', { warp: false, now: 'PD4 B1 S0' });
  const turn = play(play(campaignWith({ worlds: [star(505)], ships: [defence] })).campaign);
  expect([turn.world(505).stock, turn.ship('defence', 1)]).toEqual([0, defence]);
});
