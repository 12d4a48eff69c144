import { ApplicationCommandOptionType, type Interaction, MessageFlags } from 'discord.js';
import type { Answerer } from '../dispatch/dispatcher.js';
import type { Answer, Audience } from '../dispatch/reply.js';
import type { Herald } from './herald.js';
import { choicesOf, messageOf, modalOf } from './messages.js';
import { type Answerable, requestOf, suggestRequestOf } from './requests.js';

/** Discord allows 3 s for the first response, and that includes both trips over the network. */
const PATIENCE_MS = 1800;

async function inTime<Result>(work: Promise<Result>): Promise<Result | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), PATIENCE_MS);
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

/** Deferring fixes who sees the reply, so an answer for someone else replaces the placeholder with a follow-up. */
async function answerLater(interaction: Answerable, expected: Audience, pending: Promise<Answer>): Promise<void> {
  if (expected === 'update' && interaction.isButton()) await interaction.deferUpdate();
  else await interaction.deferReply({ flags: flagsFor(expected) });
  const answer = await pending;
  if (answer.audience === expected) {
    await interaction.editReply({ ...messageOf(answer), attachments: [] });
    return;
  }
  if (expected !== 'update') await interaction.deleteReply();
  await interaction.followUp({ ...messageOf(answer), flags: flagsFor(answer.audience) });
}

/** Answers directly where it can, since discord.js holds edits to 50 a second, and defers only as the deadline nears. */
export async function respond(
  interaction: Interaction,
  dispatcher: Answerer,
  herald: Herald,
  api?: string,
): Promise<void> {
  if (interaction.isAutocomplete()) {
    const suggestions = (await inTime(dispatcher.suggest(suggestRequestOf(interaction)))) ?? [];
    await interaction.respond(
      choicesOf(suggestions, interaction.options.getFocused(true).type !== ApplicationCommandOptionType.String),
    );
  } else if (interaction.isChatInputCommand() || interaction.isButton() || interaction.isModalSubmit()) {
    const request = requestOf(interaction, api);
    const pending = dispatcher.handle(request);
    let answered = false;
    try {
      const answer = await inTime(pending);
      await (answer
        ? answerNow(interaction, answer)
        : answerLater(interaction, dispatcher.audienceOf(request), pending));
      answered = true;
    } finally {
      // Shutdown waits on this function, so it must outlast the commit even when Discord turns the deferral away.
      const { notices = [] } = await pending;
      const followUp = answered ? interaction.followUp.bind(interaction) : undefined;
      await herald.announce(request.table, notices, followUp);
    }
  }
}
