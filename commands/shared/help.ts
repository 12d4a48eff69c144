import { type Action, action, type Command, type Context, command } from '../../src/command/action.js';
import { type Catalog, usageOf } from '../../src/command/catalog.js';
import type { GameUi } from '../../src/command/game-ui.js';
import { integer, optional, suggestFrom, text } from '../../src/command/options.js';
import { pageOf, type Reply } from '../../src/command/reply.js';
import { CLASSES } from '../../src/rules/core/classes.js';
import { NAME_LENGTH } from '../../src/rules/core/names.js';
import { oneOf, quote, Refusal } from '../../src/rules/core/refusal.js';
import { SHIP_LIMIT } from '../../src/rules/core/roster.js';
import { didYouMean, findKeyword } from '../../src/rules/core/spelling.js';
import { LIMITS } from '../../src/rules/dice/notation/syntax.js';
import { STORAGE_LIMITS } from '../../src/table/limits.js';
import { dotted, lines } from '../../src/wording/shared/text.js';

function bullets(items: readonly string[]): string {
  return lines(...items.map((item) => `- ${item}`));
}

/** What a message has left for rulings, after a game's summary and its commands. */
const RULINGS_PAGE = { length: 2400, lines: 25 };

function guideTopic({ rules, guide: { title, credit, summary, rulings } }: GameUi, wanted = 1): Reply {
  const page = pageOf(
    rulings.map((ruling) => `- ${ruling}`),
    RULINGS_PAGE,
    wanted,
    (page) => ({ action: 'help rulings', options: { game: rules.name, page } }),
  );
  return {
    text: lines(`**${title}**`, summary, `-# ${credit.replaceAll('_', '\\_')}`),
    fields: [{ name: dotted('Our rulings', page.place), value: lines(...page.lines) }],
    buttons: page.buttons,
  };
}

const turnRulingsPage = action({
  name: 'help rulings',
  description: "Turn a page of a game's rulings",
  options: { game: text('The game'), page: integer('The page to show', 1, 99) },
  audience: 'update',
  run({ game, page }, { games, catalog }) {
    const helped = games.find(({ rules }) => rules.name === game);
    return { reply: helped ? guideTopic(helped, page) : topicHelp(catalog, 'rulings') };
  },
});

