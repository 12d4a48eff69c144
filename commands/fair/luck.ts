import { action } from '../../src/dispatch/action.js';
import type { Die } from '../../src/rules/dice/entered.js';
import { type Luck, luckOf } from '../../src/rules/dice/luck.js';
import { counted, dotted, lines, mention } from '../../src/wording/text.js';

const KINDS_SHOWN = 4;
/** Below this many dice, a verdict in standard deviations would mislead. */
const ENOUGH_DICE = 10;

const NONE_YET = '**No dice yet**\nThe bot has made no public roll at this table.';
const NONE_KEPT = '**No dice to count**\nThe log has no public roll in it, and its oldest entries are no longer kept.';

function verdictOf({ bySides, deviations }: Luck): string {
  if (bySides.reduce((total, { count }) => total + count, 0) < ENOUGH_DICE) return 'too few dice to judge';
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

export const luck = action({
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
