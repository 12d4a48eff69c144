import { z } from 'zod';

const MODULES = import.meta.glob(['../../src/table/*.ts', '../../src/campaign/*.ts'], { eager: true });

function wordsIn(node) {
  if (typeof node !== 'object' || node === null) return [];
  const own = [...Object.keys(node.properties ?? {}), ...(node.enum ?? []), ...(node.const ? [node.const] : [])];
  return [...own.map(String), ...Object.values(node).flatMap(wordsIn)];
}

/** For each kind of stored record, the names of its fields and the words that they may hold. */
export function storedFields() {
  const schemas = Object.values(MODULES)
    .flatMap(Object.entries)
    .filter(([, value]) => value instanceof z.ZodObject && 'version' in value.shape)
    .sort(([one], [other]) => one.localeCompare(other));
  const wordsOf = (schema) => [...new Set(wordsIn(z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' })))];
  return Object.fromEntries(schemas.map(([name, schema]) => [name, wordsOf(schema).sort().join(' ')]));
}
