import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';

// The canvas library writes only full-colour PNGs. With a palette, ours are a third of the size, and as sharp.

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits to a pixel, from a palette, not interlaced. */
const FORMAT = [8, 3, 0, 0, 0];
const MOST_COLOURS = 128;
const BINS = 1 << 15;

/** Colours share a bin if the top five bits of their red, green and blue are the same. */
function binOf(pixel: number): number {
  return ((pixel >> 3) & 0x1f) | ((pixel >> 6) & 0x3e0) | ((pixel >> 9) & 0x7c00);
}

interface Bin {
  id: number;
  /** That of its longest run of pixels, so that a flat area keeps its exact colour. */
  colour: number;
  weight: number;
  /** The square of its distance from the nearest colour in the palette. */
  error: number;
}

function binsOf(pixels: Int32Array): Bin[] {
  const [counts, longest, colours] = [new Int32Array(BINS), new Int32Array(BINS), new Int32Array(BINS)];
  const used: number[] = [];
  for (let at = 0; at < pixels.length; ) {
    const start = at;
    const pixel = pixels[at++] as number;
    while (at < pixels.length && pixels[at] === pixel) at++;
    const id = binOf(pixel);
    if (counts[id] === 0) used.push(id);
    counts[id] = (counts[id] as number) + at - start;
    if (at - start <= (longest[id] as number)) continue;
    longest[id] = at - start;
    colours[id] = pixel & 0xffffff;
  }
  return used.map((id) => ({ id, colour: colours[id] as number, weight: Math.sqrt(counts[id] as number), error: 1e6 }));
}

function squaredDistance(a: number, b: number): number {
  const red = (a & 0xff) - (b & 0xff);
  const green = ((a >> 8) & 0xff) - ((b >> 8) & 0xff);
  const blue = (a >> 16) - (b >> 16);
  return red * red + green * green + blue * blue;
}

/** Each colour that is added is the one worst served so far, by its distance and how much of it there is. */
function paletteFor(bins: readonly Bin[]): { palette: Buffer; indexes: Uint8Array } {
  const [colours, indexes] = [[] as number[], new Uint8Array(BINS)];
  let worst = bins[0];
  while (worst && colours.length < MOST_COLOURS) {
    const { colour } = worst;
    let most = 0;
    worst = undefined;
    for (const bin of bins) {
      const error = squaredDistance(bin.colour, colour);
      if (error < bin.error) {
        bin.error = error;
        indexes[bin.id] = colours.length;
      }
      if (bin.error * bin.weight <= most) continue;
      most = bin.error * bin.weight;
      worst = bin;
    }
    colours.push(colour);
  }
  return { palette: Buffer.from(colours.flatMap((colour) => [colour, colour >> 8, colour >> 16])), indexes };
}

/** Each row starts with a 0, for no filter. */
function rowsOf(pixels: Int32Array, width: number, indexes: Uint8Array): Uint8Array {
  const rows = new Uint8Array(pixels.length + pixels.length / width);
  for (let at = 0, to = 1; at < pixels.length; to++)
    for (const end = at + width; at < end; ) rows[to++] = indexes[binOf(pixels[at++] as number)] as number;
  return rows;
}

function word(value: number): Buffer {
  return Buffer.of(value >> 24, value >> 16, value >> 8, value);
}

function chunk(type: string, ...parts: Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([word(body.length - type.length), body, word(crc32(body))]);
}

/** `rgba` is opaque, and is not read once this has returned. It is compressed off the main thread. */
export function encodePng(rgba: Uint8Array, width: number): Promise<Buffer> {
  const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, rgba.length / 4);
  const { palette, indexes } = paletteFor(binsOf(pixels));
  const header = chunk('IHDR', word(width), word(pixels.length / width), Buffer.from(FORMAT));
  return promisify(deflate)(rowsOf(pixels, width, indexes), { chunkSize: 1 << 17 }).then((data) =>
    Buffer.concat([SIGNATURE, header, chunk('PLTE', palette), chunk('IDAT', data), chunk('IEND')]),
  );
}
