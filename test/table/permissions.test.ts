import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../support/table.js';

const FLEET = ['/ship add name:Kestrel owner:red', '/ship add name:Raptor owner:blue', '/ship add name:Drifter'];
const EDITS = [
  '/ship set # speed=3',
  '/ship rename # Merlin',
  '/ship assign # side:North',
  '/ship repair #',
  '/ship remove #',
];

async function allowed(seat, line) {
  expect(await seat.say(line)).toMatchObject({ refused: false });
}

describe('who is a GM', () => {
  test('whoever adds the first ship, and the reply says so', async () => {
    const table = await tableWith();
    await refusalOf(table.as('red'), '/table game xon');
    expect((await table.as('red').run('/ship add Kestrel')).plain).toContain("@red is now this table's GM");
    expect((await table.as('blue').run('/ship add Raptor')).plain).not.toContain('GM');
    await allowed(table.as('red'), '/table game xon');
    await refusalOf(table.as('blue'), '/table game aces');
    await allowed(table, '/table game aces');
  });

  test('not whoever adds the first ship, if a GM is named', async () => {
    const red = (await tableWith('/table gm add:blue')).as('red');
    await red.run('/ship add Kestrel');
    await refusalOf(red, '/table game xon');
  });

  test('not a removed GM who adds another ship', async () => {
    const table = await tableWith();
    await table.as('red').run('/ship add Kestrel');
    await table.run('/table gm remove:red');
    await table.as('red').run('/ship add Raptor');
    await refusalOf(table.as('red'), '/table game xon');
  });

  test('a named user or role, at that table only', async () => {
    const table = await tableWith('/table gm add:red', '/table gm add:&77');
    await allowed(table.as('red'), '/turn next');
    await allowed(table.as('blue', ['77']), '/turn next');
    await refusalOf(table.as('blue', ['red', '78']), '/turn next');
    await refusalOf(table.as('77'), '/turn next');
    await refusalOf(table.as('red').at('other'), '/turn next');
  });
});

test.each([
  '/ship show Kestrel',
  '/ship stats Kestrel',
  '/ship list',
  '/ship add Merlin',
  '/ship damage Kestrel 1',
  '/breakdown Kestrel preview:yes',
  '/breakdown Drifter',
  '/board 55 50',
  '/turn show',
  '/table gm',
  '/table rule advance',
])('anyone may %s', async (line) => allowed((await tableWith(...FLEET)).as('blue'), line));

test.each([
  '/table game xon',
  '/table gm add:red',
  '/table gm remove:gm',
  '/table rule advance anyone',
  '/table delete',
  '/turn next',
  '/breakdown Kestrel rolled:1',
])('only a GM may %s', async (line) => {
  const table = await tableWith(...FLEET);
  expect((await refusalOf(table.as('red'), line)).plain).toContain('Only a GM');
  await allowed(table, line);
});

test.each([...EDITS, '/breakdown #', '/board # Drifter'])('only the owner or a GM may %s', async (pattern) => {
  const line = pattern.replace('#', 'Kestrel');
  const table = await tableWith(...FLEET);
  expect((await refusalOf(table.as('blue'), line)).plain).toContain('belongs to another player');
  await allowed(table.as('red'), line);
  await allowed(await tableWith(...FLEET), line);
});

test.each(EDITS)('an unclaimed ship is claimed before %s', async (pattern) => {
  const line = pattern.replace('#', 'Drifter');
  const red = (await tableWith(...FLEET)).as('red');
  const refusal = await refusalOf(red, line);
  await red.press(refusal, 'Claim Drifter');
  await refusalOf(red, () => red.as('blue').press(refusal, 'Claim Drifter'));
  await allowed(red, line);
});

test("a player's ship is theirs, and a GM's is unclaimed", async () => {
  const table = await tableWith('/ship add Drifter');
  await table.as('red').run('/ship add Kestrel');
  expect((await table.game()).ships.map(({ owner }) => owner)).toEqual([undefined, 'red']);
});

test.each([
  ['entered-dice', '/breakdown Kestrel rolled:1'],
  ['advance', '/turn next'],
])('%s=anyone opens up %s', async (name, line) => {
  const table = await tableWith(...FLEET, `/table rule ${name} anyone`);
  await allowed(table.as('red'), line);
  await table.run(`/table rule ${name} default`);
  await refusalOf(table.as('red'), line);
});

test.each([
  ['/ship show Kestrel', 'Edit'],
  ['/breakdown Kestrel preview:yes', 'Roll it'],
  ['/turn show', 'Next turn'],
  ['/table delete', 'Delete everything'],
])('the button of %s obeys the rules of its command', async (line, label) => {
  const table = await tableWith(...FLEET);
  const answer = await table.run(line);
  await refusalOf(table, () => table.as('blue').press(answer, label));
  expect((await table.press(answer, label)).refused).toBe(false);
});

test('a form is refused if the ship changed hands while it was open', async () => {
  const red = (await tableWith(...FLEET)).as('red');
  const form = await red.press(await red.run('/ship show Kestrel'), 'Edit');
  await red.run('/ship assign Kestrel owner:blue');
  await refusalOf(red, () => red.submit(form, { name: 'Merlin' }));
});

test('only a GM gets Do it anyway, and it is logged', async () => {
  const shot = '/attack Viper Wasp rolled:1,1,1,1';
  const table = await tableWith('/ship add Viper class:fighter owner:red', '/ship add Wasp class:fighter', shot);
  expect((await refusalOf(table.as('red'), '/attack Viper Wasp')).labels).toEqual([]);
  const objection = await refusalOf(table, '/attack Viper Wasp');
  await refusalOf(table, () => table.as('red').press(objection, 'Do it anyway'));
  await table.press(objection, 'Do it anyway');
  expect((await table.journal()).at(-1).line).toContain('A GM overruled this');
});

describe('in a boarding', () => {
  const boarded = (security, rolled) =>
    tableWith(
      ...FLEET,
      '/ship set Kestrel security=90',
      `/ship set Raptor security=${security}`,
      `/board Kestrel Raptor rolled:${rolled}`,
    );

  test.each(['red', 'blue'])('%s may fight on, and an onlooker may not', async (user) => {
    const table = await boarded(89, '100,1');
    await refusalOf(table.as('green'), '/board Kestrel Raptor');
    await allowed(table.as(user), '/board Kestrel Raptor');
  });

  test('a captured ship answers to its captor, and not to its crew', async () => {
    const table = await boarded(20, '1,100');
    expect((await refusalOf(table.as('blue'), '/breakdown Raptor')).plain).toContain('answers to its captors');
    await refusalOf(table.as('blue'), '/ship remove Raptor');
    await refusalOf(table.as('blue'), '/ship repair Raptor');
    await allowed(table.as('red'), '/breakdown Raptor');
  });
});
