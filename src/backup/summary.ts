import { counted, lines } from '../wording/shared/text.js';
import type { RestoreResult } from './restore.js';

const IDS_LISTED = 20;
const KINDS = ['table', 'campaign', 'server', 'key'] as const;

/** In the order that they are printed: a heading, and what the host can do about it. */
const HEADINGS: Record<Exclude<RestoreResult['outcome'], 'empty'>, [string, string?]> = {
  added: ['Restored'],
  replaced: ['Replaced'],
  repaired: ['Damaged, so put back as backed up'],
  mended: ['Mended, with no play lost'],
  renewed: ['Given a new dice secret', 'The old one may have been revealed. /fair show has the new commitment.'],
  exposed: ['Had ended since the backup', 'Its players have seen the whole galaxy and its dice secret.'],
  same: ['Already as in the backup'],
  differs: [
    'Left alone, as the store has another version',
    'To go back to the backup and lose what was played since, add --replace, with --only ID for just one.',
  ],
  deleted: [
    'Left alone, as deleted since the backup',
    'If its players want one back, add --replace --only ID. That replaces any new game in its channel.',
  ],
  newer: [
    'Left alone, as a newer release has written to the store',
    'Upgrade Astrogator, or add --replace to go back.',
  ],
  unusable: ['Left alone, as the copy in the backup is damaged', 'Try an earlier backup.'],
  busy: ['Not restored, as play never paused', 'Run this again, or stop the bot first.'],
};

/** An id comes from a file, and may hold terminal control characters. */
function printable(id: string): string {
  return /^[\p{L}\p{N}:._-]+$/u.test(id) ? id : JSON.stringify(id).replace(/\p{C}/gu, '?');
}

/** Counts results, and keeps only the first few ids of each sort. */
export class Summary {
  readonly #groups = new Map<string, { count: number; ids: string[] }>();

  add({ outcome, about, id }: RestoreResult): void {
    const group = this.#groups.get(`${outcome} ${about}`) ?? { count: 0, ids: [] };
    this.#groups.set(`${outcome} ${about}`, group);
    if (++group.count <= IDS_LISTED) group.ids.push(printable(id));
  }

  has(outcome: RestoreResult['outcome']): boolean {
    return KINDS.some((kind) => this.#groups.has(`${outcome} ${kind}`));
  }

  /** Such as "3 tables, 1 server", or nothing. */
  total(outcome: string): string {
    return KINDS.flatMap((kind) => {
      const count = this.#groups.get(`${outcome} ${kind}`)?.count;
      return count ? counted(count, kind === 'key' ? 'other key' : kind) : [];
    }).join(', ');
  }

  /** Such as "  table 12, 34", a line for each kind. */
  listed(outcome: string): string[] {
    return KINDS.flatMap((kind) => {
      const { count = 0, ids = [] } = this.#groups.get(`${outcome} ${kind}`) ?? {};
      return count ? `  ${kind} ${ids.join(', ')}${count > ids.length ? ` and ${count - ids.length} more` : ''}` : [];
    });
  }

  text(): string {
    return lines(
      ...Object.entries(HEADINGS).flatMap(([outcome, [heading, advice]]) => {
        const total = this.total(outcome);
        const listed = outcome === 'same' ? [] : this.listed(outcome);
        return total ? [`${heading}: ${total}.`, ...listed, advice && `  ${advice}`] : [];
      }),
    );
  }
}
