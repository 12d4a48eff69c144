import { createReadStream, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, parse } from 'node:path';
import type { Attachment } from '../command/reply.js';
import { readUpTo, UnopenedFile } from '../command/request.js';

/** Saves under the first free name, so that nothing is overwritten. Gives the path. */
export function saveAttachment(folder: string, { name: wanted, data }: Attachment): string {
  mkdirSync(folder, { recursive: true });
  const { name, ext } = parse(wanted);
  for (let copy = 1; ; copy++) {
    const path = join(folder, `${name}${copy === 1 ? '' : `-${copy}`}${ext}`);
    try {
      writeFileSync(path, data, { flag: 'wx' });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}

function expandHome(path: string): string {
  return path.replace(/^~(?=[\\/])/, homedir);
}

export async function openFile(typed: string, limit: number): Promise<Buffer> {
  const path = expandHome(typed);
  try {
    if (statSync(path).isFile()) return await readUpTo(createReadStream(path), limit);
    throw new UnopenedFile(`“${typed}” is not a file.`, 'Give the path of the file itself.');
  } catch (error) {
    if (error instanceof UnopenedFile) throw error;
    const { code } = error as NodeJS.ErrnoException;
    throw code === 'ENOENT'
      ? new UnopenedFile(`There is no file “${typed}”.`, `Give its full path, or one from ${process.cwd()}.`)
      : new UnopenedFile(`“${typed}” could not be read (${code}).`, 'Check the path, and that you may read the file.');
  }
}

/** What is in the folder that a half-typed path has reached. */
export function pathsBeside(typed: string): string[] {
  const folder = typed.replace(/[^\\/]*$/, '');
  try {
    const entries = readdirSync(expandHome(folder) || '.', { withFileTypes: true });
    return entries.map((entry) => `${folder}${entry.name}${entry.isDirectory() ? '/' : ''}`);
  } catch {
    return [];
  }
}
