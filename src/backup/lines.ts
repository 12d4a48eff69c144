import type { FileHandle } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';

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

/** A file's text in pieces: gzipped or not, in UTF-8 or in the UTF-16 of a PowerShell redirection. */
export async function* textOf(file: FileHandle): AsyncGenerator<string> {
  const mark = (await file.read(Buffer.alloc(2), 0, 2, 0)).buffer.toString('hex');
  const decoder = new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[mark]);
  // The loop below is told of any failure.
  const chunks = mark === '1f8b' ? pipeline(Readable.from(chunksOf(file)), createGunzip(), () => {}) : chunksOf(file);
  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** Not `readline`, which in some versions of Node also breaks at U+2028, as a ship's notes may hold. */
export async function* linesOf(file: FileHandle): AsyncGenerator<string> {
  let unfinished = '';
  for await (const text of textOf(file)) {
    const [first, ...rest] = text.split('\n');
    const lines = [unfinished + first, ...rest];
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield line.trim();
  }
  yield unfinished.trim();
}
