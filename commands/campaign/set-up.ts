import type { Game } from '../../src/rules/game.js';
import { setting } from '../../src/rules/settings.js';
import { FEWEST_HEXES } from '../../src/rules/warpwar/galaxy.js';
import { FEWEST_PLAYERS, SEATS } from '../../src/rules/warpwar/seats.js';
import type { CampaignRules } from '../../src/rules/warpwar/settings.js';
import type { CampaignRecord } from '../../src/table/campaign/record.js';

type SetUp = CampaignRecord['setUp'];

const HEXES_A_PLAYER = 100;

export function hexesFor({ hexes }: SetUp, players: number): number {
  return hexes ?? Math.max(FEWEST_HEXES, HEXES_A_PLAYER * players);
}

export function rulesFor({ battles, lastTurn }: SetUp, { settings }: Game): CampaignRules {
  return {
    battles,
    lastTurn,
    lastReport: setting(settings, 'warpwar.last-report'),
    fighters: setting(settings, 'warpwar.fighters'),
    extraBeams: setting(settings, 'warpwar.extra-beams'),
    staggeredTech: setting(settings, 'warpwar.staggered-tech'),
    supply: setting(settings, 'warpwar.supply'),
  };
}

export function computersWanted({ setUp, players }: CampaignRecord): number {
  return Math.max(0, (setUp.seats ?? FEWEST_PLAYERS) - players.length);
}

/** Gives the first free colour to a user, or without one to the computer. */
export function withNewPlayer(record: CampaignRecord, user?: string): CampaignRecord {
  const free = SEATS.find((seat) => record.players.every((player) => player.seat !== seat));
  if (!free) throw new Error('every seat is taken');
  const players = [...record.players, { seat: free, user, ready: false, quiet: false, rollback: false }];
  return { ...record, players: players.toSorted((a, b) => SEATS.indexOf(a.seat) - SEATS.indexOf(b.seat)) };
}
