import { action } from '../../src/dispatch/action.js';
import { choice, integer, optional, text } from '../../src/dispatch/options.js';
import type { Button } from '../../src/dispatch/reply.js';
import { REMINDER_LENGTH, type Reminder } from '../../src/rules/game.js';
import { Refusal } from '../../src/rules/refusal.js';
import { STEPS } from '../../src/rules/turn/clock.js';
import { addReminder } from '../../src/rules/turn/reminders.js';
import { requireGm } from '../../src/table/permissions.js';
import { lines, plain } from '../../src/wording/text.js';
import { momentText } from '../../src/wording/turn.js';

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
    const { game, reminder } = addReminder(before, steps, step ?? before.clock.step, {
      id: newId(),
      user: player.id,
      text,
    });
    const outcome = `Reminder set for ${momentText(reminder.at, reminder.step)}`;
    return {
      reply: { text: lines(`**${outcome}**`, plain(reminder.text)), buttons: [cancelButton(reminder)] },
      change: { game, line: `${outcome}: ${plain(reminder.text)}` },
    };
  },
});

export const cancelReminder = action({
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
