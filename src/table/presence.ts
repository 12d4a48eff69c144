import { z } from 'zod';
import { readCounter, unlessUnusable } from './edits.js';
import { FORMAT_VERSION, requireNotNewer, versionSchema } from './record.js';
import { KEYS, type Storage } from './storage.js';

/** Which bot a server plays with, and since when it has been out of that server. Only that bot may delete its games. */
export const presenceSchema = z.strictObject({
  version: versionSchema,
  bot: z.string(),
  leftAt: z.int().min(0).optional(),
});

export type Presence = Omit<z.infer<typeof presenceSchema>, 'version'>;

/** A damaged one counts as none, so that it is written afresh and the server can still be cleared. */
export async function readPresence(storage: Storage, server: string): Promise<Presence | undefined> {
  const stored = await unlessUnusable(storage.get(KEYS.presence(server)));
  requireNotNewer(stored);
  return presenceSchema.safeParse(stored).data;
}

/** It leaves the server's revision as it is, since no fleet or default changes. */
export async function writePresence(storage: Storage, server: string, presence: Presence): Promise<void> {
  const key = KEYS.serverRevision(server);
  const seen = await readCounter(storage, key);
  const writes = [{ key: KEYS.presence(server), value: { version: FORMAT_VERSION, ...presence } }];
  await storage.commit({ revision: { key, seen, next: seen }, writes, deletes: [] });
}

/** Every server that has anything stored. It reads keys alone. */
export async function storedServers(storage: Storage): Promise<string[]> {
  const servers = new Set<string>();
  for (const prefix of [KEYS.channelList, KEYS.server(''), KEYS.presence('')])
    for (const key of await storage.scan(prefix)) servers.add(key.split(':')[1] ?? '');
  return [...servers];
}
