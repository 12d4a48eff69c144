import { action, type Command } from '../../../src/command/action.js';
import { file, flag, optional, userOrRole } from '../../../src/command/options.js';
import { formatTable, parseTableFile, TABLE_MEGABYTES } from '../../../src/files/table-file.js';
import type { Game } from '../../../src/rules/core/game.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { NEW_GAME } from '../../../src/rules/core/schema.js';
import { withoutUnusedCopies } from '../../../src/rules/weapons/table-charts.js';
import { GM_LIMIT, requireGm } from '../../../src/table/permissions.js';
import { counted, lines, mention, sentences } from '../../../src/wording/shared/text.js';
import { clockText } from '../../../src/wording/shared/turn.js';
import { historyButton } from '../buttons.js';
import { confirmDelete, deleteTable } from './delete.js';
import { link } from './link.js';
import { chooseGame, confirmGame, listSettings, makeDefault, rule } from './settings.js';

function rosterText(gms: readonly string[]): string {
  return lines(
    gms.length > 0 ? `Named GMs: ${gms.map(mention).join(', ')}.` : 'No GM is named here.',
    '-# Anyone with Manage Channels is a GM too, and so is the user of a DM.',
  );
}

const nameGm = action({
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

const reset = action({
  name: 'table reset',
  description: 'Clear the ships and the clock for a new game',
  options: {},
  examples: ['/table reset'],
  run(_, { game: { ships, ruleSet, settings, charts }, player, tableReader }) {
    requireGm(player, 'reset the table');
    const cleared = `Cleared ${counted(ships.length, 'ship')} and the clock.`;
    return {
      reply: {
        text: lines(
          '**Table reset**',
          `${cleared} The settings, the weapon charts, the GMs, the log and the dice secret stay.`,
        ),
        buttons: [historyButton('undo', tableReader.nextRevision)],
      },
      change: {
        game: withoutUnusedCopies({ ...NEW_GAME, ruleSet, settings, ...(charts && { charts }) }),
        line: `Reset the table. ${cleared}`,
      },
    };
  },
});

function summaryOf({ ships, clock }: Game): string {
  return `${counted(ships.length, 'ship')} at ${clockText(clock).toLowerCase()}`;
}

const exportTable = action({
  name: 'table export',
  description: 'Get this game as a file, to keep or to move to another channel',
  options: {},
  examples: ['/table export'],
  notes:
    'It has the ships, settings, clock and all that is pending, but not the GMs, saved rolls, log, dice secret or campaign.',
  run: async (_, { game, games, campaignStore }) => ({
    reply: {
      text: lines(
        '**Table exported**',
        `It has ${summaryOf(game)}. \`/table import\` brings it back, here or elsewhere.`,
        ...games.map((each) => each.exportNote?.(game)),
        (game.map || game.engagedAt !== undefined) &&
          'Courses, power and standing orders are private, and are left out. Imported ships start armed and with the usual power, so export as a turn opens.',
        (await campaignStore.exists()) &&
          'The WarpWar campaign is left out, since it holds the secrets of its players.',
      ),
      files: [{ name: 'table.json', data: formatTable(game) }],
    },
  }),
});

const importTable = action({
  name: 'table import',
  description: 'Replace this game with an exported one',
  options: { file: file('The table.json from /table export', TABLE_MEGABYTES) },
  examples: ['/table import file:table.json'],
  notes: "This table's GMs, saved rolls, log and dice stay as they are.",
  gmOnly: 'import a table',
  async run({ file }, { game: before }) {
    const game = await parseTableFile(file);
    return {
      reply: {
        text: lines(
          '**Table imported**',
          `It has ${summaryOf(game)}.`,
          before.ships.length > 0 && `It replaces ${summaryOf(before)}, which \`/undo\` brings back.`,
        ),
        buttons: [{ label: 'List ships', action: 'ship list', options: {} }],
      },
      change: { game, line: `Imported a table of ${summaryOf(game)}.` },
    };
  },
});

const pings = action({
  name: 'table pings',
  description: 'Choose whether this table pings you when a turn or a reminder waits on you',
  options: { on: flag('False stops its pings') },
  examples: ['/table pings on:false'],
  audience: 'private',
  run: ({ on }) => ({
    reply: {
      text: on ? '**You will be pinged** when this table waits on you.' : '**You will not be pinged** at this table.',
    },
    change: { line: `Turned their pings ${on ? 'on' : 'off'}.`, pings: on },
  }),
});

export const table: Command = {
  name: 'table',
  description: "This channel's game, GMs and settings",
  actions: [chooseGame, nameGm, rule, makeDefault, pings, link, reset, exportTable, importTable, deleteTable],
  buttons: [confirmDelete, confirmGame, listSettings],
};
