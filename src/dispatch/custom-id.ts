import type { Action } from '../command/action.js';
import type { Catalog } from '../command/catalog.js';
import type { Call, FormLayout, Select } from '../command/reply.js';
import { shortHash } from '../command/short-hash.js';
import { Refusal } from '../rules/core/refusal.js';

/** Discord's limit. */
const CUSTOM_ID_LENGTH = 100;

/** A call that came back from a button or a form. */
export interface PressedCall extends Call {
  /** For a `once` or `thisGame` button, the table's revision when it was offered. */
  offeredAt?: number;
  /** The `linkMark` of the table that offered it, if that was through a link. */
  link?: string | undefined;
}

/** Tells the buttons of a linked table from those that its channel was offered before or since. */
export function linkMark(table: string): string {
  return shortHash(table, 3);
}

/** Stands for the value that a select supplies. No other value can look like it, since `%` is escaped. */
const PICKED = '%?';

/**
 * Packs a call as `action|flags|value|value…`, so that a button still works after a restart. The flags are `a` (add),
 * `o` (overrule), then the revision for a one-time button or `g` and the revision for one that dies with its game.
 * In a linked channel `@` and its table's `linkMark` follow.
 * A form's end with `~` and a hash of its values, since a phone reuses the values that it first saw under an id.
 * Undefined when the call is too long for Discord.
 */
export function formatCustomId(
  catalog: Catalog,
  call: Call & Partial<Pick<Select, 'option'> & FormLayout>,
  revision: number,
  link?: string,
): string | undefined {
  const names = Object.keys(catalog.find(call.action)?.options ?? {});
  if (!catalog.find(call.action) || Object.keys(call.options).some((name) => !names.includes(name))) {
    throw new Error(`a button does not match the action ${call.action}`);
  }
  const dated = call.once ? `${revision}` : call.thisGame ? `g${revision}` : '';
  const hash = call.inputs && shortHash(JSON.stringify(call.inputs), 5);
  const flags = `${call.add ? 'a' : ''}${call.anyway ? 'o' : ''}${dated}${link && !catalog.find(call.action)?.onOwnTable ? `@${link}` : ''}${hash ? `~${hash}` : ''}`;
  const values = names.map((name) =>
    name === call.option ? PICKED : (call.options[name] ?? '').replaceAll('%', '%25').replaceAll('|', '%7C'),
  );
  const id = [call.action, flags, ...values].join('|').replace(/\|+$/, '');
  return id.length <= CUSTOM_ID_LENGTH ? id : undefined;
}

export function parseCustomId(
  catalog: Catalog,
  id: string,
  picked: readonly string[] = [],
): { call: PressedCall; action: Action } {
  const [name = '', flags = '', ...values] = id.split('|');
  const action = catalog.find(name);
  const [matched, add, anyway, thisGame, revision, link] =
    flags.match(/^(a?)(o?)(?:(g?)(\d+))?(?:@([\w-]+))?(?:~[\w-]+)?$/) ?? [];
  const names = Object.keys(action?.options ?? {});
  if (!action || matched === undefined || values.length > names.length) {
    throw new Refusal(
      'That button is not one that this release of Astrogator knows.',
      'Run the command again for a new one.',
    );
  }
  const unescaped = values.map((value) =>
    value === PICKED ? picked.join(', ') : value.replaceAll('%7C', '|').replaceAll('%25', '%'),
  );
  const options = Object.fromEntries(unescaped.map((value, index) => [names[index], value]));
  const offeredAt = revision ? Number(revision) : undefined;
  const once = offeredAt !== undefined && !thisGame;
  return { call: { action: name, options, add: Boolean(add), anyway: Boolean(anyway), once, offeredAt, link }, action };
}
