import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';
import anyAscii from 'any-ascii';
import { type Font, openSync } from 'fontkit';

const { resolve } = createRequire(import.meta.url);
const REGULAR = resolve('@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf');
const BOLD = resolve('@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf');
GlobalFonts.registerFromPath(REGULAR, 'Astrogator');
GlobalFonts.registerFromPath(BOLD, 'Astrogator Bold');

export function fontOf(size: number, bold = false): string {
  return `${size}px "${bold ? 'Astrogator Bold' : 'Astrogator'}"`;
}

/** The canvas cannot tell us which letters the font has: it falls back on whatever fonts the host has. */
const FONT_CHARACTERS = new Set((openSync(REGULAR) as Font).characterSet);

function drawableSign(sign: string): string {
  return FONT_CHARACTERS.has(sign.codePointAt(0) ?? 0) ? sign : anyAscii(sign);
}

/** Text in the font's own letters, with the rest spelt in Latin ones. A stack of accents keeps its first two. */
export function drawable(text: string): string {
  const transliterated = text
    .replace(/[\p{Cc}\p{Z}]/gu, ' ')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .normalize('NFC')
    .replace(/[^ -~]/gu, drawableSign)
    .replace(/(\p{M}{2})\p{M}+/gu, '$1');
  return transliterated.trim() || !text.trim() ? transliterated : '?';
}
