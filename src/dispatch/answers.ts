import { RefusalWith } from '../command/action.js';
import type { Catalog } from '../command/catalog.js';
import type { Answer, Audience, Button, Reply } from '../command/reply.js';
import { Refusal } from '../rules/core/refusal.js';
import { BadNotation } from '../rules/dice/notation/syntax.js';
import { StoreFailure, UnusableRecord } from '../store/errors.js';
import { Unclaimed, WaitsFor } from '../table/permissions.js';
import {
  codeBlock,
  HOUSE_RULE,
  HOUSE_RULE_NOTE,
  lines,
  mention,
  plain,
  withNames,
  withoutHouseMarks,
} from '../wording/shared/text.js';
import { formatCustomId } from './custom-id.js';

/** What packing a reply needs to know of its table. */
export interface Packing {
  catalog: Catalog;
  revision: number;
  link?: string | undefined;
  /** Display names, by user id. Most replies need none. */
  names(): ReadonlyMap<string, string>;
}

/** A button whose call is too long for Discord is left out. Its reply's text always gives another way. */
export function answerOf(
  { catalog, revision, link, names }: Packing,
  { text, buttons = [], selects, form, picture: _, ...content }: Reply,
  audience: Audience,
): Answer {
  const packed = new Map<string, Answer['buttons'][number]>();
  for (const { label, style, disabled, startsRow, ...call } of buttons) {
    const customId = formatCustomId(catalog, call, revision, link);
    if (customId && !packed.has(customId)) packed.set(customId, { label, style, disabled, startsRow, customId });
  }
  const formId = form && formatCustomId(catalog, form, revision, link);
  const named = (text: string): string => (text.includes('<@') ? withNames(text, names(), content.pings) : text);
  const finished = (text: string): string => named(withoutHouseMarks(text));
  const { fields, footnote } = content;
  const house = [text, ...(fields ?? []).map(({ value }) => value)].some((each) => each.includes(HOUSE_RULE));
  return {
    text: finished(text),
    ...content,
    audience,
    refused: false,
    fields: fields?.map(({ name, value }) => ({ name, value: finished(value) })),
    footnote: finished(lines(house && HOUSE_RULE_NOTE, footnote)) || undefined,
    selects: selects?.flatMap(({ placeholder, choices, most, disabled, ...call }) => {
      const customId = formatCustomId(catalog, call, revision, link);
      return customId ? { placeholder, choices, most, disabled, customId } : [];
    }),
    buttons: [...packed.values()],
    form: form && formId ? { title: form.title, inputs: form.inputs, customId: formId } : undefined,
  };
}

/** Puts the commands that a refusal's fix names in code spans, which Discord's front end makes tappable. */
function withCommandSpans({ slashActions }: Catalog, fix: string): string {
  return fix.replace(/“[^”]*”|(?<![^\s(])\/([a-z]+)( [a-z]+\b)?/g, (whole, first?: string, second = '') => {
    const name = [first + second, first].find((each) => slashActions.some((action) => action.name === each));
    return name ? `\`/${name}\`${whole.slice(name.length + 1)}` : whole;
  });
}

function buttonsFor(refusal: Refusal): Button[] | undefined {
  if (refusal instanceof Unclaimed)
    return [{ label: `Claim ${refusal.ship.name}`, action: 'ship claim', options: { ship: refusal.ship.id } }];
  return refusal instanceof RefusalWith ? refusal.buttons : undefined;
}

/** `typed` is a form's text, handed back so that a refusal does not lose it. */
export function refusalAnswer(packing: Packing, refusal: Refusal, typed = ''): Answer {
  const original = refusal instanceof RefusalWith ? refusal.cause : refusal;
  const text = lines(
    `**${plain(refusal.reason)}**`,
    original instanceof BadNotation && codeBlock(original.pointer),
    refusal instanceof WaitsFor && `It waits for ${mention(refusal.user)}.`,
    withCommandSpans(packing.catalog, plain(refusal.fix)),
    typed && `What you typed:\n${codeBlock(typed)}`,
  );
  return { ...answerOf(packing, { text, buttons: buttonsFor(refusal) }, 'private'), refused: true };
}

const STORE_FAILURES: Record<StoreFailure['during'], Refusal> = {
  read: new Refusal(
    'This table could not be read, so nothing was done.',
    'Try again in a moment, and tell whoever hosts the bot if it goes on.',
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
