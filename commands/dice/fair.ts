import { action, type Command } from '../../src/command/action.js';
import type { Button } from '../../src/command/reply.js';
import { auditFile, omissionsNote, VERIFY_HINT } from '../../src/fairness/audit.js';
import { commitmentOf, newSecret } from '../../src/fairness/dice-stream.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { type Die, sum } from '../../src/rules/dice/dice.js';
import { type Luck, luckOf } from '../../src/rules/dice/luck.js';
import { requireGm } from '../../src/table/permissions.js';
import type { TableReader } from '../../src/table/reader.js';
import { codeBlock, counted, dotted, lines, mention } from '../../src/wording/shared/text.js';
import { revealButton } from './roll.js';

const KINDS_SHOWN = 4;
/** Below this many dice, a verdict in standard deviations would mislead. */
const ENOUGH_DICE = 10;

const NONE_YET = '**No dice yet**\nThe bot has made no public roll at this table.';
const NONE_KEPT = '**No dice to count**\nThe log has no public roll in it, and its oldest entries are no longer kept.';

function verdictOf({ bySides, deviations }: Luck): string {
  if (sum(bySides.map(({ count }) => count)) < ENOUGH_DICE) return 'too few dice to judge';
  const size = Math.abs(deviations);
  const side = deviations < 0 ? 'low' : 'high';
  return `${size < 2 ? 'ordinary' : `${size < 3 ? 'running' : 'very'} ${side}`}, ${size.toFixed(1)} σ ${deviations < 0 ? 'below' : 'above'} expectation`;
}

function luckLines(who: string, dice: readonly Die[]): string | undefined {
  const luck = luckOf(dice);
  const kinds =
    luck?.bySides.map(
      ({ sides, count, mean, expected }) =>
        `${count.toLocaleString('en')} d${sides}: mean ${mean.toFixed(2)}, expected ${expected}`,
    ) ?? [];
  const more = kinds.length - KINDS_SHOWN;
  return (
    luck &&
    lines(
      `${who}: ${verdictOf(luck)}`,
      `-# ${dotted(...kinds.slice(0, KINDS_SHOWN), more > 0 && counted(more, 'other kind'))}`,
    )
  );
}

const luck = action({
  name: 'fair luck',
  description: "Set each player's dice beside expectation",
  options: {},
  examples: ['/fair luck'],
  notes:
    "It counts every die that the bot has drawn in this table's log, undone actions included. Entered dice and rolls that are still secret are left out.",
  async run(_, { tableReader }) {
    const byUser = new Map<string, Die[]>();
    for await (const { user, roll, sealed } of tableReader.journal()) {
      if (!roll || sealed) continue;
      const dice = byUser.get(user) ?? [];
      for (const die of roll.dice) dice.push(die);
      byUser.set(user, dice);
    }
    const players = [...byUser].sort(([, a], [, b]) => b.length - a.length);
    const all = players.flatMap(([, dice]) => dice);
    if (!luckOf(all)) return { reply: { text: tableReader.trimmed ? NONE_KEPT : NONE_YET } };
    return {
      reply: {
        text: lines(
          `**Luck over ${counted(all.length, 'die', 'dice')}**`,
          tableReader.trimmed && 'These are the dice still in the log: its oldest entries are no longer kept.',
          players.length > 1 && luckLines('Everyone', all),
          ...players.map(([user, dice]) => luckLines(mention(user), dice)),
          'Fair dice stay within 2 σ (standard deviations) about 19 times in 20. High is not always good.',
        ),
      },
    };
  },
});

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
          codeBlock(tableReader.commitment()),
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
  async run(_, { game, tableReader, player }) {
    // The players of a /play game may have no GM to ask.
    if (!(game.scenario?.verdict && player.mayBecomeGm)) requireGm(player, 'reveal the dice secret');
    if (!tableReader.stored) throw new Refusal('This table has no dice secret yet.', '/fair show commits to one.');
    const secret = newSecret();
    const audit = await tableReader.audit('current');
    return {
      reply: {
        text: lines(
          `**Dice secret revealed, with ${counted(tableReader.rolls, 'roll')}**`,
          `Its commitment was \`${tableReader.commitment()}\`.`,
          VERIFY_HINT,
          omissionsNote(audit),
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
        text: lines('**The last secret that was revealed**', VERIFY_HINT, omissionsNote(audit)),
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
