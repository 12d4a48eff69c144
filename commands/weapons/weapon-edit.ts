import { action, buildOutcome, type Context, type Outcome, RefusalWith } from '../../src/command/action.js';
import { file, flag, optional, text } from '../../src/command/options.js';
import { callWith } from '../../src/command/reply.js';
import { type ChartSheet, chartRows, formatCharts, parseCharts } from '../../src/files/charts.js';
import { sheetText } from '../../src/files/csv.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import {
  CHART_LIMITS,
  type Chart,
  chartNamed,
  parseChartName,
  requireChartRoom,
} from '../../src/rules/weapons/chart.js';
import { findChart } from '../../src/rules/weapons/mounts.js';
import {
  addCharts,
  mergeCharts,
  removeChart,
  shipsUsing,
  withoutUnusedCopies,
} from '../../src/rules/weapons/table-charts.js';
import type { Server } from '../../src/table/server.js';
import { changesOf } from '../../src/wording/shared/ships.js';
import { counted, lines, nameOf } from '../../src/wording/shared/text.js';
import { chartPicture } from '../../src/wording/weapons/charts.js';
import { historyButton } from '../shared/buttons.js';
import { chartOption, chartsInReach, requireListedChart, serverToChange } from './weapon-lookup.js';

const GM_ONLY = "change this table's weapon charts";
const NOT_UNDONE = "-# `/undo` does not cover the server's charts.";
/** A refusal hands the text back, and both have to fit in one message. */
const FORM_LENGTH = 1500;

const onServer = optional(flag("Change the server's charts as well, for every channel; takes Manage Channels"));

async function saveCharts(
  { charts, titles }: ChartSheet,
  server: boolean | undefined,
  context: Context,
): Promise<Outcome> {
  const { game: before, tableReader } = context;
  const record = server ? await serverToChange(context) : undefined;
  const shared = record && { ...record, charts: mergeCharts(record.charts ?? [], charts) };
  if (shared) requireChartRoom(shared.charts, 'A server');
  const game = addCharts(before, charts);
  const saved = charts.flatMap(({ name }) => chartNamed(game.charts ?? [], name) ?? []);
  const only = saved.length === 1 ? saved[0] : undefined;
  const held = withoutUnusedCopies(before);
  const replaced = saved.filter(({ name }) => findChart(held, name) || chartNamed(record?.charts ?? [], name));
  const users = new Set(saved.flatMap(({ name }) => shipsUsing(game, name)));
  const refitted = game.ships.filter((ship, index) => changesOf(before.ships[index] ?? ship, ship).length > 0);
  const what = only ? `the chart ${nameOf(only)}` : counted(saved.length, 'chart');
  const outcome = `${only && replaced.length > 0 ? 'Replaced' : 'Added'} ${what}${server ? ', here and for the server' : ''}`;
  return {
    reply: {
      text: lines(
        `**${outcome}**`,
        !only && saved.map(nameOf).join(', '),
        !only && replaced.length > 0 && `Of those, ${replaced.length} took the place of another.`,
        users.size > 0
          ? `In use at once, on ${counted(users.size, 'ship')}.`
          : `\`/ship set\` arms a ship with \`weapons=2x${saved[0]?.name}(FA)\`.`,
        refitted.length > 0 && `The boxes of ${counted(refitted.length, 'ship')} moved to the new system.`,
        titles.length > 0 && `-# Left out: ${counted(titles.length, 'row')} above the first chart.`,
        server && NOT_UNDONE,
      ),
      picture: only && chartPicture(only),
      buttons: [
        only
          ? { label: 'Edit', ...callWith('weapon add', { name: only.name, server: server ? 'true' : undefined }) }
          : { label: 'List charts', action: 'weapon list', options: {} },
        ...(server ? [] : [historyButton('undo', tableReader.nextRevision)]),
      ],
    },
    change: { game, line: `${outcome}.`, server: shared && { server: shared } },
  };
}

function blankRows(name = ''): string[][] {
  const empty = ['range', '1', '2', '3', '4', '5', '6', 'hit', 'damage'].map((label) => [label, '']);
  return [['weapon', name], ['system', 'phaser'], ['die', '6'], ['energy', '0'], ['hold', '0'], ...empty];
}

