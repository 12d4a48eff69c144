import {
  ApplicationCommandOptionType,
  type AutocompleteInteraction,
  type ButtonInteraction,
  ChannelType,
  type ChatInputCommandInteraction,
  type Client,
  type CommandInteractionOption,
  ComponentType,
  Events,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  type ModalSubmitInteraction,
  PermissionFlagsBits,
} from 'discord.js';
import type { OpenFile, Origin, Request, SuggestRequest, Typed } from '../command/request.js';
import type { RequestHandler } from '../dispatch/dispatcher.js';
import { download } from './attachments.js';

export type Answerable = ChatInputCommandInteraction | ButtonInteraction | ModalSubmitInteraction;

function rolesOf({ member, guildId }: Answerable | AutocompleteInteraction): string[] {
  if (!member || !guildId) return [];
  // A server's id is also the id of its @everyone role.
  return [guildId, ...(Array.isArray(member.roles) ? member.roles : member.roles.cache.keys())];
}

function originOf(interaction: Answerable | AutocompleteInteraction): Origin {
  const { channelId, guildId, user, memberPermissions } = interaction;
  if (!channelId) throw new Error('an interaction came with no channel');
  const manager = guildId === null || memberPermissions?.has(PermissionFlagsBits.ManageChannels) === true;
  return {
    table: channelId,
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
    [...fields.fields].flatMap(([name, field]) =>
      field.type === ComponentType.TextInput ? [[name, field.value]] : [],
    ),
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
  const common = { ...originOf(interaction), id: interaction.id };
  if (interaction.isChatInputCommand()) {
    const typed = flatten(interaction.commandName, interaction.options.data);
    return { ...common, kind: 'command', ...typed, openFile: attachmentsOf(interaction, api) };
  }
  return {
    ...common,
    kind: 'press',
    customId: interaction.customId,
    fields: interaction.isModalSubmit() ? fieldsOf(interaction) : undefined,
  };
}

export function suggestRequestOf(interaction: AutocompleteInteraction): SuggestRequest {
  const { commandName, options } = interaction;
  return { ...originOf(interaction), ...flatten(commandName, options.data), focused: options.getFocused(true).name };
}

const THREAD_TYPES = [ChannelType.AnnouncementThread, ChannelType.PublicThread, ChannelType.PrivateThread];
/** Far more threads than can have an answer on its way at once. */
const THREADS_REMEMBERED = 2000;

/** Undefined for any channel but a thread. An ordinary channel's `parent_id` is its category, which it outlives. */
export function parentOf(channel: { type: ChannelType; parent_id?: string | null } | undefined): string | undefined {
  return channel && THREAD_TYPES.includes(channel.type) ? (channel.parent_id ?? undefined) : undefined;
}

/** Adds to each request the channel that its thread is in, which discord.js knows only of threads that it has cached. */
export function withParents(client: Client, handler: RequestHandler): RequestHandler {
  const parents = new Map<string, string>();
  client.on(Events.Raw, ({ t: event, d: data }: GatewayDispatchPayload) => {
    if (event !== GatewayDispatchEvents.InteractionCreate || !data.channel) return;
    const parent = parentOf(data.channel);
    if (!parent) return;
    parents.delete(data.channel.id);
    parents.set(data.channel.id, parent);
    if (parents.size > THREADS_REMEMBERED) parents.delete(parents.keys().next().value ?? '');
  });
  return {
    handle: (request) => handler.handle({ ...request, parent: parents.get(request.table) }),
    audienceOf: (request) => handler.audienceOf(request),
    suggest: (request) => handler.suggest(request),
  };
}
