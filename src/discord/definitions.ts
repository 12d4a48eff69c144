import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Action, Command } from '../command/action.js';
import type { Option } from '../command/options.js';

export type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

const OPTION_TYPES: Record<Option['type'], ApplicationCommandOptionType> = {
  text: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  number: ApplicationCommandOptionType.Number,
  flag: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
  mentionable: ApplicationCommandOptionType.Mentionable,
  channel: ApplicationCommandOptionType.Channel,
  file: ApplicationCommandOptionType.Attachment,
};

function optionsOf(action: Action): APIApplicationCommandOption[] {
  return Object.entries(action.options).map(
    ([name, { type, description, required, choices, min, max, suggest, ship }]) =>
      ({
        type: OPTION_TYPES[type],
        name,
        description,
        required,
        choices: choices?.map((choice) => ({ name: choice, value: choice })),
        autocomplete: suggest || ship ? true : undefined,
        ...(type === 'text' ? { max_length: max } : { min_value: min, max_value: max }),
      }) as APIApplicationCommandOption,
  );
}

function subcommandOf(action: Action): APIApplicationCommandOption {
  const name = action.name.split(' ')[1];
  return {
    type: ApplicationCommandOptionType.Subcommand,
    name,
    description: action.description,
    options: optionsOf(action),
  } as APIApplicationCommandOption;
}

/** Server installs only: where a user installed it, the bot could not see a channel being deleted. */
const GLOBAL_REACH = {
  contexts: [InteractionContextType.Guild, InteractionContextType.BotDM],
  integration_types: [ApplicationIntegrationType.GuildInstall],
};

export function definitionsOf(commands: readonly Command[], global: boolean): Definition[] {
  return commands.map(({ name, description, actions }) => ({
    type: ApplicationCommandType.ChatInput,
    name,
    description,
    options: actions.flatMap((action) => (action.name === name ? optionsOf(action) : subcommandOf(action))),
    ...(global && GLOBAL_REACH),
  }));
}

const COMPARED = [
  'name',
  'type',
  'description',
  'options',
  'required',
  'choices',
  'value',
  'autocomplete',
  'min_value',
  'max_value',
  'max_length',
];

/** Discord adds fields of its own to what it is sent, and drops those that are false or empty. */
function comparable(definitions: readonly Definition[], global: boolean): string {
  const sorted = definitions.toSorted((a, b) => a.name.localeCompare(b.name));
  const trimmed = JSON.stringify(sorted, (_, value) =>
    value === false || value === null || value?.length === 0 ? undefined : value,
  );
  return JSON.stringify(JSON.parse(trimmed ?? '[]'), global ? [...COMPARED, ...Object.keys(GLOBAL_REACH)] : COMPARED);
}

export function sameDefinitions(
  ours: readonly Definition[],
  registered: readonly Definition[],
  global: boolean,
): boolean {
  return comparable(ours, global) === comparable(registered, global);
}
