import { action, type Context, type Outcome, RefusalWith } from '../../../src/command/action.js';
import type { GameUi } from '../../../src/command/game-ui.js';
import {
  choice,
  detailed,
  flag,
  integer,
  optional,
  picked,
  type Suggest,
  suggestFrom,
  text,
} from '../../../src/command/options.js';
import type { Reply } from '../../../src/command/reply.js';
import { checkShipAllowed } from '../../../src/rules/core/edit.js';
import type { Game } from '../../../src/rules/core/game.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { RULE_SETS } from '../../../src/rules/core/schema.js';
import {
  changeSetting,
  formatSetting,
  parseSettingName,
  SETTING_NAMES,
  settingNamed,
} from '../../../src/rules/core/settings.js';
import { findKeyword, matching } from '../../../src/rules/core/spelling.js';
import { clearMap, eitherMap, mayServe } from '../../../src/rules/map/set-up.js';
import { requireGm, requireManager } from '../../../src/table/permissions.js';
import { lostWithMap } from '../../../src/wording/map/positions.js';
import { SETTING_GROUPS, settingLine, settingSections } from '../../../src/wording/shared/settings.js';
import { lines, mention, sentences } from '../../../src/wording/shared/text.js';

const ANY_GAME = 'Cards show every stat, a new ship is a cruiser, and starships take damage on the ACES chart.';

const gameName = choice('The game', RULE_SETS);

function endsMap(game: Game, ruleSet: string): boolean {
  const map = eitherMap(game);
  return map !== undefined && !mayServe(map.game, ruleSet);
}

function changeGame(name: string, { game, games }: Context): Outcome {
  const line = `This table plays ${name === 'any' ? 'any game' : name}`;
  const cleared = endsMap(game, name) && 'The map is cleared.';
  return {
    reply: { text: lines(`**${line}**`, games.find(({ rules }) => rules.name === name)?.effect ?? ANY_GAME, cleared) },
    change: { game: { ...(cleared ? clearMap(game) : game), ruleSet: name }, line: sentences(`${line}.`, cleared) },
  };
}

export const chooseGame = action({
  name: 'table game',
  description: 'Choose the game played here: it picks card fields, the default class and the damage rules',
  options: { name: gameName },
  examples: ['/table game name:xon'],
  run({ name }, context) {
    requireGm(context.player, 'change the game');
    if (!endsMap(context.game, name)) return changeGame(name, context);
    throw new RefusalWith(
      new Refusal(
        `The map is for ${eitherMap(context.game)?.game}, so changing the game to ${name} would clear it.`,
        `The ships would stay, without ${lostWithMap(context.game)}.`,
      ),
      [
        {
          label: `Clear the map and play ${name}`,
          action: 'table game-without-map',
          options: { name },
          style: 'danger',
          once: true,
        },
      ],
    );
  },
});

export const confirmGame = action({
  name: 'table game-without-map',
  description: 'Change the game, and clear a map that serves another',
  options: { name: gameName },
  run({ name }, context) {
    requireGm(context.player, 'change the game');
    return changeGame(name, context);
  },
});

const suggestNames: Suggest = (typed) =>
  matching(typed, SETTING_NAMES, String).map((name) => detailed(name, settingNamed(name).meaning));

const suggestValues: Suggest = (typed, { game, options }) => {
  const name = SETTING_NAMES.find((each) => options.name?.split(' ')[0] === each);
  const values = name ? (settingNamed(name).type.choices ?? [formatSetting(game.settings, name)]) : [];
  return suggestFrom(typed, [...values, 'default']);
};

/** A message holds 4,000 characters, which must cover its titles too. */
const LIST_LENGTH = 3700;

