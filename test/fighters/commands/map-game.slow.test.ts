import { expect, test, vi } from 'vitest';
import { newSecret } from '../../../src/fairness/dice-stream.js';
import { FIGHTER_IMPORT_CHECKS } from '../../../src/rules/fighters/import-checks.js';
import { fightersToMove } from '../../../src/rules/fighters/order.js';
import { tableWith } from '../../support/table.js';
import { heading } from '../support.js';

vi.mock('../../../src/fairness/dice-stream.js', async (original) => ({ ...(await original()), newSecret: vi.fn() }));
// Hundreds of pictures would take most of the time.
vi.mock('../../../src/pictures/draw.js', () => ({ drawPicture: async () => Buffer.alloc(0) }));

const FLEETS = { red: ['Ace', 'Bat', 'Cog'], blue: ['Dart', 'Elk', 'Fox'] };
const MOST_TURNS = 60;

const counts = ({ stats, place }) => !stats.destroyed && stats.blocks.left > 0 && place !== 'gone';

/** The labels that a pilot would press, the best first: towards the nearest enemy, or else the middle. */
function steering(game, { spot, side }) {
  const away = ({ x, y }) => Math.hypot(x - spot.x, y - spot.y);
  const enemies = game.ships.filter((ship) => ship.side !== side && counts(ship) && ship.place !== 'awaited');
  const [goal = { x: 18, y: 18 }] = enemies.map((ship) => ship.spot).sort((a, b) => away(a) - away(b));
  const off = (((Math.atan2(goal.x - spot.x, spot.y - goal.y) * 180) / Math.PI - spot.heading + 900) % 360) - 180;
  if (Math.abs(off) > 130) return ['Flip', off > 0 ? 'Right' : 'Left', 'End move'];
  if (Math.abs(off) > 25) return [off > 0 ? 'Right' : 'Left', 'End move'];
  return away(goal) < 4 ? ['End move'] : ['Ahead 1', 'End move'];
}

test.each([1, 2, 3, 4, 5])('two players fly three on three to the end by buttons alone, from seed %i', async (seed) => {
  newSecret.mockReturnValue(`0${seed}`.repeat(32));
  const table = await tableWith(
    ...Object.entries(FLEETS).flatMap(([side, names]) =>
      names.map(
        (name, index) =>
          `/ship add ${name} class:fighter side:${side} owner:${side} stats:armour=${index ? 'no' : 'yes'}`,
      ),
    ),
  );
  const said = [];
  const press = async (user, answer, label) => {
    const next = await table.as(user).press(answer, label);
    expect(next.refused, `${user} pressed ${label}: ${next.plain}`).toBe(false);
    said.push(next.plain);
    return next;
  };
  const isOver = async () => (await table.game()).dogfight.losers !== undefined;

  async function fly(name, report) {
    const { owner } = await table.ship(name);
    let answer = await press(owner, report, name);
    while (!(await isOver())) {
      const [game, fighter] = [await table.game(), await table.ship(name)];
      const find = (...starts) =>
        starts
          .map((start) => answer.labels.find((each) => each.startsWith(start) && !each.includes('leaves')))
          .find(Boolean);
      const shot = answer.buttons.findLast(({ customId }) => customId.startsWith('attack|'))?.label;
      const moving = fightersToMove(game).some(({ id }) => id === fighter.id);
      const faster = moving && fighter.stats.energy === 'green' && find('Try amber');
      const label =
        find('Roll saves', 'Keep the hits') || faster || shot || (moving && find(...steering(game, fighter)));
      if (!label) return;
      answer = await press(owner, answer, label);
    }
  }

  const asked = await table.as('red').press(await table.as('blue').run('/map start'), 'Set up a dogfight');
  await press('red', asked, 'red intrudes');
  let report = await table.as('red').run('/turn show');
  for (let turn = 1; !(await isOver()); turn++) {
    expect(turn).toBeLessThan(MOST_TURNS);
    for (let moves = 0; !(await isOver()); moves++) {
      const [mover] = fightersToMove(await table.game());
      if (!mover) break;
      expect(moves).toBeLessThan(6);
      await fly(mover.name, report);
    }
    const game = await table.game();
    for (const check of FIGHTER_IMPORT_CHECKS) check(game);
    const { now } = game.clock;
    for (const user of Object.keys(FLEETS)) {
      if ((await isOver()) || (await table.game()).clock.now !== now) break;
      const ready = await press(user, report, 'Ready');
      if ((await table.game()).clock.now !== now) report = ready;
    }
  }

  // Each side has one fighter of 24 points and two of 20. The intruder loses at 32, and the interceptor at 21.
  const { ships } = await table.game();
  const force = (side) =>
    ships
      .filter((ship) => ship.side === side && counts(ship))
      .reduce((sum, { stats }) => sum + (stats.armour ? 24 : 20), 0);
  const [redLost, blueLost] = [force('red') <= 32, force('blue') <= 21];
  expect(redLost || blueLost).toBe(true);
  expect(heading({ plain: said.at(-1) })).toMatch(
    redLost && blueLost ? /^Draw/ : redLost ? /^Victory to blue/ : /^Victory to red/,
  );
  expect(said.some((plain) => plain.includes(' fires at '))).toBe(true);
});
