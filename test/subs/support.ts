import { tableWith } from '../support/table.js';

/** A game on the open table, before any roll. Each sub, given with its side, is owned by a user of that name. */
export async function duelOf(sides) {
  const gm = await tableWith(...Object.keys(sides).map((name) => `/ship add ${name} class:sub`));
  const game = await gm.game();
  const ships = game.ships.map((sub, index) => ({
    ...sub,
    side: sides[sub.name],
    owner: sides[sub.name],
    spot: { x: 10 + 5 * index, y: 20, heading: 0 },
  }));
  return { ...game, ships, openTable: { game: 'subs', width: 48, height: 48, markers: [] } };
}
