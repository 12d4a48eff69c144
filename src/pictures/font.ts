import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import anyAscii from 'any-ascii';

const { resolve } = createRequire(import.meta.url);
const REGULAR = resolve('@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf');
const BOLD = resolve('@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf');
GlobalFonts.registerFromPath(REGULAR, 'Astrogator');
GlobalFonts.registerFromPath(BOLD, 'Astrogator Bold');

export function fontOf(size: number, bold = false): string {
  return `${size}px "${bold ? 'Astrogator Bold' : 'Astrogator'}"`;
}

function records(start: number, count: number, size: number): number[] {
  return Array.from({ length: count }, (_, index) => start + index * size);
}

/**
 * The code points in a TrueType file's full Unicode map (`cmap` format 12). The canvas cannot tell us: it falls back on
 * whatever fonts the host has.
 */
function repertoireOf(font: Buffer): Set<number> {
  const entry = records(12, font.readUInt16BE(4), 16).find((at) => font.toString('latin1', at, at + 4) === 'cmap');
  const cmap = entry && font.readUInt32BE(entry + 8);
  const map =
    cmap &&
    records(cmap + 4, font.readUInt16BE(cmap + 2), 8)
      .map((at) => cmap + font.readUInt32BE(at + 4))
      .find((at) => font.readUInt16BE(at) === 12);
  if (!map) throw new Error('the font has no full Unicode map');
  return new Set(
    records(map + 16, font.readUInt32BE(map + 12), 12).flatMap((at) =>
      records(font.readUInt32BE(at), font.readUInt32BE(at + 4) - font.readUInt32BE(at) + 1, 1),
    ),
  );
}

const REPERTOIRE = repertoireOf(readFileSync(REGULAR));

function drawableSign(sign: string): string {
  return REPERTOIRE.has(sign.codePointAt(0) ?? 0) ? sign : anyAscii(sign);
}

/** Text in the font's own letters, with the rest spelt in Latin ones. A tower of accents keeps its first two. */
export function drawable(text: string): string {
  const spelt = text
    .replace(/[\p{Cc}\p{Z}]/gu, ' ')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC')
    .replace(/[^ -~]/gu, drawableSign)
    .replace(/(\p{M}{2})\p{M}+/gu, '$1');
  return spelt.trim() || !text.trim() ? spelt : '?';
}
