import type { Die } from '../rules/dice/entered.js';
import { commitmentOf } from './dice-stream.js';
import type { Entry, Roll } from './journal.js';
import type { Ledger } from './record.js';

/** What anyone needs to check a table's dice. Publishing it gives the secret away, so the secret must then retire. */
export interface Audit {
  commitment: string;
  secret: string;
  actions: Roll[];
  /** Real dice that users typed in. They drew nothing from the stream. */
  entered: { at: string; dice: Die[] }[];
}

export function auditOf({ secret }: Ledger, journal: readonly Entry[]): Audit {
  return {
    commitment: commitmentOf(secret),
    secret,
    actions: journal.flatMap(({ roll }) => roll ?? []),
    entered: journal.flatMap(({ at, entered }) => (entered ? [{ at, dice: entered }] : [])),
  };
}
