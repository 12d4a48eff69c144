import { expect, test } from 'vitest';
import { roundsAwaiting } from '../../../../src/rules/warpwar/battle/fight.js';
import { awaiting, seal, writeOrders } from '../../../../src/rules/warpwar/battle/seal.js';
import { campaignSchema, withEmpire } from '../../../../src/rules/warpwar/state.js';
import { resolveTurn } from '../../../../src/rules/warpwar/turn/resolve.js';
import { viewOf } from '../../../../src/rules/warpwar/view.js';
import { seeded } from '../../../support/dice.js';
import { randomOrders } from '../../support/orders.js';
import { randomPlans } from '../../support/players.js';
import { campaignWith, finish, ship, streams } from '../../support/state.js';
import { star } from '../../support/turn.js';

const CAMPAIGNS = 12;
const TURNS = 20;
const HOMES = { red: 303, blue: 707, green: 307, gold: 703 };
const SEATS = Object.keys(HOMES);

const total = (numbers) => numbers.reduce((all, each) => all + each, 0);
const stored = (campaign) => campaignSchema.parse(JSON.parse(JSON.stringify(campaign)));

/** Four players within a few hexes of each other, under a random choice of options. */
function crowded(dice) {
  const coin = () => dice.roll(2) === 1;
  const chartOf = (hex) => ({ stars: [{ hex, seen: 0, owned: true }] });
  const campaign = campaignWith({
    seats: SEATS,
    rules: {
      battles: coin() ? 'live' : 'auto',
      fighters: ['off', 'tubes', 'systemship'][dice.roll(3) - 1],
      lastReport: coin(),
      extraBeams: coin(),
      staggeredTech: coin(),
      supply: dice.roll(4) === 1,
    },
    ships: [ship('defence', 1, 505, 'PD3 B2 S1', { warp: false })],
    warplines: [
      [303, 505],
      [505, 707],
    ],
    alliances: [['red', 'green']],
    charts: Object.fromEntries(SEATS.map((seat) => [seat, chartOf(HOMES[seat])])),
  });
  const homes = SEATS.map((seat) => star(HOMES[seat], { yield: 10, stock: 40, owner: seat, home: seat }));
  return { ...campaign, worlds: [...homes, ...[305, 503, 505, 507, 705].map((hex) => star(hex))] };
}

function sealRounds(campaign, dice) {
  const asked = SEATS.filter((seat) => awaiting(viewOf(campaign, seat)).length > 0);
  expect(asked).toEqual(SEATS.filter((seat) => roundsAwaiting(campaign, seat).length > 0));
  expect(asked).not.toEqual([]);
  let sealed = campaign;
  for (const seat of asked) {
    const view = viewOf(campaign, seat);
    for (const battle of awaiting(view)) {
      const written = randomOrders(battle, view.rules, dice).filter(() => dice.roll(4) > 1);
      view.plans = writeOrders(view, battle, written);
      view.plans = seal(view, battle, dice.roll(6) === 1 ? 'battle' : 'round');
    }
    sealed = withEmpire(sealed, seat, { plans: view.plans });
  }
  return sealed;
}

function playTurn(campaign, dice, seed) {
  let planned = campaign;
  for (const seat of SEATS)
    planned = withEmpire(planned, seat, { plans: randomPlans(viewOf(campaign, seat), dice, 10) });
  let turn = finish(resolveTurn(stored(planned), streams(seed)));
  while (!turn.reports) turn = finish(resolveTurn(stored(sealRounds(turn.campaign, dice)), streams(seed)));
  return { after: stored(turn.campaign), news: turn.reports.flatMap((report) => report.news) };
}

function faultsOfShips({ ships, worlds }) {
  const points = ({ beams, ...rest }) => [...beams, ...Object.values(rest)];
  return ships.flatMap(({ owner, number, hex, warp, aboard, built, now }) => {
    const fleet = ships.filter((each) => each.owner === owner);
    const carrier = fleet.find((each) => each.number === aboard);
    return [
      fleet.filter((each) => each.number === number).length > 1 && 'two ships share a number',
      fleet.filter((each) => each.aboard === number).length > now.racks && 'too much cargo',
      aboard !== undefined && carrier?.hex !== hex && 'cargo is not with its carrier',
      !warp && !carrier && !worlds.some((world) => world.hex === hex) && 'a systemship is adrift',
      points(now).some((rating, place) => rating > points(built)[place]) && 'a rating is above its design',
    ].filter(Boolean);
  });
}

function checkBooks(before, after, news, label) {
  const of = (...types) => news.filter(({ type }) => types.includes(type));
  const bp = (...types) => total(of(...types).map((item) => item.bp));
  const rise = (count) => count(after) - count(before);
  const stocks = ({ worlds }) => total(worlds.map(({ stock }) => stock));
  expect(rise(stocks), label).toBe(bp('income', 'scrapped') - bp('built', 'repaired', 'researched'));
  const fleets = ({ ships }) => ships.filter(({ owner }) => owner !== 'defence').length;
  expect(rise(fleets), label).toBe(of('built').length - of('scrapped', 'destroyed', 'vanished').length);
  for (const [place, { seat, tech, research, taught }] of after.empires.entries()) {
    const was = before.empires[place];
    const gained = of('researched', 'world-taken').map((item) => (item.seat === seat ? (item.bp ?? item.techBp) : 0));
    const price = tech > was.tech && tech > taught ? 10 * tech : 0;
    expect([0, 1], label).toContain(tech - was.tech);
    expect(research, label).toBe(was.research + total(gained) - price);
  }
}

test('random orders never stick a turn, misplace a ship, or make or lose a BP', { timeout: 60_000 }, () => {
  const seen = new Set();
  for (let seed = 1; seed <= CAMPAIGNS; seed++) {
    const dice = seeded(seed);
    let campaign = crowded(dice);
    while (campaign.turn <= TURNS && !campaign.verdict) {
      const label = `seed ${seed}, turn ${campaign.turn}`;
      const { after, news } = playTurn(campaign, dice, seed * 100 + campaign.turn);
      expect(faultsOfShips(after), label).toEqual([]);
      checkBooks(campaign, after, news, label);
      expect(JSON.stringify(news), label).not.toContain('shared no hex');
      for (const { type } of news) seen.add(type);
      campaign = after;
    }
  }
  const kinds = 'allied alliance-broken received loaded unloaded fell-back destroyed repaired world-lost tech';
  expect([...seen]).toEqual(expect.arrayContaining(kinds.split(' ')));
});
