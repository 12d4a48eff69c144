import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';
import { dogfightWith, heading } from '../support.js';

const BLUE_WINS = 'Victory to Blue (the interceptor): the intruder is down to 20 of 40 points.';
const LAST_BLOCK = '/ship set Ace blocks=1/5';
const OPEN_HIT = '/attack Cat Ace rolled:6,1,1,1';

test.each([
  `${OPEN_HIT} sudden:0`,
  '/attack Cat Ace sudden:1 rolled:6,1,1,1,6',
  '/ship damage Ace 1',
  '/fighter collide cluster Ace rolled:4,1',
  '/turn next rolled:6,6,1,1,1,1',
  '/ship set Ace blocks=0/5',
  '/ship remove Ace',
])('%s wins at once, only once, and can be undone', async (line) => {
  const gm = await dogfightWith(LAST_BLOCK);
  const before = await gm.game();
  const { plain } = await gm.run(line);
  expect(plain).toContain(BLUE_WINS);
  expect(plain.match(/Victory|Initiative/g)).toEqual(['Victory']);
  expect((await gm.journal()).some(({ line }) => line.includes('Victory to Blue'))).toBe(true);
  await gm.run('/undo');
  expect(await gm.game()).toEqual(before);
  expect(heading(await gm.run('/redo', '/fighter score'))).toBe('Victory to Blue (the interceptor)');
  expect((await gm.run('/ship damage Cat 9')).plain).not.toMatch(/Victory|lose/);
});

test('the interceptor holds out above a third, counting fighters that have yet to arrive', async () => {
  const gm = await tableWith(
    '/ship add Ace class:fighter side:intruder',
    '/ship add Cat class:fighter side:interceptor count:3',
    '/fighter setup rolled:1,1,1,6,6,1,2,1',
  );
  expect((await gm.run('/ship damage "Cat 1" 5')).plain).not.toContain('Victory');
  expect((await gm.run('/ship damage "Cat 2" 6')).plain).toContain(
    'Victory to the intruder: the interceptor is down to 20 of 60 points.',
  );
});

test('the intruder holds out just above half', async () => {
  const gm = await tableWith(
    '/ship add Ace class:fighter side:intruder stats:blocks=4',
    '/ship add Bat class:fighter side:intruder',
    '/ship add Cat class:fighter side:interceptor',
    '/fighter setup',
  );
  expect(heading(await gm.run('/ship remove Ace', '/fighter score'))).toBe('Intruder 20, interceptor 20');
});

test('burn-outs in the same turn can make both sides lose', async () => {
  const gm = await dogfightWith(LAST_BLOCK, '/ship set Cat blocks=1/5');
  expect((await gm.run('/turn next rolled:6,6,1,1,6,6')).plain).toContain(
    'Both sides lose: the intruder is down to 20 of 40 points, and the interceptor is down to 0 of 20 points.',
  );
});

test('a fighter that a GM lets leave with power counts as lost', async () => {
  const gm = await dogfightWith();
  const refused = await refusalOf(gm, '/fighter move Ace leave:true');
  expect((await gm.press(refused, 'Do it anyway')).plain).toContain(BLUE_WINS);
});

describe('while sudden death is open', () => {
  test('nobody has won, until the attacker keeps the hits', async () => {
    const gm = await dogfightWith(LAST_BLOCK);
    const hit = await gm.run(OPEN_HIT);
    for (const { plain } of [hit, await gm.run('/fighter score')]) {
      expect(plain).not.toContain('Victory');
      expect(plain).toContain('once every open attack is settled');
    }
    await refusalOf(gm, () => gm.as('red').press(hit, 'Keep the hits'));
    expect((await gm.as('blue').press(hit, 'Keep the hits')).plain).toContain(BLUE_WINS);
  });

  test('a trade wins on a 6, and otherwise the fight goes on', async () => {
    const gm = await dogfightWith(LAST_BLOCK);
    const { plain } = await gm.press(await gm.run(OPEN_HIT), 'Sudden death');
    expect(plain.includes(BLUE_WINS)).toBe(plain.includes('Sudden death for 1 hit: 6.'));
  });

  test.each(['/turn next rolled:1,1,1,1', '/fighter move Cat', '/attack Bat Cat rear:true sudden:0 rolled:6,6,6,6'])(
    '%s closes it, and the win comes before any later loss',
    async (line) => {
      const gm = await dogfightWith(LAST_BLOCK, OPEN_HIT);
      expect((await gm.run(line)).plain).toContain(BLUE_WINS);
    },
  );
});
