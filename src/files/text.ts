import { isUtf8 } from 'node:buffer';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

/** Our files open with ASCII, which in UTF-16 has a zero beside each letter. */
export function encodingOf(data: Buffer): Encoding {
  const mark = data.toString('hex', 0, 3);
  if (mark.startsWith('fffe')) return 'utf-16le';
  if (mark.startsWith('feff')) return 'utf-16be';
  const zeros = (parity: number): number =>
    data.subarray(0, 400).filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (Math.max(zeros(0), zeros(1)) > Math.min(data.length, 400) / 8)
    return zeros(1) > zeros(0) ? 'utf-16le' : 'utf-16be';
  return mark === 'efbbbf' || isUtf8(data) ? 'utf-8' : 'windows-1252';
}

/** A file's text however an editor saved it, with `\n` for line ends and no byte-order mark or DOS end mark. */
export function decodeText(data: Buffer): string {
  const decoder = new TextDecoder(encodingOf(data));
  // Unless it is streaming, Node 20 decodes Windows-1252 as Latin-1, which loses € and curly quotes.
  const text = decoder.decode(data, { stream: true }) + decoder.decode();
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text).replace(/^\ufeff+/, '').replace(/\r{1,2}\n|\r/g, '\n');
}
