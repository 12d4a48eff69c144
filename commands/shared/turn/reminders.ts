import { action, RefusalWith } from '../../../src/command/action.js';
import { choice, integer, optional, text } from '../../../src/command/options.js';
import { type Button, pageOf, type Reply } from '../../../src/command/reply.js';
import { STEPS } from '../../../src/rules/core/clock.js';
import { REMINDER_LENGTH, REMINDER_LIMIT, type Reminder } from '../../../src/rules/core/game.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { addReminder } from '../../../src/rules/core/turn.js';
import { requireGm } from '../../../src/table/permissions.js';
import { counted, dotted, lines, plain } from '../../../src/wording/shared/text.js';
import { momentText } from '../../../src/wording/shared/turn.js';

const PAGE = { length: 1850, lines: 10 };
export const ALL_REMINDERS: Button = { label: 'All reminders', action: 'turn reminders', options: {} };

export function cancelButton({ id }: Reminder): Button {
  return { label: 'Cancel', action: 'turn forget', options: { reminder: id } };
}

export const remind = action({
  name: 'turn remind',
  description: "Set a reminder on the game's clock",
  options: {
    in: integer('How many steps from now', 1, 999),
    text: text('What to be reminded of', REMINDER_LENGTH),
    step: optional(choice('What to count; by default the step under way, or else turns', STEPS)),
  },
  examples: ['/turn remind in:2 text:The drones arrive', '/turn remind in:8 text:Phasers may fire again step:impulse'],
  run({ in: steps, text, step }, { game: before, player, newId }) {
    if (before.reminders.length >= REMINDER_LIMIT) {
      const full = new Refusal(
        `A table can have ${REMINDER_LIMIT} reminders waiting.`,
        'Press All reminders, and cancel one.',
      );
      throw new RefusalWith(full, [ALL_REMINDERS]);
    }
    const { game, reminder } = addReminder(before, steps, step ?? before.clock.step, {
      id: newId(),
      user: player.id,
      text,
    });
    const outcome = `Reminder set for ${momentText(reminder.at, reminder.step)}`;
    return {
      reply: {
        text: lines(`**${outcome}**`, plain(reminder.text)),
        buttons: [cancelButton(reminder), ...(before.reminders.length > 0 ? [ALL_REMINDERS] : [])],
      },
      change: { game, line: `${outcome}: ${plain(reminder.text)}` },
    };
  },
});

const cancelReminder = action({
  name: 'turn forget',
  description: 'Cancel a reminder',
  options: { reminder: text('The reminder') },
  run({ reminder: id }, { game, player }) {
    const reminder = game.reminders.find((each) => each.id === id);
    if (!reminder) throw new Refusal('That reminder is no longer waiting.', '/turn show lists those that are.');
    if (reminder.user !== player.id) requireGm(player, "cancel someone else's reminder");
    return {
      reply: { text: lines('**Reminder cancelled**', plain(reminder.text)) },
      change: {
        game: { ...game, reminders: game.reminders.filter((each) => each !== reminder) },
        line: `Cancelled a reminder: ${plain(reminder.text)}`,
      },
    };
  },
});

/** A message has room for 25 buttons, so the turn's report cannot cancel them all. */
function remindersPage(reminders: readonly Reminder[], wanted: number): Reply {
  if (reminders.length === 0) return { text: '**No reminders are waiting**' };
  const all = reminders.map(
    ({ at, step, text }, index) => `**${index + 1}** · ${momentText(at, step)}: ${plain(text)}`,
  );
  const page = pageOf(all, PAGE, wanted, (to) => ({ action: 'turn reminders page', options: { page: to } }));
  const cancels = reminders
    .slice(page.first, page.first + page.lines.length)
    .map((reminder, index) => ({ ...cancelButton(reminder), label: `Cancel ${page.first + index + 1}` }));
  return {
    text: lines(dotted(`**${counted(all.length, 'reminder')}**`, page.place), ...page.lines),
    buttons: [...cancels, ...page.buttons],
  };
}

const listReminders = action({
  name: 'turn reminders',
  description: 'List the reminders',
  options: {},
  audience: 'private',
  run: (_, { game }) => ({ reply: remindersPage(game.reminders, 1) }),
});

const turnReminderPage = action({
  name: 'turn reminders page',
  description: 'Turn a page of the reminders',
  options: { page: integer('The page to show', 1, REMINDER_LIMIT) },
  audience: 'update',
  run: ({ page }, { game }) => ({ reply: remindersPage(game.reminders, page) }),
});

export const reminderButtons = [cancelReminder, listReminders, turnReminderPage];
