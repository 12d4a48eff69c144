import { isComputer } from '../../rules/core/computer.js';
import type { Count } from '../../rules/core/count.js';

/** Breaks up what Discord would turn into a mention or a link, without showing. */
export const INVISIBLE_BREAK = '\u200b';

/** A user's text as markdown that shows just that text: no formatting, link, mention or new line. */
export function plain(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/[\\*_~|`[\]<]/g, '\\$&')
    .replace(/^(\s*)([#>+-])/, '$1\\$2')
    .replace(/^(\s*\d+)\.(?= |$)/, '$1\\.')
    .replace(/@|:(?=\/\/)|\.(?=gg\/|com\/)/gi, `$&${INVISIBLE_BREAK}`);
}

export function nameOf({ name }: { name: string }): string {
  return plain(name);
}

export function codeBlock(text: string): string {
  return `\`\`\`\n${text.replace(/`|@/g, `$&${INVISIBLE_BREAK}`)}\n\`\`\``;
}

/** `id` is a user's id, or a role's with `&` before it. It pings only those in its reply's `pings`. */
export function mention(id: string): string {
  return isComputer(id) ? 'the computer' : `<@${id}>`;
}

export function channelMention(table: string): string {
  return `<#${table}>`;
}

/** Shows users by name, but for those who are `pinged`: a phone shows any other mention as an unknown user. */
export function withNames(text: string, names: ReadonlyMap<string, string>, pinged: readonly string[] = []): string {
  return text.replace(/<@([^<>]+)>/g, (whole, id: string) =>
    names.has(id) && !pinged.includes(id) ? plain(`@${names.get(id)}`) : whole,
  );
}

/**
 * Goes anywhere in a reply that used a house rule, which then says so once, in small print. It is a control character,
 * so that no user's text can hold it.
 */
export const HOUSE_RULE = '\x1e';
export const HOUSE_RULE_NOTE = '-# This uses a house rule. `/table rule` lists them.';

export function withoutHouseMarks(text: string): string {
  return text.replaceAll(HOUSE_RULE, '');
}

type Part = string | false | undefined;

export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

export function dotted(...parts: Part[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function sentences(...parts: Part[]): string {
  return parts.filter(Boolean).join(' ');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

/** With a true minus sign, which a phone does not break a line at. */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** A number to stand beside `signed` ones. */
export function figureOf(amount: number): string {
  return amount < 0 ? signed(amount) : `${amount}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Splits lines into pages of at most `length` characters and `most` lines. */
export function paged(all: readonly string[], length: number, most: number): string[][] {
  const pages: string[][] = [];
  let used = 0;
  for (const line of all) {
    const page = pages.at(-1);
    const fits = page !== undefined && page.length < most && used + line.length < length;
    if (fits) page.push(line);
    else pages.push([line]);
    used = (fits ? used : 0) + line.length + 1;
  }
  return pages;
}

export function outOf({ left, full }: Count): string {
  return `${left}/${full}`;
}

/** A line for each `type` of item, so that the compiler notices one left out. */
export type ByType<Item extends { type: string }> = { [Type in Item['type']]: (item: Item & { type: Type }) => string };
