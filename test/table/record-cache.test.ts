import { expect, test } from 'vitest';
import { RecordCache } from '../../src/table/record-cache.js';
import { tableWith } from '../support/table.js';

const { game, metadata: ledger } = await (
  await tableWith('/ship add Kestrel', '/ship add name:Ré]}} class:sub')
).tables.read('table');
const [kestrel, sub] = game.ships;

test.each([[[]], [[kestrel]], [[sub, { ...kestrel, note: undefined, name: 'Merlin' }]]])(
  'the text is the plain JSON of the record, and what is remembered is what it parses to',
  (ships) => {
    const records = new RecordCache();
    const { text } = records.format('table', game, { ...game, ships }, { ...ledger, parent: undefined });
    expect(JSON.parse(text)).toEqual({ version: 3, game: { ...game, ships }, ledger });
    expect(records.parse('table', text)).toStrictEqual(new RecordCache().parse('table', text));
  },
);

test('a record that another process has changed, or that was never written, is parsed afresh', () => {
  const records = new RecordCache();
  const { text } = records.format('table', game, game, ledger);
  expect(records.parse('table', text).game.ships[0]).toBe(kestrel);
  records.format('table', game, { ...game, ships: [] }, ledger);
  expect(records.parse('table', text).game.ships).toHaveLength(2);
  expect(records.parse('table', text.replace('Kestrel', 'Kestrol')).game.ships[0].name).toBe('Kestrol');
  expect(() => records.parse('table', text.slice(0, -1))).toThrow(/not valid JSON/);
});

test('a ship or a ledger that could not be read back is never written', () => {
  const adrift = { ...kestrel, stats: { ...kestrel.stats, speed: Number.NaN } };
  expect(() => new RecordCache().format('table', game, { ...game, ships: [adrift] }, ledger)).toThrow(/stats\.speed/);
  expect(() => new RecordCache().format('table', game, game, { ...ledger, rolls: -1 })).toThrow(/ledger\.rolls/);
});
