import { action, type Context, type Outcome, RefusalWith } from '../../src/command/action.js';
import { type Input, integer, optional, user } from '../../src/command/options.js';
import { callWith } from '../../src/command/reply.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { lines, mention } from '../../src/wording/shared/text.js';
import { hasGameChanged, isOccupied } from './replace.js';
import { type Offer, offerNamed, scenarioOption } from './scenarios.js';
import { start } from './start.js';

/** An invitation is all in its buttons. The journal shows whether it still stands. */
const invitation = {
  scenario: scenarioOption,
  made: integer('Its place in the journal', 1, Number.MAX_SAFE_INTEGER),
  host: user('Who made it'),
  guest: optional(user('Whom it is for; by default anyone')),
};

/** Without a guest, the seat is open to anyone. */
export function invite(
  { name, title, summary, tactical }: Offer,
  guest: string | undefined,
  context: Context,
): Outcome {
  const { player, tableReader } = context;
  const values = { scenario: name, made: tableReader.nextRevision, host: player.id, guest };
  const lead = `${title}: ${mention(player.id)} ${guest ? `challenges ${mention(guest)}` : 'is looking for an opponent'}`;
  return {
    reply: {
      text: lines(`**${lead}**`, summary, tactical && isOccupied(context) && 'It will replace the game on this table.'),
      buttons: [
        {
          label: guest ? 'Accept' : 'Take the seat',
          style: 'primary',
          ...callWith('play accept', values),
          thisGame: true,
        },
        { label: guest ? 'Decline' : 'Withdraw', ...callWith('play decline', values), thisGame: true },
      ],
      pings: guest ? [guest] : [],
    },
    change: { line: `${lead}.` },
    audience: 'public',
  };
}

async function isOpen({ scenario, made, host, guest }: Input<typeof invitation>, context: Context): Promise<boolean> {
  const { tableReader, campaignStore } = context;
  if (scenario !== 'campaign' && hasGameChanged(tableReader, made)) return false;
  const invited = await tableReader.entry(made);
  if (!invited) return false;
  // Others may have joined a campaign since, which the journal does not show.
  const campaign = scenario === 'campaign' ? await campaignStore.record() : undefined;
  if (campaign && !campaign.campaign?.verdict && campaign.players.some(({ user }) => user && user !== host))
    return false;
  if (campaign && campaign.clock.since > Date.parse(invited.at)) return false;
  for await (const { action, user } of tableReader.journal(made))
    if (action === 'play decline' && (user === host || user === guest)) return false;
  return true;
}

async function requireOpen(input: Input<typeof invitation>, context: Context): Promise<void> {
  if (await isOpen(input, context)) return;
  throw new RefusalWith(
    new Refusal(
      'That invitation is closed: it was answered, or the game here has moved on.',
      '/play shows what is on.',
    ),
    [{ label: 'Play', action: 'play', options: {} }],
  );
}

export const accept = action({
  name: 'play accept',
  description: 'Accept an invitation, and start its game',
  options: invitation,
  audience: 'private',
  async run(input, context) {
    const { scenario, host, guest } = input;
    const { id } = context.player;
    await requireOpen(input, context);
    if (id === host) throw new Refusal('That is your own invitation.', 'Wait for an answer, or /play the computer.');
    if (guest && id !== guest)
      throw new Refusal('That invitation is for someone else.', 'Start your own game with /play.');
    return start(offerNamed(context.games, scenario), host, id, context);
  },
});

export const decline = action({
  name: 'play decline',
  description: 'Decline an invitation, or withdraw your own',
  options: invitation,
  audience: 'update',
  async run(input, context) {
    const { scenario, host, guest } = input;
    const { id } = context.player;
    await requireOpen(input, context);
    if (id !== host && id !== guest)
      throw new Refusal('That invitation is not yours to turn down.', 'Start your own game with /play.');
    const line = `${offerNamed(context.games, scenario).title}: ${mention(id)} has ${id === host ? 'withdrawn the invitation' : 'declined'}`;
    return {
      reply: { text: `**${line}**`, buttons: [{ label: 'Play the computer', action: 'play', options: { scenario } }] },
      change: { line: `${line}.` },
    };
  },
});
