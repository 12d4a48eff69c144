import { type Dice, rollMany, sum } from '../dice/dice.js';
import { Refusal } from '../refusal.js';
import type { Warpline } from './chart.js';
import { rollDefences } from './defences.js';
import { byHex, distance, type Grid, type Hex, hexesOf, neighbours } from './hex.js';
import { type HomeLayout, homeHexes } from './homes.js';
import { NO_PLANS } from './plans.js';
import { FEWEST_PLAYERS, SEATS, type Seat } from './seats.js';
import type { CampaignRules } from './settings.js';
import type { Campaign, Empire, World } from './state.js';

export const FEWEST_HEXES = 400;
export const MOST_HEXES = 4000;

const STAR_ONE_IN = 12;
const WARPLINE_ONE_IN = 4;
const NEAREST = 4;
const MOST_WARPLINES = 4;
const STARTING_BP = 20;
const HOME_YIELD = 10;
const SUPPLY_YIELD = { home: 3, other: 1 };
/** More than any hex's number, so that a distance and a hex sort as one figure. */
const HEX_SPAN = 10_000;

export interface Founding {
  hexes: number;
  homes: HomeLayout;
  players: readonly { seat: Seat; computer: boolean }[];
  rules: CampaignRules;
}

/** The near-square grid closest to that many hexes. */
export function gridFor(hexes: number): Grid {
  const columns = Math.round(Math.sqrt(hexes));
  return { columns, rows: Math.round(hexes / columns) };
}

function shuffled<Item>(items: readonly Item[], dice: Dice): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(dice.roll(left.length) - 1, 1));
}

/** The stars besides the homes, which are placed first. */
function rollStars(grid: Grid, homes: readonly Hex[], dice: Dice): Hex[] {
  const crowded = new Set(homes.flatMap((home) => [home, ...neighbours(grid, home)]));
  const stars: Hex[] = [];
  for (const hex of hexesOf(grid)) {
    if (crowded.has(hex) || dice.roll(STAR_ONE_IN) !== 1) continue;
    stars.push(hex);
    for (const next of neighbours(grid, hex)) crowded.add(next);
  }
  return stars;
}

function nearestTo(star: Hex, stars: readonly Hex[]): Hex[] {
  const ranked = new Int32Array(stars.map((other) => distance(star, other) * HEX_SPAN + other)).sort();
  return [...ranked.subarray(1, NEAREST + 1)].map((rank) => rank % HEX_SPAN);
}

function rollWarplines(stars: readonly Hex[], dice: Dice): Warpline[] {
  const pairs = stars.flatMap((star) =>
    nearestTo(star, stars).map((other) => Math.min(star, other) * HEX_SPAN + Math.max(star, other)),
  );
  const warplines: Warpline[] = [];
  for (const pair of new Int32Array(new Set(pairs)).sort()) {
    const ends: Warpline = [Math.floor(pair / HEX_SPAN), pair % HEX_SPAN];
    if (dice.roll(WARPLINE_ONE_IN) !== 1) continue;
    if (ends.every((end) => warplinesAt(warplines, end) < MOST_WARPLINES)) warplines.push(ends);
  }
  return warplines;
}

function warplinesAt(warplines: readonly Warpline[], hex: Hex): number {
  return warplines.filter(([from, to]) => from === hex || to === hex).length;
}

function newEmpire(player: Founding['players'][number], home: World, grid: Grid, warplines: number): Empire {
  const explored = hexesOf(grid).map((hex) => (hex === home.hex ? '1' : '0'));
  const star = { hex: home.hex, seen: 0, owned: true, warplines, defended: false, yield: home.yield, home: true };
  const chart = { explored: explored.join(''), stars: [star], warplines: [], contacts: [] };
  const { seat, computer } = player;
  return { seat, computer, tech: 0, research: 0, taught: 0, looted: false, chart, plans: NO_PLANS };
}

function checkFounding({ hexes, players }: Founding): void {
  if (!(hexes >= FEWEST_HEXES && hexes <= MOST_HEXES))
    throw new Refusal(`A galaxy cannot have ${hexes} hexes.`, `Give ${FEWEST_HEXES} to ${MOST_HEXES}.`);
  if (players.length < FEWEST_PLAYERS || players.length > SEATS.length)
    throw new Refusal(
      `A campaign takes ${FEWEST_PLAYERS} to ${SEATS.length} players, and this one has ${players.length}.`,
      'Change who is playing, then start it.',
    );
}

export function newCampaign(founding: Founding, dice: Dice): Campaign {
  checkFounding(founding);
  const { players, rules } = founding;
  const grid = gridFor(founding.hexes);
  const sites = shuffled(homeHexes(grid, founding.homes, players.length), dice);
  const homeYield = rules.supply ? SUPPLY_YIELD.home : HOME_YIELD;
  const seated = players.map((player, at) => ({
    player,
    home: { hex: sites[at] as Hex, yield: homeYield, stock: STARTING_BP, owner: player.seat, home: player.seat },
  }));
  const others = rollStars(grid, sites, dice).map((hex) => ({
    hex,
    yield: rules.supply ? SUPPLY_YIELD.other : sum(rollMany(dice, 2, 6)) - 1,
    stock: 0,
  }));
  const worlds = [...seated.map(({ home }) => home), ...others].sort(byHex);
  const stars = worlds.map(({ hex }) => hex);
  const warplines = rollWarplines(stars, dice);
  const empires = seated.map(({ player, home }) => newEmpire(player, home, grid, warplinesAt(warplines, home.hex)));
  return { rules, grid, turn: 1, worlds, warplines, ships: rollDefences(others, dice), empires, alliances: [] };
}