/** Help that is not about one command. */
const topicsOf = ({ games }: Catalog): Readonly<Record<string, Reply>> => ({
  ...Object.fromEntries(games.map((game) => [game.rules.name, guideTopic(game)])),
  // Together the rulings are more than one message holds.
  rulings: {
    text: lines(
      '**Rulings**',
      'Where a source is unclear or silent, a ruling says how Astrogator reads it. `/table rule` lists the house rules, which a GM can change.',
      bullets(
        games.map(({ rules, guide }) => `${guide.title}: ${guide.rulings.length}, in \`/help topic:${rules.name}\``),
      ),
    ),
    buttons: games.map(({ rules: { name: topic } }) => ({ label: topic, action: 'help', options: { topic } })),
  },
  dice: {
    text: lines(
      '**Dice notation**',
      '`2d6+1`, `d20`, `d%`, `4dF`, with `+ - * /`, brackets, `floor`, `ceil`, `round`, `abs`, `min` and `max`. Words after `#` are a label.',
      '`6#4d6` rolls six times. `1d20+5>=15` and `(3d6)<=10` test the total, but a comparison straight after dice counts them.',
      'Dice take one modifier from each line, and they apply in this order:',
      bullets([
        'Reroll: `ro1` once, `rr<3` until it misses',
        'Explode: `!` on the top face, `!>=5` on a trigger, `!!` into one die',
        'Clamp: `min2`, `max5`',
        'Keep or drop: `kh3`, `kl1`, `dh1`, `dl1`',
        'Count: `>=8`, or `>=8f1` to take off ones',
      ]),
      '`>` is strict. To explode and count, write `5d6>=5!`. Division is exact, and rounded down once at the end.',
      `A roll may draw ${LIMITS.draws.toLocaleString('en')} dice, of up to ${LIMITS.sides.toLocaleString('en')} sides.`,
    ),
  },
  fairness: {
    text: lines(
      '**Dice that anyone can check**',
      'Each table has a random secret, and `/fair show` gives its SHA-256 in advance. `/fair reveal` publishes the secret with every roll.',
      "Block j of a roll is HMAC-SHA256 of `id:j` under the secret, read as eight big-endian 32-bit words. A die of n sides takes the next word x, skips it if x ≥ 2³² − (2³² mod n), and shows x mod n + 1. A roll's id is in its small print.",
      'This does not stop the host from reading the secret, foreseeing a roll and failing to answer it. It also cannot vouch for ids that Discord did not issue, or for a first roll made before anyone saw the commitment.',
    ),
  },
  classes: {
    text: lines(
      '**Classes**',
      ...CLASSES.map(({ name, summary }) => `\`${name}\` ${summary}`),
      'These are generic ships. Give `stats` for whatever differs on your own.',
    ),
  },
  stats: {
    text: lines(
      '**Ship stats**',
      'Write `key=value`, apart by spaces or commas. A damaged count is `left/full`, as in `warp=12/15+12/15`. `/ship set` also takes `key+=n` and `key-=n`, or `key=+n` and `key=-n` for a stat that cannot be negative. Flags are `yes` or `no`, and any ship takes `destroyed`.',
    ),
    fields: games.flatMap(({ ships }) => ships?.statHelp ?? []),
  },
  permissions: {
    text: lines(
      '**Who may do what**',
      bullets([
        'GMs are members with Manage Channels, those named by `/table gm`, and the user of a DM. At a table that no GM has set up, whoever adds the first ship or creates a campaign becomes one, and owns the ships that they add.',
        "A GM may do anything at the table, and is named when they act for another's ship. A server's defaults and weapon charts take Manage Channels.",
        'Anyone may look, add a ship, and record damage on any ship.',
        "A ship's owner and crew act with it and edit it, and alone see its course, power and standing order. Anyone may act with an unclaimed ship, or claim it, and while one is in play Ready waits for a GM too.",
        "Either side may fight a round of a boarding, but fighting to the finish is the boarders' choice. They may act with a ship that they hold, and neither side may edit it.",
        'Between two owners, only the attacker or a GM closes a choice of sudden death.',
        'Only GMs change settings, import, reset or delete, or undo an action that rolled dice, revealed sealed orders, took a GM or was not their own.',
        'Only GMs enter real dice or advance the turn, unless the settings `entered-dice` and `advance` say `anyone`.',
      ]),
      `A table holds ${SHIP_LIMIT} ships, with names of up to ${NAME_LENGTH} characters.`,
    ),
  },
  privacy: {
    text: lines(
      '**Privacy**',
      "For each channel where it is used, Astrogator stores the ships, settings and saved rolls, the Discord ids of the server, the owners, the crew and the GMs, the display names of those who play there, and a journal of each action with its time, its dice and its user's id. A campaign adds its players' ids, names, orders and reports.",
      `It cannot read your messages. The journal keeps the latest ${STORAGE_LIMITS.logEntries.toLocaleString('en')} actions at most, and a campaign the reports of ${STORAGE_LIMITS.reportTurns} turns.`,
      '**Deleting it**',
      '- A GM can delete all of a table with `/table delete`. Deleting its channel or thread does the same.',
      "- A server's saved fleets and defaults go with `/fleet remove` and `/table default clear:true`.",
      `- Everything of a server's goes ${STORAGE_LIMITS.graceDays} days after the bot is removed, unless it is invited back first.`,
      'Whoever hosts the bot can read its store, and may keep backups: ask them for how long.',
    ),
  },
});

function topicNames(catalog: Catalog): string[] {
  const named = [...catalog.commands, ...catalog.slashActions].map(({ name }) => name);
  return [...new Set([...Object.keys(topicsOf(catalog)), ...named])];
}

