import { integer, type Option, optional } from '../../src/dispatch/options.js';
import type { Call } from '../../src/dispatch/reply.js';

// The options that reports and maps share.

export const pageOption = optional(integer('The page to show', 1, 9999));

export function turnOption(description: string): Option<number | undefined> {
  return optional(integer(description, 0, 1_000_000));
}

export function hexOption(description: string): Option<number | undefined> {
  return optional(integer(description, 101, 9999));
}

export function callWith(action: string, values: Record<string, string | number | undefined>): Call {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return { action, options: Object.fromEntries(given.map(([name, value]) => [name, `${value}`])) };
}
