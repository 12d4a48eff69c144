import { withNewPlayer } from '../../src/campaign/players.js';
import { newLobby } from '../../src/campaign/start.js';
import type { Context, Outcome } from '../../src/command/action.js';
import type { ScenarioUi } from '../../src/command/panel-ui.js';
import type { Notice } from '../../src/command/reply.js';
import { computerFor } from '../../src/rules/core/computer.js';
import { startScenario, withTableChoices } from '../../src/rules/core/start-scenario.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { lines, mention, plain } from '../../src/wording/shared/text.js';
import { turnLines } from '../../src/wording/shared/turn.js';
import { beginCampaign, requireWithinLimits } from '../warpwar/campaign/lobby.js';
import { JOIN_GAME } from './buttons.js';
import { OPEN_PANEL } from './panel-buttons.js';
import { panelReply } from './panel-reply.js';
import type { Offer } from './scenarios.js';

/** So that a campaign with no GM to end it has an end. */
const CAMPAIGN_TURNS = 40;

async function startTactical(
  { rules, title, goals }: ScenarioUi,
  host: string,
  guest: string | undefined,
  context: Context,
): Promise<Outcome> {
  const { games, dice, newId, player } = context;
  const owners = [host, guest ?? computerFor(rules.sides[1])] as const;
  const started = startScenario(rules, owners, dice, newId);
  const { game, events } = await context.playComputers(withTableChoices(started.game, context.game));
  const lead = `${title}: ${owners.map((owner, at) => `${mention(owner)} (${plain(rules.sides[at] ?? '')})`).join(' against ')}`;
  const happened = turnLines(games, events);
  const notice: Notice = {
    text: lines(
      `**${lead}**`,
      ...(goals[0] === goals[1] ? [goals[0]] : rules.sides.map((side, at) => `${plain(side)}: ${goals[at]}`)),
      ...happened,
    ),
    picture: mapPicture(game),
    buttons: [OPEN_PANEL, JOIN_GAME],
    pings: owners.filter((owner) => owner !== player.id),
  };
  // Once a scenario has replaced it, the game no longer shows that a GM had set the table up.
  const setsUp = !player.mayBecomeGm && !context.game.scenario;
  return {
    reply: panelReply(context, game, { events }),
    notices: [notice],
    change: {
      game,
      setsUp,
      untold: [],
      line: lines(`Started ${lead}.`, ...turnLines(games, started.events), ...happened),
    },
    audience: 'private',
  };
}

async function startCampaignFor(host: string, guest: string | undefined, context: Context): Promise<Outcome> {
  const asHost = { ...context, player: { ...context.player, id: host } };
  await requireWithinLimits(await context.campaignStore.record(), asHost);
  const lobby = newLobby({ homes: 'spread', battles: 'auto', lastTurn: CAMPAIGN_TURNS }, undefined, false, asHost);
  const begun = await beginCampaign(guest ? withNewPlayer(lobby, guest) : lobby, undefined, context);
  return {
    ...begun,
    campaign: { ...begun.campaign, fresh: true },
    change: { setsUp: true, line: 'Started a WarpWar campaign.' },
    audience: 'public',
  };
}

/** Replaces whatever is there. Without a guest, the computer plays. */
export function start(
  { tactical }: Offer,
  host: string,
  guest: string | undefined,
  context: Context,
): Promise<Outcome> {
  return tactical ? startTactical(tactical, host, guest, context) : startCampaignFor(host, guest, context);
}
