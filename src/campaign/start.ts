import type { Context } from '../command/action.js';
import { runYielding } from '../command/run-yielding.js';
import { DiceStream, newSecret } from '../fairness/dice-stream.js';
import type { Game } from '../rules/core/game.js';
import { Refusal } from '../rules/core/refusal.js';
import { FEWEST_HEXES, newCampaign } from '../rules/warpwar/galaxy.js';
import { FEWEST_PLAYERS, SEATS } from '../rules/warpwar/seats.js';
import { type CampaignRules, warpwarSetting } from '../rules/warpwar/settings.js';
import { FORMAT_VERSION } from '../store/format.js';
import { counted } from '../wording/shared/text.js';
import { withNewPlayer } from './players.js';
import { type CampaignRecord, withClock } from './record.js';
import { buildReports, type TurnResult } from './turn.js';

type SetUp = CampaignRecord['setUp'];

const HEXES_A_PLAYER = 100;

export function hexesFor({ hexes }: SetUp, players: number): number {
  return hexes ?? Math.max(FEWEST_HEXES, HEXES_A_PLAYER * players);
}

export function rulesFor({ battles, lastTurn }: SetUp, { settings }: Game): CampaignRules {
  return {
    battles,
    lastTurn,
    lastReport: warpwarSetting(settings, 'warpwar.last-report'),
    fighters: warpwarSetting(settings, 'warpwar.fighters'),
    extraBeams: warpwarSetting(settings, 'warpwar.extra-beams'),
    staggeredTech: warpwarSetting(settings, 'warpwar.staggered-tech'),
    supply: warpwarSetting(settings, 'warpwar.supply'),
    siegeOdds: warpwarSetting(settings, 'warpwar.siege') ? warpwarSetting(settings, 'warpwar.siege-odds') : undefined,
  };
}

const GALAXY_DICE = 'galaxy';

function requirePlayerCount(people: number, computers: number): void {
  const [fewest, most] = [Math.max(0, FEWEST_PLAYERS - people), SEATS.length - people];
  if (computers >= fewest && computers <= most) return;
  throw new Refusal(
    `A campaign takes ${FEWEST_PLAYERS} to ${SEATS.length} players, and that makes ${people + computers}.`,
    `With ${counted(people, 'person', 'people')} playing, give computers from ${fewest} to ${most}.`,
  );
}

/** Its creator takes the first seat, or is its `referee`. `allowed` is the milliseconds for each turn. */
export function newLobby(
  setUp: SetUp,
  allowed: number | undefined,
  referee: boolean,
  context: Context,
): CampaignRecord {
  const empty: CampaignRecord = {
    version: FORMAT_VERSION,
    id: context.newId(),
    secret: newSecret(),
    setUp,
    creator: context.player.id,
    referee: referee ? context.player.id : undefined,
    players: [],
    former: [],
    clock: { allowed, since: context.now, warned: false, idle: 0 },
    attempt: 1,
  };
  return referee ? empty : withNewPlayer(empty, context.player.id);
}

/** Seats the computer players, rolls the galaxy and writes the opening reports. */
export async function startCampaign(
  was: CampaignRecord,
  computers: number,
  { game, now, player }: Context,
): Promise<TurnResult['campaign']> {
  if (was.campaign) throw new Refusal('The campaign has started already.', '/campaign status shows its turn.');
  requirePlayerCount(was.players.length, computers);
  let lobby = was;
  for (let count = 0; count < computers; count++) lobby = withNewPlayer(lobby);
  const { setUp, secret } = lobby;
  const dice = new DiceStream(secret, GALAXY_DICE);
  const players = lobby.players.map(({ seat, user }) => ({ seat, computer: user === undefined }));
  const campaignSetUp = {
    hexes: hexesFor(setUp, players.length),
    homes: setUp.homes,
    players,
    rules: rulesFor(setUp, game),
  };
  const campaign = newCampaign(campaignSetUp, dice);
  const openings = players.map(({ seat }) => ({ seat, news: [], battles: [] }));
  return {
    record: withClock({ ...lobby, campaign }, { since: now, opened: { at: now, by: player.id } }),
    draw: { turn: 0, attempt: 1, id: GALAXY_DICE, dice: dice.drawn },
    turnReports: await runYielding(buildReports(campaign, openings)),
  };
}
