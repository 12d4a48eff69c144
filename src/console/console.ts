import { join } from 'node:path';
import type { Answer, Attachment, Outgoing, SelectLook } from '../command/reply.js';
import { CONSOLE_PREFIX } from '../command/request.js';
import type { Dispatcher } from '../dispatch/dispatcher.js';
import { Scheduler } from '../dispatch/scheduler.js';
import { answerText, stripMarkdown } from '../wording/shared/strip-markdown.js';
import { codeBlock, dotted, lines, plain } from '../wording/shared/text.js';
import { complete } from './complete.js';
import { saveAttachment } from './files.js';
import { keyboardLines, scriptLines } from './input.js';
import { ConsoleSession } from './session.js';

function formText({ title, inputs }: NonNullable<Answer['form']>): string {
  const fields = inputs.map((input) => {
    const choices = 'choices' in input ? ` (${input.choices.map(({ value }) => value).join(', ')})` : '';
    return `${input.name}: ${input.value.replaceAll('\n', ' ')}${choices}`;
  });
  return lines(
    `**${plain(title)}**`,
    codeBlock(lines(...fields)),
    `-# Save it with /submit and the fields to change: ${inputs.map(({ name }) => `${name}:…`).join(' ')}`,
  );
}

function selectText({ placeholder, choices, disabled }: SelectLook, number: number): string {
  const listed = choices.map(
    ({ label, description, selected }, index) =>
      `  ${index + 1}${selected ? ' ✓' : ''} ${plain(dotted(label, description))}`,
  );
  return disabled ? `Menu -: ${plain(placeholder)}` : lines(`Menu ${number}: ${plain(placeholder)}`, ...listed);
}

/** An answer for a terminal. Its buttons and menus are numbered on from those of the messages `above` it. */
export function render(
  answer: Outgoing,
  saved: readonly string[],
  styled: boolean,
  above: readonly Answer[] = [],
): string {
  if (answer.form) return stripMarkdown(formText(answer.form), styled);
  const firstButton = above.flatMap(({ buttons }) => buttons).length + 1;
  const firstSelect = above.flatMap(({ selects = [] }) => selects).length + 1;
  const buttons = answer.buttons.map(({ label, disabled, startsRow }, index) => {
    const gap = index === 0 ? '' : startsRow ? '\n' : '   ';
    return `${gap}\`[${disabled ? '-' : index + firstButton}]\` ${plain(label)}`;
  });
  const selects = (answer.selects ?? []).map((select, index) => selectText(select, index + firstSelect));
  const text = answerText(answer, styled);
  const address = answer.to && `In a DM to @${answer.to}:`;
  return lines(
    address,
    answer.refused ? `✗ ${text}` : text,
    ...saved,
    stripMarkdown(lines(...selects, buttons.join('')), styled),
  );
}

const FIRST_START = `**Astrogator** console. \`/play\` starts a game. To keep the books for your own, try:
  \`/ship add name:Kestrel\`
  \`/breakdown ship:Kestrel\`
  \`/warp convert 6 tos\`
Tab completes, /help explains, and /quit leaves. Set DISCORD\\_TOKEN to run it as a bot.`;

const WELCOME_BACK = '**Astrogator** console. `/ship list` shows your game, and `/help` explains.';

/** A file that cannot be saved may be the only copy, so text is printed instead. */
function saveOrPrint(folder: string, file: Attachment): string {
  try {
    return `Saved ${saveAttachment(folder, file)}`;
  } catch (error) {
    const failure = `${file.name} could not be saved (${(error as Error).message}).`;
    return file.name.endsWith('.png') ? failure : `${failure} Here it is:\n${file.data}`;
  }
}

function show(messages: readonly Answer[], folder: string, styled: boolean): void {
  for (const [index, message] of messages.entries()) {
    const saved = (message.files ?? []).map((file) => saveOrPrint(join(folder, 'files'), file));
    console.log(`${render(message, saved, styled, messages.slice(0, index))}\n`);
  }
}

/** Runs until the input ends, keeping its files under `folder`. Gives the exit code: 1 if a script had a line refused. */
export async function runConsole(dispatcher: Dispatcher, folder: string): Promise<number> {
  const interactive = process.stdin.isTTY === true;
  const styled = process.stdout.isTTY === true && process.stdout.hasColors();
  // A reader such as `head` may leave early, and a script that stopped there would be half played.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  const session = new ConsoleSession(dispatcher);
  if (await dispatcher.isNew(session.origin.table)) console.log(`${stripMarkdown(FIRST_START, styled)}\n`);
  else if (interactive) console.log(`${stripMarkdown(WELCOME_BACK, styled)}\n`);

  const input = interactive
    ? keyboardLines({
        prompt: () => session.prompt,
        complete: (line) => complete(dispatcher, session.origin, line),
        historyFile: join(folder, 'console-history'),
      })
    : scriptLines();

  // Between lines only, so that nothing is printed over one that is half typed.
  const scheduler = new Scheduler(dispatcher, 'console');
  async function keepDeadlines(): Promise<void> {
    for await (const { table, notices } of scheduler.round()) {
      if (notices.length > 0) console.log(`In #${table.slice(CONSOLE_PREFIX.length)}:`);
      session.offer(table, notices);
      show(notices, folder, styled);
    }
  }

  await keepDeadlines();
  let refused = false;
  for await (const { text, echo } of input) {
    const line = text.trim();
    if (/^\/?(quit|exit)$/i.test(line)) break;
    if (line === '' || line.startsWith('#')) continue;
    if (echo) console.log(echo + line.replace(/\p{Cc}/gu, ' '));
    const answer = await session.run(line);
    show([answer, ...(answer.notices ?? [])], folder, styled);
    refused ||= answer.refused;
    await keepDeadlines();
  }
  return refused && !interactive ? 1 : 0;
}
