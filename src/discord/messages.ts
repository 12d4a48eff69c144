import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type ApplicationCommandOptionChoiceData,
  type BaseMessageOptions,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { Answer, Field, FormInput, Outgoing, Suggestion } from '../command/reply.js';
import { answerText } from '../wording/shared/strip-markdown.js';
import { lines, paged } from '../wording/shared/text.js';

const LIMITS = {
  content: 2000,
  embed: 6000,
  fields: 25,
  fieldName: 256,
  fieldValue: 1024,
  row: 5,
  buttons: 25,
  label: 80,
  title: 45,
  suggestions: 25,
  suggestion: 100,
};
const STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;
const OVERFLOW_FILE = 'reply.txt';
const FENCE = '```';

/** Cuts between whole characters. */
function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** The lines that fit, with any code block closed. */
function opening(text: string, length: number): string {
  const kept = clip(paged(text.split('\n'), length, Infinity)[0]?.join('\n') ?? '', length - FENCE.length - 1);
  return kept.split(FENCE).length % 2 === 0 ? `${kept}\n${FENCE}` : kept;
}

/** A long field goes on in further ones, and a blank one is left out. Undefined if they still cannot fit. */
function embedFields(fields: readonly Field[]): Field[] | undefined {
  const split = fields.flatMap(({ name, value }) =>
    paged(value.split('\n'), LIMITS.fieldValue, Infinity)
      .map((page) => page.join('\n'))
      .filter((page) => page.trim())
      .map((page, index) => ({ name: clip(index === 0 ? name : `${name}, continued`, LIMITS.fieldName), value: page })),
  );
  const length = split.reduce((total, { name, value }) => total + name.length + value.length, 0);
  const fits =
    split.length <= LIMITS.fields &&
    length <= LIMITS.embed &&
    split.every(({ value }) => value.length <= LIMITS.fieldValue);
  return fits ? split : undefined;
}

function rowsOf(buttons: Answer['buttons']): APIActionRowComponent<APIButtonComponentWithCustomId>[] {
  const components = buttons.slice(0, LIMITS.buttons).map(
    ({ label, style, customId }): APIButtonComponentWithCustomId => ({
      type: ComponentType.Button,
      label: clip(label, LIMITS.label),
      style: style ? STYLES[style] : ButtonStyle.Secondary,
      custom_id: customId,
    }),
  );
  return Array.from({ length: Math.ceil(components.length / LIMITS.row) }, (_, row) => ({
    type: ComponentType.ActionRow,
    components: components.slice(row * LIMITS.row, (row + 1) * LIMITS.row),
  }));
}

export type Message = Omit<BaseMessageOptions, 'files'> & {
  files: { name: string; description?: string; attachment: Buffer }[];
};

/** An answer as a message that is within Discord's limits. What does not fit is attached whole. */
export function messageOf(answer: Outgoing): Message {
  const { text, footnote, files = [] } = answer;
  const fields = embedFields(answer.fields ?? []);
  const whole = lines(text, footnote);
  const fits = fields !== undefined && whole.length <= LIMITS.content;
  const ending = lines(`-# The whole reply is in ${OVERFLOW_FILE}.`, footnote);
  const overflow = fits ? [] : [{ name: OVERFLOW_FILE, data: Buffer.from(`${answerText(answer)}\n`) }];
  return {
    content: fits ? whole : lines(opening(text, LIMITS.content - ending.length - 1), ending),
    embeds: fields?.length ? [{ fields }] : [],
    components: rowsOf(answer.buttons),
    files: [...files, ...overflow].map(({ data, ...file }) => ({ ...file, attachment: data })),
    allowedMentions: { parse: [], ...(answer.pings && { users: answer.pings }) },
  };
}

function inputOf(input: FormInput): APILabelComponent['component'] {
  const { name: custom_id, value, required } = input;
  if ('choices' in input) {
    const options = input.choices.map((choice) => ({ ...choice, default: choice.value === value }));
    return { type: ComponentType.StringSelect, custom_id, required, options };
  }
  const style = input.long ? TextInputStyle.Paragraph : TextInputStyle.Short;
  return {
    type: ComponentType.TextInput,
    custom_id,
    value: value || undefined,
    required,
    style,
    max_length: input.maxLength,
  };
}

export function modalOf({
  customId,
  title,
  inputs,
}: NonNullable<Answer['form']>): APIModalInteractionResponseCallbackData {
  return {
    custom_id: customId,
    title: clip(title, LIMITS.title),
    components: inputs.map((input) => ({ type: ComponentType.Label, label: input.label, component: inputOf(input) })),
  };
}

/** A value is never cut, since picking it would then lose some of what was typed. */
export function choicesOf(suggestions: readonly Suggestion[], numeric = false): ApplicationCommandOptionChoiceData[] {
  return suggestions
    .filter(({ value }) => value.trim() && value.length <= LIMITS.suggestion)
    .slice(0, LIMITS.suggestions)
    .map(({ label, value }) => ({ name: clip(label, LIMITS.suggestion), value: numeric ? Number(value) : value }));
}
