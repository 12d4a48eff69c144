import type { Audit } from '../table/audit.js';

/** What an audit has to say of rolls that it no longer holds. */
export function droppedNote({ dropped }: Pick<Audit, 'dropped'>): string | undefined {
  if (!dropped) return undefined;
  const [first, last] = [dropped.first, dropped.last].map((number) => number.toLocaleString('en'));
  const which = first === last ? `Roll ${first} was` : `Rolls ${first} to ${last} were`;
  return `${which} no longer kept when the file was made, and cannot be checked from it.`;
}
