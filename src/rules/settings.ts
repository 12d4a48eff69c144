import { z } from 'zod';
import { oneOf, quote, Refusal } from './refusal.js';
import { findKeyword, nearest } from './spelling.js';
import { keyword, parseValue, type ValueType, wholeNumber, yesOrNo } from './values.js';

export interface Setting<Value> {
  type: ValueType<Value>;
  default: Value;
  meaning: string;
  /** No figure could be found in the game's source, so the default is ours. */
  house: boolean;
}

function option<Value>(type: ValueType<Value>, value: NoInfer<Value>, meaning: string): Setting<Value> {
  return { type, default: value, meaning, house: false };
}

function house(min: number, max: number, value: number, meaning: string): Setting<number> {
  return { type: wholeNumber(min, max), default: value, meaning, house: true };
}

export const SETTINGS = {
  'entered-dice': option(keyword(['gm', 'anyone']), 'gm', 'Who may enter real dice with rolled'),
  advance: option(keyword(['gm', 'anyone']), 'gm', 'Who may advance the turn'),
  'aces.tumbling': option(yesOrNo, true, 'A moving ship that breaks down tumbles on a 1'),
  'aces.safe-speed': option(
    keyword(['boxes', 'standard']),
    'boxes',
    'Whether safe speed is a multiple of warp boxes or of top standard speed',
  ),
  'aces.sealed': option(yesOrNo, false, 'Speed orders stay private until they are revealed together'),
  'aces.doubling-loss': house(0, 9, 1, 'Boxes that each engine loses for a turn of doubling'),
  'xon.era-bonus': option(yesOrNo, true, 'In a boarding between eras, movie crews get +2 and TNG crews +4'),
  'xon.standoff': option(
    keyword(['higher', 'nobody']),
    'higher',
    'Who wins a round where both sides pass or both fail',
  ),
  'fighters.green-shots': house(0, 4, 1, 'Shots a turn at green'),
  'fighters.amber-shots': house(0, 4, 2, 'Shots a turn at amber'),
  'fighters.low-blocks': house(0, 7, 3, 'A fighter is low on blocks at this many or fewer'),
  'fighters.extra-guns': house(0, 4, 1, 'Dice that extra guns add to each shot'),
  'fighters.min-dice': house(0, 4, 1, 'The fewest dice that a shot can have'),
  'fighters.save': house(2, 6, 5, 'Armour stops a hit on a d6 of this or more'),
  'subs.pass': house(3, 12, 6, 'A piloting test passes on this or more'),
  'subs.major-failure': house(0, 11, 2, 'A failed piloting test destroys the sub on this or less'),
  'subs.full-boost-penalty': house(0, 6, 1, 'Taken off a piloting test at full boost'),
  'subs.hull': house(1, 99, 3, 'Hull points of a new sub'),
  'subs.depths': option(wholeNumber(1, 10), 6, 'Depth levels in the sea'),
  'subs.vertical': option(keyword(['agile', 'any']), 'agile', 'Which subs may zoom or make an Immelmann'),
};

export type SettingName = keyof typeof SETTINGS;
export type SettingValues = { [Name in SettingName]: (typeof SETTINGS)[Name]['default'] };
/** Only what a GM has changed is stored. */
export type Settings = Partial<SettingValues>;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export const settingsSchema = z.strictObject(
  Object.fromEntries(SETTING_NAMES.map((name) => [name, SETTINGS[name].type.schema.optional()])),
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