/** The game that a GM chose, or else those of the table's campaign and ships. */
async function gamesPlayed({ game, games, campaignStore }: Context): Promise<GameUi[]> {
  const chosen = games.filter(({ rules }) => rules.name === game.ruleSet);
  if (chosen.length > 0) return chosen;
  const campaign = await campaignStore.exists();
  return games.filter(({ rules: { ships } }) =>
    ships ? game.ships.some(({ kind }) => kind === ships.kind) : campaign,
  );
}

function overview(catalog: Catalog, played: readonly GameUi[]): Reply {
  const own = played.flatMap(({ commands }) => commands);
  const line = ({ name, description }: Command): string => `- \`/${name}\` ${description}`;
  const topics = new Set([...played.map(({ rules }) => rules.name), ...Object.keys(topicsOf(catalog))]);
  return {
    text: lines(
      own.length > 0
        ? lines(
            `**This table plays ${played.map(({ title }) => title).join(' and ')}**`,
            ...own.map(line),
            '**Other commands**',
          )
        : lines(
            '**Astrogator** rolls the dice and keeps the books for tabletop space wargames.',
            '`/play` starts a game. For one of your own, try `/ship add name:Kestrel`, then `/breakdown ship:Kestrel`.',
          ),
      ...catalog.commands.filter((each) => !own.includes(each)).map(line),
      '`/help` takes any command as its topic.',
    ),
    buttons: [...topics].map((topic) => ({ label: topic, action: 'help', options: { topic } })),
  };
}

function actionHelp(helped: Action): Reply {
  const options = Object.entries(helped.options).map(
    ([name, { description, choices }]) => `- \`${name}\` ${description}${choices ? ` (${oneOf(choices)})` : ''}`,
  );
  const examples = (helped.examples ?? []).map((example) => `\`${example}\``);
  return {
    text: lines(
      `**${usageOf(helped)}**`,
      `${helped.description}.`,
      ...options,
      helped.notes,
      'For example:',
      ...examples,
    ),
  };
}

function groupHelp({ name, description, actions }: Command): Reply {
  return {
    text: lines(
      `**/${name}** · ${description}`,
      ...actions.map((each) => `- \`${usageOf(each)}\` ${each.description}`),
    ),
    buttons: actions.map((each) => ({ label: each.name, action: 'help', options: { topic: each.name } })),
  };
}

function topicHelp(catalog: Catalog, typed: string): Reply {
  const topic = findKeyword(typed.replace(/^\//, ''), topicNames(catalog));
  const helped = catalog.slashActions.find(({ name }) => name === topic);
  const group = catalog.commands.find(({ name }) => name === topic);
  const usage = (helped && actionHelp(helped)) ?? (group && groupHelp(group));
  const guide = topic ? topicsOf(catalog)[topic] : undefined;
  // A rule set can share its name with a command, as xon does.
  const reply =
    usage && guide
      ? { ...guide, text: lines(guide.text, usage.text), buttons: [...(guide.buttons ?? []), ...(usage.buttons ?? [])] }
      : (usage ?? guide);
  if (reply) return reply;
  throw new Refusal(
    `There is no help on ${quote(typed)}.`,
    didYouMean(typed, topicNames(catalog)) ?? '/help lists the topics.',
  );
}

export const help = command(
  action({
    name: 'help',
    description: 'Explain a command, a rule set, the rulings or privacy',
    options: {
      topic: optional(text('What to explain', 100, (typed, { catalog }) => suggestFrom(typed, topicNames(catalog)))),
    },
    examples: ['/help', '/help topic:board', '/help topic:rulings'],
    audience: 'private',
    run: async ({ topic }, context) => ({
      reply: topic ? topicHelp(context.catalog, topic) : overview(context.catalog, await gamesPlayed(context)),
    }),
  }),
  [turnRulingsPage],
);
