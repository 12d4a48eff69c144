import { describe, expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

const FLEET = [
  '/ship add Kestrel stats:security=50 superstructure=20 shields=10',
  '/ship add Wasp class:fighter',
  '/ship add Orca class:sub',
];
const BREAKDOWN = '/breakdown Kestrel rolled:6,1,3,4,3,4';

test('set lists what changed, and is all or nothing', async () => {
  const table = await tableWith(...FLEET);
  expect((await table.run('/ship set Kestrel speed=12 security-=5')).plain).toBe(
    'Updated Kestrel\n- speed 0 → 12\n- security 50 → 45/50',
  );
  await refusalOf(table, '/ship set Kestrel speed=1 security=500');
});

test.each(['set Kestrel speed=0', 'repair Kestrel', 'rename Kestrel Kestrel', 'assign Kestrel side:none'])(
  '/ship %s changes nothing, and says so',
  async (line) => {
    const table = await tableWith(...FLEET);
    expect((await table.run(`/ship ${line}`)).plain).toMatch(/^No change/);
    expect(await table.journal()).toHaveLength(FLEET.length);
  },
);

describe('damage', () => {
  test.each([
    ['any', 'Kestrel 4 shield:2', 'Kestrel', { shields: '10+6/10+10+10+10+10', 'f-hull': '12' }],
    ['any', 'Kestrel 11 shield:1 rolled:3,4', 'Kestrel', { shields: '0/10+10+10+10+10+10', 'f-hull': '11/12' }],
    ['xon', 'Kestrel 5', 'Kestrel', { superstructure: '15/20', destroyed: 'no' }],
    ['xon', 'Kestrel 25', 'Kestrel', { superstructure: '0/20', destroyed: 'yes' }],
    ['any', 'Wasp 2', 'Wasp', { blocks: '3/5' }],
    ['any', 'Orca 3', 'Orca', { hull: '0/3', destroyed: 'yes' }],
  ])('on a table of %s, %s', async (game, options, name, stats) => {
    const table = await tableWith(...FLEET, `/table game ${game}`, `/ship damage ${options}`);
    expect(await table.stats(name)).toMatchObject(stats);
  });

  test.each([
    ['Wasp 1 shield:1', 'has no shields'],
    ['Kestrel 0', 'from 1 to 500'],
    ['Kestrel 1 shield:7', 'from 1 to 6'],
    ['Orca 1', 'Orca is destroyed'],
  ])('%s is refused', async (options, cause) => {
    const table = await tableWith(...FLEET, '/ship damage Orca 3');
    expect((await refusalOf(table, `/ship damage ${options}`)).plain).toContain(cause);
  });
});

test('repair mends a breakdown, its rating and even destruction', async () => {
  const table = await tableWith(...FLEET);
  const before = await table.stats('Kestrel');
  await table.run(BREAKDOWN, '/ship damage Kestrel 500');
  expect(await table.stats('Kestrel')).toMatchObject({ destroyed: 'yes', breakdown: '4-6' });
  await table.run('/ship repair Kestrel');
  expect(await table.stats('Kestrel')).toEqual(before);
});

test.each(['repair Kestrel', 'set Kestrel destroyed=no'])(
  '/ship %s brings a wreck back with no old lock-out',
  async (line) => {
    const table = await tableWith(
      FLEET[0],
      BREAKDOWN,
      '/ship set Kestrel destroyed=yes',
      '/turn next',
      `/ship ${line}`,
    );
    expect((await table.run('/turn show')).plain).toBe('Turn 2\nNothing is pending.');
  },
);

test('assign sets an owner and a side, and takes them away', async () => {
  const table = await tableWith(...FLEET, '/ship assign Wasp side:North', '/ship assign Orca owner:red side:NORTH');
  expect(await table.ship('Orca')).toMatchObject({ owner: 'red', side: 'North' });
  expect((await table.run('/ship assign Orca unclaim:yes side:none')).plain).toBe(
    'Assigned Orca\n- side North → none\n- owner @red → unclaimed\n@gm acted for Orca, as a GM.',
  );
  await refusalOf(table, '/ship assign Orca');
  await refusalOf(table, '/ship assign Orca owner:red unclaim:yes');
});

test('the only ship on a side can respell it', async () => {
  const table = await tableWith('/ship add Wasp side:north', '/ship assign Wasp side:North');
  expect((await table.ship('Wasp')).side).toBe('North');
});

test("rename keeps a ship's buttons, and cannot take another's name", async () => {
  const table = await tableWith(...FLEET);
  const hit = await table.run('/ship damage Wasp 1');
  await table.run('/ship rename Wasp WASP', '/ship rename wasp Hornet');
  expect((await table.press(hit, 'Show Wasp')).plain).toMatch(/^Hornet\n/);
  await refusalOf(table, '/ship rename Hornet orca');
  await refusalOf(table, '/ship rename Hornet 12');
});

test("remove ends a ship's boardings, and its buttons do not pass to a namesake", async () => {
  const table = await tableWith(...FLEET);
  const added = await table.run('/ship add Raptor');
  await table.run('/board Kestrel Raptor wait:yes', '/ship remove Raptor', '/ship add Raptor');
  expect((await table.game()).boardings).toEqual([]);
  expect((await refusalOf(table, () => table.press(added, 'Claim'))).plain).toContain('no longer on this table');
});

describe('the Edit form', () => {
  async function opened(...lines) {
    const table = await tableWith(...FLEET, ...lines);
    const form = await table.press(await table.run('/ship show Kestrel'), 'Edit');
    return { table, form, stats: form.form.inputs.find(({ name }) => name === 'stats').value };
  }

  test('saves a name, a side and stats together', async () => {
    const { table, form, stats } = await opened();
    const answer = await table.submit(form, {
      name: 'Merlin',
      side: 'North',
      stats: stats.replace('speed=0', 'speed=9'),
    });
    expect(answer.plain).toBe('Updated Merlin\n- name Kestrel → Merlin\n- side none → North\n- speed 0 → 9');
    expect(await table.ship('Merlin')).toMatchObject({ side: 'North', stats: { speed: 9 } });
  });

  test('leaves alone the lines that were not changed', async () => {
    const { table, form } = await opened(BREAKDOWN);
    await table.submit(form, { side: 'North' });
    await table.run('/ship repair Kestrel');
    expect((await table.stats('Kestrel')).breakdown).toBe('5-6');
  });

  test.each([{ stats: 'speed=fast\nphaser=2' }, { stats: 'no pairs here' }, { name: 'ORCA' }])(
    'hands back %j when it is refused',
    async (typed) => {
      const { table, form } = await opened();
      const { plain } = await refusalOf(table, () => table.submit(form, typed));
      expect(plain.split('What you typed:')[1]).toContain(Object.values(typed)[0]);
    },
  );

  test('cannot wipe out damage taken while it was open', async () => {
    const { table, form } = await opened();
    await table.as('red').run('/ship damage Kestrel 1');
    expect((await refusalOf(table, () => table.submit(form))).plain).toContain('changed while the form was open');
  });
});
