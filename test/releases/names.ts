import { CLASSES } from '../../src/rules/core/classes.js';
import { SETTING_NAMES } from '../../src/rules/core/settings.js';
import { KINDS, statsOf } from '../../src/rules/core/stats.js';
import { catalog } from '../support/table.js';

function optionText([name, { type, required, choices }]) {
  return [required ? name : `[${name}]`, type, ...(choices ?? [])].join(' ');
}

/** Every name that users, scripts and posted buttons rely on. An option reads `[name] type choice choice…`. */
export function publicNames() {
  const actions = catalog.commands.flatMap(({ actions, buttons = [] }) => [...actions, ...buttons]);
  return {
    actions: Object.fromEntries(actions.map(({ name, options }) => [name, Object.entries(options).map(optionText)])),
    typed: catalog.slashActions.map(({ name }) => name),
    settings: SETTING_NAMES,
    classes: CLASSES.map(({ name }) => name),
    stats: KINDS.flatMap((kind) => Object.keys(statsOf(kind)).map((stat) => `${kind} ${stat}`)),
  };
}
