import { isUtf8 } from 'node:buffer';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import iconv from 'iconv-lite';
import { runYielding } from '../command/run-yielding.js';
import type { LongTask } from '../rules/core/long-task.js';
import { Refusal } from '../rules/core/refusal.js';

const UNICODE = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be'];
const SAMPLE_BYTES = 200_000;

/** The library is loaded on first use, since its models take some 50 MB. */
function encodingOf(data: Buffer, includeEncodings: string[]): string {
  const { chardet }: typeof import('jschardet') = createRequire(import.meta.url)('jschardet');
  return chardet.detect(data, { includeEncodings, maxBytes: SAMPLE_BYTES }).encoding ?? 'utf-8';
}

/** From a little before the first byte that is not ASCII, and on an even byte for the sake of UTF-16. */
function tellingPart(data: Buffer): Buffer {
  const first = data.toString('latin1').search(/[\x80-\xff]/);
  return data.subarray(Math.max(0, first - (first % 2) - SAMPLE_BYTES / 2));
}

function decode(data: Buffer): { text: string; encoding: string } {
  // UTF-16 with no byte-order mark can pass for UTF-8, but has zeros in it.
  const encoding = isUtf8(data) && !data.includes(0) ? 'utf-8' : encodingOf(tellingPart(data), [...UNICODE, 'cp1252']);
  const text = iconv.decode(data, encoding).replace(/^\ufeff+/, '');
  return { text: text.endsWith('\x1a') ? text.slice(0, -1) : text, encoding };
}

/** With many lines, splitting is several times as fast as replacing a pattern. */
function withUnixLineEnds(text: string): string {
  return text.split('\r\r\n').join('\r\n').split('\r\n').join('\n').split('\r').join('\n');
}

/** A file's text however an editor saved it, with `\n` for line ends and no byte-order mark or DOS end mark. */
export function decodeText(data: Buffer): { text: string; encoding: string } {
  const { text, encoding } = decode(data);
  return { text: withUnixLineEnds(text), encoding };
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

/** No piece ends before an accent, or inside a Korean syllable or a line end. */
const PIECE = /.{1,20000}[\p{M}\u1160-\u11ff]{0,301}(?:\r?\n)?/gsu;

function* normalised(text: string, fix: string): LongTask<string> {
  const pieces: string[] = [];
  for (const [piece] of text.matchAll(PIECE)) {
    if (piece.includes('\0') || ENDLESS_ACCENTS.test(piece)) throw new Refusal('That is not a text file.', fix);
    pieces.push(withUnixLineEnds(piece).normalize('NFC'));
    yield;
  }
  return pieces.join('');
}

/** The text of a file that a user gave. `fix` says what to give in place of one that has none. */
export async function uploadText(data: Buffer, fix: string): Promise<{ text: string; encoding: string }> {
  const [, other] = Object.entries(OTHER_FORMATS).find(([start]) => data.toString('hex', 0, 4).startsWith(start)) ?? [];
  if (other) throw new Refusal(`That file is ${other}.`, fix);
  const { text, encoding } = decode(data);
  await setImmediate();
  if (text.trim() === '') throw new Refusal('That file is empty.', fix);
  const normal = await runYielding(normalised(text, fix));
  const damage = normal.indexOf('\ufffd');
  // Valid UTF-8 may hold the replacement character itself, as a ship's name may.
  if (damage !== -1 && !data.includes('\ufffd')) {
    throw new Refusal(
      `Line ${lineAt(normal, damage)} of that file has a damaged character.`,
      'Save it again as UTF-8.',
    );
  }
  return { text: normal.replace(CODE_FENCE, ''), encoding };
}

export function lineAt(text: string, position: number): number {
  let line = 1;
  for (let at = 0; at < position; at++) if (text[at] === '\n') line++;
  return line;
}
