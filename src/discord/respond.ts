import {
  ApplicationCommandOptionType,
  type ButtonInteraction,
  type Interaction,
  MessageFlags,
  MessagePayload,
  type ModalMessageModalSubmitInteraction,
  RESTJSONErrorCodes,
  type StringSelectMenuInteraction,
} from 'discord.js';
import type { Answer, Audience, Outgoing } from '../command/reply.js';
import type { RequestHandler } from '../dispatch/dispatcher.js';
import { lines, mention } from '../wording/shared/text.js';
import type { CommandMentions } from './command-mentions.js';
import { choicesOf, modalOf } from './components.js';
import { type Message, messageOf } from './messages.js';
import type { NoticeSender } from './notices.js';
import { type Answerable, requestOf, suggestRequestOf } from './requests.js';

type FromMessage = ButtonInteraction | StringSelectMenuInteraction | ModalMessageModalSubmitInteraction;

/** Whether an answer for that audience replaces a message, as it cannot where the interaction came from none. */
function updates(interaction: Answerable, audience: Audience): interaction is FromMessage {
  if (audience !== 'update') return false;
  return interaction.isModalSubmit() ? interaction.isFromMessage() : interaction.isMessageComponent();
}

/** An update is seen by whoever sees the message that it replaces. */
function isPublic(interaction: Answerable, { audience }: Answer): boolean {
  return updates(interaction, audience)
    ? !interaction.message.flags.has(MessageFlags.Ephemeral)
    : audience !== 'private';
}

/** Only a new message that its users can see notifies them, so the pings of any other answer need one of their own. */
function pingNotices({ pings = [] }: Answer): Outgoing[] {
  const text = `${pings.map(mention).join(' ')}: this table is waiting for you.`;
  return pings.length > 0 ? [{ text, pings, audience: 'public', refused: false, buttons: [] }] : [];
}

/**
 * What to send when Discord would not take an answer. Its user is shown a failure, and would repeat an action that
 * has counted. Nothing of a private answer is sent anywhere.
 */
function lostAnswerNotices(interaction: Answerable, answer: Answer): Outgoing[] {
  if (!answer.stored) return [];
  const { id } = interaction.user;
  if (!isPublic(interaction, answer)) {
    const text = lines(
      '**Your last action counted**, though Discord lost its answer.',
      'There is no need to repeat it.',
    );
    return [{ text, to: id, audience: 'private', refused: false, buttons: [] }, ...pingNotices(answer)];
  }
  // Discord names the user above a reply, but not above an update.
  const whose = answer.audience === 'public' ? `<@${id}>: ` : '';
  const note = `-# ${whose}Discord lost this answer on its way, but the action counted. There is no need to repeat it.`;
  const pings = [...(answer.pings ?? []), ...(whose ? [id] : [])];
  return [{ ...answer, footnote: lines(answer.footnote, note), pings }];
}

/** Discord allows 3 s for the first response, and that includes both trips over the network. */
const DEFER_AFTER_MS = 1800;
/** Files go up with the response, so more than a slow link can send in what is left of the 3 s waits behind a deferral. */
const DIRECT_BYTES = 256 * 1024;

export interface Responder {
  dispatcher: RequestHandler;
  noticeSender: NoticeSender;
  commands: CommandMentions;
  api: string | undefined;
}

async function inTime<Result>(work: Promise<Result>, ms: number): Promise<Result | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), ms);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

function isLarge({ files = [] }: Answer): boolean {
  return files.reduce((bytes, { data }) => bytes + data.length, 0) > DIRECT_BYTES;
}

/** discord.js sends a payload that has its body as it is, without converting every key of every component. */
function payloadOf(interaction: Answerable, message: Message): MessagePayload {
  return Object.assign(new MessagePayload(interaction, {}), message);
}

function newMessage(interaction: Answerable, answer: Answer, commands: CommandMentions): MessagePayload {
  return payloadOf(interaction, messageOf(answer, { commands, ephemeral: !isPublic(interaction, answer) }));
}

/** Takes the place of the message that was pressed, or else of the placeholder, and of its files. */
function replacement(interaction: Answerable, answer: Answer, commands: CommandMentions): MessagePayload {
  const replaces = updates(interaction, answer.audience)
    ? { v2: interaction.message.flags.has(MessageFlags.IsComponentsV2) }
    : undefined;
  return payloadOf(interaction, messageOf(answer, { commands, replaces }));
}

