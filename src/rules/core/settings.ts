import { GAMES } from '../games.js';
import type { Settings } from './game.js';
import { house, option, type Setting, settingReader } from './game-rules.js';
import { quote, Refusal } from './refusal.js';
import { didYouMean, findKeyword } from './spelling.js';
import { keyword, parseValue } from './values.js';

const TABLE_SETTINGS = {
  'entered-dice': option(keyword(['gm', 'anyone']), 'gm', 'Who may enter real dice with rolled'),
  advance: option(keyword(['gm', 'anyone']), 'gm', 'Who may advance the turn'),
  'map-gap': house(1, 500, 20, 'Hexes between the sides as they line up on a map'),
  'map-fighters': house(12, 240, 36, 'Inches each way of an open table for fighters'),
  'map-subs': house(12, 240, 48, 'Inches each way of an open table for subs'),
  'map-margin': house(0, 60, 6, 'Inches from its edge that a side lines up'),
};

export const tableSetting = settingReader(TABLE_SETTINGS);

export const SETTINGS: Record<string, Setting<unknown>> = Object.assign(
  {},
  TABLE_SETTINGS,
  ...GAMES.map(({ settings }) => settings),
);
export const SETTING_NAMES = Object.keys(SETTINGS);

export function settingNamed(name: string): Setting<unknown> {
  const found = SETTINGS[name];
  if (!found) throw new Error(`there is no setting ${name}`);
  return found;
}

export function formatSetting(settings: Settings, name: string): string {
  const { type, default: usual } = settingNamed(name);
  return type.format(settings[name] ?? usual);
}

export function parseSettingName(typed: string): string {
  const name = findKeyword(typed, SETTING_NAMES);
  if (name) return name;
  throw new Refusal(
    `There is no setting called ${quote(typed)}.`,
    didYouMean(typed, SETTING_NAMES) ?? '/table rule lists them all.',
  );
}

/** The word `default` puts a setting back. */
export function changeSetting(settings: Settings, name: string, text: string): Settings {
  const { [name]: _, ...others } = settings;
  if (findKeyword(text, ['default'])) return others;
  const { type } = settingNamed(name);
  const value = parseValue(type, text);
  if (value === undefined) {
    throw new Refusal(`${name} cannot be ${quote(text)}.`, `Give ${type.expects}, or the word default.`);
  }
  return { ...others, [name]: value };
}
