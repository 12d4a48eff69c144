import { requireGmOrReferee, requireUnfinished } from '../../../src/campaign/access.js';
import { JOIN, START, trialDms, turnNotice, withoutPing } from '../../../src/campaign/notices.js';
import { computersWanted, findPlayer, withNewPlayer } from '../../../src/campaign/players.js';
import type { CampaignRecord } from '../../../src/campaign/record.js';
import { hexesFor, newLobby, rulesFor, startCampaign } from '../../../src/campaign/start.js';
import type { CampaignChange } from '../../../src/campaign/store.js';
import { action, type Context, type Outcome, RefusalWith } from '../../../src/command/action.js';
import { choice, flag, integer, optional } from '../../../src/command/options.js';
import type { Reply } from '../../../src/command/reply.js';
import { withFirstGm } from '../../../src/command/ships.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { FEWEST_HEXES, MOST_HEXES } from '../../../src/rules/warpwar/galaxy.js';
import { HOME_LAYOUTS } from '../../../src/rules/warpwar/homes.js';
import { FEWEST_PLAYERS, SEATS } from '../../../src/rules/warpwar/seats.js';
import { BATTLE_MODES } from '../../../src/rules/warpwar/settings.js';
import { STORAGE_LIMITS } from '../../../src/table/limits.js';
import { requireGm } from '../../../src/table/permissions.js';
import { counted, lines, mention } from '../../../src/wording/shared/text.js';
import {
  commitmentNote,
  playerNames,
  postingWarning,
  refereeLine,
  rulesLine,
  setUpLine,
} from '../../../src/wording/warpwar/campaign.js';
import { sideName } from '../../../src/wording/warpwar/names.js';
import { period } from './deadline.js';

const LAST_TURN_LIMIT = 1000;

/** A campaign that has not started, under a bold `lead`. */
export function lobbyReply(
  lead: string,
  record: CampaignRecord,
  { game, cannotPost }: Context,
  ...notes: string[]
): Reply {
  const { players, setUp, clock } = record;
  const computers = computersWanted(record);
  return {
    text: lines(
      `**${lead}**`,
      players.length > 0 ? `Playing: ${playerNames(players)}.` : 'Nobody has joined yet.',
      refereeLine(record),
      computers > 0 && `If it starts now, ${counted(computers, 'seat')} will go to the computer.`,
      `${hexesFor(setUp, players.length + computers).toLocaleString('en')} hexes · ${rulesLine(rulesFor(setUp, game), clock.allowed)}`,
      ...notes,
      postingWarning(record, cannotPost),
    ),
    footnote: commitmentNote(record),
    buttons: [...(players.length < (setUp.seats ?? SEATS.length) ? [JOIN] : []), START],
  };
}

/** A finished campaign counts until it is replaced or deleted, since its reports are kept. */
export async function requireWithinLimits(
  was: CampaignRecord | undefined,
  { campaignStore, serverReader, player }: Context,
): Promise<void> {
  const { campaigns: most, memberCampaigns } = STORAGE_LIMITS;
  const tables = await serverReader.tables();
  const exists = await Promise.all(tables.map((table) => campaignStore.exists(table)));
  const taken = tables.filter((_, at) => exists[at]);
  if (!was && taken.length >= most) {
    throw new Refusal(
      `A server can keep ${most} campaigns, and this would be one more.`,
      'Create it in a channel whose campaign is over, or run /table delete there.',
    );
  }
  if (player.manager || was?.creator === player.id || taken.length < memberCampaigns) return;
  let own = 0;
  for (const table of taken) if ((await campaignStore.creatorAt(table)) === player.id) own++;
  if (own < memberCampaigns) return;
  throw new Refusal(
    `One member can create ${memberCampaigns} campaigns in a server, and this would be one more.`,
    'Replace one of yours that is over, or run /table delete in its channel. Or ask someone else to create this one.',
  );
}

async function requireRoom(replace: boolean | undefined, context: Context): Promise<void> {
  const was = await context.campaignStore.record();
  if (was && !was.campaign?.verdict)
    throw new Refusal('This channel has a campaign already.', '/campaign status shows it, and /campaign end ends it.');
  await requireWithinLimits(was, context);
  if (!was || replace) return;
  throw new RefusalWith(
    new Refusal(
      "A new campaign would delete the last one's reports and maps.",
      'Give replace:true if nobody needs them, or use another channel.',
    ),
    [{ ...context.again('Replace it', { replace: 'yes' }), style: 'danger' }],
  );
}

