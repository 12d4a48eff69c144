import { action } from '../../src/dispatch/action.js';
import { optional, userOrRole } from '../../src/dispatch/options.js';
import { Refusal } from '../../src/rules/refusal.js';
import { GM_LIMIT, requireGm } from '../../src/table/permissions.js';
import { lines, mention, sentences } from '../../src/wording/text.js';

function rosterText(gms: readonly string[]): string {
  return lines(
    gms.length > 0 ? `Named GMs: ${gms.map(mention).join(', ')}.` : 'No GM is named here.',
    '-# Anyone with Manage Channels is a GM too, and so is the user of a DM.',
  );
}

export const nameGm = action({
  name: 'table gm',
  description: "Show this table's GMs, or add or remove one",
  options: {
    add: optional(userOrRole('A user or role to make a GM')),
    remove: optional(userOrRole('A user or role that is to be a GM no longer')),
  },
  examples: ['/table gm'],
  run({ add, remove }, { gms: before, player }) {
    if (!add && !remove) return { reply: { text: lines('**GMs**', rosterText(before)) } };
    requireGm(player, 'change who the GMs are');
    if (add && before.includes(add)) throw new Refusal('That user or role is a GM already.', '/table gm lists them.');
    if (remove && !before.includes(remove))
      throw new Refusal('That user or role is not a named GM here.', '/table gm lists those who are.');
    const gms = [...before.filter((id) => id !== remove), ...(add ? [add] : [])];
    if (gms.length > GM_LIMIT)
      throw new Refusal(`A table can name ${GM_LIMIT} GMs.`, 'Remove one, or name a role instead.');
    const line = sentences(
      add && `${mention(add)} is now a GM.`,
      remove && `${mention(remove)} is no longer a named GM.`,
    );
    return { reply: { text: lines(`**${line}**`, rosterText(gms)) }, change: { gms, line } };
  },
});