/** How an answer reached Discord. */
type Sent = 'form' | 'edit' | 'message';

async function answerNow(interaction: Answerable, answer: Answer, commands: CommandMentions): Promise<Sent> {
  if (answer.form && !interaction.isModalSubmit()) {
    await interaction.showModal(modalOf(answer.form));
    return 'form';
  }
  if (updates(interaction, answer.audience)) {
    await interaction.update(replacement(interaction, answer, commands));
    return 'edit';
  }
  await interaction.reply(newMessage(interaction, answer, commands));
  return 'message';
}

async function defer(interaction: Answerable, expected: Audience): Promise<void> {
  if (updates(interaction, expected)) await interaction.deferUpdate();
  else await interaction.deferReply({ flags: expected === 'private' ? MessageFlags.Ephemeral : undefined });
}

/** A follow-up fills in any placeholder that stands, so a private one must not be sent unless that has gone. */
async function removePlaceholder(interaction: Answerable): Promise<void> {
  await interaction.deleteReply().catch((error: unknown) => {
    if ((error as { code?: unknown }).code !== RESTJSONErrorCodes.UnknownMessage) throw error;
  });
}

/** Deferring fixes who sees the reply, so an answer for someone else replaces the placeholder with a follow-up. */
async function answerLater(
  interaction: Answerable,
  expected: Audience,
  pending: Promise<Answer>,
  commands: CommandMentions,
): Promise<Sent> {
  if (!interaction.deferred) await defer(interaction, expected);
  const answer = await pending;
  if (answer.audience === expected) {
    await interaction.editReply(replacement(interaction, answer, commands));
    return 'edit';
  }
  if (!updates(interaction, expected)) await removePlaceholder(interaction);
  await interaction.followUp(newMessage(interaction, answer, commands));
  return 'message';
}

async function act(
  interaction: Answerable,
  timeLeft: number,
  { dispatcher, noticeSender, commands, api }: Responder,
): Promise<void> {
  const request = requestOf(interaction, api);
  // It may be too late, or answered already, and only Discord can say. If it turns the deferral away, nothing is done.
  if (timeLeft <= 0) await defer(interaction, dispatcher.audienceOf(request));
  const pending = dispatcher.handle(request);
  let sent: Sent;
  try {
    const ready = timeLeft > 0 ? await inTime(pending, timeLeft) : undefined;
    sent = await (ready && !isLarge(ready)
      ? answerNow(interaction, ready, commands)
      : answerLater(interaction, ready?.audience ?? dispatcher.audienceOf(request), pending, commands));
  } catch (error) {
    // Shutdown waits on this function, so it must outlast the commit even when Discord turns the deferral away.
    const answer = await pending;
    await noticeSender.announce(request.table, [...lostAnswerNotices(interaction, answer), ...(answer.notices ?? [])]);
    throw error;
  }
  const answer = await pending;
  const pinged = sent === 'message' && isPublic(interaction, answer);
  const notices = [...(pinged ? [] : pingNotices(answer)), ...(answer.notices ?? [])];
  await noticeSender.announce(request.table, notices, (message) =>
    interaction.followUp(payloadOf(interaction, message)),
  );
}

/**
 * Answers directly where it can, since discord.js holds edits to 50 a second, and defers only as the deadline nears.
 * `age` is how many milliseconds ago Discord sent the interaction.
 */
export async function respond(interaction: Interaction, age: number, responder: Responder): Promise<void> {
  const timeLeft = DEFER_AFTER_MS - age;
  if (interaction.isAutocomplete()) {
    const found = timeLeft > 0 && (await inTime(responder.dispatcher.suggest(suggestRequestOf(interaction)), timeLeft));
    await interaction.respond(
      choicesOf(found || [], interaction.options.getFocused(true).type !== ApplicationCommandOptionType.String),
    );
  } else if (
    interaction.isChatInputCommand() ||
    interaction.isButton() ||
    interaction.isStringSelectMenu() ||
    interaction.isModalSubmit()
  ) {
    await act(interaction, timeLeft, responder);
  }
}
