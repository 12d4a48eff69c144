import { createCanvas, loadImage } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { Canvas } from '../../src/pictures/canvas.js';
import { drawPicture } from '../../src/pictures/draw.js';
import { SEAT_COLOURS } from '../../src/pictures/hex-map/markers.js';
import { encodePng } from '../../src/pictures/png.js';

/** Encodes what `paint` draws, and gives each channel's error once the canvas library has decoded it. */
async function errorsOf(width, height, paint) {
  const [before, after] = [createCanvas(width, height), createCanvas(width, height)];
  const context = before.getContext('2d');
  context.fillStyle = '#1b2130';
  context.fillRect(0, 0, width, height);
  paint(context);
  const pixels = before.data();
  const image = await loadImage(await encodePng(pixels, width));
  expect([image.width, image.height]).toEqual([width, height]);
  after.getContext('2d').drawImage(image, 0, 0);
  return [...after.data()].map((value, at) => Math.abs(value - pixels[at]));
}

const COLOURS = ['#000000', '#ffffff', ...Object.values(SEAT_COLOURS).map(({ colour }) => colour)];

test.each([1, 2, 301])('flat colours come back within 1 in 255, %i pixels wide', async (width) => {
  const errors = await errorsOf(width, 20, (context) => {
    for (const [row, colour] of COLOURS.entries()) {
      context.fillStyle = colour;
      context.fillRect(0, row, width - 1, 1);
    }
  });
  expect(errors.filter((error) => error > 1)).toEqual([]);
});

test("lettering in every side's colour keeps its smooth edges", async () => {
  const errors = await errorsOf(200, 260, (context) => {
    context.font = '22px "Astrogator Bold"';
    for (const [row, colour] of COLOURS.entries()) {
      context.fillStyle = colour;
      context.fillText('Valiant, Raptor 12', 4, 20 + row * 20);
    }
  });
  expect(errors.reduce((most, error) => Math.max(most, error))).toBeLessThan(32);
  expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(1);
});

function battleOf(count, across, down) {
  const hexOf = (index) => ({ column: 10 + ((index * 7) % across), row: 10 + ((index * index * 13 + index) % down) });
  const ships = Array.from({ length: count }, (_, index) => ({
    name: `Ship ${index}`,
    side: index % 2,
    hex: hexOf(index),
    facing: 'B',
    track: [hexOf(index + 3)],
    course: [],
    arcs: index < 4 ? ['FA', 'LS', 'RS'] : [],
  }));
  const shots = ships.map(({ hex }, index) => ({ from: hex, to: hexOf(index + 1), hit: index % 2 === 0 }));
  return { type: 'battle-map', title: 'Turn 1', subtitle: '', sides: ['Blue', 'Red'], ships, markers: [], shots };
}

test.each([
  [2, 5, 9, 800],
  [4, 23, 53, 800],
  [20, 23, 29, 800],
  [60, 31, 37, 600],
  [250, 41, 47, 500],
])('%i ships over %i by %i hexes are under 150 kB, and at least %i pixels wide', async (count, across, down, width) => {
  const png = await drawPicture(battleOf(count, across, down));
  expect(png.length).toBeLessThan(150_000);
  expect(png.readUInt32BE(16)).toBeGreaterThanOrEqual(width);
});

test('a dashed line leaves no trace on the text that is written after it', async () => {
  const dashes = (canvas) => canvas.shape('M10 10L300 10', { stroke: '#ffffff', width: 2, dash: [5, 3] });
  const words = (canvas) => canvas.write('Your course', 10, 40, { size: 14 });
  const drawn = (...parts) => {
    const canvas = new Canvas(60);
    for (const draw of parts) draw(canvas);
    return canvas.png();
  };
  expect((await drawn(dashes, words)).equals(await drawn(words, dashes))).toBe(true);
});
