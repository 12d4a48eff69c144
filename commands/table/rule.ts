import { action } from '../../src/dispatch/action.js';
import { choice, detailed, optional, picked, type Suggest, text } from '../../src/dispatch/options.js';
import { RULE_SETS, shipsOf } from '../../src/rules/game.js';
import { Refusal } from '../../src/rules/refusal.js';
import { changeSetting, formatSetting, parseSettingName, SETTING_NAMES, SETTINGS } from '../../src/rules/settings.js';
import { checkSub } from '../../src/rules/ships/edit.js';
import { matching } from '../../src/rules/spelling.js';
import { requireGm } from '../../src/table/permissions.js';
import { GAME_EFFECTS } from '../../src/wording/rule-sets.js';
import { settingLine, settingSections } from '../../src/wording/settings.js';
import { lines } from '../../src/wording/text.js';

export const game = action({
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

export const rule = action({
  name: 'table rule',
  description: 'Show the settings and house rules, or change one',
  options: {
    name: optional(picked('The setting; leave it out to list them all', suggestNames)),
    value: optional(text('Its new value, or default', 100, suggestValues)),
  },
  examples: ['/table rule', '/table rule name:entered-dice value:anyone', '/table rule name:fighters.save value:4'],
  run({ name: typed, value }, { game, player }) {
    if (typed === undefined) {
      if (value !== undefined)
        throw new Refusal('That value has no setting to go with it.', 'Give name too: /table rule lists them.');
      return { reply: { text: '**Settings and house rules**', fields: settingSections(game.settings) } };
    }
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
