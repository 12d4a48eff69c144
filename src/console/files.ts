import { mkdirSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { Attachment } from '../dispatch/reply.js';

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
