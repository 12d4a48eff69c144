import type { Answer } from '../dispatch/reply.js';
import { codeBlock, lines, plain } from '../wording/text.js';
import { unmark, unmarkAnswer } from '../wording/unmark.js';

function formText({ title, inputs }: NonNullable<Answer['form']>): string {
  return lines(
    `**${plain(title)}**`,
    codeBlock(lines(...inputs.map(({ name, value }) => `${name}: ${value.replaceAll('\n', ' ')}`))),
    `-# Save it with /submit and the fields to change: ${inputs.map(({ name }) => `${name}:…`).join(' ')}`,
  );
}

/** An answer for a terminal, with its buttons numbered. `saved` says where its files went. */
export function render(answer: Answer, saved: readonly string[], styled: boolean): string {
  if (answer.form) return unmark(formText(answer.form), styled);
  const buttons = answer.buttons.map(({ label }, index) => `\`[${index + 1}]\` ${plain(label)}`);
  const text = unmarkAnswer(answer, styled);
  return lines(answer.refused ? `✗ ${text}` : text, ...saved, unmark(buttons.join('   '), styled));
}
