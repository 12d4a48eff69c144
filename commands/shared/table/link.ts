import { action, type Context, type Outcome, RefusalWith } from '../../../src/command/action.js';
import { channel, flag, optional } from '../../../src/command/options.js';
import type { Button } from '../../../src/command/reply.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { requireGm } from '../../../src/table/permissions.js';
import { channelMention, counted, lines } from '../../../src/wording/shared/text.js';

const UNLINK: Button = { label: 'Unlink', action: 'table link', options: { off: 'true' } };

/** For a command that must not be taken to act on the table that a linked channel shows. */
export async function requireUnlinked({ links }: Context): Promise<void> {
  if (!(await links.outgoing())) return;
  throw new RefusalWith(
    new Refusal(
      "This channel plays on another's table, which can be deleted only in its own channel.",
      'To delete what this channel had before, run /table link off:true first.',
    ),
    [UNLINK],
  );
}

async function linkTo(named: string, { game, player, links, campaignStore }: Context): Promise<Outcome> {
  const now = await links.outgoing();
  // Whoever could become this table's GM by playing first may as well link it.
  if (!player.mayBecomeGm) requireGm(player, "link this channel to another's table");
  const target = named === links.channel ? undefined : await links.target(named);
  if (!target || target.table.id === links.channel)
    throw new Refusal(
      target ? 'That channel plays on this table already.' : 'A channel cannot be linked to itself.',
      'Run /table link in the channel that is to play on this table, and name this one.',
    );
  const { id, game: shared } = target.table;
  if (now?.channel === id)
    throw new Refusal('This channel plays on that table already.', '/ship list shows its ships.');
  if ((await links.incoming()).length > 0)
    throw new Refusal(
      'Other channels play on this table, so it cannot be linked to another.',
      '/table link off:true unlinks them all.',
    );
  const campaign = await campaignStore.record();
  if (campaign && !campaign.campaign?.verdict)
    throw new Refusal(
      'This channel has a WarpWar campaign, which its players could no longer reach.',
      'Link another channel, or end it with /campaign end.',
    );
  const there = channelMention(id);
  return {
    reply: {
      text: lines(
        `**This channel now plays on the table of ${there}**`,
        `They share its ${counted(shared.ships.length, 'ship')}, clock, saved rolls, dice and log, which everyone here can now see.`,
        game.ships.length > 0 && `Unlinking brings back this channel's own ${counted(game.ships.length, 'ship')}.`,
      ),
      buttons: [UNLINK],
    },
    change: {
      line: `Linked this channel to ${there}.`,
      ...(await links.changeTo(target, `Linked ${channelMention(links.channel)} to this table.`)),
    },
  };
}

/** Ends this channel's own link, or else those of the channels that play on its table. */
async function unlink(named: string | undefined, { game, player, links }: Context): Promise<Outcome> {
  const now = await links.outgoing();
  if (now && (named ?? now.channel) === now.channel) {
    // A ship added here would go to the other table, and make nobody a GM of this one.
    if (!now.gm) requireGm({ ...player, mayBecomeGm: false }, 'unlink this channel');
    return {
      reply: {
        text: lines(
          `**This channel is back on its own table**, with ${counted(game.ships.length, 'ship')}`,
          `All that was played while it was linked stays in ${channelMention(now.channel)}.`,
        ),
      },
      change: { line: `Unlinked this channel from ${channelMention(now.channel)}.`, link: null },
    };
  }
  const all = await links.incoming();
  const ended = all.filter((each) => each === (named ?? each));
  if (ended.length === 0)
    throw new Refusal(
      named ? 'That channel is not linked with this one.' : 'This channel has no link.',
      'There is nothing to unlink.',
    );
  requireGm(player, 'unlink a channel from this table');
  const line = `Unlinked ${ended.map(channelMention).join(', ')} from this table`;
  return {
    reply: { text: lines(`**${line}**`, 'An unlinked channel has its own table back.') },
    change: { line: `${line}.`, linked: all.filter((each) => !ended.includes(each)) },
  };
}

async function showLinks({ links }: Context): Promise<Outcome | undefined> {
  const now = await links.outgoing();
  if (now)
    return {
      reply: { text: `**This channel plays on the table of ${channelMention(now.channel)}**`, buttons: [UNLINK] },
    };
  const all = await links.incoming();
  if (all.length === 0) return undefined;
  return {
    reply: {
      text: lines(
        `**This table is also played in ${all.map(channelMention).join(', ')}**`,
        '`/table link off:true` unlinks them all, or only the `channel` that it names.',
      ),
    },
  };
}

export const link = action({
  name: 'table link',
  description: "Play on another channel's table, with the same ships, clock, dice and log",
  options: {
    channel: optional(channel("The channel whose table to play on; by default a thread's own channel")),
    off: optional(flag("Go back to this channel's own table, or unlink those that play on it")),
  },
  examples: ['/table link channel:bridge'],
  notes:
    'It takes a GM of both tables, and everyone here can then see that table. Where there is a link already, `/table link` shows it.',
  onOwnTable: true,
  async run({ channel, off }, context) {
    const { links } = context;
    if (off) return unlink(channel, context);
    const shown = channel === undefined && (await showLinks(context));
    if (shown) return shown;
    const named = channel ?? links.parent;
    if (named !== undefined) return linkTo(named, context);
    throw new Refusal(
      'This channel has no link.',
      'To play on the table of another, name it with /table link channel:…',
    );
  },
});
