import { findPlayer } from '../../src/campaign/players.js';
import { action, type Context, command, type Outcome, RefusalWith } from '../../src/command/action.js';
import { flag, integer, optional, user } from '../../src/command/options.js';
import { type Button, callWith, type Reply } from '../../src/command/reply.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { peopleIn, sideOf } from '../../src/rules/core/seats.js';
import { lines } from '../../src/wording/shared/text.js';
import { lobbyReply } from '../warpwar/campaign/lobby.js';
import { report } from '../warpwar/campaign/report.js';
import { status } from '../warpwar/campaign/status.js';
import { accept, decline, invite } from './invite.js';
import { panelActions } from './panel.js';
import { panelReply } from './panel-reply.js';
import { isOccupied, requireRoomFor } from './replace.js';
import { offerNamed, offersOf, scenarioOption } from './scenarios.js';
import { seatButtons, sidesReply } from './seats.js';
import { start } from './start.js';

function menu({ games }: Context): Reply {
  const offers = offersOf(games);
  return {
    text: lines(
      '**Choose a game**',
      ...offers.map(({ title, summary }) => `- **${title}**: ${summary}`),
      'A button starts one against the computer.',
    ),
    selects: [
      {
        placeholder: 'Or play a friend: offer a seat in…',
        choices: offers.map(({ name, title, summary }) => ({ label: title, value: name, description: summary })),
        option: 'scenario',
        ...callWith('play start', { open: 'yes' }),
      },
    ],
    buttons: offers.map(({ name, title }, index) => ({
      label: title,
      style: index === 0 ? 'primary' : undefined,
      ...callWith('play start', { scenario: name }),
    })),
  };
}

/** Whatever is under way, the player's own game first, or else the menu. */
async function open(context: Context): Promise<Outcome> {
  const { game, player, campaignStore } = context;
  const occupied = isOccupied(context);
  if (occupied && peopleIn(game).includes(player.id)) return { reply: panelReply(context, game) };
  const record = await campaignStore.record();
  const campaign = record && !record.campaign?.verdict ? record : undefined;
  if (campaign?.campaign && findPlayer(campaign, player.id)) return report.run({}, context);
  if (occupied) return { reply: game.scenario ? sidesReply(context, game.scenario) : panelReply(context, game) };
  if (campaign && !campaign.campaign) return { reply: lobbyReply('A WarpWar campaign is open', campaign, context) };
  if (campaign?.players.some(({ user }) => user) || campaign?.referee) return status.run({}, context);
  return { reply: menu(context) };
}

interface Wanted {
  scenario: string;
  opponent?: string | undefined;
  /** The seat is offered to anyone. */
  open?: boolean | undefined;
  /** The revision at which the player was asked about replacing a game. */
  asked?: number | undefined;
}

function requireOpponent({ scenario, opponent }: Wanted, { player, bots }: Context): void {
  if (!opponent || (opponent !== player.id && !bots.includes(opponent))) return;
  throw new RefusalWith(
    new Refusal(
      opponent === player.id ? 'You cannot be your own opponent.' : 'A bot cannot accept a challenge.',
      'Name a person, or leave opponent out to play the computer.',
    ),
    [
      { label: 'Play the computer', style: 'primary', ...callWith('play start', { scenario }) },
      { label: 'Offer the seat to anyone', ...callWith('play start', { scenario, open: 'yes' }) },
    ],
  );
}

async function begin(wanted: Wanted, context: Context): Promise<Outcome> {
  const { scenario, opponent, open, asked } = wanted;
  const offer = offerNamed(context.games, scenario);
  requireOpponent(wanted, context);
  const confirm: Button = {
    label: 'Replace it',
    style: 'danger',
    ...callWith('play start', {
      scenario,
      opponent,
      open: open ? 'yes' : undefined,
      asked: context.tableReader.nextRevision,
    }),
    thisGame: true,
  };
  await requireRoomFor(offer, asked, confirm, context);
  return opponent || open ? invite(offer, opponent, context) : start(offer, context.player.id, undefined, context);
}

const opponent = optional(user('Whom to challenge; by default the computer'));

const pressStart = action({
  name: 'play start',
  description: 'Start a game, or invite someone to one',
  options: {
    scenario: scenarioOption,
    opponent,
    open: optional(flag('Offer the seat to anyone')),
    asked: optional(integer('When the player was asked about replacing a game', 1, Number.MAX_SAFE_INTEGER)),
  },
  audience: 'private',
  run: begin,
});

const showMenu = action({
  name: 'play menu',
  description: 'List the games',
  options: {},
  audience: 'private',
  run: (_, context) => ({ reply: menu(context) }),
});

const again = action({
  name: 'play again',
  description: 'Play the finished game again, against the same opponent',
  options: {},
  audience: 'private',
  run(_, context) {
    const { game, player } = context;
    if (!game.scenario?.verdict) return open(context);
    const side = sideOf(game, player.id);
    const rival = side === undefined ? undefined : peopleIn(game).find((each) => sideOf(game, each) !== side);
    return begin({ scenario: game.scenario.name, opponent: rival }, context);
  },
});

export const play = command(
  action({
    name: 'play',
    description: 'Start a ready-made game against a friend or the computer, or open your panel',
    options: { scenario: optional(scenarioOption), opponent },
    examples: ['/play'],
    notes:
      'It needs no GM. Anyone may start a game on a table with no ships, or whose last one is over, and it asks before it replaces any other.',
    audience: 'private',
    run({ scenario, opponent }, context) {
      if (scenario) return begin({ scenario, opponent }, context);
      if (!opponent) return open(context);
      requireOpponent({ scenario: 'duel', opponent }, context);
      const offers = offersOf(context.games);
      return {
        reply: {
          text: lines(
            '**Choose a game for your challenge**',
            ...offers.map(({ title, summary }) => `- **${title}**: ${summary}`),
          ),
          buttons: offers.map(({ name, title }) => ({
            label: title,
            ...callWith('play start', { scenario: name, opponent }),
          })),
        },
      };
    },
  }),
  [pressStart, showMenu, again, accept, decline, ...seatButtons, ...panelActions],
);
