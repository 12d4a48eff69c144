import type { Game } from '../game.js';
import { foldName } from '../spelling.js';
import { CLASSES, type ShipClass } from './classes.js';
import { repairShip, startShip } from './edit.js';
import { NAME_LENGTH } from './names.js';
import { checkRoom } from './roster.js';
import type { Ship } from './ship.js';

const AT_REST = {
  starship: { speed: 0, 'shields-up': false, cloaked: false, scarred: false },
  fighter: { energy: 'green' },
  sub: { thrust: 0 },
};

/** A ship as it goes from one game to the next: with its damage, but without what was under way. */
export function toSavedShip({
  id,
  name,
  class: shipClass,
  kind,
  side,
  owner,
  counters,
  note,
  stats,
  ...state
}: Ship): Ship {
  const ratingLost = 'ratingLost' in state ? state.ratingLost : undefined;
  return {
    id,
    name,
    class: shipClass,
    kind,
    side,
    owner,
    counters,
    note,
    stats,
    ...(ratingLost && { ratingLost }),
  } as Ship;
}

/** A saved ship as a pattern for new ones, which are undamaged and at rest, with nothing spent. */
export function classOf(saved: Ship): ShipClass {
  const { kind, class: name, stats, counters } = repairShip(saved);
  const filled = counters?.map((counter) => ({ ...counter, left: counter.full ?? counter.left }));
  const unspent = kind === 'starship' && CLASSES.find((each) => each.name === name)?.stats['het-bonus'] === true;
  return {
    name,
    kind,
    summary: saved.name,
    stats: { ...stats, ...AT_REST[kind], ...(unspent && { 'het-bonus': true }) },
    counters: filled,
  };
}

function untakenName(name: string, taken: ReadonlySet<string>): string {
  for (let number = 2; ; number++) {
    const numbered = `${[...name]
      .slice(0, NAME_LENGTH - ` ${number}`.length)
      .join('')
      .trim()} ${number}`;
    if (!taken.has(foldName(numbered))) return numbered;
  }
}

/** Brings saved ships to a table, under new ids. One whose name is taken there gets a number. */
export function loadShips(game: Game, saved: readonly Ship[], newId: () => string): { game: Game; launched: Ship[] } {
  checkRoom(game, saved.length);
  const present = new Set(game.ships.map(({ name }) => foldName(name)));
  const taken = new Set([...present, ...saved.map(({ name }) => foldName(name))]);
  const launched = saved.map((ship) => {
    const name = present.has(foldName(ship.name)) ? untakenName(ship.name, taken) : ship.name;
    taken.add(foldName(name));
    return startShip({ ...ship, id: newId(), name }, game.settings);
  });
  return { game: { ...game, ships: [...game.ships, ...launched] }, launched };
}
