import { action, type Command, type Context, type Outcome } from '../../src/command/action.js';
import { flag, integer, optional } from '../../src/command/options.js';
import { pageOf } from '../../src/command/reply.js';
import { formatCharts } from '../../src/files/charts.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { chartNamed } from '../../src/rules/weapons/chart.js';
import { HOUSE_CHARTS } from '../../src/rules/weapons/house-charts.js';
import { sameChart, withoutUnusedCopies } from '../../src/rules/weapons/table-charts.js';
import { counted, dotted, lines, nameOf } from '../../src/wording/shared/text.js';
import { chartPicture, chartSummary } from '../../src/wording/weapons/charts.js';
import { addWeapon, importWeapons, removeWeapon, saveWeapon } from './weapon-edit.js';
import { type ChartSource, chartOption, chartsInReach, requireListedChart } from './weapon-lookup.js';

const PAGE = { length: 1700, lines: 25 };

const SOURCES: Record<ChartSource, string> = {
  table: "this table's",
  copy: "this table's copy",
  server: "the server's",
  house: 'House',
};

async function listPage(wanted: number, context: Context): Promise<Outcome> {
  const listed = await chartsInReach(context);
  const items = listed.map(
    ({ chart, source }) => `- **${nameOf(chart)}** (${SOURCES[source]}): ${chartSummary(chart)}`,
  );
  const page = pageOf(items, PAGE, wanted, (to) => ({ action: 'weapon page', options: { page: to } }));
  const shown = listed.slice(page.first, page.first + page.lines.length);
  return {
    reply: {
      text: lines(dotted(`**${counted(listed.length, 'weapon chart')}**`, page.place), ...page.lines),
      selects: [
        {
          placeholder: 'Show a chart',
          choices: shown.map(({ chart: { name } }) => ({ label: name, value: name })),
          action: 'weapon show',
          options: {},
          option: 'name',
        },
      ],
      buttons: page.buttons,
    },
  };
}

const listWeapons = action({
  name: 'weapon list',
  description: 'List the weapon charts that ships here can use',
  options: {},
  examples: ['/weapon list'],
  run: (_, context) => listPage(1, context),
});

const turnWeaponPage = action({
  name: 'weapon page',
  description: 'Turn a page of the list',
  options: { page: integer('The page to show', 1, 999) },
  audience: 'update',
  run: ({ page }, context) => listPage(page, context),
});

const showWeapon = action({
  name: 'weapon show',
  description: 'Draw a weapon chart',
  options: { name: chartOption('The chart') },
  examples: ['/weapon show name:beam'],
  async run({ name }, context) {
    const { chart, source } = await requireListedChart(context, name);
    const shared = chartNamed(await context.serverReader.charts(), chart.name);
    return {
      reply: {
        text: lines(
          dotted(`**${nameOf(chart)}**`, SOURCES[source]),
          shared &&
            !sameChart(shared, chart) &&
            'The server has a different chart of this name, which this table does not use.',
        ),
        picture: chartPicture(chart),
        buttons: context.player.gm ? [{ label: 'Edit', action: 'weapon add', options: { name: chart.name } }] : [],
      },
    };
  },
});

const exportWeapons = action({
  name: 'weapon export',
  description: "Get this table's weapon charts as a spreadsheet",
  options: { server: optional(flag("Export the server's charts instead")) },
  examples: ['/weapon export'],
  notes: "A table with no charts of its own gives the server's, or else the house charts, to copy from.",
  async run({ server }, { game, serverReader }) {
    const own = server ? [] : (withoutUnusedCopies(game).charts ?? []);
    const entered = own.length > 0 ? own : await serverReader.charts();
    if (server && entered.length === 0)
      throw new Refusal('There are no server charts here.', "Leave server out for this table's.");
    const charts = entered.length > 0 ? entered : HOUSE_CHARTS;
    const whose = own.length > 0 ? "this table's" : entered.length > 0 ? "the server's" : 'the';
    return {
      reply: {
        text: lines(
          `**Exported ${whose} ${counted(charts.length, entered.length > 0 ? 'chart' : 'house chart')}**`,
          '`/weapon import` reads the file back.',
          "-# The apostrophe in cells such as '3-4 stops a spreadsheet from making dates of them. Leave it in.",
        ),
        files: [{ name: 'weapons.csv', data: formatCharts(charts) }],
      },
    };
  },
});

export const weaponCommands: Command[] = [
  {
    name: 'weapon',
    description: 'Weapon charts: ours, and those from your own rulebook',
    actions: [addWeapon, importWeapons, listWeapons, showWeapon, removeWeapon, exportWeapons],
    buttons: [saveWeapon, turnWeaponPage],
  },
];
