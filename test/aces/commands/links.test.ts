import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';
import { kestrelWith, STALL, speedOf } from '../support.js';

/** Kestrel holds Raptor. The link is made at rest, and then the speeds are set. */
function linked(holder, held, willing = false) {
  return tableWith(
    '/ship add Kestrel',
    '/ship add Raptor',
    '/ship add Tug',
    `/tractor use target:Raptor ship:Kestrel willing:${willing}`,
    `/ship set Kestrel stats:speed=${holder}`,
    `/ship set Raptor stats:speed=${held}`,
  );
}

async function rollers(table) {
  const { plain } = await table.run('/turn show');
  return [...plain.matchAll(/^- (.*) \((?:in a tractor link|linked as a group)\)/gm)].map(([, names]) => names);
}

const BOTH = ['Kestrel', 'Raptor'];

test.each([
  [30, 30, false, []],
  [40, 24, false, []],
  [40, 25, false, BOTH],
  [64, 0, false, []],
  [65, 0, false, ['Kestrel']],
  [0, 65, false, BOTH],
  [100, 100, false, BOTH],
  [100, 110, true, []],
  [100, 90, true, []],
  [100, 111, true, BOTH],
  [100, 89, true, BOTH],
  [45, 40, true, []],
  [44, 39, true, BOTH],
])('a holder at %i and a ship held at %i (willing: %s) means rolls for %j', async (holder, held, willing, ships) => {
  expect(await rollers(await linked(holder, held, willing))).toEqual(ships);
});

test('each ship rolls for itself, and can stop cooperating at transwarp', async () => {
  const table = await linked(100, 100, true);
  await table.run('/tractor use target:Raptor ship:Kestrel willing:false', `/turn next rolled:4,5,${STALL}`);
  expect([await speedOf(table), await speedOf(table, 'Raptor')]).toEqual([100, 0]);
});

test.each([
  ['a chain', '/tractor use target:Tug ship:Raptor', ['Kestrel', 'Raptor', 'Tug']],
  ['a link each way', '/tractor use target:Kestrel ship:Raptor', BOTH],
])('%s makes one roll at the worst rating, with no exemptions', async (_, link, ships) => {
  const table = await linked(0, '0 breakdown=3', true);
  await table.run(link);
  expect(await rollers(table)).toEqual([]);
  await table.run(...ships.map((ship) => `/ship set ${ship} stats:speed=${ship === 'Kestrel' ? 31 : 1}`));
  expect(await rollers(table)).toEqual([ships.join(', ')]);
  await table.run('/turn next rolled:2', `/turn next rolled:3,${ships.map(() => STALL)}`);
  expect((await table.stats('Kestrel')).breakdown).toBe('4-6');
  for (const ship of ships) expect(await speedOf(table, ship)).toBe(0);
});

test('no link is made to or from a ship in transwarp mode, or by one under interference', async () => {
  const table = await linked(40, 0);
  await refusalOf(table, '/tractor use target:Tug ship:Kestrel');
  await refusalOf(table, '/tractor use target:Kestrel ship:Tug');
  await table.run('/transwarp stop Kestrel');
  expect((await refusalOf(table, '/tractor use target:Tug ship:Kestrel')).plain).toContain('interference');
  await table.run('/turn next', '/tractor use target:Tug ship:Kestrel');
});

describe('a release', () => {
  const RELEASE = '/tractor release ship:Kestrel';

  test('rolls nothing at a combined speed of 64', async () => {
    expect((await (await linked(40, 24)).run(RELEASE)).plain).toContain('nobody rolls');
  });

  test('above that makes both roll at once, the holder first, whatever their exemptions', async () => {
    const table = await linked(33, 32, true);
    await table.run(`${RELEASE} rolled:4,5,${STALL}`);
    expect([await speedOf(table), await speedOf(table, 'Raptor')]).toEqual([33, 0]);
    expect((await table.game()).links).toEqual([]);
  });

  test.each([
    ['/ship set Raptor stats:destroyed=yes', true],
    ['/ship remove Raptor', false],
  ])('follows %s (with a roll: %s)', async (line, rolls) => {
    const table = await linked(100, 100, true);
    expect((await table.run(line)).plain.includes('Kestrel rolled')).toBe(rolls);
    expect((await table.game()).links).toEqual([]);
  });

  test("by an explosion at the turn's end leaves the survivor free to take its next order", async () => {
    const table = await linked(180, '181 excess=0', true);
    expect((await table.run(`/turn next rolled:6,1,3,4,5,${STALL}`)).plain).toMatch(/explodes.*released.*Breakdown/s);
    expect((await table.run('/speed 10 Kestrel')).plain).toContain('goes speed 10');
  });

  test('does not break a ship down twice in the same checks', async () => {
    const table = await linked(180, '181 excess=0');
    const { plain } = await table.run(`/turn next rolled:5,${STALL},6,1,3,4`);
    expect(plain).toMatch(/breakdown.*explodes.*released/s);
    expect(plain).not.toContain('for a tractor link');
  });
});

test('ships that keep pace are told that they must go the same way', async () => {
  const table = await kestrelWith('speed=0', '/ship add Raptor', '/tractor use Raptor ship:Kestrel willing:true');
  const { plain } = await table.run('/ship set Kestrel speed=45', '/ship set Raptor speed=45', '/turn show');
  expect(plain).toContain('neither rolls as long as they go the same way');
});
