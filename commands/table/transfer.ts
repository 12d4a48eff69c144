import { action } from '../../src/dispatch/action.js';
import { file } from '../../src/dispatch/options.js';
import { formatTable, parseTableFile, TABLE_MEGABYTES } from '../../src/files/table-file.js';
import type { Game } from '../../src/rules/game.js';
import { requireGm } from '../../src/table/permissions.js';
import { counted, lines } from '../../src/wording/text.js';
import { clockText } from '../../src/wording/turn.js';

function summaryOf({ ships, clock }: Game): string {
  return `${counted(ships.length, 'ship')} at ${clockText(clock).toLowerCase()}`;
}

export const exportTable = action({
  name: 'table export',
  description: 'Get this game as a file, to keep or to move to another channel',
  options: {},
  examples: ['/table export'],
  notes:
    'It has the ships, settings, clock and all that is pending, but not the GMs, saved rolls, log, dice secret or campaign.',
  run: async (_, { game, campaignStore }) => ({
    reply: {
      text: lines(
        '**Table exported**',
        `It has ${summaryOf(game)}. \`/table import\` brings it back, here or elsewhere.`,
        game.sealed.length > 0 && 'Sealed speed orders are left out.',
        game.chase?.stage === 'mustering' && "The chase's warp factor is left out until it is revealed.",
        (await campaignStore.exists()) &&
          'The WarpWar campaign is left out, since it holds the secrets of its players.',
      ),
      files: [{ name: 'table.json', data: formatTable(game) }],
    },
  }),
});

export const importTable = action({
  name: 'table import',
  description: 'Replace this game with an exported one',
  options: { file: file('The table.json from /table export', TABLE_MEGABYTES) },
  examples: ['/table import file:table.json'],
  notes: "This table's GMs, saved rolls, log and dice stay as they are.",
  run({ file }, { game: before, player }) {
    requireGm(player, 'import a table');
    const game = parseTableFile(file);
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
