import type { RawEntry } from '../store/adapter.js';
import { KEYS } from '../table/storage.js';

export interface Owner {
  kind: 'table' | 'server';
  id: string;
}

/** Keys with their text as it is stored, readable or not. */
export type RawRecords = Map<string, string>;

/** All that is stored for a table or a server. Without an owner, it is keys that none accounts for. */
export interface OwnedRecords {
  owner: Owner | undefined;
  records: RawRecords;
}

/** The keys that one counter guards. */
export interface KeyGroup {
  kind: 'table' | 'campaign' | 'server';
  id: string;
  counter: string;
  /** The record that the rest hang on. */
  head: string;
  prefixes: string[];
}

/** A part as the backup has it, and as the store has. */
export interface Comparison {
  group: KeyGroup;
  saved: RawRecords;
  live: RawRecords;
}

/** Lists that all tables share, in which a key ends with its table. */
export const SHARED_LISTS = [KEYS.channelList, KEYS.dueList];

const OWNERS: [RegExp, Owner['kind']][] = [
  [/^(?:revision:server|server|presence):([^:]+)$/, 'server'],
  [/^fleet:([^:]+):/, 'server'],
  [/^(?:revision|revision:campaign|table|channel:[^:]*|due:\d+):([^:]+)$/, 'table'],
  [/^(?:journal|step|campaign):([^:]+):/, 'table'],
];

export function ownerOf(key: string): Owner | undefined {
  for (const [pattern, kind] of OWNERS) {
    const id = pattern.exec(key)?.[1];
    if (id) return { kind, id };
  }
  return undefined;
}

export function keyGroupsOf({ kind, id }: Owner): [KeyGroup, ...KeyGroup[]] {
  if (kind === 'server')
    return [{ kind, id, counter: KEYS.serverRevision(id), head: KEYS.server(id), prefixes: [KEYS.fleet(id, '')] }];
  return [
    { kind, id, counter: KEYS.revision(id), head: KEYS.record(id), prefixes: [KEYS.journal(id), KEYS.steps(id)] },
    {
      kind: 'campaign',
      id,
      counter: KEYS.campaignRevision(id),
      head: KEYS.campaign(id, 'now'),
      prefixes: [KEYS.campaign(id, '')],
    },
  ];
}

/** A part's share of its owner's records. A table has all that is not its campaign's. */
export function recordsIn({ kind, id }: KeyGroup, records: RawRecords): RawRecords {
  const campaigns = (key: string): boolean =>
    key === KEYS.campaignRevision(id) || key.startsWith(KEYS.campaign(id, '')) || key.startsWith(KEYS.dueList);
  return new Map([...records].filter(([key]) => campaigns(key) === (kind === 'campaign')));
}

/** Where the bot finds a server or a channel is a fact of today, which a restore does not take back. */
export function isNeverRestored(key: string): boolean {
  return key.startsWith(KEYS.presence('')) || key.startsWith(KEYS.channelList);
}

export function recordsOf(entries: RawEntry[]): RawRecords {
  return new Map(entries.map(({ key, value }) => [key, value]));
}

/** Undefined for text that is missing or is not JSON. */
export function jsonOf(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}
