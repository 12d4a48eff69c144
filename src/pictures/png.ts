import sharp from 'sharp';

// No picture is encoded twice, so a cache would only take memory.
sharp.cache(false);

/** With a palette, a picture is about a third of the size. It is encoded off the main thread. */
export function encodePng(rgba: Uint8Array, width: number): Promise<Buffer> {
  const raw = { width, height: rgba.length / 4 / width, channels: 4 } as const;
  return sharp(rgba, { raw }).png({ palette: true, effort: 1, dither: 0 }).toBuffer();
}
