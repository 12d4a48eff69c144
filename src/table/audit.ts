import type { Die } from '../rules/dice/entered.js';
import { commitmentOf } from './dice-stream.js';
import type { Entry, Roll } from './journal.js';

/** What anyone needs to check a table's dice. Publishing it gives the secret away, so the secret must then retire. */
export interface Audit {
  commitment: string;
  secret: string;
  /** How many there should be, so that a file cut short at its end shows it. */
  rolls: number;
  /** The numbers of the rolls that were no longer kept when the audit was made. */
  dropped?: { first: number; last: number } | undefined;
  /** A roll that is still secret has its number alone. */
  actions: (Roll | { number: number })[];
  /** Real dice that users typed in. They drew nothing from the stream. */
  entered: { at: string; dice: Die[] }[];
}

/** A `trimmed` journal has lost its oldest entries to the log's limits. */
export async function auditOf(
  { secret, rolls }: { secret: string; rolls: number },
  journal: AsyncIterable<Entry>,
  trimmed: boolean,
): Promise<Audit> {
  const audit: Audit = { commitment: commitmentOf(secret), secret, rolls, actions: [], entered: [] };
  for await (const { at, roll, entered, sealed } of journal) {
    if (roll) audit.actions.push(sealed ? { number: roll.number } : roll);
    if (entered && !sealed) audit.entered.push({ at, dice: entered });
  }
  const last = (audit.actions[0]?.number ?? rolls + 1) - 1;
  return trimmed && last > 0 ? { ...audit, dropped: { first: 1, last } } : audit;
}
