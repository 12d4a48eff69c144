import { action, type Command } from '../../src/dispatch/action.js';
import type { Button } from '../../src/dispatch/reply.js';
import { Refusal } from '../../src/rules/refusal.js';
import type { TableReader } from '../../src/table/books.js';
import { commitmentOf, newSecret } from '../../src/table/dice-stream.js';
import { requireGm } from '../../src/table/permissions.js';
import { droppedNote } from '../../src/wording/audit.js';
import { codeBlock, counted, lines, mention } from '../../src/wording/text.js';
import { revealButton } from '../roll/reveal.js';
import { auditFile, VERIFY_HINT } from './audit-file.js';
import { luck } from './luck.js';

const ACTIONS_SEARCHED = 200;
const SECRETS_LISTED = 5;

/** Discord drops a private message when its user reloads, and the Reveal button with it. */
async function stillSecret(tableReader: TableReader): Promise<{ name: string; user: string; button: Button }[]> {
  const found = [];
  for await (const { revision, sealed, roll, user } of tableReader.journal(
    tableReader.nextRevision - ACTIONS_SEARCHED,
  )) {
    const name = roll ? `roll ${roll.number}` : 'entered dice';
    if (sealed) found.push({ name, user, button: revealButton(`Reveal ${name}`, revision) });
  }
  return found.slice(-SECRETS_LISTED);
}

const show = action({
  name: 'fair show',
  description: "Show the commitment to this table's dice secret",
  options: {},
  examples: ['/fair show'],
  async run(_, { tableReader }) {
    const secrets = await stillSecret(tableReader);
    return {
      reply: {
        text: lines(
          '**Dice commitment**',
          codeBlock(tableReader.commitment),
          `This is the SHA-256 of the secret behind this table's dice, which has made ${counted(tableReader.rolls, 'roll')} so far. A GM can publish the secret with \`/fair reveal\`, and then anyone can check every die.`,
          secrets.length > 0 &&
            `Latest rolls still secret: ${secrets.map(({ name, user }) => `${name} (${mention(user)})`).join(', ')}.`,
        ),
        buttons: [
          ...secrets.map(({ button }) => button),
          ...(tableReader.hasRetired ? [{ label: 'Last audit file', action: 'fair audit', options: {} }] : []),
        ],
      },
      // A new table's secret has to be stored now, or its first roll would use another.
      change: tableReader.stored ? undefined : { line: 'Committed to a dice secret.' },
    };
  },
});

const reveal = action({
  name: 'fair reveal',
  description: 'Publish the dice secret with every roll, and commit to a new one',
  options: {},
  examples: ['/fair reveal'],
  async run(_, { tableReader, player }) {
    requireGm(player, 'reveal the dice secret');
    if (!tableReader.stored) throw new Refusal('This table has no dice secret yet.', '/fair show commits to one.');
    const secret = newSecret();
    const audit = await tableReader.audit('current');
    return {
      reply: {
        text: lines(
          `**Dice secret revealed, with ${counted(tableReader.rolls, 'roll')}**`,
          `Its commitment was \`${tableReader.commitment}\`.`,
          VERIFY_HINT,
          droppedNote(audit),
          'Rolls start again from 1, under this new commitment:',
          codeBlock(commitmentOf(secret)),
        ),
        files: [await auditFile(audit)],
      },
      change: { line: `Revealed the dice secret. The new commitment is ${commitmentOf(secret)}.`, newSecret: secret },
    };
  },
});

const lastAudit = action({
  name: 'fair audit',
  description: 'Send the last audit file again',
  options: {},
  audience: 'private',
  async run(_, { tableReader }) {
    if (!tableReader.hasRetired)
      throw new Refusal('No dice secret has been revealed at this table.', 'A GM can reveal it with /fair reveal.');
    const audit = await tableReader.audit('retired');
    return {
      reply: {
        text: lines('**The last secret that was revealed**', VERIFY_HINT, droppedNote(audit)),
        files: [await auditFile(audit)],
      },
    };
  },
});

export const fair: Command = {
  name: 'fair',
  description: 'Check that the dice are fair',
  actions: [show, reveal, luck],
  buttons: [lastAudit],
};
