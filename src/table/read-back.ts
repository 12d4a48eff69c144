import { z } from 'zod';
import { readBack } from '../store/format.js';
import { type Parts, partNames } from './before-image.js';

/** A value as a read would give it once it was stored. Throws, naming `path`, if it could not be read. */
export function asRead<Value>(schema: z.ZodType<Value>, value: unknown, path: string): Value {
  return readBack(schema, value === undefined ? value : JSON.parse(JSON.stringify(value)), path);
}

/**
 * As `asRead`, for an edit of an object that was read. It checks only the parts that `changed`, each by its own schema,
 * so the object's schema must have no check that spans several.
 */
export function editAsRead<Whole extends object>(
  { shape }: z.ZodObject,
  stored: Whole,
  edited: Whole,
  changed: Parts,
  path: string,
): Whole {
  const read: Record<string, unknown> = Object.assign({}, stored as object as Record<string, unknown>);
  const names = partNames(changed);
  for (const name of names)
    read[name] = asRead(shape[name] ?? z.never(), edited[name as keyof Whole], `${path}.${name}`);
  if (!changed.absent && names.every((name) => read[name] !== undefined)) return read as Whole;
  const present = Object.keys(shape).filter((name) => read[name] !== undefined);
  return Object.fromEntries(present.map((name) => [name, read[name]])) as Whole;
}
