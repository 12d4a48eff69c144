import { expect, test } from 'vitest';
import { decodeText } from '../../src/files/text.js';
import { SAVED_AS } from '../support/files.js';

const PROSE = 'Éclair,The flagship of the home fleet and the pride of the admiral in the northern reaches\n';

test.each(SAVED_AS)('saved as %s, short files and prose with one accent keep their letters', (_, save) => {
  for (const text of ['name\nGröße\n', 'name\nÞór\n', 'name;note\nØrn;l’été €5\n', `name,note\n${PROSE}`])
    expect(decodeText(save(text)).text).toBe(text);
});

test.each(SAVED_AS)('saved as %s, an accent after a megabyte of plain letters is kept', (_, save) => {
  expect(decodeText(save(`${'Kestrel,50\n'.repeat(100_000)}Zoë\n`)).text.slice(-4)).toBe('Zoë\n');
});
