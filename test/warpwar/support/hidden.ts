import { planComputers } from '../../../src/rules/warpwar/computer/index.js';
import { newCampaign } from '../../../src/rules/warpwar/galaxy.js';
import { distance, hexesOf } from '../../../src/rules/warpwar/hex.js';
import { resolveTurn } from '../../../src/rules/warpwar/turn/resolve.js';
import { seeded } from '../../support/dice.js';
import { finish, RULES, ratings, ship, streams } from './state.js';

// Changes to what Red cannot know, written from the table of knowledge in the rules and not from the product's filter.

const OTHERS = ['blue', 'green', 'gold'];

/** A campaign that computers have played for some turns, now in people's hands. Only Red has orders for the next. */
export function midGame(seed, turns, rules) {
  const players = ['red', ...OTHERS].map((seat) => ({ seat, computer: true }));
  let campaign = newCampaign({ hexes: 900, homes: 'spread', players, rules: { ...RULES, ...rules } }, seeded(seed));
  for (let turn = 0; turn < turns; turn++) {
    const dice = streams(seed + turn);
    campaign = finish(resolveTurn(finish(planComputers(campaign, dice)), dice)).campaign;
  }
  const planned = finish(planComputers(campaign, streams(seed))).empires[0];
  const idle = campaign.empires.slice(1).map((empire) => ({ ...empire, plans: { ...empire.plans, courses: [] } }));
  const empires = [planned, ...idle].map((empire) => ({ ...empire, computer: false }));
  return { ...campaign, empires };
}

/** Every hex that Red holds, or could enter or fall back to in the turn ahead, and those from which others could. */
export function withinReach({ grid, worlds, ships, empires }) {
  const held = [...worlds, ...ships].filter(({ owner }) => owner === 'red').map(({ hex }) => hex);
  const steps = empires[0].plans.courses.flatMap((course) => course.steps.filter(Number.isInteger));
  const places = [...new Set([...held, ...steps])];
  return new Set(hexesOf(grid).filter((hex) => places.some((place) => distance(place, hex) <= 2)));
}

function addShip(campaign, owner, hex, design) {
  const { plans } = campaign.empires.find(({ seat }) => seat === owner);
  campaign.ships.unshift(ship(owner, plans.nextShip++, hex, design));
}

/** Each changes a copy in place. `far` says whether a hex may be touched, and `pick` chooses from a list. */
export const CHANGES = {
  'yields and stocks': ({ worlds }, { far }) => {
    for (const world of worlds.filter(({ hex }) => far(hex)))
      Object.assign(world, { yield: 11, stock: world.stock + 7 });
  },
  'who owns a world': ({ worlds }, { far, pick }) => {
    for (const world of worlds.filter(({ hex, home }) => far(hex) && !home)) world.owner = pick([...OTHERS, undefined]);
  },
  'where the stars are': (campaign, { far, pick, unseen }) => {
    const gone = campaign.worlds.filter(({ hex, home }) => unseen(hex) && !home && pick([true, false]));
    const kept = (hex) => gone.every((world) => world.hex !== hex);
    const lines = campaign.warplines.filter((ends) => !ends.every(far));
    const lonely = gone.filter(({ hex }) => lines.every((ends) => !ends.includes(hex)));
    campaign.worlds = campaign.worlds.filter((world) => !lonely.includes(world));
    campaign.warplines = campaign.warplines.filter((ends) => lines.includes(ends) || ends.every(kept));
    campaign.ships = campaign.ships.filter(({ hex, owner }) => owner !== 'defence' || kept(hex));
  },
  'the warplines': (campaign, { unseen }) => {
    campaign.warplines = campaign.warplines.filter((ends) => !ends.every(unseen));
  },
  "others' designs": ({ ships }, { far }) => {
    for (const each of ships.filter(({ hex, owner }) => owner !== 'red' && far(hex)))
      each.now = each.built = { ...ratings('PD9 B9 S9'), racks: each.built.racks };
  },
  "others' names": ({ ships }) => {
    for (const each of ships.filter(({ owner }) => owner !== 'red')) each.name = `Secret ${each.number}`;
  },
  'more ships': (campaign, { pick, hexes }) => {
    for (const owner of OTHERS) addShip(campaign, owner, pick(hexes), 'PD4 B2');
  },
  'fewer ships': (campaign, { far }) => {
    campaign.ships = campaign.ships.filter(({ hex, owner }) => owner === 'red' || !far(hex));
  },
  'a battle elsewhere': (campaign, { pick, hexes }) => {
    const hex = pick(hexes);
    for (const owner of ['blue', 'green']) addShip(campaign, owner, hex, 'PD6 B3 S1');
  },
  "others' research and charts": ({ empires }) => {
    for (const empire of empires.slice(1)) {
      empire.research += 3;
      empire.chart.explored = empire.chart.explored.replaceAll('0', '1');
      empire.plans.nextShip += 40;
    }
  },
};

/** These cannot be known until Red meets them, which it may do in the turn ahead. */
export const CHANGES_BEFORE_THE_TURN = {
  "others' tech": ({ empires }) => {
    for (const empire of empires.slice(1)) empire.tech += 2;
  },
  'who shares a chart': ({ empires }) => {
    for (const { seat, plans } of empires.slice(1)) plans.chartsFor = ['red', ...OTHERS].filter((to) => to !== seat);
  },
  'who holds which home': ({ worlds }, { far }) => {
    const homes = worlds.filter(({ hex, home }) => home && far(hex));
    const owners = homes.map(({ owner }) => owner);
    for (const world of homes) world.owner = owners.pop();
  },
  "others' alliances": (campaign) => campaign.alliances.push(['blue', 'green']),
};

/** A copy with the named changes. With `throughTurn`, they stay out of reach of the turn ahead too. */
export function changed(campaign, names, seed, throughTurn) {
  const copy = JSON.parse(JSON.stringify(campaign));
  const held = new Set([...copy.worlds, ...copy.ships].filter(({ owner }) => owner === 'red').map(({ hex }) => hex));
  const near = throughTurn ? withinReach(copy) : held;
  const far = (hex) => !near.has(hex);
  const all = hexesOf(copy.grid);
  const explored = new Set(all.filter((_, place) => copy.empires[0].chart.explored[place] === '1'));
  const dice = seeded(seed);
  const tools = {
    far,
    unseen: (hex) => far(hex) && !explored.has(hex),
    hexes: all.filter(far),
    pick: (items) => items[dice.roll(items.length) - 1],
  };
  for (const name of names) ({ ...CHANGES, ...CHANGES_BEFORE_THE_TURN })[name](copy, tools);
  return copy;
}
