import { createHash } from 'node:crypto';
import { type FileHandle, open, stat } from 'node:fs/promises';
import { z } from 'zod';
import { StartupError } from '../startup-error.js';
import { BACKUP_VERSION, OPENING } from './format.js';
import { jsonOf, type OwnedRecords } from './holding.js';
import { linesOf, textOf } from './lines.js';

const WHICH = 'Give the path of a file that astrogator backup wrote.';
const AGAIN = 'Nothing was restored. Copy it again from where it was made, or use an earlier backup.';

const headSchema = z.object({ version: z.int().min(1), made: z.iso.datetime() });
const lineSchema = z.union([
  z.tuple([z.string(), z.string()]),
  z.strictObject({ table: z.string() }).transform(({ table: id }) => ({ owner: { kind: 'table' as const, id } })),
  z.strictObject({ server: z.string() }).transform(({ server: id }) => ({ owner: { kind: 'server' as const, id } })),
  z.strictObject({ other: z.literal(true) }).transform(() => ({ owner: undefined })),
  z.strictObject({ sha256: z.string() }),
]);

/** A backup that has been checked from end to end. */
export interface Backup {
  made: string;
  records(): AsyncGenerator<OwnedRecords>;
}

/** The start of the file's text. */
export async function openingOf(file: FileHandle): Promise<string> {
  for await (const text of textOf(file)) return text.trimStart();
  return '';
}

async function madeOf(file: FileHandle, path: string): Promise<string> {
  const opening = await openingOf(file);
  if (opening.startsWith('SQLite format 3'))
    throw new StartupError(`${path} is a store, not a backup. Run astrogator backup with STORE_URL=sqlite:${path}.`);
  if (!opening.startsWith(OPENING))
    throw new StartupError(`${path} is ${opening ? 'not a backup, or its first line is altered' : 'empty'}. ${WHICH}`);
  const head = jsonOf(opening.split('\n', 1)[0]);
  if ((headSchema.pick({ version: true }).safeParse(head).data?.version ?? 0) > BACKUP_VERSION)
    throw new StartupError(`${path} was written by a newer release, in a later format. Upgrade Astrogator first.`);
  const made = headSchema.safeParse(head).data?.made;
  if (made) return made;
  throw new StartupError(`${path} is damaged or cut short at line 1. ${AGAIN}`);
}

async function* parseBackup(file: FileHandle, path: string): AsyncGenerator<OwnedRecords> {
  const hash = createHash('sha256');
  let owned: OwnedRecords | undefined;
  let [number, headed, ended] = [0, false, false];
  for await (const text of linesOf(file)) {
    number++;
    if (!text) continue;
    if (ended) throw new StartupError(`${path} has text after its end, at line ${number}. ${AGAIN}`);
    if (headed) {
      const line = lineSchema.safeParse(jsonOf(text)).data;
      if (!line || (Array.isArray(line) && !owned))
        throw new StartupError(`${path} is damaged or cut short at line ${number}. ${AGAIN}`);
      if (Array.isArray(line)) owned?.records.set(...line);
      else {
        if (owned) yield owned;
        if ('owner' in line) owned = { ...line, records: new Map() };
        else if (line.sha256 === hash.copy().digest('hex')) ended = true;
        else throw new StartupError(`${path} does not match its checksum, so it has been altered. ${AGAIN}`);
      }
    }
    headed = true;
    hash.update(`${text}\n`);
  }
  if (!ended) throw new StartupError(`${path} is cut short: it ends before its checksum. ${AGAIN}`);
}

function unreadable(path: string, error: unknown): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (!code) return error;
  if (code.startsWith('Z_')) return new StartupError(`${path} is a gzip file that is damaged or cut short. ${AGAIN}`);
  const fix = code === 'EACCES' ? 'A backup is for its owner alone: run this as that user.' : WHICH;
  return new StartupError(`${path} could not be read (${code}). ${fix}`);
}

/** Refuses a file that is not whole before `use` sees any of it. */
export async function withBackup<Result>(path: string, use: (backup: Backup) => Promise<Result>): Promise<Result> {
  const refuse = (error: unknown): never => {
    throw unreadable(path, error);
  };
  if (!(await stat(path).catch(refuse)).isFile())
    throw new StartupError(`${path} is a folder or a pipe, not a file. ${WHICH}`);
  const file = await open(path).catch(refuse);
  const check = async (): Promise<string> => {
    const made = await madeOf(file, path);
    for await (const _ of parseBackup(file, path));
    return made;
  };
  try {
    return await use({ made: await check().catch(refuse), records: () => parseBackup(file, path) });
  } finally {
    await file.close();
  }
}
