import { Refusal } from '../rules/core/refusal.js';
import { roundsAwaiting } from '../rules/warpwar/battle/fight.js';
import { FEWEST_PLAYERS, SEATS } from '../rules/warpwar/seats.js';
import type { Campaign } from '../rules/warpwar/state.js';
import { stillPlaying } from '../rules/warpwar/turn/possession.js';
import { sideName } from '../wording/warpwar/names.js';
import { type CampaignPlayer, type CampaignRecord, type StartedCampaign, withPlayer } from './record.js';

/** Who has still to finish the turn's orders. A player with nothing left counts as ready. */
export function awaited({ players, campaign }: StartedCampaign): CampaignPlayer[] {
  const playing = stillPlaying(campaign);
  return players.filter(({ seat, user, ready }) => user && !ready && playing.includes(seat));
}

/** Notes which rounds of live battles wait on each player. `newly` are those whose time starts now. */
export function noteAwaited(
  record: StartedCampaign,
  now: number,
): { record: StartedCampaign; newly: CampaignPlayer[] } {
  const newly: CampaignPlayer[] = [];
  const players = record.players.map((player) => {
    const rounds = roundsAwaiting(record.campaign, player.seat).map(({ hex, round }) => `${hex}.${round}`);
    if (rounds.length === 0) return { ...player, asked: undefined };
    if (rounds.every((round) => player.asked?.rounds.includes(round))) return player;
    const asked = { ...player, asked: { rounds, at: now } };
    newly.push(asked);
    return asked;
  });
  return { record: { ...record, players }, newly };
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

/** The computer plays each seat that has no user. */
export function withComputers(campaign: Campaign, players: readonly CampaignPlayer[]): Campaign {
  const taken = players.flatMap(({ seat, user }) => (user ? seat : []));
  return { ...campaign, empires: campaign.empires.map((each) => ({ ...each, computer: !taken.includes(each.seat) })) };
}

export function reassignSeat(was: StartedCampaign, seated: CampaignPlayer, user: string | undefined): StartedCampaign {
  const { seat, user: leaver } = seated;
  const record = withPlayer(was, seated, { user, ready: false, quiet: false, rollback: false, asked: undefined });
  const former = [...was.former.filter((each) => each.user !== leaver), ...(leaver ? [{ user: leaver, seat }] : [])];
  return { ...record, former, campaign: withComputers(record.campaign, record.players) };
}

export function requireEligible(record: CampaignRecord, { seat }: CampaignPlayer, newcomer: string): void {
  const held =
    findPlayer(record, newcomer) ?? record.former.find((each) => each.user === newcomer && each.seat !== seat);
  if (held)
    throw new Refusal(`That user has seen ${sideName(held.seat)}'s secrets.`, 'Name someone who has not played.');
  if (record.referee === newcomer)
    throw new Refusal('The referee has seen the whole galaxy.', 'Name someone who has not.');
}

export function findPlayer({ players }: CampaignRecord, user: string): CampaignPlayer | undefined {
  return players.find((each) => each.user === user);
}
