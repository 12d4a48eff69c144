import type { RawFile } from '@discordjs/rest';
import {
  type APIMessageTopLevelComponent,
  ComponentType,
  MessageFlags,
  type RESTPostAPIChannelMessageJSONBody,
} from 'discord.js';
import type { Answer, Attachment } from '../command/reply.js';
import { answerText } from '../wording/shared/strip-markdown.js';
import { lines, mention, paged } from '../wording/shared/text.js';
import type { CommandMentions } from './command-mentions.js';
import { clip, rowsOf } from './components.js';

const LIMITS = { content: 2000, rows: 5, v2Text: 4000, v2Components: 40, description: 1024 };
const OVERFLOW_FILE = 'reply.txt';
const FENCE = '```';

/** In the form that Discord's API takes. */
export interface Message {
  body: RESTPostAPIChannelMessageJSONBody;
  files: RawFile[];
}

interface Rendering {
  commands?: CommandMentions;
  /** The message that it is to replace. */
  replaces?: { v2: boolean };
  ephemeral?: boolean;
}

/** The lines that fit, with any code block closed. */
function opening(text: string, length: number): string {
  const kept = clip(paged(text.split('\n'), length, Infinity)[0]?.join('\n') ?? '', length - FENCE.length - 1);
  return kept.split(FENCE).length % 2 === 0 ? `${kept}\n${FENCE}` : kept;
}

/** Commands stay as code spans where their mentions would not fit. What still does not fit is attached whole. */
function fitted(answer: Answer, commands: CommandMentions | undefined): { text: string; overflow: Attachment[] } {
  const { fields = [], footnote, pings = [] } = answer;
  const filled = fields.filter(({ value }) => value.trim());
  const body = lines(answer.text, ...filled.map(({ name, value }) => `\n**${name}**\n${value}`));
  const whole = lines(body, footnote);
  const text = [commands?.apply(whole) ?? whole, whole].find(({ length }) => length <= LIMITS.v2Text);
  if (text !== undefined) return { text, overflow: [] };
  // Whoever is to be pinged may have been named only in the part that is cut.
  const note = [`-# The whole reply is in ${OVERFLOW_FILE}.`, ...pings.map(mention)].join(' ');
  const ending = lines(note, footnote);
  return {
    text: lines(opening(body, LIMITS.v2Text - ending.length - 1), ending),
    overflow: [{ name: OVERFLOW_FILE, data: Buffer.from(`${answerText(answer)}\n`) }],
  };
}

/** An `attachment://` address takes only these characters. */
function uploadOf({ name, description, data }: Attachment): Attachment {
  return {
    name: name.replace(/[^\w.-]/g, '_'),
    description: description && clip(description, LIMITS.description),
    data,
  };
}

/** A Components V2 message shows only the files that a component names. */
function fileComponents(files: readonly Attachment[]): APIMessageTopLevelComponent[] {
  const isPicture = ({ name }: { name: string }): boolean => name.endsWith('.png');
  const items = files
    .filter(isPicture)
    .map(({ name, description }) => ({ media: { url: `attachment://${name}` }, description }));
  return [
    ...(items.length > 0 ? [{ type: ComponentType.MediaGallery, items } as const] : []),
    ...files
      .filter((file) => !isPicture(file))
      .map(({ name }) => ({ type: ComponentType.File, file: { url: `attachment://${name}` } }) as const),
  ];
}

/**
 * An answer as a message within Discord's limits. A short one is plain content, which a phone's notification can quote.
 * Any other uses Components V2, as does whatever replaces such a message, since the flag cannot be taken off.
 */
export function messageOf(answer: Answer, { commands, replaces, ephemeral }: Rendering = {}): Message {
  const { text, overflow } = fitted(answer, commands);
  const files = [...(answer.files ?? []), ...overflow].map(uploadOf);
  const above = [
    ...(text ? [{ type: ComponentType.TextDisplay, content: text } as const] : []),
    ...fileComponents(files),
  ];
  const rows = rowsOf(answer, LIMITS.v2Components - above.length);
  const short = text.length <= LIMITS.content && rows.length <= LIMITS.rows && overflow.length === 0;
  const v2 = replaces?.v2 || !short || Boolean(answer.fields?.length || answer.selects?.length);
  // An edit keeps what it leaves out, and messages from earlier releases have embeds.
  const clears = replaces && !replaces.v2;
  const body = {
    content: v2 ? (clears ? '' : undefined) : text,
    embeds: clears ? [] : undefined,
    components: v2 ? [...above, ...rows] : rows,
    attachments: files.map(({ name, description }, id) => ({ id: `${id}`, filename: name, description })),
    flags: (v2 ? MessageFlags.IsComponentsV2 : 0) | (ephemeral ? MessageFlags.Ephemeral : 0) || undefined,
    allowed_mentions: { parse: [], users: answer.pings && [...new Set(answer.pings)] },
  };
  return { body, files };
}
