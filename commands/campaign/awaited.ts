import { roundsAwaiting } from '../../src/rules/warpwar/live.js';
import { stillPlaying } from '../../src/rules/warpwar/turn/victory.js';
import type { CampaignPlayer, StartedCampaign } from '../../src/table/campaign/record.js';

/** Who has still to finish the turn's orders. A player with nothing left counts as ready. */
export function awaited({ players, campaign }: StartedCampaign): CampaignPlayer[] {
  const playing = stillPlaying(campaign);
  return players.filter(({ seat, user, ready }) => user && !ready && playing.includes(seat));
}

/** Notes which rounds of live battles wait on each player. `newly` are those whose time starts now. */
export function withAsked(record: StartedCampaign, now: number): { record: StartedCampaign; newly: CampaignPlayer[] } {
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
