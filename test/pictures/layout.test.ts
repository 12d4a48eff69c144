import { createCanvas } from '@napi-rs/canvas';
import { afterEach, expect, test, vi } from 'vitest';
import { drawBoard } from '../../src/pictures/board.js';
import { Canvas, COLOURS } from '../../src/pictures/canvas.js';
import { drawCard } from '../../src/pictures/card.js';

afterEach(() => vi.restoreAllMocks());

/** Each text that reaches the canvas, with the rectangle that its capitals fill. */
async function textsOn(sheet) {
  const texts = [];
  vi.spyOn(Object.getPrototypeOf(createCanvas(1, 1).getContext('2d')), 'fillText').mockImplementation(
    function (text, x, bottom) {
      const { width } = this.measureText(text);
      const left = this.textAlign === 'right' ? x - width : x;
      texts.push({ text, left, right: left + width, top: bottom - 0.73 * Number.parseFloat(this.font), bottom });
    },
  );
  await sheet.png();
  return texts;
}

const cardWith = (section) => ({ title: 'Kestrel', subtitle: 'cruiser', sections: [{ title: 'Part', ...section }] });

function boxesOf(track) {
  const box = vi.spyOn(Canvas.prototype, 'box');
  const line = vi.spyOn(Canvas.prototype, 'line');
  drawCard(cardWith({ tracks: [{ label: 'hull', ...track }] }));
  const widths = (colour) => box.mock.calls.filter((call) => call[4] === colour).map((call) => call[2]);
  return { kept: widths(COLOURS.cool), lost: widths(COLOURS.alarm), slashes: line.mock.calls.length };
}

test.each([
  [15, 15],
  [12, 15],
  [0, 28],
  [1, 99],
])('%i of %i has a box for each point, and each lost one is struck through', (left, full) => {
  const { kept, lost, slashes } = boxesOf({ left, full });
  expect([kept.length, lost.length, slashes]).toEqual([left, full - left, full - left]);
});

test.each([1, 998])('%i of 999 is a bar on which both parts show', (left) => {
  const { kept, lost } = boxesOf({ left, full: 999 });
  expect([kept.length, lost.length]).toEqual([1, 1]);
  expect(Math.min(...kept, ...lost)).toBeGreaterThanOrEqual(2);
});

test('a note is wrapped at its spaces, and loses no word', async () => {
  const note = 'Carrying the ambassador home. '.repeat(10).trim();
  const lines = (await textsOn(drawCard(cardWith({ text: note })))).slice(3);
  expect(lines.length).toBeGreaterThan(3);
  expect(lines.map(({ text }) => text).join(' ')).toBe(note);
});

test.each(['W', 'Щ', '艦', '🚀'])('at the limits, names of %s stay on the sheet and off each other', async (letter) => {
  const name = `${letter.repeat(28)} 250`;
  const condition = { text: 'on emergency power', final: false };
  const many = (length, item) => Array.from({ length }, () => item);
  const card = drawCard({
    title: name,
    subtitle: name + name,
    condition,
    sections: [
      { title: 'Systems', across: 4, tracks: many(25, { label: 'emer-bridge', left: 998, full: 999 }) },
      {
        title: 'Counters',
        facts: many(6, { label: name, value: '-999999' }),
        tracks: many(6, { label: name, left: 999_998, full: 999_999 }),
      },
      { title: 'Note', text: letter.repeat(300) },
    ],
  });
  const tracks = many(4, { label: 'shields', left: 5993, full: 5994 });
  const rows = [name, 'Kestrel'].map((title) => ({ title, condition, facts: many(4, 'speed 9999'), tracks }));
  const board = drawBoard({ title: '250 ships', subtitle: name, groups: many(2, { title: name, rows }) });
  for (const sheet of [card, board]) {
    const texts = await textsOn(sheet);
    expect(texts.filter(({ left, right, bottom }) => left < 13 || right > 387 || bottom > sheet.height)).toEqual([]);
    const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(texts.filter((a) => texts.some((b) => meet(a, b)))).toEqual([]);
    expect(texts.map(({ text }) => text)).toContainEqual(expect.stringMatching(/… 250$/));
    expect(texts.filter(({ text }) => /^(emer|shields)/.test(text) && text.includes('…'))).toEqual([]);
  }
});
