import { RefusalWith } from '../command/action.js';
import type { Catalog } from '../command/catalog.js';
import type { Answer, Audience, Button, Reply } from '../command/reply.js';
import { Refusal } from '../rules/core/refusal.js';
import { BadNotation } from '../rules/dice/notation/syntax.js';
import { StoreFailure, UnusableRecord } from '../store/errors.js';
import { Unclaimed } from '../table/permissions.js';
import { codeBlock, lines, plain } from '../wording/shared/text.js';
import { formatCustomId } from './custom-id.js';
import type { FailureLog } from './failure-log.js';

/** A button whose call is too long for Discord is left out. Its reply's text always gives another way. */
export function answerOf(
  catalog: Catalog,
  { buttons = [], form, picture: _, ...content }: Reply,
  audience: Audience,
  revision: number,
): Answer {
  const packed = new Map<string, Answer['buttons'][number]>();
  for (const button of buttons) {
    const customId = formatCustomId(catalog, button, revision);
    if (customId && !packed.has(customId)) packed.set(customId, { label: button.label, style: button.style, customId });
  }
  const formId = form && formatCustomId(catalog, form, revision);
  return {
    ...content,
    audience,
    refused: false,
    buttons: [...packed.values()],
    form: form && formId ? { title: form.title, inputs: form.inputs, customId: formId } : undefined,
  };
}

function buttonsFor(refusal: Refusal): Button[] | undefined {
  if (refusal instanceof Unclaimed)
    return [{ label: `Claim ${refusal.ship.name}`, action: 'ship claim', options: { ship: refusal.ship.id } }];
  return refusal instanceof RefusalWith ? refusal.buttons : undefined;
}

/** `typed` is a form's text, handed back so that a refusal does not lose it. */
export function refusalAnswer(catalog: Catalog, refusal: Refusal, revision: number, typed = ''): Answer {
  const text = lines(
    `**${plain(refusal.reason)}**`,
    refusal instanceof BadNotation && codeBlock(refusal.pointer),
    plain(refusal.fix),
    typed && `What you typed:\n${codeBlock(typed)}`,
  );
  return { ...answerOf(catalog, { text, buttons: buttonsFor(refusal) }, 'private', revision), refused: true };
}

const STORE_FAILURES: Record<StoreFailure['during'], Refusal> = {
  read: new Refusal(
    'This table could not be read, so nothing was done.',
    'Your game is not lost. Try again in a moment, and tell whoever hosts the bot if it goes on.',
  ),
  write: new Refusal(
    'That action is not confirmed: the store did not say whether it was saved.',
    'Check with /ship show or /turn show before you repeat it, and tell whoever hosts the bot if it goes on.',
  ),
  refusal: new Refusal(
    'That action could not be saved, so nothing was done.',
    'Your game is as it was. Try again in a moment, and tell whoever hosts the bot if it goes on.',
  ),
  busy: new Refusal('This table is too busy, so nothing was done.', 'Try again in a moment.'),
};

const UNUSABLE_RECORDS: Record<UnusableRecord['problem'], Refusal> = {
  damaged: new Refusal(
    'A saved record that this needs is damaged, so nothing was done.',
    'It has been left as it is. Ask whoever hosts the bot to restore it from a backup. If it is this table and you can do without it, a member with Manage Channels can /table delete.',
  ),
  newer: new Refusal(
    'A record that this needs was saved by a newer release of Astrogator, so nothing was done.',
    'It has been left as it is. Ask whoever hosts the bot to upgrade.',
  ),
};

/** What to tell a user about an error that was not their doing. */
export function explainFailure(error: unknown): Refusal {
  if (error instanceof StoreFailure) return STORE_FAILURES[error.during];
  if (error instanceof UnusableRecord) return UNUSABLE_RECORDS[error.problem];
  return new Refusal(
    'Astrogator hit a bug, and nothing was changed.',
    'It is in the log: please tell whoever hosts the bot.',
  );
}

/** An answer whose picture is still to be drawn. */
export interface UndrawnAnswer {
  answer: Answer;
  picture: Reply['picture'];
}

/** A picture's facts are in the text too, so the answer goes without one that cannot be drawn. */
export async function withPicture({ answer, picture: wanted }: UndrawnAnswer, log: FailureLog): Promise<Answer> {
  if (!wanted) return answer;
  const { name, description, ...picture } = wanted;
  try {
    const { drawPicture } = await import('../pictures/draw.js');
    return { ...answer, files: [{ name, description, data: await drawPicture(picture) }, ...(answer.files ?? [])] };
  } catch (error) {
    log.error({ err: error }, 'a picture could not be drawn');
    return answer;
  }
}
