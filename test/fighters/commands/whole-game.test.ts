import { expect, test } from 'vitest';
import { seeded } from '../../support/dice.js';
import { tableWith } from '../../support/table.js';

const BURNS_ON = { green: 12, amber: 11, red: 10 };
const INCREMENTS = { green: 2, amber: 4, red: 7 };
const SHOTS = { green: 1, amber: 2, red: 4 };

/** The game on paper: it rolls the dice, keeps its own record, and yields each line to send with those dice. */
function* onPaper(fighters, random) {
  const faces = [];
  const roll = (sides = 6) => faces[faces.push(random.roll(sides)) - 1];
  const rolled = (line) => `${line} rolled:${faces.splice(0)}`;
  const powered = (fighter) => fighter.blocks > 0;
  function startTurn() {
    for (const fighter of fighters.filter(({ wait }) => wait > 0))
      fighter.wait = fighter.wait === 1 ? 0 : 2 - Number(roll() >= 4);
    let lead = 0;
    while (lead === 0) lead = roll() - roll();
  }

  for (const sides of [3, 3, 3]) roll(sides);
  startTurn();
  yield rolled('/fighter setup');
  for (;;) {
    for (const fighter of fighters.filter((each) => each.wait === 0)) {
      if (!powered(fighter)) continue;
      const { name, side } = fighter;
      const level = { green: 'amber', amber: 'red' }[fighter.energy];
      if (level && roll() >= 4) fighter.energy = level;
      if (level) yield rolled(`/fighter energy ${level} ${name}`);
      const low = Number(fighter.blocks <= 3);
      yield `/fighter move ${name} increments:${INCREMENTS[fighter.energy] - low}`;
      const target = fighters.find((each) => each.side !== side && each.wait < 2 && powered(each));
      if (!target) continue;
      const shots = SHOTS[fighter.energy];
      const hits = Array.from({ length: shots * (4 - low) }, () => roll()).filter((face) => face === 6);
      target.blocks -= hits.filter(() => !target.armour || roll() < 5).length;
      yield rolled(`/attack ${name} ${target.name} shots:${shots} sudden:0`);
    }
    for (const fighter of fighters.filter((each) => each.wait < 2 && powered(each)))
      fighter.blocks -= Number(roll() + roll() >= BURNS_ON[fighter.energy]);
    if (losersOf(fighters).length === 0) {
      roll();
      startTurn();
    }
    yield rolled('/turn next');
  }
}

function losersOf(fighters) {
  const points = (list) => list.reduce((total, { armour }) => total + (armour ? 24 : 20), 0);
  return Object.entries({ intruder: 2, interceptor: 3 }).flatMap(([role, share]) => {
    const side = fighters.filter((fighter) => fighter.side === role);
    return points(side.filter(({ blocks }) => blocks > 0)) * share <= points(side) ? [role] : [];
  });
}

test.each([1, 2, 3, 4])('six fighters play to the end just as they do on paper, from seed %i', async (seed) => {
  // `wait` is 2 off the table, and 1 on the turn of arrival.
  const fighters = [...'ABCDEF'].map((name, index) => ({
    name,
    side: index < 3 ? 'intruder' : 'interceptor',
    wait: index < 3 ? 0 : 2,
    armour: index % 3 === 0,
    blocks: 5,
    energy: 'green',
  }));
  const gm = await tableWith(
    ...fighters.map(
      ({ name, side, armour }) => `/ship add ${name} class:fighter side:${side} stats:armour=${armour ? 'yes' : 'no'}`,
    ),
  );
  for (const line of onPaper(fighters, seeded(seed))) {
    const { plain } = await gm.run(line);
    const { ships, dogfight } = await gm.game();
    const losers = losersOf(fighters);
    expect(
      ships.map(({ stats }) => [stats.blocks.left, stats.destroyed, stats.energy]),
      line,
    ).toEqual(fighters.map(({ blocks, energy }) => [Math.max(0, blocks), blocks < 0, energy]));
    expect(dogfight.losers ?? []).toEqual(losers);
    expect(/Victory|Both sides lose/.test(plain)).toBe(losers.length > 0);
    if (losers.length > 0) break;
  }
  expect((await gm.journal()).filter(({ roll }) => roll)).toEqual([]);
});
