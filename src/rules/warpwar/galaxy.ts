import { Refusal } from '../core/refusal.js';
import { type Dice, rollMany, sum } from '../dice/dice.js';
import type { Warpline } from './chart.js';
import { byHex, distance, type Grid, type Hex, hexesOf, neighbours } from './hex.js';
import { type HomeLayout, rollHomes } from './homes.js';
import { NO_PLANS } from './plans.js';
import { DEFENCE, FEWEST_PLAYERS, SEATS, type Seat } from './seats.js';
import type { CampaignRules } from './settings.js';
import { type CampaignShip, MISSILES_PER_BP, NO_RATINGS, type Ratings } from './ship.js';
import type { Campaign, Empire, World } from './state.js';

const DEFENDED_ONE_IN = 6;
const BP_PER_YIELD = 3;

/** Shares of the price, in twelfths. The drive gets what is left, which is enough to power the beam and screen. */
const DESIGNS = [
  { beam: 4, screen: 2, tubes: 0, missiles: 0 },
  { beam: 3, screen: 3, tubes: 0, missiles: 0 },
  { beam: 2, screen: 2, tubes: 1, missiles: 2 },
] as const;

/** Every design has a beam, since a defence's missiles are never replaced. */
function designFor(bp: number, dice: Dice): Ratings {
  const shares = DESIGNS[dice.roll(DESIGNS.length) - 1] ?? DESIGNS[0];
  const part = (share: number): number => Math.floor((bp * share) / 12);
  const [beam, screen, tubes] = [Math.max(1, part(shares.beam)), part(shares.screen), part(shares.tubes)];
  const magazine = tubes > 0 ? part(shares.missiles) : 0;
  const pd = bp - beam - screen - tubes - magazine;
  return { ...NO_RATINGS, pd, beams: [beam], screen, tubes, missiles: magazine * MISSILES_PER_BP };
}

function rollDefences(worlds: readonly World[], dice: Dice): CampaignShip[] {
  return worlds
    .filter(() => dice.roll(DEFENDED_ONE_IN) === 1)
    .map((world, index) => {
      const built = designFor(world.yield * BP_PER_YIELD, dice);
      const name = 'Home defence';
      return { owner: DEFENCE, number: index + 1, name, warp: false, tech: 0, built, now: built, hex: world.hex };
    });
}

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

interface CampaignSetUp {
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

function newEmpire(player: CampaignSetUp['players'][number], home: World, grid: Grid, warplines: number): Empire {
  const explored = hexesOf(grid).map((hex) => (hex === home.hex ? '1' : '0'));
  const star = { hex: home.hex, seen: 0, owned: true, warplines, defended: false, yield: home.yield, home: true };
  const chart = { explored: explored.join(''), stars: [star], warplines: [], contacts: [] };
  const { seat, computer } = player;
  return { seat, computer, tech: 0, research: 0, taught: 0, looted: false, chart, plans: NO_PLANS };
}

function checkSetUp({ hexes, players }: CampaignSetUp): void {
  if (!(hexes >= FEWEST_HEXES && hexes <= MOST_HEXES))
    throw new Refusal(`A galaxy cannot have ${hexes} hexes.`, `Give ${FEWEST_HEXES} to ${MOST_HEXES}.`);
  if (players.length < FEWEST_PLAYERS || players.length > SEATS.length)
    throw new Refusal(
      `A campaign takes ${FEWEST_PLAYERS} to ${SEATS.length} players, and this one has ${players.length}.`,
      'Change who is playing, then start it.',
    );
}

export function newCampaign(campaignSetUp: CampaignSetUp, dice: Dice): Campaign {
  checkSetUp(campaignSetUp);
  const { players, rules } = campaignSetUp;
  const grid = gridFor(campaignSetUp.hexes);
  const sites = shuffled(rollHomes(grid, campaignSetUp.homes, players.length, dice), dice);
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
