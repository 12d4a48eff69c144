import { createRequire } from 'node:module';
import iconv from 'iconv-lite';
import { Refusal } from '../rules/core/refusal.js';

const UNICODE = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];

/** The library is loaded on first use, since its models take some 50 MB. */
function encodingOf(data: Buffer, includeEncodings: string[]): string {
  const { chardet }: typeof import('jschardet') = createRequire(import.meta.url)('jschardet');
  return chardet.detect(data, { includeEncodings, maxBytes: Number.MAX_SAFE_INTEGER }).encoding ?? 'utf-8';
}

/** A file's text however an editor saved it, with `\n` for line ends and no byte-order mark or DOS end mark. */
export function decodeText(data: Buffer): { text: string; encoding: string } {
  const encoding = encodingOf(data, ['ascii', ...UNICODE, 'cp1252']);
  const text = iconv.decode(data, encoding).replace(/^\ufeff+/, '');
  return { text: (text.endsWith('\x1a') ? text.slice(0, -1) : text).replace(/\r{1,2}\n|\r/g, '\n'), encoding };
}

/** For a Unicode file that is too large to hold, and begins with `opening`. */
export function decodingStream(opening: Buffer): NodeJS.ReadWriteStream {
  return iconv.decodeStream(encodingOf(opening, UNICODE));
}

/** By their first bytes. */
const OTHER_FORMATS = {
  '504b0304': 'a workbook (.xlsx, .ods or .numbers) or a zip archive',
  d0cf11e0: 'an .xls workbook or another Office document',
  '25504446': 'a PDF',
  '89504e47': 'a picture',
  ffd8ff: 'a picture',
};

/** Left on text that was copied out of a chat. */
const CODE_FENCE = /^```\w*$/gm;

/** The time that it takes to normalise a run of accents grows with the square of its length. */
const ENDLESS_ACCENTS = /(?<!\p{M})\p{M}{301}/u;

/** The text of a file that a user gave. `fix` says what to give in place of one that has none. */
export function uploadText(data: Buffer, fix: string): { text: string; encoding: string } {
  const [, other] = Object.entries(OTHER_FORMATS).find(([start]) => data.toString('hex', 0, 4).startsWith(start)) ?? [];
  if (other) throw new Refusal(`That file is ${other}.`, fix);
  const { text, encoding } = decodeText(data);
  if (text.trim() === '') throw new Refusal('That file is empty.', fix);
  if (text.includes('\0') || ENDLESS_ACCENTS.test(text)) throw new Refusal('That is not a text file.', fix);
  const damage = text.indexOf('\ufffd');
  // Valid UTF-8 may hold the replacement character itself, as a ship's name may.
  if (damage !== -1 && !data.includes('\ufffd')) {
    throw new Refusal(`Line ${lineAt(text, damage)} of that file has a damaged character.`, 'Save it again as UTF-8.');
  }
  return { text: text.normalize('NFC').replace(CODE_FENCE, ''), encoding };
}

export function lineAt(text: string, position: number): number {
  return text.slice(0, position).split('\n').length;
}