/** The groups that fit in one message, with a button for each game. The table's own game is never left off. */
function settingList(
  games: readonly GameUi[],
  { settings, ruleSet }: Game,
  groups: readonly string[],
  part = 1,
): Reply {
  const rank = (group: string): number => ['table', ruleSet].filter((each) => each === group).length;
  const sections = groups
    .toSorted((a, b) => rank(b) - rank(a))
    .flatMap((group) => settingSections(games, settings, group))
    .slice(part - 1);
  let length = 0;
  const fields = sections.filter(({ value }) => {
    length += value.length;
    return length <= LIST_LENGTH;
  });
  const more = sections.slice(fields.length).map(({ name }) => name);
  return {
    text: lines('**Settings and house rules**', more.length > 0 && `The buttons have the rest: ${more.join(', ')}.`),
    fields,
    buttons: SETTING_GROUPS.filter((group) => group !== 'table').flatMap((group) =>
      settingSections(games, settings, group).map(({ name: label }, index) => ({
        label,
        action: 'table settings',
        options: { group, part: `${index + 1}` },
      })),
    ),
  };
}

export const listSettings = action({
  name: 'table settings',
  description: "List a game's settings",
  options: { group: choice('The game', SETTING_GROUPS), part: integer('The part of its list to start from', 1, 9) },
  run: ({ group, part }, { game, games }) => ({ reply: settingList(games, game, [group], part) }),
});

export const rule = action({
  name: 'table rule',
  description: 'Show the settings and house rules, or change one',
  options: {
    name: optional(picked('The setting, or a game such as fighters; leave it out to list them all', suggestNames)),
    value: optional(text('Its new value, or default', 100, suggestValues)),
  },
  examples: ['/table rule', '/table rule name:entered-dice value:anyone', '/table rule name:fighters.save value:4'],
  run({ name: typed, value }, { game, games, player }) {
    if (typed === undefined) {
      if (value !== undefined)
        throw new Refusal('That value has no setting to go with it.', 'Give name too: /table rule lists them.');
      return { reply: settingList(games, game, SETTING_GROUPS) };
    }
    const group = value === undefined && findKeyword(typed, SETTING_GROUPS);
    if (group) return { reply: settingList(games, game, [group]) };
    const name = parseSettingName(typed);
    if (value === undefined) return { reply: { text: settingLine(game.settings, name) } };
    requireGm(player, 'change a setting');
    const settings = changeSetting(game.settings, name, value);
    for (const ship of game.ships) checkShipAllowed(ship, settings);
    const was = formatSetting(game.settings, name);
    return {
      reply: { text: lines(settingLine(settings, name), `It was ${was}.`) },
      change: { game: { ...game, settings }, line: `Set ${name}: ${was} → ${formatSetting(settings, name)}.` },
    };
  },
});

export const makeDefault = action({
  name: 'table default',
  description: "Make this table's GMs, game and settings the start for new tables in this server",
  options: { clear: optional(flag("Forget the server's defaults instead")) },
  examples: ['/table default'],
  notes: 'It takes Manage Channels. Tables that are already in use keep their own.',
  async run({ clear }, { game: { ruleSet, settings }, gms, player, serverReader }) {
    const server = await serverReader.server();
    requireManager(player, "set the server's defaults");
    const defaults = { gms: [...gms], ruleSet, settings, vouched: true };
    const changed = SETTING_NAMES.filter((name) => name in settings).map(
      (name) => `${name} = ${formatSetting(settings, name)}`,
    );
    const outcome = clear
      ? 'New tables in this server start with no defaults'
      : 'New tables in this server start like this one';
    const details = [
      `GMs: ${gms.map(mention).join(', ') || 'whoever adds the first ship'}`,
      `Game: ${ruleSet}`,
      `Settings: ${changed.join(', ') || 'none changed'}`,
    ];
    return {
      reply: {
        text: lines(
          `**${outcome}**`,
          ...(clear ? [] : details.map((detail) => `- ${detail}`)),
          'Tables that are already in use keep their own.',
        ),
      },
      change: {
        line: `${outcome}.`,
        server: { server: { ...server, defaults: clear ? undefined : defaults } },
      },
    };
  },
});
