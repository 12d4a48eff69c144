import { action } from '../../../src/command/action.js';
import { text } from '../../../src/command/options.js';
import { auditFile, omissionsNote } from '../../../src/fairness/audit.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { requireGm } from '../../../src/table/permissions.js';
import type { TableReader } from '../../../src/table/reader.js';
import { channelMention, counted, lines } from '../../../src/wording/shared/text.js';
import { requireUnlinked } from './link.js';

/** What tells this table from a later one in the same channel. */
function markOf({ damaged, nextRevision, commitment }: TableReader): string {
  return damaged ? `damaged-${nextRevision}` : commitment().slice(0, 16);
}

export const deleteTable = action({
  name: 'table delete',
  description: 'Delete everything stored for this channel, for good',
  options: {},
  examples: ['/table delete'],
  notes:
    'It asks first. The last reply carries `audit.json`, with which the dice can still be checked. A member with Manage Channels can delete a damaged table too.',
  audience: 'private',
  onOwnTable: true,
  runsIfDamaged: true,
  async run(_, context) {
    const { game, player, tableReader, campaignStore, links } = context;
    await requireUnlinked(context);
    requireGm(player, 'delete the table');
    if (!tableReader.stored) throw new Refusal('Nothing is stored for this table.', 'There is nothing to delete.');
    const linked = await links.incoming();
    return {
      reply: {
        text: lines(
          '**Delete this table for good?**',
          tableReader.damaged &&
            'Its saved game is damaged. Whoever hosts the bot may be able to restore it from a backup instead.',
          `That is its ${tableReader.damaged ? 'ships' : counted(game.ships.length, 'ship')}, its settings, its GMs, its saved rolls and its log. It cannot be undone.`,
          (await campaignStore.exists()) && 'Its WarpWar campaign goes too, with every report.',
          linked.length > 0 && `It is also played in ${linked.map(channelMention).join(', ')}.`,
          `The server's saved fleets stay.${tableReader.damaged ? '' : ' `/table reset` clears the ships in a way that can be undone.'}`,
        ),
        buttons: [
          {
            label: 'Delete everything',
            style: 'danger',
            action: 'table erase',
            options: { table: markOf(tableReader) },
            once: true,
          },
        ],
      },
    };
  },
});

export const confirmDelete = action({
  name: 'table erase',
  description: 'Confirm the deletion',
  options: { table: text('The start of the commitment') },
  onOwnTable: true,
  runsIfDamaged: true,
  async run({ table }, context) {
    const { player, tableReader } = context;
    await requireUnlinked(context);
    if (table !== markOf(tableReader))
      throw new Refusal(
        'That button is out of date.',
        'Run /table delete again if there is still something to delete.',
      );
    requireGm(player, 'delete the table');
    const audit = tableReader.damaged ? undefined : await tableReader.audit('current');
    return {
      reply: {
        text: lines(
          '**Table deleted**',
          audit
            ? 'Nothing of it is kept. The attached file has its latest dice secret and the rolls made with it, for anyone who wants to check them.'
            : 'Nothing of it is kept. It was too damaged to give a file of its rolls.',
          audit && omissionsNote(audit),
        ),
        files: audit ? [await auditFile(audit)] : [],
      },
      change: { erase: true, line: 'Deleted the table.' },
    };
  },
});
