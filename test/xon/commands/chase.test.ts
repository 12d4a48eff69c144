import { expect, test } from 'vitest';
import { refusalOf, tableWith } from '../../support/table.js';

/** A chase at TOS warp 6, between attackers A1, A2… and defenders D1, D2… with these top speeds. */
function chaseOf(attackers, defenders) {
  const enlist = (tops, letter, action) =>
    tops.flatMap((top, index) => [
      `/ship add ${letter}${index + 1} stats:max-warp=${top}`,
      `/xon chase action:${action} ship:${letter}${index + 1}`,
    ]);
  return tableWith(
    '/xon chase warp:6',
    ...enlist(attackers, 'A', 'pursue'),
    ...enlist(defenders, 'D', 'flee'),
    '/xon chase action:reveal',
  );
}
const destroy = (name) => `/ship set ${name} destroyed=yes`;
const disable = (name) => `/ship set ${name} max-warp=0`;

test('the warp factor stays secret until it is revealed', async () => {
  const gm = await tableWith('/ship add Kestrel', '/ship add Raptor stats:max-warp=2');
  expect(await gm.run('/xon chase warp:7.31')).toMatchObject({ audience: 'private' });
  const lines = [
    '/xon chase action:pursue ship:Kestrel',
    '/xon chase action:reveal',
    '/xon chase action:flee ship:Raptor',
    '/undo',
    '/undo',
    '/undo',
    '/redo',
    '/redo',
    '/redo',
    '/xon chase',
    '/xon helm ship:Raptor',
    '/ship show Raptor',
    '/turn next',
    '/turn show',
    '/log',
    '/fair reveal',
    '/table export',
  ];
  for (const line of lines) {
    const { plain, files = [], buttons } = await gm.say(line);
    const texts = files.filter(({ name }) => !name.endsWith('.png')).map(({ data }) => `${data}`);
    expect([plain, ...texts, JSON.stringify(buttons)].join(), line).not.toMatch(/\b7\.31\b|drops out/);
  }
  for (const line of ['/xon chase action:reveal', '/xon chase warp:3'])
    await refusalOf(gm, () => gm.as('red').say(line));
  const copy = gm.at('copy');
  const exported = await gm.run('/table export');
  expect(exported.plain).toContain('warp factor is left out');
  await copy.upload('table import', exported.files[0].data);
  expect((await copy.run('/xon chase')).plain).toContain('yet to set');
  expect((await gm.run('/xon chase action:reveal')).plain).toContain('TOS warp 7.31');
});

test('after the first turn the slow drop out, and defenders two factors faster pull ahead', async () => {
  const gm = await chaseOf([5.9, 6, 9], [5.9, 7.9, 8]);
  expect((await gm.run('/turn next step:phase')).plain).not.toContain('out of the chase');
  expect((await gm.run('/turn next step:turn')).plain).toContain(
    'Attackers: A2, A3, 1 dropped out. Defenders: D2, 1 dropped out, 1 pulled ahead.',
  );
});

test.each([
  [[], 'D2'],
  [['/xon chase action:stay ship:D1'], 'D1'],
])('one defender stays if all could pull ahead', async (lines, stays) => {
  const gm = await chaseOf([6], [9, 8]);
  expect((await gm.run(...lines, '/turn next', '/turn next', '/turn show')).plain).toContain(
    `Defenders: ${stays}, 1 pulled ahead`,
  );
});

test('a TNG ship is measured on its own scale', async () => {
  const gm = await chaseOf([6, 6], [6]);
  // TOS 6 is TNG 5.02.
  await gm.run('/ship set A1 era=tng max-warp=5', '/ship set A2 era=tng max-warp=5.1');
  expect((await gm.run('/turn next')).plain).toContain('Attackers: A2, 1 dropped out');
});

test.each([
  [[destroy('D1'), '/ship remove D1', destroy('D2')], 'Full victory for the attackers'],
  [[destroy('A1')], 'Full victory for the defenders'],
  [['/turn next', destroy('D1')], 'Partial victory for the attackers'],
  [[disable('D1'), disable('D2'), '/turn next'], 'Partial victory for the attackers'],
  [[disable('A1'), '/turn next'], 'The defenders win'],
  [Array(4).fill('/xon chase action:sheet'), 'The defenders win'],
  [Array(3).fill('/xon chase action:sheet'), 'The chase is on'],
  [['/xon chase action:leave ship:A1'], 'The defenders win'],
  [['/xon helm ship:A1 warp:5'], 'The defenders win'],
  [['/xon chase action:leave ship:A1', '/xon chase action:end'], 'The defenders win'],
  [['/xon chase action:end'], 'Draw'],
  [[disable('A1'), disable('D1'), disable('D2'), '/turn next'], 'Draw'],
  [['/ship rename A1 Hound', '/ship remove Hound'], 'The defenders win'],
  [[destroy('A1'), destroy('D1'), destroy('D2'), '/xon chase'], 'Full victory for the defenders'],
])('%j: %s', async (lines, verdict) => {
  const { plain } = await (await chaseOf([6], [6, 8])).run(...lines);
  if (verdict === 'The chase is on') expect(plain).toContain(verdict);
  else expect(plain).toMatch(new RegExp(`^${verdict}`));
});

test('a ship captured for good is out of the chase', async () => {
  const gm = await chaseOf([6], [6]);
  await gm.run('/ship set A1 security=60', '/ship set D1 security=40', '/board A1 D1 rolled:1,99');
  const yielded = await gm.press(await gm.run('/turn next'), 'Decline and yield the ship: D1');
  expect(yielded.plain).toMatch(/^Full victory for the attackers/);
  expect((await gm.run('/xon chase')).plain).toMatch(/^Full victory for the attackers.*1 captured/s);
});

test.each([
  [5000, 5000, 4, '−2 to hit'],
  [25_000, 5001, 4, '−3 to hit'],
  [25_001, 25_000, 4, '−4 to hit'],
  [25_001, 25_001, 4, '−3 to hit'],
  [25_001, 25_001, 5, 'A1 cannot fire'],
])('%i t firing on %i t at range %i: %s', async (firer, target, range, result) => {
  const gm = await chaseOf([6], [6]);
  const shot = await gm.run(
    `/ship set A1 weight=${firer}`,
    `/ship set D1 weight=${target}`,
    `/xon chase ship:A1 target:D1 range:${range}`,
  );
  expect(shot.plain.split('\n')[0]).toContain(result);
});

test.each(['reverse', 'reverse-turn', 'emergency hexsides:3'])(
  'action:%s is objected to in a chase',
  async (action) => {
    const gm = await chaseOf([9], [6]);
    await gm.run('/ship set A1 era=tng');
    const objection = await refusalOf(gm, `/xon helm ship:A1 action:${action}`);
    expect(objection.plain).toContain('always make headway');
    expect(objection.labels).toContain('Do it anyway');
    const turned = await gm.press(await gm.run('/xon helm ship:A1'), 'Emergency turn');
    expect(turned.plain).toContain('emergency turn of 2 hexsides');
    await gm.run('/xon chase action:end', '/turn next', `/xon helm ship:A1 action:${action}`);
  },
);
