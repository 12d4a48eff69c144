import { action } from '../../src/dispatch/action.js';
import { integer } from '../../src/dispatch/options.js';
import type { Button } from '../../src/dispatch/reply.js';
import { Refusal } from '../../src/rules/refusal.js';
import { lines, mention } from '../../src/wording/text.js';

export const entryOption = integer('Its place in the journal', 1, Number.MAX_SAFE_INTEGER);

export function revealButton(label: string, revision: number): Button {
  return { label, style: 'primary', action: 'roll reveal', options: { entry: `${revision}` } };
}

export const reveal = action({
  name: 'roll reveal',
  description: 'Show a secret roll to the channel',
  options: { entry: entryOption },
  async run({ entry: revision }, { tableReader, player }) {
    const entry = await tableReader.entry(revision);
    if (!entry?.sealed) {
      throw new Refusal(
        entry ? 'That roll has been revealed already.' : "That roll is no longer in this table's log.",
        '/fair show lists the latest rolls that are still secret.',
      );
    }
    if (entry.user !== player.id && !player.gm)
      throw new Refusal('Only its roller or a GM can reveal a secret roll.', 'Ask one of them.');
    const { sealed, ...open } = entry;
    const whose = `a secret roll${entry.user === player.id ? '' : ` by ${mention(entry.user)}`}`;
    return {
      reply: { text: lines(sealed.text, `${mention(player.id)} reveals ${whose}.`), footnote: sealed.footnote },
      change: {
        line: `Revealed ${whose}. ${sealed.line}`,
        amend: { ...open, line: `In secret: ${sealed.line}` },
      },
    };
  },
});