export const addWeapon = action({
  name: 'weapon add',
  description: 'Type or paste a weapon chart from your own rulebook',
  options: {
    name: optional(chartOption('Its name; the form starts from any chart that has it already')),
    server: onServer,
  },
  examples: ['/weapon add', '/weapon add name:torpedo'],
  notes:
    'It opens a form. Put the brackets after `range`, such as `0-1 2-3 4-8`, and then fill in either a row for each face of the die, or `hit` (that roll or less) and `damage`. Damage is a number, dice such as `2d6+1`, or `power+2`. `energy` is `1`, `1/2`, `2+2` over two turns, or `1-5` for a choice.',
  audience: 'private',
  gmOnly: GM_ONLY,
  async run({ name, server }, context) {
    if (server) await serverToChange(context);
    const charts = (await chartsInReach(context)).map(({ chart }) => chart);
    const present = name && chartNamed(charts, name);
    const rows = present ? chartRows(present) : blankRows(name && parseChartName(name));
    const value = rows.map((row) => row.join(' ')).join('\n');
    if (value.length > FORM_LENGTH)
      throw new Refusal(
        'That chart is too large for the form.',
        'Use /weapon export, change the file, and /weapon import it.',
      );
    return {
      reply: {
        text: '**The form could not open in time.**\nRun `/weapon add` again.',
        form: {
          title: server ? 'Weapon chart for the server' : 'Weapon chart',
          ...callWith('weapon save', { server: server ? 'true' : undefined }),
          inputs: [
            {
              name: 'chart',
              label: present
                ? 'A cell for each range, apart by spaces'
                : 'Fill in range, then 1 to 6 or hit and damage',
              value,
              required: true,
              long: true,
              maxLength: FORM_LENGTH,
            },
          ],
        },
      },
    };
  },
});

export const saveWeapon = action({
  name: 'weapon save',
  description: "Save a weapon chart's form",
  options: { server: onServer, chart: text('The chart', FORM_LENGTH) },
  gmOnly: GM_ONLY,
  async run({ server, chart }, context) {
    // A form's text is trimmed, which takes the last blank cells off what was pasted from a spreadsheet.
    const whole = /\t.*$/.test(chart) ? chart + '\t'.repeat(CHART_LIMITS.brackets) : chart;
    const sheet = await parseCharts((await sheetText(Buffer.from(whole))).text).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      const again = callWith('weapon add', { server: server ? 'true' : undefined });
      throw new RefusalWith(error, [{ label: 'Open the form again', ...again }]);
    });
    return saveCharts(sheet, server, context);
  },
});

export const importWeapons = action({
  name: 'weapon import',
  description: 'Add the weapon charts in a spreadsheet',
  options: { file: file('A CSV of charts, one under another', 2), server: onServer },
  examples: ['/weapon import file:weapons.csv'],
  notes:
    'Each chart starts with a `weapon` row, and has the rows of `/weapon add`. `/weapon export` makes a file to copy from. If any chart is wrong, none is added.',
  gmOnly: GM_ONLY,
  run: async ({ file, server }, context) =>
    saveCharts(await parseCharts((await sheetText(file)).text), server, context),
});

function removeFromServer(record: Server, chart: Chart, { game: before }: Context): Outcome {
  const held = chartNamed(before.charts ?? [], chart.name);
  const kept = held && shipsUsing(before, held.name).length > 0;
  const charts = (record.charts ?? []).filter((each) => each !== chart);
  const outcome = `Removed the chart ${nameOf(chart)} from the server${held && !kept ? ' and this table' : ''}`;
  return {
    reply: {
      text: lines(
        `**${outcome}**`,
        kept ? 'This table keeps its copy, since a ship uses it.' : 'Tables whose ships use it keep their copies.',
        `${NOT_UNDONE} To put it back, import this file.`,
      ),
      files: [{ name: 'weapons.csv', data: formatCharts([chart]) }],
    },
    change: {
      game: held && !kept ? removeChart(before, held, false) : undefined,
      line: `${outcome}.`,
      server: { server: { ...record, charts: charts.length > 0 ? charts : undefined } },
    },
  };
}

export const removeWeapon = action({
  name: 'weapon remove',
  description: 'Delete a weapon chart that no ship here uses',
  options: { name: chartOption('The chart'), server: onServer },
  examples: ['/weapon remove name:lance'],
  gmOnly: GM_ONLY,
  async run({ name, server }, context) {
    const { game, player, tableReader } = context;
    const record = server ? await serverToChange(context) : undefined;
    const shared = chartNamed(record?.charts ?? [], name);
    if (record && shared) return removeFromServer(record, shared, context);
    const { chart, source } = await requireListedChart(context, name);
    if (source === 'house')
      throw new Refusal(
        `${chart.name} is a house chart, which every table has.`,
        'To replace it, give its name to /weapon add.',
      );
    if (source === 'server') {
      throw new RefusalWith(
        new Refusal(
          `${chart.name} is the server's chart, and this table has none of its own.`,
          'A member with Manage Channels can remove it with server:true.',
        ),
        player.manager ? [context.again('Remove it from the server', { server: 'true' })] : [],
      );
    }
    const fallback = chartNamed(await context.serverReader.charts(), name);
    return buildOutcome(
      removeChart(game, chart, context.anyway),
      `Removed the chart ${nameOf(chart)}`,
      [fallback && 'The server still has a chart of that name.'],
      [historyButton('undo', tableReader.nextRevision)],
    );
  },
});
