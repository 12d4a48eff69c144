import { expect, test, vi } from 'vitest';
import { USER_ID } from '../../src/command/options.js';
import { newSecret } from '../../src/fairness/dice-stream.js';
import { checkImportedGame } from '../../src/rules/core/import-checks.js';
import { openHost, seatAt } from '../support/table.js';

vi.mock('../../src/fairness/dice-stream.js', async (original) => ({ ...(await original()), newSecret: vi.fn() }));
// Hundreds of pictures would take most of the time, and have tests of their own.
vi.mock('../../src/pictures/draw.js', () => ({ drawPicture: async () => Buffer.alloc(0) }));

const FLEETS = { ann: ['Kestrel', 'Merlin'], bob: ['Raptor', 'Shrike'] };
const MOST_STOPS = 600;

/** Two players with no permissions, at a table whose GM has only chosen the game. */
async function battle(game, seed) {
  newSecret.mockReturnValue(seed.repeat(32));
  const gm = seatAt(openHost());
  await gm.run(`/table game ${game}`);
  const [ann, bob] = [gm.as('ann'), gm.as('bob')];
  await ann.run('/ship add Kestrel', '/ship add Merlin class:destroyer');
  await bob.run('/ship add Raptor class:fast-cruiser', '/ship add Shrike class:destroyer', '/map start');
  return { ann, bob };
}

const isOver = async (seat) => (await seat.game()).map.battle === 'over';

async function afloat(seat, owner) {
  const ships = await Promise.all(FLEETS[owner].map((name) => seat.ship(name)));
  return ships.filter(({ stats }) => !stats.destroyed).map(({ name }) => name);
}

/** Takes every shot on offer by its button, and gives the replies. */
async function fireAll(seat, report) {
  const replies = [];
  for (
    let shots = await seat.press(report, 'My shots');
    shots.buttons.length > 0;
    shots = await seat.press(report, 'My shots')
  ) {
    replies.push(await seat.press(shots, shots.labels[0]));
    expect(replies.at(-1).refused, replies.at(-1).plain).toBe(false);
    if (await isOver(seat)) break;
  }
  return replies;
}

/** At each stop the players give `orders`, fire what they can and press Ready. Gives the reply that ended the battle. */
async function playOut(seats, orders) {
  let report = await seats.ann.run('/turn show');
  for (let stop = 0; stop < MOST_STOPS; stop++) {
    await orders();
    for (const seat of Object.values(seats)) {
      const replies = await fireAll(seat, report);
      if (await isOver(seat)) return replies.at(-1);
    }
    await seats.ann.press(report, 'Ready');
    report = await seats.bob.press(report, 'Ready');
    expect(report, report.plain).toMatchObject({ refused: false, audience: 'public' });
    checkImportedGame(await seats.ann.game(), USER_ID);
    if (await isOver(seats.ann)) return report;
  }
  throw new Error(`no end after ${MOST_STOPS} stops: ${report.plain}`);
}

async function expectWinner(seats, last) {
  const left = { ann: await afloat(seats.ann, 'ann'), bob: await afloat(seats.ann, 'bob') };
  const winners = Object.keys(left).filter((owner) => left[owner].length > 0);
  expect(winners).toHaveLength(1);
  expect(last.plain).toMatch(new RegExp(`^@${winners[0]} wins`));
  expect(seats.ann.logged).toEqual([]);
}

const enemyOf = { ann: 'bob', bob: 'ann' };

test.each(['01', '02'])(
  'four ACES ships fight to the end with no range, arc or damage typed (seed %s)',
  async (seed) => {
    const seats = await battle('aces', seed);
    const last = await playOut(seats, async () => {
      if ((await seats.ann.game()).clock.now % 96 > 0) return;
      for (const [owner, seat] of Object.entries(seats)) {
        const [enemy] = await afloat(seat, enemyOf[owner]);
        for (const name of await afloat(seat, owner)) {
          // A ship that has lost its engines is refused a speed.
          await seat.say(`/speed speed:6 ship:${name}`);
          await seat.run(`/move ship:${name} path:pursue ${enemy}`);
        }
      }
    });
    await expectWinner(seats, last);
  },
);

/** The step that turns towards the target, or closes on it, as `/map range` tells a player. */
async function stepTowards(seat, name, target) {
  const { plain } = await seat.run(`/map range ship:${name} target:${target}`);
  if (/^Range [0-2]\b/.test(plain) && /\b[LR]F\b/.test(plain)) return '0';
  if (/\b[LR]F\b/.test(plain)) return '1';
  return /\b(R|RR)\b/.test(plain) ? 'R' : 'L';
}

test.each(['01', '02'])(
  'four XON ships fight to the end with no range, arc or damage typed (seed %s)',
  async (seed) => {
    const seats = await battle('xon', seed);
    const last = await playOut(seats, async () => {
      // Whoever is out of order is refused, and moves on a later round.
      for (let round = 0; round < 4; round++) {
        for (const [owner, seat] of Object.entries(seats)) {
          const [enemy] = await afloat(seat, enemyOf[owner]);
          for (const name of await afloat(seat, owner))
            await seat.say(`/move ship:${name} path:${await stepTowards(seat, name, enemy)}`);
        }
      }
    });
    await expectWinner(seats, last);
  },
);
