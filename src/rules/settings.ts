import { z } from 'zod';
import { ACES_SETTINGS } from './aces/settings.js';
import { FIGHTER_SETTINGS } from './fighters/settings.js';
import { oneOf, quote, Refusal } from './refusal.js';
import { option, type Setting } from './setting.js';
import { findKeyword, nearest } from './spelling.js';
import { SUB_SETTINGS } from './subs/settings.js';
import { keyword, parseValue } from './values.js';
import { WARPWAR_SETTINGS } from './warpwar/settings.js';
import { XON_SETTINGS } from './xon/settings.js';

export const SETTINGS = {
  'entered-dice': option(keyword(['gm', 'anyone']), 'gm', 'Who may enter real dice with rolled'),
  advance: option(keyword(['gm', 'anyone']), 'gm', 'Who may advance the turn'),
  ...ACES_SETTINGS,
  ...XON_SETTINGS,
  ...FIGHTER_SETTINGS,
  ...SUB_SETTINGS,
  ...WARPWAR_SETTINGS,
};

export type SettingName = keyof typeof SETTINGS;
export type SettingValues = { [Name in SettingName]: (typeof SETTINGS)[Name]['default'] };
/** Only what a GM has changed is stored. */
export type Settings = Partial<SettingValues>;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const settingsSchema = z.compile(
  z.strictObject(Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].type.schema.optional()]))),
) as z.ZodType<Settings>;

export function setting<Name extends SettingName>(settings: Settings, name: Name): SettingValues[Name] {
  return (settings[name] ?? SETTINGS[name].default) as SettingValues[Name];
}

export function formatSetting(settings: Settings, name: SettingName): string {
  const { type }: Setting<unknown> = SETTINGS[name];
  return type.format(setting(settings, name));
}

export function parseSettingName(typed: string): SettingName {
  const name = findKeyword(typed, SETTING_NAMES);
  if (name) return name;
  const near = nearest(typed, SETTING_NAMES);
  throw new Refusal(
    `There is no setting called ${quote(typed)}.`,
    near.length > 0 ? `Did you mean ${oneOf(near)}?` : '/table rule lists them all.',
  );
}

/** The word `default` puts a setting back. */
export function changeSetting(settings: Settings, name: SettingName, text: string): Settings {
  const { [name]: _, ...others } = settings;
  if (findKeyword(text, ['default'])) return others;
  const { type }: Setting<unknown> = SETTINGS[name];
  const value = parseValue(type, text);
  if (value === undefined) {
    throw new Refusal(`${name} cannot be ${quote(text)}.`, `Give ${type.expects}, or the word default.`);
  }
  return { ...others, [name]: value };
}
