import { type ValueType, wholeNumber } from './values.js';

export interface Setting<Value> {
  type: ValueType<Value>;
  default: Value;
  meaning: string;
  /** No figure could be found in the game's source, so the default is ours. */
  house: boolean;
}

export function option<Value>(type: ValueType<Value>, value: NoInfer<Value>, meaning: string): Setting<Value> {
  return { type, default: value, meaning, house: false };
}

export function house(min: number, max: number, value: number, meaning: string): Setting<number> {
  return { type: wholeNumber(min, max), default: value, meaning, house: true };
}

/** A house rule that is a choice, not a figure. */
export function houseOption<Value>(type: ValueType<Value>, value: NoInfer<Value>, meaning: string): Setting<Value> {
  return { type, default: value, meaning, house: true };
}
