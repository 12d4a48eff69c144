import { createHash } from 'node:crypto';
import { type FileHandle, open, stat } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { StartupError } from '../cli/startup-error.js';
import { decodingStream } from '../files/text.js';
import { jsonOf, type OwnedRecords } from './keys.js';

/** Every release must read the files of every earlier version. docs/stores.md describes the format. */
const BACKUP_VERSION = 1;

/** How every backup begins, whatever its version. */
export const BACKUP_PREFIX = '{"astrogator":"backup",';

function* formatLines({ owner, records }: OwnedRecords): Generator<unknown> {
  yield owner ? { [owner.kind]: owner.id } : { other: true };
  yield* records;
}

/** The text of a backup, a piece at a time. */
export async function* formatBackup(backup: AsyncIterable<OwnedRecords>, made: Date): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const hashed = (lines: Iterable<unknown>): string => {
    const text = Array.from(lines, (line) => `${JSON.stringify(line)}\n`).join('');
    hash.update(text);
    return text;
  };
  yield hashed([{ astrogator: 'backup', version: BACKUP_VERSION, made }]);
  for await (const section of backup) yield hashed(formatLines(section));
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

const CHUNK_BYTES = 65_536;

/** Read by position, so that one handle serves several passes, whatever is renamed over the file meanwhile. */
async function* chunksOf(file: FileHandle): AsyncGenerator<Buffer> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(CHUNK_BYTES), 0, CHUNK_BYTES, position);
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}

/** A file's text in pieces, gzipped or not. */
async function textOf(file: FileHandle): Promise<AsyncIterable<string>> {
  const { buffer: opening } = await file.read(Buffer.alloc(BACKUP_PREFIX.length), 0, BACKUP_PREFIX.length, 0);
  const zipped = opening.toString('hex', 0, 2) === '1f8b';
  const text = decodingStream(zipped ? Buffer.from(BACKUP_PREFIX) : opening);
  // Any failure reaches the reader of `text`.
  pipeline([Readable.from(chunksOf(file)), ...(zipped ? [createGunzip()] : []), text], () => {});
  return text as AsyncIterable<string>;
}

/** Not `readline`, which in some versions of Node also breaks at U+2028, as a ship's notes may hold. */
async function* linesOf(file: FileHandle): AsyncGenerator<string> {
  let unfinished = '';
  for await (const text of await textOf(file)) {
    const [first, ...rest] = text.split('\n');
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield line.trim();
  }
  yield unfinished.trim();
}

const WRONG_FILE_FIX = 'Give the path of a file that astrogator backup wrote.';
const DAMAGED_FILE_FIX = 'Nothing was restored. Copy it again from where it was made, or use an earlier backup.';

const headSchema = z.object({ version: z.int().min(1), made: z.iso.datetime() });
const lineSchema = z.union([
  z.tuple([z.string(), z.string()]),
  z.strictObject({ table: z.string() }).transform(({ table: id }) => ({ owner: { kind: 'table' as const, id } })),
  z.strictObject({ server: z.string() }).transform(({ server: id }) => ({ owner: { kind: 'server' as const, id } })),
  z.strictObject({ other: z.literal(true) }).transform(() => ({ owner: undefined })),
  z.strictObject({ sha256: z.string() }),
]);

/** A backup that has been checked from end to end. */
interface Backup {
  made: string;
  records(): AsyncGenerator<OwnedRecords>;
}

/** The start of the file's text. */
export async function openingOf(file: FileHandle): Promise<string> {
  for await (const text of await textOf(file)) return text.trimStart();
  return '';
}

async function readCreationTime(file: FileHandle, path: string): Promise<string> {
  const opening = await openingOf(file);
  if (opening.startsWith('SQLite format 3'))
    throw new StartupError(`${path} is a store, not a backup. Run astrogator backup with STORE_URL=sqlite:${path}.`);
  if (!opening.startsWith(BACKUP_PREFIX))
    throw new StartupError(
      `${path} is ${opening ? 'not a backup, or its first line is altered' : 'empty'}. ${WRONG_FILE_FIX}`,
    );
  const head = jsonOf(opening.split('\n', 1)[0]);
  if ((headSchema.pick({ version: true }).safeParse(head).data?.version ?? 0) > BACKUP_VERSION)
    throw new StartupError(`${path} was written by a newer release, in a later format. Upgrade Astrogator first.`);
  const made = headSchema.safeParse(head).data?.made;
  if (made) return made;
  throw new StartupError(`${path} is damaged or cut short at line 1. ${DAMAGED_FILE_FIX}`);
}

async function* parseBackup(file: FileHandle, path: string): AsyncGenerator<OwnedRecords> {
  const hash = createHash('sha256');
  let section: OwnedRecords | undefined;
  let [number, headed, ended] = [0, false, false];
  for await (const text of linesOf(file)) {
    number++;
    if (!text) continue;
    if (ended) throw new StartupError(`${path} has text after its end, at line ${number}. ${DAMAGED_FILE_FIX}`);
    if (headed) {
      const line = lineSchema.safeParse(jsonOf(text)).data;
      if (!line || (Array.isArray(line) && !section))
        throw new StartupError(`${path} is damaged or cut short at line ${number}. ${DAMAGED_FILE_FIX}`);
      if (Array.isArray(line)) section?.records.set(...line);
      else {
        if (section) yield section;
        if ('owner' in line) section = { ...line, records: new Map() };
        else if (line.sha256 === hash.copy().digest('hex')) ended = true;
        else throw new StartupError(`${path} does not match its checksum, so it has been altered. ${DAMAGED_FILE_FIX}`);
      }
    }
    headed = true;
    hash.update(`${text}\n`);
  }
  if (!ended) throw new StartupError(`${path} is cut short: it ends before its checksum. ${DAMAGED_FILE_FIX}`);
}

function unreadable(path: string, error: unknown): unknown {
  const { code } = error as NodeJS.ErrnoException;
  if (!code) return error;
  if (code.startsWith('Z_'))
    return new StartupError(`${path} is a gzip file that is damaged or cut short. ${DAMAGED_FILE_FIX}`);
  const fix = code === 'EACCES' ? 'A backup is for its owner alone: run this as that user.' : WRONG_FILE_FIX;
  return new StartupError(`${path} could not be read (${code}). ${fix}`);
}

/** Refuses a file that is not whole before `use` sees any of it. */
export async function withBackup<Result>(path: string, use: (backup: Backup) => Promise<Result>): Promise<Result> {
  const refuse = (error: unknown): never => {
    throw unreadable(path, error);
  };
  if (!(await stat(path).catch(refuse)).isFile())
    throw new StartupError(`${path} is a folder or a pipe, not a file. ${WRONG_FILE_FIX}`);
  const file = await open(path).catch(refuse);
  const check = async (): Promise<string> => {
    const made = await readCreationTime(file, path);
    for await (const _ of parseBackup(file, path));
    return made;
  };
  try {
    return await use({ made: await check().catch(refuse), records: () => parseBackup(file, path) });
  } finally {
    await file.close();
  }
}
