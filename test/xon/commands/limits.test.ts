import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

const SHIPS = ['/ship add Kestrel', '/ship add Raptor class:frigate'];
const REPEL = '/tractor use Raptor ship:Kestrel mode:repel willing:true';
const strafe = (name, warp) => `/xon helm action:strafe ship:${name} warp:${warp}`;

test('batteries run no shields', async () => {
  const gm = await tableWith(...SHIPS, '/xon aux action:on ship:Kestrel');
  expect((await refusalOf(gm, '/ship set Kestrel shields-up=yes')).plain).toContain('run no shields');
  await gm.run(
    '/ship set Kestrel shields-up=no',
    '/xon aux action:off ship:Kestrel',
    '/ship set Kestrel shields-up=yes',
  );
  expect((await gm.stats('Kestrel'))['shields-up']).toBe('yes');
});

test('a strafer that goes on batteries is told that it has left the fight', async () => {
  const gm = await tableWith(...SHIPS, strafe('Kestrel', 2));
  expect((await gm.run('/xon aux action:on ship:Kestrel')).plain).toContain('leaves the fight');
});

test.each([
  [[strafe('Kestrel', 2), strafe('Raptor', 3)], 'not at the same warp speed'],
  [['/xon helm ship:Kestrel warp:2'], 'Kestrel has left the fight'],
  [['/xon helm ship:Raptor warp:2', '/xon helm ship:Raptor speed:0.25'], 'Raptor has left the fight'],
])('after %j a beam cannot reach', async (lines, reason) => {
  expect((await refusalOf(await tableWith(...SHIPS, ...lines), REPEL)).plain).toContain(reason);
});

test.each([[[strafe('Kestrel', 2)]], [[strafe('Kestrel', 2), strafe('Raptor', 2)]]])(
  'after %j a beam can repel',
  async (lines) => {
    expect((await (await tableWith(...SHIPS, ...lines)).run(REPEL)).plain).toMatch(/^Kestrel repels Raptor/);
  },
);

test('a ship that has warped out is not one of the four that close a wormhole', async () => {
  const fire = (name) => `/xon anomaly action:fire ship:${name}`;
  const gm = await tableWith(...['S1', 'S2', 'S3', 'S4'].flatMap((name) => [`/ship add ${name}`, fire(name)]));
  await gm.run('/turn next', '/xon helm ship:S4 warp:2', '/turn next');
  expect((await gm.game()).wormhole.collapsedAt).toBeUndefined();
  expect((await refusalOf(gm, fire('S4'))).plain).toContain('has left the fight');
});

test('the log gives the reveal of a chase in sentences', async () => {
  const gm = await tableWith(
    ...SHIPS,
    '/xon chase warp:5',
    '/xon chase action:pursue ship:Kestrel',
    '/xon chase action:flee ship:Raptor',
    '/xon chase action:reveal',
  );
  expect((await gm.run('/log')).plain).toContain('TOS warp 5. Attackers: Kestrel.');
});
