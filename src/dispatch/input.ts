import { quote, Refusal } from '../rules/refusal.js';
import type { Action } from './action.js';
import { usageOf } from './catalog.js';
import type { Typed } from './request.js';

/** An action's options once they are checked. Ships are still names. */
export type Values = Record<string, unknown>;

/** A blank option counts as left out. */
export function parseInput(action: Action, typed: Typed): Values {
  const unknown = Object.keys(typed).find((name) => !Object.hasOwn(action.options, name));
  if (unknown !== undefined) {
    throw new Refusal(`/${action.name} has no option ${quote(unknown)}.`, `Use ${usageOf(action)}.`);
  }
  const values = Object.entries(action.options).map(([name, option]) => {
    const text = typed[name]?.trim();
    if (text) return [name, option.parse(text, name)];
    if (!option.required) return [name, undefined];
    throw new Refusal(
      `/${action.name} needs ${name}.`,
      `Use ${usageOf(action)}, such as ${action.examples?.[0] ?? name}`,
    );
  });
  return Object.fromEntries(values);
}
