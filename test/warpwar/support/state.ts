import { hexesOf } from '../../../src/rules/warpwar/hex.js';
import { NO_PLANS } from '../../../src/rules/warpwar/plans.js';
import { NO_RATINGS } from '../../../src/rules/warpwar/ship.js';
import { campaignSchema } from '../../../src/rules/warpwar/state.js';
import { seeded } from '../../support/dice.js';

// Small campaigns laid out by hand.

export const RULES = {
  battles: 'auto',
  lastReport: true,
  fighters: 'off',
  extraBeams: false,
  staggeredTech: false,
  supply: false,
};

const LETTERS = { PD: 'pd', S: 'screen', T: 'tubes', M: 'missiles', SR: 'racks', L: 'launchTubes', F: 'fighters' };

/** `PD5 B3 S2` as ratings, read without the product's parser. */
export function ratings(design) {
  const parts = [...design.matchAll(/([A-Z]+)(\d+)/g)].map(([, letters, size]) => [letters, Number(size)]);
  return {
    ...NO_RATINGS,
    ...Object.fromEntries(parts.filter(([part]) => part !== 'B').map(([part, size]) => [LETTERS[part], size])),
    beams: parts.filter(([part]) => part === 'B').map(([, size]) => size),
  };
}

/** A warpship, unless `more` says `warp: false`. `more.now` is a design too. */
export function ship(owner, number, hex, design, { now = design, ...more } = {}) {
  const name = `${more.warp === false ? 'S' : 'W'}${number}`;
  return { owner, number, name, warp: true, tech: 0, built: ratings(design), now: ratings(now), hex, ...more };
}

export const HOMES = { red: 303, blue: 1818, green: 318, gold: 1803 };

/**
 * A 20 × 20 campaign in which each of `seats` has its home from `HOMES` with 20 BP, and knows nothing else. `worlds`
 * are added to the homes. `empires`, `plans` and `charts` hold changes by seat.
 */
export function campaignWith({
  seats = ['red', 'blue'],
  worlds = [],
  ships = [],
  rules = {},
  empires = {},
  plans = {},
  charts = {},
  ...rest
} = {}) {
  const grid = { columns: 20, rows: 20 };
  const empireOf = (seat) => ({
    seat,
    computer: false,
    tech: 0,
    research: 0,
    taught: 0,
    looted: false,
    chart: {
      explored: hexesOf(grid)
        .map((hex) => Number(hex === HOMES[seat]))
        .join(''),
      stars: [{ hex: HOMES[seat], seen: 0, owned: true, warplines: 0, defended: false, yield: 10, home: true }],
      warplines: [],
      contacts: [],
      ...charts[seat],
    },
    plans: {
      ...NO_PLANS,
      nextShip: 1 + Math.max(0, ...ships.filter(({ owner }) => owner === seat).map(({ number }) => number)),
      ...plans[seat],
    },
    ...empires[seat],
  });
  return campaignSchema.parse({
    rules: { ...RULES, ...rules },
    grid,
    turn: 1,
    worlds: [...seats.map((seat) => ({ hex: HOMES[seat], yield: 10, stock: 20, owner: seat, home: seat })), ...worlds],
    warplines: [],
    ships,
    empires: seats.map(empireOf),
    alliances: [],
    ...rest,
  });
}

/** Seeded dice for a turn, with a stream for each name. */
export function streams(seed) {
  return (name = '') =>
    seeded([...name].reduce((hash, letter) => Math.imul(hash, 31) + letter.charCodeAt(0), seed) | 0);
}

/** Runs a rule's `Work` to its end. */
export function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
