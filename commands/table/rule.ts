import { action } from '../../src/dispatch/action.js';
import { choice, detailed, optional, picked, type Suggest, text } from '../../src/dispatch/options.js';
import type { Reply } from '../../src/dispatch/reply.js';
import { type Game, RULE_SETS, shipsOf } from '../../src/rules/game.js';
import { Refusal } from '../../src/rules/refusal.js';
import { changeSetting, formatSetting, parseSettingName, SETTING_NAMES, SETTINGS } from '../../src/rules/settings.js';
import { checkSub } from '../../src/rules/ships/edit.js';
import { findKeyword, matching } from '../../src/rules/spelling.js';
import { requireGm } from '../../src/table/permissions.js';
import { GAME_EFFECTS } from '../../src/wording/rule-sets.js';
import { groupTitle, SETTING_GROUPS, settingLine, settingSection } from '../../src/wording/settings.js';
import { lines } from '../../src/wording/text.js';

export const chooseGame = action({
  name: 'table game',
  description: 'Choose the game played here: it picks card fields, the default class and the damage rules',
  options: { name: choice('The game', RULE_SETS) },
  examples: ['/table game name:xon'],
  run({ name }, { game, player }) {
    requireGm(player, 'change the game');
    const line = `This table plays ${name === 'any' ? 'any game' : name}`;
    return {
      reply: { text: lines(`**${line}**`, GAME_EFFECTS[name]) },
      change: { game: { ...game, ruleSet: name }, line: `${line}.` },
    };
  },
});

const suggestNames: Suggest = (typed) =>
  matching(typed, SETTING_NAMES, String).map((name) => detailed(name, SETTINGS[name].meaning));

const suggestValues: Suggest = (typed, { game, options }) => {
  const name = SETTING_NAMES.find((each) => options.name?.split(' ')[0] === each);
  const values = name ? (SETTINGS[name].type.choices ?? [formatSetting(game.settings, name)]) : [];
  return matching(typed, [...values, 'default'], String).map((value) => ({ label: value, value }));
};

/** A message's fields hold 6,000 characters, which must cover their titles too. */
const LIST_LENGTH = 5700;

/** The groups that fit in one message, with a button for each game. The table's own game is never left off. */
function settingList({ settings, ruleSet }: Game, groups: readonly string[]): Reply {
  const rank = (group: string): number => ['table', ruleSet].filter((each) => each === group).length;
  const sections = groups.toSorted((a, b) => rank(b) - rank(a)).map((group) => settingSection(settings, group));
  let length = 0;
  const fields = sections.filter(({ value }) => {
    length += value.length;
    return length <= LIST_LENGTH;
  });
  const more = sections.slice(fields.length).map(({ name }) => name);
  return {
    text: lines('**Settings and house rules**', more.length > 0 && `The buttons have the rest: ${more.join(', ')}.`),
    fields,
    buttons: SETTING_GROUPS.filter((group) => group !== 'table').map((group) => ({
      label: groupTitle(group),
      action: 'table rule',
      options: { name: group },
    })),
  };
}

export const rule = action({
  name: 'table rule',
  description: 'Show the settings and house rules, or change one',
  options: {
    name: optional(picked('The setting, or a game such as fighters; leave it out to list them all', suggestNames)),
    value: optional(text('Its new value, or default', 100, suggestValues)),
  },
  examples: ['/table rule', '/table rule name:entered-dice value:anyone', '/table rule name:fighters.save value:4'],
  run({ name: typed, value }, { game, player }) {
    if (typed === undefined) {
      if (value !== undefined)
        throw new Refusal('That value has no setting to go with it.', 'Give name too: /table rule lists them.');
      return { reply: settingList(game, SETTING_GROUPS) };
    }
    const group = value === undefined && findKeyword(typed, SETTING_GROUPS);
    if (group) return { reply: settingList(game, [group]) };
    const name = parseSettingName(typed);
    if (value === undefined) return { reply: { text: settingLine(game.settings, name) } };
    requireGm(player, 'change a setting');
    const settings = changeSetting(game.settings, name, value);
    for (const sub of shipsOf(game, 'sub')) checkSub(sub, settings);
    const was = formatSetting(game.settings, name);
    return {
      reply: { text: lines(settingLine(settings, name), `It was ${was}.`) },
      change: { game: { ...game, settings }, line: `Set ${name}: ${was} → ${formatSetting(settings, name)}.` },
    };
  },
});
