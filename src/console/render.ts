import type { Answer, Outgoing } from '../dispatch/reply.js';
import { codeBlock, lines, plain } from '../wording/text.js';
import { answerText, stripMarkdown } from '../wording/unmark.js';

function formText({ title, inputs }: NonNullable<Answer['form']>): string {
  return lines(
    `**${plain(title)}**`,
    codeBlock(lines(...inputs.map(({ name, value }) => `${name}: ${value.replaceAll('\n', ' ')}`))),
    `-# Save it with /submit and the fields to change: ${inputs.map(({ name }) => `${name}:…`).join(' ')}`,
  );
}

/** An answer for a terminal, with its buttons numbered from `first`. `saved` says where its files went. */
export function render(answer: Outgoing, saved: readonly string[], styled: boolean, first = 1): string {
  if (answer.form) return stripMarkdown(formText(answer.form), styled);
  const buttons = answer.buttons.map(({ label }, index) => `\`[${index + first}]\` ${plain(label)}`);
  const text = answerText(answer, styled);
  const address = answer.to && `In a DM to @${answer.to}:`;
  return lines(address, answer.refused ? `✗ ${text}` : text, ...saved, stripMarkdown(buttons.join('   '), styled));
}
