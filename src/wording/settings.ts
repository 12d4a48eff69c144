import { formatSetting, SETTING_NAMES, SETTINGS, type SettingName, type Settings } from '../rules/settings.js';
import type { Section } from './card.js';
import { capitalised, lines } from './text.js';

export function settingLine(settings: Settings, name: SettingName): string {
  const { type, meaning, house } = SETTINGS[name];
  const range = type.expects.replace('a whole number from ', '');
  return `**${name} = ${formatSetting(settings, name)}** · ${meaning} (${house ? 'house rule; ' : ''}${range}; default ${formatSetting({}, name)})`;
}

function groupOf(name: SettingName): string {
  return name.includes('.') ? (name.split('.')[0] ?? '') : 'table';
}

export const SETTING_GROUPS = [...new Set(SETTING_NAMES.map(groupOf))];

const TITLES: Record<string, string> = { aces: 'ACES', xon: 'XON', warpwar: 'WarpWar' };

export function groupTitle(group: string): string {
  return TITLES[group] ?? capitalised(group);
}

export function settingSection(settings: Settings, group: string): Section {
  const names = SETTING_NAMES.filter((name) => groupOf(name) === group);
  return { name: groupTitle(group), value: lines(...names.map((name) => settingLine(settings, name))) };
}
