import { expect, test, vi } from 'vitest';
import { newSecret } from '../../../src/fairness/dice-stream.js';
import { openHost, seatAt } from '../../support/table.js';

vi.mock('../../../src/fairness/dice-stream.js', async (original) => ({ ...(await original()), newSecret: vi.fn() }));
vi.mock('../../../src/pictures/draw.js', () => ({ drawPicture: async () => Buffer.alloc(0) }));

const OWNERS = { Orca: 'red', Tuna: 'red', Pike: 'blue', Eel: 'blue' };

/** Turns towards the nearest enemy, as a player would from the picture. */
function steer({ ships }, name) {
  const { spot, owner } = ships.find((sub) => sub.name === name);
  const [{ dx, dy }] = ships
    .filter((sub) => sub.owner !== owner && !sub.stats.destroyed)
    .map((sub) => ({ dx: sub.spot.x - spot.x, dy: sub.spot.y - spot.y }))
    .sort((one, other) => Math.hypot(one.dx, one.dy) - Math.hypot(other.dx, other.dy));
  const off = Math.round((((Math.atan2(dx, -dy) * 180) / Math.PI - spot.heading + 900) % 360) - 180);
  const eased = (degrees) => Math.max(-30, Math.min(30, degrees));
  const thrust = Math.hypot(dx, dy) > 9 ? 4 : 1;
  return `/sub move ship:${name} thrust:${thrust} turn-mid:${eased(off)} turn-end:${eased(off - eased(off))}`;
}

test.each([1, 2, 3, 4, 5])('two players with no permissions play two on two to its end (seed %d)', async (seed) => {
  newSecret.mockReturnValue(`${seed}`.repeat(64));
  const red = seatAt(openHost(), { user: 'red' });
  for (const [name, user] of Object.entries(OWNERS)) await red.as(user).run(`/ship add ${name} class:sub`);
  let reply = await red.run('/map start');
  for (let step = 0; step < 300 && !reply.plain.includes(' wins'); step++) {
    const shot = reply.labels.find((label) => label.includes(': fire on '));
    const mover = reply.labels.find((label) => label.startsWith('Move '))?.slice(5);
    if (shot) reply = await red.as(OWNERS[shot.split(':')[0]]).press(reply, shot);
    else if (mover) reply = await red.as(OWNERS[mover]).run(steer(await red.game(), mover));
    else {
      await red.press(reply, 'Ready');
      reply = await red.as('blue').press(reply, 'Ready');
    }
    expect(reply.refused, reply.plain).toBeFalsy();
  }
  const { ships, openTable } = await red.game();
  expect(reply.plain).toMatch(/^.* wins: .*\n.* destroys /);
  expect(new Set(ships.filter(({ stats }) => !stats.destroyed).map(({ owner }) => owner)).size).toBe(1);
  expect(openTable.battle).toBe('over');
  expect(red.logged.filter(({ level }) => level >= 50)).toEqual([]);
});
