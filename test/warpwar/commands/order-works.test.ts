import { describe, expect, test } from 'vitest';
import { redWith } from '../support/order-commands.js';
import { ratings, ship } from '../support/state.js';

const COLONY = { hex: 606, yield: 5, stock: 12, owner: 'red' };

describe('/order build', () => {
  test('makes a warpship at the only world, in private', async () => {
    const red = await redWith();
    const answer = await red.run('/order build pd5,b3 s2 t1 m3');
    expect(answer.audience).toBe('private');
    expect(answer.plain).toMatch(/^Building W1 for 17 BP\n.*0303 has 3 BP left/);
    expect((await red.plans()).orders).toEqual([
      { id: 1, type: 'build', world: 303, ship: 1, name: 'W1', warp: true, design: ratings('PD5 B3 S2 T1 M3') },
    ]);
    await red.refuses('/order build PD1', 'costs 6 BP, and 0303 has 3 left');
  });

  test('asks which world only where several can pay, and its button works once', async () => {
    const red = await redWith({ worlds: [COLONY] });
    const asked = await red.refuses('/order build PD1', 'Which world?');
    expect((await red.press(asked, '0606 · 12 BP left')).plain).toContain('0606 has 6 BP left');
    await red.refuses(() => red.press(asked, '0606 · 12 BP left'), 'Your orders have changed');
    expect((await red.run('/order build PD2')).plain).toContain('0303 has 13 BP left');
  });

  test('Build another repeats a systemship, once for each press', async () => {
    const red = await redWith();
    const first = await red.run('/order build design:PD1 T1 M6 systemship:yes name:Wall');
    expect((await red.press(first, 'Build another')).plain).toContain('Building S2 for 4 BP');
    await red.refuses(() => red.press(first, 'Build another'), 'Your orders have changed');
  });

  test.each([
    ['world:1818', 'You own no world at 1818'],
    ['world:0909', 'You own no world at 0909'],
    ['world:2121', 'off the map'],
    ['world:Earth', '“Earth” is not a hex'],
    ['name:kestrel', 'already have a ship called'],
    ['name:W7', 'would mean other ships'],
    ['name:0303', 'would mean other ships'],
    ['name:All', 'would mean other ships'],
    ['name:A, B', 'cannot hold a comma'],
  ])('%s is refused', async (option, words) => {
    const red = await redWith({ ships: [ship('red', 1, 303, 'PD1', { name: 'Kestrel' })] });
    await red.refuses(`/order build design:PD1 ${option}`, words);
  });

  test('with supply, builds at home alone', async () => {
    const red = await redWith({ worlds: [COLONY], rules: { supply: true } });
    await red.refuses('/order build design:PD1 world:0606', 'nothing is stored or built at 0606');
    expect((await red.run('/order build PD1')).plain).toContain('0303 has 14');
  });

  test('warns of missiles with no tube, and keeps a name as text', async () => {
    const red = await redWith();
    const { text } = await red.run('/order build design:PD1 M3 name:**@everyone**');
    expect(text).toContain('no tube');
    for (const reply of [text, (await red.run('/order move all 0505')).text, (await red.run('/order list')).text]) {
      expect(reply).toContain('\\*\\*@\u200beveryone\\*\\*');
      expect(reply).not.toContain('@everyone');
    }
  });

  test('prices a design as it is typed', async () => {
    const red = await redWith({ ships: [ship('red', 1, 303, 'PD6 B2')], worlds: [COLONY] });
    const first = async (options) => (await red.offers('order build', options))[0];
    expect(await first({ design: 'pd5 b3' })).toBe('PD5 B3 · 13 BP, leaves 7 at 0303 · 8 as a systemship');
    expect(await first({ world: '0606', design: 'pd5 b3 s' })).toContain('PD5 B3 · 13 BP, 1 short at 0606');
    expect(await first({ systemship: 'true', design: 'pd5' })).toBe('PD5 · 5 BP, leaves 15 at 0303');
    expect(await first({ design: 'pd5 f2' })).toBe('pd5 f2 · This campaign is played without fighters.');
    const blank = await red.offers('order build', { design: '' });
    expect(blank[0]).toBe('PD6 B2 · 13 BP, leaves 7 at 0303 · like W1');
    expect(blank.join()).toContain('PD5 SR2 · 12 BP');
    expect(blank.join()).not.toMatch(/F4|B3 B2/);
    expect((await red.run(`/order build design:${blank[0]}`)).plain).toContain('for 13 BP');
  });
});

