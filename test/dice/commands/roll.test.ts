import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

const roll = (seat, options) => seat.send({ kind: 'command', name: 'roll', options });
const suggest = (seat, expression) =>
  seat.dispatcher.suggest({ ...seat.origin, name: 'roll', focused: 'expression', options: { expression } });

describe('the reply', () => {
  test.each([
    ['3d6!', '6,6,2,1,3', '**18**\n3d6 (explode on 6): \\[6!, 1, 6!, 3, 2\\]'],
    ['2d6!!kh1', '6,5,2', '**8**\n2d6 (compound on 6, keep highest 1): \\[6!+2=8, ~~5~~\\]'],
    ['3d6>4f1', '5,4,1', '**0**\n3d6 (count 5+, less each 1): \\[**5**, 4, *1*\\]'],
    ['2d6rr<3min4', '1,6,2,3', '**10**\n2d6 (reroll 2 or less until it misses, each at least 4): \\[~~1 2~~ 3→4, 6\\]'],
    ['1d4-6', '1', '**-5**\n1d4 − 6: \\[1\\] − 6'],
    ['4dF', '-1,0,1,1', '**1**\n4dF: \\[-1, 0, 1, 1\\]'],
    ['1d10 # khan', '7', '**7** · khan\n1d10: \\[7\\]\nThe chance of 7 or more was 40%, and the mean is 5.5.'],
  ])('to %s leads with its total, then shows its dice', async (expression, rolled, start) => {
    const { text } = await roll(await tableWith(), { expression, rolled });
    expect(text.slice(0, start.length)).toBe(start);
  });

  test('to 900d100 has the whole total, with the dice abridged', async () => {
    const gm = await tableWith();
    const { text } = await gm.run('/roll 900d100');
    const [{ roll: drawn }] = await gm.journal();
    expect(text).toContain(`**${drawn.dice.reduce((total, { face }) => total + face, 0)}**`);
    const [, shown, more] = text.match(/\[(.*), … (\d+) more/);
    expect(shown.split(', ').length + Number(more)).toBe(900);
    expect(text.length).toBeLessThan(1000);
  });

  test('to a repeat gives each total in order', async () => {
    const { plain } = await (await tableWith()).run('/roll 2d6+1 repeat:3 rolled:1,2,3,4,5,6');
    expect(plain).toMatch(/^4, 8, 12\n2d6 \+ 1, 3 times:\n- \[1, 2\] \+ 1 = 4\n/);
  });

  test('to a long expression repeated fits a message, with every total', async () => {
    const { text } = await roll(await tableWith(), { expression: new Array(40).fill('d1').join('+'), repeat: '25' });
    expect(text.split('\n')[0]).toBe(new Array(25).fill('**40**').join(', '));
    expect(text.length).toBeLessThan(1000);
  });

  test('points out a likely slip', async () => {
    const gm = await tableWith();
    expect((await gm.run('/roll 2d6 d8')).plain).toContain('Every die is dropped');
    expect((await gm.run('/roll 1+2d6>7')).plain).toContain('No die can count');
    expect((await gm.run('/odds 2d6>7')).plain).toContain('No die can count');
    expect((await gm.run('/roll 4d6 d1 + 2d6>5 + 2d6>7!!')).plain).not.toMatch(/Every die|No die/);
  });

  test('keeps a label as text', async () => {
    const label = '@everyone <@1> **x** [a](https://example.com)';
    const { text, plain } = await roll(await tableWith(), { expression: `d1 # ${label}` });
    expect(plain.split('\n')[0]).toBe(`1 · ${label}`);
    expect(text).not.toMatch(/@everyone|<@1>|https:\/\//);
  });
});

describe('refusals', () => {
  test('point at the place', async () => {
    expect((await refusalOf(await tableWith(), '/roll 2d6+1 deck2')).plain).toContain(
      '2d6+1 deck2\n      ^\nTo label a roll, put #',
    );
  });

  test.each([
    ['/roll 2d6 rolled:1,2,3', 'uses 2 dice'],
    ['/roll 2dF rolled:1,2', 'dF, which cannot show 2'],
    ['/roll 2d6 rolled:0', 'cannot show 0'],
    ['/roll 500d6 repeat:3', 'too many dice'],
    ['/roll d6 repeat:0', 'from 1 to 25'],
    ['/roll d6 save:2d6', 'read as dice notation'],
    ['/roll d6 save:d2 0', 'read as dice notation'],
    ['/roll d6 save:d6²', 'read as dice notation'],
    ['/roll d6 forget:true', 'no saved roll'],
    ['/roll d6 forget:true repeat:2', 'rolls nothing'],
  ])('%s', async (line, words) => expect((await refusalOf(await tableWith(), line)).plain).toContain(words));
});

test('Roll again draws new dice for anyone, however long the expression', async () => {
  const gm = await tableWith();
  const first = await gm.run(`/roll 3d6 # ${'long '.repeat(38)} repeat:2 rolled:1,1,1,1,1,1`);
  expect((await gm.as('red').press(first, 'Roll again')).plain).toMatch(/^\d+, \d+ · long long/);
  expect((await gm.journal()).at(-1)).toMatchObject({ user: 'red', roll: { number: 1, dice: { length: 6 } } });
  await gm.press(await gm.run('/table delete'), 'Delete everything');
  await refusalOf(gm, () => gm.press(first, 'Roll again'));
});

describe('saved rolls', () => {
  test('are rolled by name, take a new label, and belong to their player', async () => {
    const gm = await tableWith('/roll 2d6+1 save:Fúria');
    expect((await gm.run('/roll furia rolled:1,2')).plain).toMatch(/^4 · Fúria\n/);
    expect((await gm.run('/roll FURIA # again rolled:1,2')).plain).toMatch(/^4 · again\n/);
    expect((await gm.run('/odds furia')).plain).toMatch(/^Mean 8/);
    expect((await refusalOf(gm, '/roll furiq')).plain).toContain('Did you mean Fúria?');
    expect((await refusalOf(gm.as('red'), '/roll furia')).plain).not.toContain('Did you mean');
  });

  test('can be replaced and forgotten', async () => {
    const gm = await tableWith('/roll 2d6 save:__proto__', '/roll d4 save:__proto__');
    expect((await gm.run('/roll __proto__ rolled:4')).plain).toMatch(/^4 · __proto__\n1d4/);
    await gm.run('/roll __proto__ forget:true');
    await refusalOf(gm, '/roll __proto__');
  });

  test('say when they replace another, or leave out a repeat', async () => {
    const gm = await tableWith();
    expect((await gm.run('/roll 2d6 save:volley repeat:2')).plain).toContain('as volley. The repeat is not saved.');
    expect((await gm.run('/roll 3d6 save:Volley')).plain).toContain('as Volley, in place of your old one.');
  });

  test('stop at 25 a player', async () => {
    const gm = await tableWith(...Array.from({ length: 25 }, (_, index) => `/roll d6 save:shot ${index}`));
    expect((await refusalOf(gm, '/roll d6 save:one more')).plain).toContain('25 rolls');
    await gm.run('/roll d8 save:shot 3');
  });
});

describe('autocomplete', () => {
  test('says how it reads what is typed, and gives that text back unchanged', async () => {
    const gm = await tableWith();
    expect(await suggest(gm, '5d6>4')).toEqual([{ value: '5d6>4', label: '5d6>4 ⟹ 5d6 (count 5+)' }]);
    expect((await suggest(gm, '4d6r1'))[0].label).toContain('“r” is not dice notation');
  });

  test('offers saved rolls by name', async () => {
    const gm = await tableWith('/roll 2d6+1 save:phasers');
    expect(await suggest(gm, 'pha')).toEqual([{ value: 'phasers', label: 'phasers ⟹ 2d6 + 1' }]);
    expect((await suggest(gm.as('red'), '')).map(({ value }) => value)).not.toContain('phasers');
  });

  test('takes its own label back as the expression', async () => {
    const gm = await tableWith();
    const [{ label }] = await suggest(gm, '2d6kh1');
    expect((await roll(gm, { expression: label, rolled: '2,5' })).plain).toMatch(/^5\n/);
  });
});

describe('secret rolls', () => {
  test('are private, and Reveal shows the channel the same dice, once', async () => {
    const red = (await tableWith('/ship add Kestrel')).as('red');
    const secret = await red.run('/roll 10d100 # ambush secret:true');
    const [, { line, roll: drawn }] = await red.journal();
    expect(secret.audience).toBe('private');
    expect(line).toBe('Made a secret roll.');
    expect(secret.plain).not.toContain(drawn.id);

    await refusalOf(red, () => red.as('blue').press(secret, 'Reveal'));
    await refusalOf(red, () => red.as('blue').press(secret, 'Roll again'));
    const shown = await red.press(secret, 'Reveal');
    expect(shown.audience).toBe('public');
    expect(shown.text).toContain(secret.text);
    expect(shown.text).toContain(drawn.dice.map(({ face }) => face).join(', '));
    expect(shown.footnote).toContain(`Roll 2 · id ${drawn.id} `);
    await refusalOf(red, () => red.press(secret, 'Reveal'));
  });

  test('are deferred privately, and stay secret when rolled again', async () => {
    const gm = await tableWith();
    expect(gm.dispatcher.audienceOf({ ...gm.origin, kind: 'line', line: '/roll d6 secret:true' })).toBe('private');
    const again = await gm.press(await gm.run('/roll d6 secret:true'), 'Roll again');
    expect(again).toMatchObject({ audience: 'private', labels: ['Reveal', 'Roll again'] });
  });

  test('can be revealed from /fair show once the private message is gone', async () => {
    const gm = await tableWith();
    const { text } = await gm.run('/roll d10000 secret:true');
    expect((await gm.press(await gm.run('/fair show'), 'Reveal roll 1')).text).toContain(text);
  });
});

const { DICE_CASES } = process.env;

test.skipIf(!DICE_CASES)("the cases from other projects' test suites give their results", async () => {
  const gm = await tableWith();
  const reasons = { 'too-many-dice': /too many dice/, 'divide-by-zero': /by zero/, endless: /never end/ };
  for (const { expr, faces, total, error } of JSON.parse(readFileSync(DICE_CASES, 'utf8'))) {
    const { plain } = await roll(gm, { expression: expr, rolled: faces.join(',') });
    if (error) expect(plain, expr).toMatch(reasons[error]);
    else expect(plain.split('\n')[0], expr).toBe(`${total}`);
  }
  expect((await gm.journal()).filter((entry) => entry.roll)).toEqual([]);
});

test('forgetting a roll shows the channel neither its name nor its dice', async () => {
  const gm = await tableWith('/roll 7d13 save:ambush secret:true');
  expect(await gm.run('/roll ambush forget:true')).toMatchObject({ audience: 'private' });
  expect((await gm.as('red').run('/log')).plain).not.toMatch(/ambush|7d13/);
});
