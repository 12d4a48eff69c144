import { z } from 'zod';
import { unlessUnusable } from '../store/errors.js';
import { FORMAT_VERSION, readCounter, requireNotNewer, versionSchema } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import type { Store } from '../store/store.js';

/** Which bot a server plays with, and since when it has been out of that server. Only that bot may delete its games. */
export const presenceSchema = z.strictObject({
  version: versionSchema,
  bot: z.string(),
  leftAt: z.int().min(0).optional(),
});

type Presence = Omit<z.infer<typeof presenceSchema>, 'version'>;

/** A damaged one counts as none, so that it is written afresh and the server can still be cleared. */
export async function readPresence(store: Store, server: string): Promise<Presence | undefined> {
  const stored = await unlessUnusable(store.get(KEYS.presence(server)));
  requireNotNewer(stored);
  return presenceSchema.safeParse(stored).data;
}

/** It leaves the server's revision as it is, since no fleet or default changes. */
export async function writePresence(store: Store, server: string, presence: Presence): Promise<void> {
  const key = KEYS.serverRevision(server);
  const seen = await readCounter(store, key);
  const writes = [{ key: KEYS.presence(server), value: { version: FORMAT_VERSION, ...presence } }];
  await store.commit({ revision: { key, seen, next: seen }, writes, deletes: [] });
}

/** Every server that has anything stored. It reads keys alone. */
export async function storedServers(store: Store): Promise<string[]> {
  const servers = new Set<string>();
  for (const prefix of [KEYS.channelList, KEYS.server(''), KEYS.presence('')])
    for (const key of await store.scan(prefix)) servers.add(key.split(':')[1] ?? '');
  return [...servers];
}
