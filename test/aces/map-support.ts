import { findShip } from '../../src/rules/core/names.js';
import { advanceClock } from '../../src/rules/core/turn.js';
import { forced } from '../support/dice.js';
import { tableWith } from '../support/table.js';

/** A table with a map, and a cruiser for each `[name, hex, facing, stats]`. Kestrel is ann's and the rest are bob's. */
export function mapWith(ships, { size, before = [] } = {}) {
  return tableWith(
    '/table game name:aces',
    ...ships.map(
      ([name, , , stats = 'speed=0']) => `/ship add ${name} owner:${name === 'Kestrel' ? 'ann' : 'bob'} stats:${stats}`,
    ),
    ...before,
    size ? `/map start size:${size}` : '/map start',
    ...ships.map(([name, at, facing]) => `/map place ship:${name} at:${at} facing:${facing}`),
  );
}

/** Such as `1020 A`. */
export function placeOf(game, name = 'Kestrel') {
  const { hex, facing } = findShip(game, name).position;
  const digits = [hex.column, hex.row].map((part) => `${part}`.padStart(2, '0'));
  return `${digits.join(hex.column < 1 || hex.row < 1 || hex.column > 99 || hex.row > 99 ? ',' : '')} ${facing}`;
}

/** Steps the clock. `games` has the game after each step, and each event gains the `step` that it came on. */
export function fly(start, steps, dice = forced()) {
  const [games, events] = [[], []];
  for (let step = 1; step <= steps; step++) {
    const played = advanceClock(games.at(-1) ?? start, 'impulse', dice);
    games.push(played.game);
    events.push(...played.events.map((event) => ({ ...event, step })));
  }
  return { game: games.at(-1), games, events };
}

/** The next hex, from a picture of the grid rather than the product's geometry. `direction` is 0 for A to 5 for F. */
export function neighbour({ column, row }, direction) {
  const lower = Math.abs(column) % 2 === 0 ? 1 : 0;
  const [across, down] = [
    [0, -1],
    [1, lower - 1],
    [1, lower],
    [0, 1],
    [-1, lower],
    [-1, lower - 1],
  ][direction];
  return { column: column + across, row: row + down };
}

/** A range by doubled rows. */
export function rangeBetween(one, other) {
  const height = ({ column, row }) => 2 * row - (Math.abs(column) % 2);
  const across = Math.abs(one.column - other.column);
  return across + Math.max(0, (Math.abs(height(one) - height(other)) - across) / 2);
}
