import { action } from '../../src/dispatch/action.js';
import { integer, optional } from '../../src/dispatch/options.js';
import { runYielding } from '../../src/dispatch/pace.js';
import { Refusal } from '../../src/rules/refusal.js';
import { newCampaign } from '../../src/rules/warpwar/galaxy.js';
import { FEWEST_PLAYERS, SEATS } from '../../src/rules/warpwar/seats.js';
import { withClock } from '../../src/table/campaign/record.js';
import { DiceStream } from '../../src/table/dice-stream.js';
import { counted, lines } from '../../src/wording/text.js';
import { commitmentNote, galaxyLine, playerNames, refereeLine, rulesLine } from '../../src/wording/warpwar/campaign.js';
import { buildReports } from './filing.js';
import { requireGmOrReferee, requireUnfinished } from './lookup.js';
import { turnNotice } from './notices.js';
import { computersWanted, hexesFor, rulesFor, withNewPlayer } from './set-up.js';

const GALAXY_DICE = 'galaxy';

function requireCount(people: number, computers: number): void {
  const [fewest, most] = [Math.max(0, FEWEST_PLAYERS - people), SEATS.length - people];
  if (computers >= fewest && computers <= most) return;
  throw new Refusal(
    `A campaign takes ${FEWEST_PLAYERS} to ${SEATS.length} players, and that makes ${people + computers}.`,
    `With ${counted(people, 'person', 'people')} playing, give computers from ${fewest} to ${most}.`,
  );
}

export const start = action({
  name: 'campaign start',
  description: 'Roll the galaxy and begin turn 1',
  options: {
    computers: optional(integer('Computer players to add; by default they fill the empty seats', 0, SEATS.length)),
  },
  examples: ['/campaign start', '/campaign start computers:3'],
  async run({ computers }, context) {
    let lobby = await requireUnfinished(context);
    requireGmOrReferee(lobby, context, 'start the campaign');
    if (lobby.campaign) throw new Refusal('The campaign has started already.', '/campaign status shows its turn.');
    const added = computers ?? computersWanted(lobby);
    requireCount(lobby.players.length, added);
    for (let count = 0; count < added; count++) lobby = withNewPlayer(lobby);

    const { setUp, players, secret } = lobby;
    const dice = new DiceStream(secret, GALAXY_DICE);
    const founding = {
      hexes: hexesFor(setUp, players.length),
      homes: setUp.homes,
      players: players.map(({ seat, user }) => ({ seat, computer: user === undefined })),
      rules: rulesFor(setUp, context.game),
    };
    const campaign = newCampaign(founding, dice);
    const record = withClock({ ...lobby, campaign }, { since: context.now });
    const openings = players.map(({ seat }) => ({ seat, news: [], battles: [] }));
    return {
      reply: {
        text: lines(
          '**The campaign has begun**',
          `${playerNames(players)}.`,
          refereeLine(record),
          `${galaxyLine(campaign)} · ${rulesLine(campaign.rules, record.clock.allowed)}`,
          'Build with `/order build`, send ships out with `/order move`, then press Ready. Only you see your orders.',
        ),
        footnote: commitmentNote(record),
      },
      notices: [turnNotice('Turn 1 is open', record)],
      campaign: {
        record,
        draw: { turn: 0, attempt: 1, id: GALAXY_DICE, dice: dice.drawn },
        turnReports: await runYielding(buildReports(campaign, openings)),
      },
    };
  },
});
