import { action } from '../../src/dispatch/action.js';
import { text } from '../../src/dispatch/options.js';
import { Refusal } from '../../src/rules/refusal.js';
import { requireGm } from '../../src/table/permissions.js';
import { counted, lines } from '../../src/wording/text.js';
import { auditFile } from '../fair/audit-file.js';

export const deleteTable = action({
  name: 'table delete',
  description: 'Delete everything stored for this channel, for good',
  options: {},
  examples: ['/table delete'],
  notes: 'It asks first. The last reply carries `audit.json`, with which the dice can still be checked.',
  audience: 'private',
  async run(_, { game, player, books, cabinet }) {
    requireGm(player, 'delete the table');
    if (!books.stored) throw new Refusal('Nothing is stored for this table.', 'There is nothing to delete.');
    return {
      reply: {
        text: lines(
          '**Delete this table for good?**',
          `That is its ${counted(game.ships.length, 'ship')}, its settings, its GMs, its saved rolls and its log. It cannot be undone.`,
          (await cabinet.exists()) && 'Its WarpWar campaign goes too, with every report.',
          "The server's saved fleets stay. `/table reset` clears the ships in a way that can be undone.",
        ),
        // The commitment tells this table from a later one in the same channel.
        buttons: [
          {
            label: 'Delete everything',
            style: 'danger',
            action: 'table erase',
            options: { table: books.commitment.slice(0, 16) },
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
  async run({ table }, { player, books }) {
    if (!books.commitment.startsWith(table))
      throw new Refusal(
        'That button is out of date.',
        'Run /table delete again if there is still something to delete.',
      );
    requireGm(player, 'delete the table');
    return {
      reply: {
        text: lines(
          '**Table deleted**',
          'Nothing of it is kept. The attached file has its latest dice secret and the rolls made with it, for anyone who wants to check them.',
        ),
        files: [await auditFile(await books.audit('current'))],
      },
      change: { erase: true, line: 'Deleted the table.' },
    };
  },
});
