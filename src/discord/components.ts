import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  type ApplicationCommandOptionChoiceData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { Answer, FormInput, SelectChoice, Suggestion } from '../command/reply.js';

const LIMITS = { row: 5, label: 80, placeholder: 150, formLabel: 45, choices: 25, choice: 100 };
const STYLES = { primary: ButtonStyle.Primary, danger: ButtonStyle.Danger } as const;

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** Cuts between whole characters. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** A value is never cut, since picking it would then lose some of what it stands for. */
function offered<Choice extends { value: string }>(choices: readonly Choice[]): Choice[] {
  return choices.filter(({ value }) => value.trim() && value.length <= LIMITS.choice).slice(0, LIMITS.choices);
}

function optionsOf(choices: readonly SelectChoice[]): APISelectMenuOption[] {
  return offered(choices).map(({ label, value, description, selected }) => ({
    label: clip(label, LIMITS.choice),
    value,
    description: description ? clip(description, LIMITS.choice) : undefined,
    default: selected,
  }));
}

/** Discord takes no select with nothing to pick. */
function selectRows(selects: Answer['selects'] = []): Row[] {
  return selects.flatMap(({ customId, placeholder, choices, most = 1, disabled }): Row[] => {
    const options = optionsOf(choices);
    if (options.length === 0) return [];
    const look = { placeholder: clip(placeholder, LIMITS.placeholder), max_values: Math.min(most, options.length) };
    const select = { type: ComponentType.StringSelect, custom_id: customId, options, disabled, ...look } as const;
    return [{ type: ComponentType.ActionRow, components: [select] }];
  });
}

function buttonOf({ label, style, disabled, customId }: Answer['buttons'][number]): APIButtonComponentWithCustomId {
  return {
    type: ComponentType.Button,
    label: clip(label, LIMITS.label),
    style: style ? STYLES[style] : ButtonStyle.Secondary,
    custom_id: customId,
    disabled,
  };
}

function buttonRows(buttons: Answer['buttons']): Row[] {
  const rows: Row[] = [];
  for (const button of buttons) {
    const last = rows.at(-1)?.components;
    if (last && last.length < LIMITS.row && !button.startsRow) last.push(buttonOf(button));
    else rows.push({ type: ComponentType.ActionRow, components: [buttonOf(button)] });
  }
  return rows;
}

/**
 * The selects and then the buttons, as at most `room` components, of which each row is one. Where they do not fit, the
 * buttons close up five to a row, and only then are the last left out.
 */
export function rowsOf({ selects, buttons }: Answer, room: number): Row[] {
  const above = selectRows(selects).slice(0, Math.floor(room / 2));
  const left = room - 2 * above.length;
  const wanted = buttonRows(buttons);
  if (wanted.length + buttons.length <= left) return [...above, ...wanted];
  const kept = buttons.slice(0, left - Math.ceil(left / (LIMITS.row + 1)));
  return [...above, ...buttonRows(kept.map((button) => ({ ...button, startsRow: false })))];
}

function inputOf(input: FormInput): APILabelComponent['component'] {
  const { name: custom_id, value, required } = input;
  if ('choices' in input) {
    const options = optionsOf(input.choices.map((choice) => ({ ...choice, selected: choice.value === value })));
    return { type: ComponentType.StringSelect, custom_id, required, min_values: required ? 1 : 0, options };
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
    title: clip(title, LIMITS.formLabel),
    components: inputs.map((input) => ({
      type: ComponentType.Label,
      label: clip(input.label, LIMITS.formLabel),
      component: inputOf(input),
    })),
  };
}

/** A number is labelled with itself alone, since Android puts the label in the option and then rejects it. */
export function choicesOf(suggestions: readonly Suggestion[], numeric = false): ApplicationCommandOptionChoiceData[] {
  if (!numeric) return offered(suggestions).map(({ label, value }) => ({ name: clip(label, LIMITS.choice), value }));
  const numbers = offered(suggestions).map(({ value }) => Number(value));
  return numbers.filter(Number.isFinite).map((value) => ({ name: `${value}`, value }));
}