export const create = action({
  name: 'campaign create',
  description: 'Open a WarpWar campaign for players to join',
  options: {
    players: optional(integer('Seats in all; the computer takes any left empty', FEWEST_PLAYERS, SEATS.length)),
    hexes: optional(
      integer('The size of the galaxy; by default 100 a player, and at least 400', FEWEST_HEXES, MOST_HEXES),
    ),
    deadline: optional(period('The time allowed for each turn, such as 24h; by default none')),
    battles: optional(choice('Captains fight them (auto), or players seal each round (live)', BATTLE_MODES)),
    turns: optional(integer('End after this turn, when the most income wins', 1, LAST_TURN_LIMIT)),
    homes: optional(choice('Home worlds are spread evenly (the default), or go round the rim', HOME_LAYOUTS)),
    referee: optional(flag('You see everything, and do not play')),
    replace: optional(flag('Delete the finished campaign in this channel')),
  },
  examples: ['/campaign create', '/campaign create players:4 hexes:900 deadline:24h'],
  notes: 'The 1993 options are settings, which it copies when it starts: see `/table rule name:warpwar`.',
  async run({ players, hexes, deadline, battles = 'auto', turns, homes = 'spread', referee, replace }, context) {
    const { gms, player, notices } = withFirstGm(context);
    requireGm(player, 'create a campaign');
    await requireRoom(replace, context);
    const setUp = { hexes, seats: players, homes, battles, lastTurn: turns };
    const record = newLobby(setUp, deadline === 'none' ? undefined : deadline, referee === true, context);
    return {
      reply: lobbyReply('A WarpWar campaign is open', record, context, ...notices),
      change: { gms, line: lines('Created a WarpWar campaign.', ...notices) },
      notices: trialDms(record, player.id, player.id),
      campaign: { record, fresh: true },
    };
  },
});

export const join = action({
  name: 'campaign join',
  description: 'Take a seat in the campaign, before it starts',
  options: {},
  examples: ['/campaign join'],
  async run(_, context) {
    const { id: user } = context.player;
    const was = await requireUnfinished(context);
    const own = findPlayer(was, user);
    if (own) throw new Refusal(`You are ${sideName(own.seat)} already.`, '/campaign status shows where things stand.');
    if (was.referee === user)
      throw new Refusal('The referee cannot play too.', 'To play, run /campaign end and create it without referee.');
    if (was.campaign)
      throw new Refusal(
        'The campaign has started.',
        "A GM can give you a computer player's seat with /campaign replace.",
      );
    const seats = was.setUp.seats ?? SEATS.length;
    if (was.players.length >= seats)
      throw new Refusal(`All ${seats} seats are taken.`, 'Start another campaign in another channel or a thread.');
    const record = withNewPlayer(was, user);
    return {
      reply: lobbyReply(`${mention(user)} has joined`, record, context),
      notices: trialDms(record, user, user),
      campaign: { record },
    };
  },
});

export async function beginCampaign(
  lobby: CampaignRecord,
  computers: number | undefined,
  context: Context,
): Promise<Outcome & { campaign: CampaignChange }> {
  const started = await startCampaign(lobby, computers ?? computersWanted(lobby), context);
  const { record } = started;

  return {
    reply: {
      text: lines(
        '**The campaign has begun**',
        `${playerNames(record.players)}.`,
        refereeLine(record),
        setUpLine(record),
        'Open My report to build ships and send them out, and then press Ready. Only you see your orders.',
        postingWarning(record, context.cannotPost),
      ),
      footnote: commitmentNote(record),
    },
    notices: [withoutPing(turnNotice('Turn 1 is open', record), context.player.id)],
    campaign: started,
  };
}

export const start = action({
  name: 'campaign start',
  description: 'Roll the galaxy and begin turn 1',
  options: {
    computers: optional(integer('Computer players to add; by default they fill the empty seats', 0, SEATS.length)),
  },
  examples: ['/campaign start', '/campaign start computers:3'],
  async run({ computers }, context) {
    const lobby = await requireUnfinished(context);
    requireGmOrReferee(lobby, context, 'start the campaign');
    return beginCampaign(lobby, computers, context);
  },
});