describe('/order repair', () => {
  const battered = (hex) => ship('red', 1, hex, 'PD9 B6 S2 T1 M9', { now: 'PD5 B1 S2 T1 M2' });

  test('mends and resupplies everything by default', async () => {
    const red = await redWith({ ships: [battered(303)] });
    expect((await red.run('/order repair')).plain).toMatch(/for 12 BP\nIt gains PD4 B5 M7.*has 8 BP left/);
    await red.refuses('/order repair W1', 'already being fully repaired');
    await red.refuses('/order repair', 'None of your ships');
  });

  test('goes as far as the stock, or as bp', async () => {
    const red = await redWith({ ships: [battered(606)], worlds: [{ ...COLONY, stock: 10 }] });
    expect((await red.run('/order repair bp:5')).plain).toContain('gains PD4 B1,');
    expect((await red.run('/order repair')).plain).toMatch(/gains B4 M3,.*\nThe rest would cost 2 BP/);
    await red.refuses('/order repair', '0606 has no BP left');
  });

  test('takes parts, up to the built ratings', async () => {
    const red = await redWith({ ships: [battered(303)] });
    expect(await red.offers('order repair', { parts: 'm4' })).toEqual(['m4 · 2 BP, leaves 18 at 0303']);
    for (const parts of ['M8', 'B6', 'S1', 'SR1', 'B1 B1'])
      await red.refuses(`/order repair parts:${parts}`, 'lacks only PD4 B5 M7');
    await red.refuses('/order repair parts:PD0', 'adds nothing');
    await red.refuses('/order repair parts:PD1 bp:1', 'Both');
    expect((await red.run('/order repair parts:M4')).plain).toContain('for 2 BP');
  });

  test('replaces fighters and a lost second beam at 1 BP a point', async () => {
    const red = await redWith({ ships: [ship('red', 1, 303, 'PD5 B2 B2 L1 F4', { now: 'PD5 B2 B0 L1 F1' })] });
    expect((await red.run('/order repair parts:B2 F3')).plain).toMatch(/for 5 BP.*stand at PD5 B2 B2 L1 F4/s);
  });

  test('needs a world of one’s own, and some damage', async () => {
    const red = await redWith({ ships: [battered(909), ship('red', 2, 303, 'PD1')] });
    await red.refuses('/order repair W1', 'not a world of yours');
    await red.refuses('/order repair W2', 'lacks nothing');
  });
});

describe('/order research', () => {
  test('takes instalments from any worlds, and shows progress', async () => {
    const red = await redWith({ worlds: [COLONY], empires: { red: { tech: 1, research: 3 } } });
    expect((await red.run('/order research bp:4 world:0606')).plain).toContain('Tech 2 has 7 of its 20 BP');
    expect((await red.run('/order research world:home')).plain).toMatch(
      /Paying 13 BP.*reach tech 2 at the end of this turn. Tech 3 has 0 of its 30/s,
    );
    await red.refuses('/order research bp:9', 'costs 9 BP, and 0606 has 8 left');
  });

  test('does not charge for a level that was given', async () => {
    const red = await redWith({ empires: { red: { taught: 2 } } });
    expect((await red.run('/order research')).plain).toContain(
      'to tech 2 at the end of turn 2. Tech 3 has 20 of its 30',
    );
    await red.refuses('/order research', 'no BP left');
  });
});

describe('/order scrap', () => {
  test('gives a quarter of the present value, rounded down, to spend at once', async () => {
    const red = await redWith({ ships: [ship('red', 1, 303, 'PD15', { now: 'PD10' })] });
    expect((await red.run('/order scrap W1')).plain).toMatch(/for 3 BP\n0303 has 23/);
    await red.run('/order build PD18');
    await red.refuses('/order move W1 0505', 'W1 is being scrapped');
    await red.refuses('/order scrap W2', 'being built this turn');
  });

  test('says what becomes of a carrier’s cargo and course', async () => {
    const red = await redWith({
      ships: [ship('red', 1, 303, 'PD3 SR1'), ship('red', 2, 303, 'PD1', { warp: false, aboard: 1 })],
    });
    const { plain } = await red.run('/order move W1 0505', '/order scrap W1');
    expect(plain).toMatch(/S2 will be left at 0303.*The course of W1/s);
    expect((await red.plans()).courses).toEqual([]);
  });

  test('abroad, needs an ally, and answers alike whoever owns the world', async () => {
    const abroad = (owner, alliances) =>
      redWith({
        seats: ['red', 'blue', 'green'],
        alliances,
        worlds: [{ ...COLONY, owner }],
        ships: [ship('red', 1, 606, 'PD3')],
        charts: { red: { stars: [{ hex: 606, seen: 0, owned: true }] } },
      });
    await (await abroad('blue', [])).refuses('/order scrap W1', 'cannot be scrapped at 0606');
    const scrapAt = async (owner) => (await (await abroad(owner, [['red', 'blue']])).run('/order scrap W1')).plain;
    expect(await scrapAt('blue')).toContain('If it is an ally’s');
    expect(await scrapAt('green')).toBe(await scrapAt('blue'));
  });
});
