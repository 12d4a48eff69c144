import { planComputers } from '../../../src/rules/warpwar/computer/index.js';
import { newCampaign } from '../../../src/rules/warpwar/galaxy.js';
import { SEATS } from '../../../src/rules/warpwar/seats.js';
import { resolveTurn } from '../../../src/rules/warpwar/turn/resolve.js';
import { seeded } from '../../support/dice.js';
import { finish, RULES, streams } from './state.js';

// Campaigns of computer players, and an account of their BP that shares no code with the rules.

export function computersCampaign(seed, { seats = 2, hexes = 400, homes = 'spread', rules = {} } = {}) {
  const players = SEATS.slice(0, seats).map((seat) => ({ seat, computer: true }));
  return newCampaign({ hexes, homes, players, rules: { ...RULES, ...rules } }, seeded(seed));
}

/** Each turn until there is a verdict or `most` have been played. `before` holds the turn's plans. */
export function* turnsOf(start, seed, most) {
  let campaign = start;
  for (let played = 0; played < most && !campaign.verdict; played++) {
    const dice = streams(seed * 1000 + campaign.turn);
    const before = finish(planComputers(campaign, dice));
    const { campaign: after, reports } = finish(resolveTurn(before, dice));
    yield { before, after, reports };
    campaign = after;
  }
}

const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

function partsPrice({ pd, beams, screen, tubes, missiles, racks, launchTubes, fighters }) {
  return pd + total(beams) + screen + tubes + Math.ceil(missiles / 3) + racks + launchTubes + fighters;
}

function shipPrice(ratings, warp) {
  return partsPrice(ratings) + Math.max(0, ratings.beams.filter(Boolean).length - 1) + (warp ? 5 : 0);
}

/** What an order takes from the stocks. Scrapping takes less than nothing. */
function priceOf(order, fleet) {
  if (order.type === 'build') return shipPrice(order.design, order.warp);
  if (order.type === 'repair') return partsPrice(order.adds);
  if (order.type === 'research') return order.bp;
  if (order.type !== 'scrap') return 0;
  const { now, warp } = fleet.find(({ number }) => number === order.ship);
  return -Math.floor(shipPrice(now, warp) / 4);
}

function hexesApart(one, other) {
  const cube = (hex) => [Math.floor(hex / 100), (hex % 100) - Math.floor((Math.floor(hex / 100) + 1) / 2)];
  const [[q1, r1], [q2, r2]] = [cube(one), cube(other)];
  return (Math.abs(q1 - q2) + Math.abs(r1 - r2) + Math.abs(q1 + r1 - q2 - r2)) / 2;
}

/** The stars with at most three hexes of gaps between them and a home held, found by relaxing star to star. */
function inSupply({ worlds }, { seat, chart }) {
  const gaps = new Map(worlds.filter(({ home, owner }) => home && owner === seat).map(({ hex }) => [hex, 0]));
  const lines = new Set(chart.warplines.flatMap(([one, other]) => [`${one}-${other}`, `${other}-${one}`]));
  const queue = [...gaps.keys()];
  for (const from of queue) {
    for (const { hex } of worlds) {
      const gap = gaps.get(from) + (lines.has(`${from}-${hex}`) ? 0 : hexesApart(from, hex));
      if (gap >= (gaps.get(hex) ?? 4)) continue;
      gaps.set(hex, gap);
      queue.push(hex);
    }
  }
  return gaps;
}

/** What a player's worlds yield as the campaign's turn opens. */
export function incomeOf(campaign, empire) {
  const owned = campaign.worlds.filter(({ owner }) => owner === empire.seat);
  if (!campaign.rules.supply) return total(owned.map((world) => world.yield));
  const supplied = inSupply(campaign, empire);
  const garrisoned = (hex) =>
    campaign.ships.some((ship) => ship.owner === empire.seat && ship.hex === hex && !ship.warp && !ship.aboard);
  return total(owned.map(({ hex, home }) => (home ? 3 : Number(supplied.has(hex) && garrisoned(hex)))));
}

export function stocksOf({ worlds }) {
  return total(worlds.map(({ stock }) => stock));
}

/** Stocks before, with the yields and the scrap, less the works. */
export function stocksDue({ before, after }) {
  const works = before.empires.flatMap(({ seat, plans }) => {
    const fleet = before.ships.filter(({ owner }) => owner === seat);
    return plans.orders.map((order) => priceOf(order, fleet));
  });
  return stocksOf(before) + total(after.empires.map((empire) => incomeOf(after, empire))) - total(works);
}

/** All that a player has put into technology. Levels 1 to n cost 10 + 20 + … + 10n. */
export function investedBy({ tech, research }) {
  return 5 * tech * (tech + 1) + research;
}
