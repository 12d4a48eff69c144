import { MessageFlags } from 'discord.js';
import type { Answer, Outgoing } from '../dispatch/reply.js';
import { lines } from '../wording/text.js';
import type { Answerable } from './requests.js';

/** An update is seen by whoever sees the message that it replaces. */
function isPublic(interaction: Answerable, { audience }: Answer): boolean {
  if (audience !== 'update' || !interaction.isButton()) return audience === 'public';
  return !interaction.message.flags.has(MessageFlags.Ephemeral);
}

/**
 * What to send when Discord would not take an answer. Its user is shown a failure, and would repeat an action that
 * has counted. Nothing of a private answer is sent anywhere.
 */
export function lostAnswerNotices(interaction: Answerable, answer: Answer): Outgoing[] {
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
