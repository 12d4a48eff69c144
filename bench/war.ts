import type { StartedCampaign } from '../src/campaign/record.js';
import { rulesFor } from '../src/campaign/start.js';
import { DiceStream } from '../src/fairness/dice-stream.js';
import { NEW_GAME } from '../src/rules/core/schema.js';
import { parseDesign } from '../src/rules/warpwar/design.js';
import { newCampaign } from '../src/rules/warpwar/galaxy.js';
import { hexesOf } from '../src/rules/warpwar/hex.js';
import { SEATS, type Seat } from '../src/rules/warpwar/seats.js';
import { type CampaignShip, defaultName } from '../src/rules/warpwar/ship.js';
import type { Campaign, World } from '../src/rules/warpwar/state.js';
import { FORMAT_VERSION } from '../src/store/format.js';

const SET_UP = { homes: 'spread', battles: 'auto' } as const;
const RULES = rulesFor(SET_UP, NEW_GAME);
const TURN = 20;
const STOCK = 20;
/** What is put at one world: two warships, a scout and a guard. */
const SQUADRON = [
  { design: 'PD9 B5 S3', warp: true },
  { design: 'PD8 B4 S2 T2 M6', warp: true },
  { design: 'PD7', warp: true },
  { design: 'PD6 B4 S2', warp: false },
];

function squadrons(worlds: readonly (World & { owner: Seat })[], count: number): CampaignShip[] {
  const places = Array.from({ length: count / SQUADRON.length }, (_, at) => worlds[at % worlds.length] ?? []).flat();
  return places.flatMap(({ hex, owner }, at) =>
    SQUADRON.map(({ design, warp }, rank) => {
      const [number, built] = [at * SQUADRON.length + rank + 1, parseDesign(design, RULES, warp)];
      return { owner, number, name: defaultName(warp, number), warp, tech: 2, built, now: built, hex };
    }),
  );
}

/**
 * Eight computer players in mid-war. The stars are dealt out in turn, so that there is a front everywhere and the fighting
 * grows with the map. Each player knows every star and half of the hexes, and has not seen an enemy ship.
 */
function warOf(hexes: number, ships: number, secret: string): Campaign {
  const players = SEATS.map((seat) => ({ seat, computer: true }));
  const galaxy = newCampaign({ hexes, homes: SET_UP.homes, players, rules: RULES }, new DiceStream(secret, 'galaxy'));
  const worlds = galaxy.worlds.map((world, at) => ({
    ...world,
    owner: world.owner ?? (SEATS[at % SEATS.length] as Seat),
    stock: STOCK,
  }));
  const stars = worlds.map(({ hex }) => ({ hex, seen: TURN - 1, owned: true }));
  const known = new Set(stars.map(({ hex }) => hex));
  const explored = hexesOf(galaxy.grid).map((hex) => Number(known.has(hex) || hex % 2 === 0));
  const chart = { explored: explored.join(''), stars, warplines: galaxy.warplines, contacts: [] };
  const empires = galaxy.empires.map((empire) => ({
    ...empire,
    tech: 2,
    chart,
    plans: { ...empire.plans, nextShip: ships + 1 },
  }));
  return { ...galaxy, turn: TURN, worlds, ships: squadrons(worlds, ships), empires };
}

/** The same `seed` gives the same galaxy and the same dice. */
export function recordOfWar(hexes: number, ships: number, seed: number): StartedCampaign {
  const secret = String(seed).padStart(64, '0');
  return {
    version: FORMAT_VERSION,
    id: '100000000000',
    secret,
    setUp: SET_UP,
    players: SEATS.map((seat) => ({ seat, ready: false, quiet: false, rollback: false })),
    former: [],
    clock: { since: 0, warned: false, idle: 0 },
    attempt: 1,
    recent: [],
    campaign: warOf(hexes, ships, secret),
  };
}
