import type { GameUi } from '../../command/game-ui.js';
import type { Field } from '../../command/reply.js';
import type { Settings } from '../../rules/core/game.js';
import { formatSetting, SETTING_NAMES, settingNamed } from '../../rules/core/settings.js';
import { capitalised, lines } from './text.js';

export function settingLine(settings: Settings, name: string): string {
  const { type, meaning, house } = settingNamed(name);
  const range = type.expects.replace('a whole number from ', '');
  return `**${name} = ${formatSetting(settings, name)}** · ${meaning} (${house ? 'house rule; ' : ''}${range}; default ${formatSetting({}, name)})`;
}

function groupOf(name: string): string {
  return name.includes('.') ? (name.split('.')[0] ?? '') : 'table';
}

export const SETTING_GROUPS = [...new Set(SETTING_NAMES.map(groupOf))];

export function groupTitle(games: readonly GameUi[], group: string): string {
  return games.find(({ rules }) => rules.name === group)?.title ?? capitalised(group);
}

export function settingSection(games: readonly GameUi[], settings: Settings, group: string): Field {
  const names = SETTING_NAMES.filter((name) => groupOf(name) === group);
  return { name: groupTitle(games, group), value: lines(...names.map((name) => settingLine(settings, name))) };
}
