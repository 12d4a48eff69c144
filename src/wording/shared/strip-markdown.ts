import type { Field } from '../../command/reply.js';
import { CONSOLE_PREFIX } from '../../command/request.js';
import { INVISIBLE_BREAK, lines } from './text.js';

const STYLES: Record<string, [on: string, off: string]> = {
  '**': ['\x1b[1m', '\x1b[22m'],
  '*': ['\x1b[3m', '\x1b[23m'],
  '`': ['\x1b[36m', '\x1b[39m'],
};
/** An escaped character, or a channel's mention with its name. */
const CHANNEL = new RegExp(`\\\\.|<#(?:${CONSOLE_PREFIX})?([^<>]+)>`, 'g');
const FAINT = ['\x1b[2m', '\x1b[22m'];

function stripLine(line: string, styled: boolean): string {
  const open = new Set<string>();
  const small = line.startsWith('-# ');
  const text = line
    .slice(small ? 3 : 0)
    .replace(CHANNEL, (mark, name?: string) => (name ? `#${name}` : mark))
    .replace(/\\(.)|<@([^>]+)>|<t:(\d+):R>|\*\*|[*`]/gu, (mark, escaped?: string, id?: string, seconds?: string) => {
      if (seconds) return `${new Date(Number(seconds) * 1000).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
      if (escaped ?? id) return escaped ?? `@${id}`;
      if (open.has('`') && mark !== '`') return mark;
      const closing = open.delete(mark);
      if (!closing) open.add(mark);
      return styled ? (STYLES[mark]?.[closing ? 1 : 0] ?? '') : '';
    });
  return small && styled ? `${FAINT[0]}${text}${FAINT[1]}` : text;
}

/** Our markdown as plain text for a file or a pipe, or `styled` for a terminal. */
export function stripMarkdown(markdown: string, styled = false): string {
  let inBlock = false;
  return markdown
    .split('\n')
    .flatMap((line) => {
      if (!line.startsWith('```')) return inBlock ? line.replace(/\p{Cc}/gu, ' ') : stripLine(line, styled);
      inBlock = !inBlock;
      return [];
    })
    .join('\n')
    .replaceAll(INVISIBLE_BREAK, '');
}

/** The whole of a reply, fields and small print included. */
export function answerText(
  { text, fields = [], footnote }: { text: string; fields?: Field[]; footnote?: string },
  styled = false,
): string {
  return stripMarkdown(lines(text, ...fields.map(({ name, value }) => `\n**${name}**\n${value}`), footnote), styled);
}
