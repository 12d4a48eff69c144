import { expect, test } from 'vitest';
import { decodeText, uploadText } from '../../src/files/text.js';

const OPENING = 'name,note\n'.repeat(50_000);

test('an accent at the end of a long file tells its encoding', () => {
  const text = `${OPENING}Étoile,café`;
  for (const encoding of ['latin1', 'utf8', 'utf16le'])
    expect(decodeText(Buffer.from(text, encoding)).text.slice(-21)).toBe('name,note\nÉtoile,café');
});

test('each kind of line end makes one line', () => {
  expect(decodeText(Buffer.from('a\r\nb\rc\r\r\nd\r\re\r\r\r\nf')).text).toBe('a\nb\nc\nd\n\ne\n\nf');
});

test.each(['e\u0301', '\u1112\u1161\u11ab', '🚀'])('%s is joined wherever it falls in a long file', async (letter) => {
  for (const lead of ['', 'x', 'xx']) {
    const text = lead + letter.repeat(25_000);
    expect((await uploadText(Buffer.from(text), '')).text === text.normalize('NFC')).toBe(true);
  }
});

test.each(['\r', '\r\n', '\r\r\n'])('%j is one line end wherever it falls in a long file', async (end) => {
  for (let length = 19_996; length <= 20_001; length++) {
    const { text } = await uploadText(Buffer.from(`${'x'.repeat(length)}${end}${end}y`), '');
    expect(text.slice(length)).toBe('\n\ny');
  }
});

test.each(['\r', '\r\n'])('lines that end in %j are counted up to a damaged character', async (end) => {
  const data = Buffer.concat([Buffer.from(`\ufeff${`é${end}`.repeat(30_000)}`, 'utf16le'), Buffer.from([0xfd, 0xff])]);
  await expect(uploadText(data, '')).rejects.toThrow('Line 30001 ');
});
