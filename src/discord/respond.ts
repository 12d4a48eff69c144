import { ApplicationCommandOptionType, type Interaction, MessageFlags, RESTJSONErrorCodes } from 'discord.js';
import type { Answer, Audience, Outgoing } from '../command/reply.js';
import type { RequestHandler } from '../dispatch/dispatcher.js';
import { lines } from '../wording/shared/text.js';
import { choicesOf, messageOf, modalOf } from './messages.js';
import type { NoticeSender } from './notices.js';
import { type Answerable, requestOf, suggestRequestOf } from './requests.js';

/** An update is seen by whoever sees the message that it replaces. */
function isPublic(interaction: Answerable, { audience }: Answer): boolean {
  if (audience !== 'update' || !interaction.isButton()) return audience === 'public';
  return !interaction.message.flags.has(MessageFlags.Ephemeral);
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
    return [{ text, to: id, audience: 'private', refused: false, buttons: [] }];
  }
  // Discord names the user above a reply, but not above an update.
  const whose = answer.audience === 'public' ? `<@${id}>: ` : '';
  const note = `-# ${whose}Discord lost this answer on its way, but the action counted. There is no need to repeat it.`;
  return [{ ...answer, footnote: lines(answer.footnote, note), pings: whose ? [id] : [] }];
}

/** Discord allows 3 s for the first response, and that includes both trips over the network. */
const DEFER_AFTER_MS = 1800;

interface Responder {
  dispatcher: RequestHandler;
  noticeSender: NoticeSender;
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

function flagsFor(audience: Audience): MessageFlags.Ephemeral | undefined {
  return audience === 'private' ? MessageFlags.Ephemeral : undefined;
}

async function answerNow(interaction: Answerable, answer: Answer): Promise<void> {
  if (answer.form && !interaction.isModalSubmit()) await interaction.showModal(modalOf(answer.form));
  else if (answer.audience === 'update' && interaction.isButton())
    await interaction.update({ ...messageOf(answer), attachments: [] });
  else await interaction.reply({ ...messageOf(answer), flags: flagsFor(answer.audience) });
}

async function defer(interaction: Answerable, expected: Audience): Promise<void> {
  if (expected === 'update' && interaction.isButton()) await interaction.deferUpdate();
  else await interaction.deferReply({ flags: flagsFor(expected) });
}

/** A follow-up fills in any placeholder that stands, so a private one must not be sent unless that has gone. */
async function removePlaceholder(interaction: Answerable): Promise<void> {
  await interaction.deleteReply().catch((error: unknown) => {
    if ((error as { code?: unknown }).code !== RESTJSONErrorCodes.UnknownMessage) throw error;
  });
}

/** Deferring fixes who sees the reply, so an answer for someone else replaces the placeholder with a follow-up. */
async function answerLater(interaction: Answerable, expected: Audience, pending: Promise<Answer>): Promise<void> {
  if (!interaction.deferred) await defer(interaction, expected);
  const answer = await pending;
  if (answer.audience === expected) {
    await interaction.editReply({ ...messageOf(answer), attachments: [] });
    return;
  }
  if (expected !== 'update') await removePlaceholder(interaction);
  await interaction.followUp({ ...messageOf(answer), flags: flagsFor(answer.audience) });
}

async function act(
  interaction: Answerable,
  timeLeft: number,
  { dispatcher, noticeSender, api }: Responder,
): Promise<void> {
  const request = requestOf(interaction, api);
  // It may be too late, or answered already, and only Discord can say. If it turns the deferral away, nothing is done.
  if (timeLeft <= 0) await defer(interaction, dispatcher.audienceOf(request));
  const pending = dispatcher.handle(request);
  try {
    const answer = timeLeft > 0 && (await inTime(pending, timeLeft));
    await (answer ? answerNow(interaction, answer) : answerLater(interaction, dispatcher.audienceOf(request), pending));
  } catch (error) {
    // Shutdown waits on this function, so it must outlast the commit even when Discord turns the deferral away.
    const answer = await pending;
    await noticeSender.announce(request.table, [...lostAnswerNotices(interaction, answer), ...(answer.notices ?? [])]);
    throw error;
  }
  const { notices = [] } = await pending;
  await noticeSender.announce(request.table, notices, (message) => interaction.followUp(message));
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
  } else if (interaction.isChatInputCommand() || interaction.isButton() || interaction.isModalSubmit()) {
    await act(interaction, timeLeft, responder);
  }
}
