import { DEFAULT_STANDING } from '../../../src/rules/warpwar/plans.js';
import { campaignSchema, empireOf, withEmpire } from '../../../src/rules/warpwar/state.js';
import { resolveTurn } from '../../../src/rules/warpwar/turn/resolve.js';
import { forced } from '../../support/dice.js';
import { finish, streams } from './state.js';

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/**
 * Resolves a frozen campaign, with the players moving in `order` (by default that of their seats), and checks that the
 * result can be stored.
 */
export function play(before, order = before.empires.map(({ seat }) => seat)) {
  const left = before.empires.map(({ seat }) => seat);
  const faces = order.slice(0, -1).map((seat) => {
    const face = left.indexOf(seat) + 1;
    left.splice(face - 1, 1);
    return face;
  });
  const dice = (name) => (name ? streams(1)(name) : forced(...faces));
  const { campaign, reports } = finish(resolveTurn(frozen(before), dice));
  campaignSchema.parse(campaign);
  const report = (seat) => reports.find((each) => each.seat === seat);
  return {
    campaign,
    reports,
    report,
    /** One kind of a player's news, without its `seat` and `type`. */
    news: (seat, type) =>
      report(seat)
        .news.filter((item) => item.type === type)
        .map(({ seat: _, type: __, ...item }) => item),
    ship: (owner, number) => campaign.ships.find((ship) => ship.owner === owner && ship.number === number),
    world: (hex) => campaign.worlds.find((world) => world.hex === hex),
    empire: (seat) => empireOf(campaign, seat),
    chart: (seat) => empireOf(campaign, seat).chart,
  };
}

export function star(hex, more = {}) {
  return { hex, yield: 6, stock: 0, ...more };
}

export function course(ship, steps, stars = 'go-on') {
  return { ship, steps, stars };
}

/** Plans that hold these orders. */
export function orders(...given) {
  return { orders: given.map((order, place) => ({ id: place + 1, ...order })) };
}

/** Plans under which a scout does not flee, so that a live battle waits on its enemy. */
export const NO_RETREAT = { standing: { ...DEFAULT_STANDING, retreat: 100 } };

export function withPlans(campaign, seat, changes) {
  return withEmpire(campaign, seat, { plans: { ...empireOf(campaign, seat).plans, ...changes } });
}

/** Plays one round of a live battle at `hex`, with each seat's orders as `{ tag, tactic, … }`. */
export function playRound(campaign, hex, bySeat) {
  const round = campaign.midTurn.battles.find((battle) => battle.hex === hex).rounds.length + 1;
  let sealed = campaign;
  for (const [seat, given] of Object.entries(bySeat)) {
    const orders = given.map((order) => ({ drive: 0, screen: 0, beams: [], missiles: [], ...order }));
    sealed = withPlans(sealed, seat, { sealed: [{ hex, round, orders, done: 'round' }] });
  }
  return play(sealed);
}
