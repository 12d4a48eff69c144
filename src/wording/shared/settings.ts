import type { GameUi } from '../../command/game-ui.js';
import type { Field } from '../../command/reply.js';
import type { Settings } from '../../rules/core/game.js';
import { formatSetting, SETTING_NAMES, settingNamed } from '../../rules/core/settings.js';
import { capitalised, lines, paged } from './text.js';

export function settingLine(settings: Settings, name: string): string {
  const { type, meaning, house } = settingNamed(name);
  const range = type.expects.replace('a whole number from ', '');
  return `**${name} = ${formatSetting(settings, name)}** · ${meaning} (${house ? 'house rule; ' : ''}${range}; default ${formatSetting({}, name)})`;
}

function groupOf(name: string): string {
  return name.includes('.') ? (name.split('.')[0] ?? '') : 'table';
}

export const SETTING_GROUPS = [...new Set(SETTING_NAMES.map(groupOf))];

function groupTitle(games: readonly GameUi[], group: string): string {
  return games.find(({ rules }) => rules.name === group)?.title ?? capitalised(group);
}

/** A section leaves room in its message for the table's own settings. */
const SECTION = { length: 3000, lines: 50 };

/** A group that is too long for one message has several. */
export function settingSections(games: readonly GameUi[], settings: Settings, group: string): Field[] {
  const all = SETTING_NAMES.filter((name) => groupOf(name) === group).map((name) => settingLine(settings, name));
  const title = groupTitle(games, group);
  return paged(all, SECTION.length, SECTION.lines).map((part, index) => ({
    name: index === 0 ? title : `${title}, part ${index + 1}`,
    value: lines(...part),
  }));
}
