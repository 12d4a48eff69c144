import {
  ApplicationCommandOptionType,
  type AutocompleteInteraction,
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  type CommandInteractionOption,
  ComponentType,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
  type StringSelectMenuInteraction,
  type User,
} from 'discord.js';
import type { OpenFile, Origin, Request, SuggestRequest, Typed } from '../command/request.js';
import { download } from './attachments.js';

export type Answerable =
  ChatInputCommandInteraction | ButtonInteraction | StringSelectMenuInteraction | ModalSubmitInteraction;

function rolesOf({ member, guildId }: Answerable | AutocompleteInteraction): string[] {
  if (!member || !guildId) return [];
  const { roles } = member;
  // A server's id is also the id of its @everyone role.
  return [guildId, ...(Array.isArray(roles) ? roles : roles.cache.keys())];
}

/** discord.js leaves a member as Discord sent it when the bot is not in the server. */
function nameOf(user: User, member: { nick?: string | null } | { nickname: string | null } | null | undefined): string {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return nickname ?? user.globalName ?? user.username;
}

function namesOf(interaction: Answerable): Record<string, string> {
  const resolved = interaction.isChatInputCommand() ? interaction.options.resolved : undefined;
  // V8 would give a plain object a new hidden class for each user's id.
  const names: Record<string, string> = Object.create(null);
  for (const [id, user] of resolved?.users ?? []) names[id] = nameOf(user, resolved?.members?.get(id));
  names[interaction.user.id] = nameOf(interaction.user, interaction.member);
  return names;
}

function originOf(interaction: Answerable | AutocompleteInteraction): Origin {
  const { channelId, guildId, user, memberPermissions } = interaction;
  if (!channelId) throw new Error('an interaction came with no channel');
  const manager = guildId === null || memberPermissions?.has(PermissionFlagsBits.ManageChannels) === true;
  return {
    table: channelId,
    manages: memberPermissions?.has(PermissionFlagsBits.Administrator) ? undefined : [],
    server: guildId ?? undefined,
    member: { id: user.id, roles: rolesOf(interaction), manager },
  };
}

/** discord.js also fills in `role` for a text that is a key of its lookup object, such as `__proto__`. */
function typedOf({ type, value = '', role }: CommandInteractionOption): string {
  return type === ApplicationCommandOptionType.Mentionable && role ? `&${value}` : `${value}`;
}

function flatten(name: string, options: readonly CommandInteractionOption[]): { name: string; options: Typed } {
  const [first] = options;
  if (first?.type === ApplicationCommandOptionType.Subcommand)
    return flatten(`${name} ${first.name}`, first.options ?? []);
  return {
    name,
    options: Object.fromEntries(options.map((option) => [option.name, typedOf(option)])),
  };
}

function fieldsOf({ fields }: ModalSubmitInteraction): Typed {
  return Object.fromEntries(
    [...fields.fields].flatMap(([name, field]) => {
      if (field.type === ComponentType.StringSelect) return [[name, field.values.join(', ')]];
      return field.type === ComponentType.TextInput ? [[name, field.value]] : [];
    }),
  );
}

function attachmentsOf({ options }: ChatInputCommandInteraction, api: string | undefined): OpenFile {
  return (id, limit) => {
    const attachment = options.resolved?.attachments?.get(id);
    if (!attachment) throw new Error('an interaction came without its attachment');
    return download(attachment, limit, api);
  };
}

export function requestOf(interaction: Answerable, api: string | undefined): Request {
  const common = { id: interaction.id, names: namesOf(interaction), ...originOf(interaction) };
  if (interaction.isChatInputCommand()) {
    const typed = flatten(interaction.commandName, interaction.options.data);
    const bots = interaction.options.resolved?.users?.filter(({ bot }) => bot).map(({ id }) => id);
    return { kind: 'command', ...common, ...typed, bots, openFile: attachmentsOf(interaction, api) };
  }
  return {
    kind: 'press',
    ...common,
    customId: interaction.customId,
    fields: interaction.isModalSubmit() ? fieldsOf(interaction) : undefined,
    picked: interaction.isStringSelectMenu() ? interaction.values : undefined,
  };
}

export function suggestRequestOf(interaction: AutocompleteInteraction): SuggestRequest {
  const { commandName, options } = interaction;
  return { ...originOf(interaction), ...flatten(commandName, options.data), focused: options.getFocused(true).name };
}
