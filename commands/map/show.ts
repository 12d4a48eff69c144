import { action, type Context } from '../../src/command/action.js';
import { integer, optional, ship } from '../../src/command/options.js';
import { callWith, pageOf, type Reply } from '../../src/command/reply.js';
import { onlyShip, ownShips } from '../../src/command/ships.js';
import { hexesAhead } from '../../src/rules/aces/course.js';
import { type Game, shipsOf } from '../../src/rules/core/game.js';
import { groupBy } from '../../src/rules/core/group-by.js';
import { type Arc, hexDistance, hexName, type MapHex } from '../../src/rules/core/hex.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { SHIP_LIMIT } from '../../src/rules/core/roster.js';
import type { Ship } from '../../src/rules/core/ship.js';
import { positionOf, type Sighting, sightingOf } from '../../src/rules/map/positions.js';
import { shipsInPlay, sideKey } from '../../src/rules/map/sides.js';
import { KIND_ON_TABLE } from '../../src/rules/map/spots.js';
import type { Position } from '../../src/rules/map/state.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { mountsOf } from '../../src/rules/weapons/mounts.js';
import { maySeeOrders } from '../../src/table/permissions.js';
import { tableSizeText } from '../../src/wording/map/open-table.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { markerLine, positionText, rangeText, shipLine, shotsLine } from '../../src/wording/map/positions.js';
import { dotted, lines, nameOf, paged } from '../../src/wording/shared/text.js';
import { clockText } from '../../src/wording/shared/turn.js';
import { ownTableView, tableLines, tableRange } from './open-table.js';
import { requireMap, requireStarship } from './refusals.js';

const PAGE = { length: 1750, lines: 25 };
/** Beyond this many ships, their arcs would cover each other. */
const MOST_WITH_ARCS = 2;

const around = optional(ship('A ship to look closely round', { use: 'look' }));

function requirePosition(game: Game, placed: Starship): Position {
  const position = positionOf(game, placed);
  if (position) return position;
  throw new Refusal(
    `${placed.name} ${placed.position ? 'has left the battle' : 'is not on the map'}.`,
    'A GM can put it there with /map place.',
  );
}

/** By side, or in a close view by range from its middle. */
function shipLines(game: Game, middle: Starship | undefined): string[] {
  const placed = shipsOf(game, 'starship').filter(({ position }) => position);
  if (!middle) return [...groupBy(placed, sideKey).values()].flat().map(shipLine);
  const { hex } = requirePosition(game, middle);
  const ranged = placed
    .filter((each) => each !== middle)
    .map((each) => {
      const position = positionOf(game, each);
      return { each, range: position ? hexDistance(hex, position.hex) : Number.MAX_SAFE_INTEGER, position };
    });
  ranged.sort((a, b) => a.range - b.range);
  return [
    shipLine(middle),
    ...ranged.map(({ each, range, position }) => dotted(shipLine(each), position && `range ${range}`)),
  ];
}

function mapPage({ game }: Context, middle: Ship | undefined, wanted: number): Reply {
  const map = requireMap(game);
  const ships =
    'width' in map ? tableLines(game, map, middle) : shipLines(game, middle && requireStarship(map, middle));
  const all = [...ships, ...map.markers.map(markerLine)];
  const page = pageOf(all, PAGE, wanted, (number) => callWith('map page', { page: number, around: middle?.id }));
  const size = 'width' in map ? tableSizeText(map) : map.size && `${map.size.columns} by ${map.size.rows}`;
  return {
    text: lines(
      dotted('**Map**', clockText(game.clock), size, page.place),
      ...page.lines,
      all.length === 0 && `Each ${'width' in map ? KIND_ON_TABLE[map.game] : 'starship'} gets a place as it is added.`,
      shotsLine(game),
    ),
    picture: mapPicture(game, { around: middle }),
    buttons: [
      ...page.buttons,
      { label: game.map ? 'My courses and arcs' : 'My arcs', ...callWith('map own', { around: middle?.id }) },
    ],
  };
}

export const show = action({
  name: 'map show',
  description: 'Show the map, with where each ship is',
  options: { around },
  examples: ['/map show', '/map show around:Kestrel'],
  run: (input, context) => ({ reply: mapPage(context, input.around, 1) }),
});

export const turnPage = action({
  name: 'map page',
  description: "Show another page of the map's list",
  options: { page: integer('The page to show', 1, SHIP_LIMIT), around },
  audience: 'update',
  run: (input, context) => ({ reply: mapPage(context, input.around, input.page) }),
});

/** What a private map draws for one of its player's ships. */
export function courseAndArcs<S extends Starship>(game: Game, own: S): { ship: S; course: MapHex[]; arcs: Arc[] } {
  return {
    ship: own,
    course: hexesAhead(game, own),
    arcs: [...new Set(mountsOf(game, own).flatMap(({ working, arcs }) => (working ? arcs : [])))],
  };
}

export const ownView = action({
  name: 'map own',
  description: "Show the map privately, with your ships' courses and arcs",
  options: { around },
  audience: 'private',
  secretOptions: true,
  run({ around: middle }, { game, player }) {
    const map = requireMap(game);
    if ('width' in map) return { reply: ownTableView(game, map, player, middle) };
    if (middle) requirePosition(game, requireStarship(map, middle));
    const ships = shipsInPlay(game).filter((each) => maySeeOrders(game, player, each));
    if (ships.length === 0)
      throw new Refusal('You have no ship in play on this map.', 'Add one with /ship add, or claim one.');
    const own = ships.map((each) => courseAndArcs(game, each));
    const all = own.map(({ ship: each, course, arcs }) =>
      dotted(
        nameOf(each),
        positionText(each.position),
        ...course.slice(-1).map((end) => `heading for ${hexName(end)}`),
        arcs.length > 0 ? `arcs ${arcs.join(', ')}` : 'no working weapon',
      ),
    );
    const [listed = []] = paged(all, PAGE.length, PAGE.lines);
    const many = own.length > MOST_WITH_ARCS;
    const drawn = own.map((each) => (many && each.ship.id !== middle?.id ? { ...each, arcs: [] } : each));
    return {
      reply: {
        text: lines(
          '**Your ships**',
          ...listed,
          listed.length < all.length && `And ${all.length - listed.length} more.`,
          many && !middle && "To see one ship's arcs drawn, press this button on `/map show around:` that ship.",
        ),
        picture: mapPicture(game, { around: middle, own: drawn }),
      },
    };
  },
});

export const range = action({
  name: 'map range',
  description: 'The range to a ship, the arcs that it is in, and the side of it that faces you',
  options: {
    target: ship('The ship to measure to', { use: 'look' }),
    ship: optional(ship('The ship to measure from; by default your only one', { use: 'look' })),
  },
  examples: ['/map range target:Raptor ship:Kestrel'],
  run({ target, ship: named }, { game, player, again }) {
    const map = requireMap(game);
    const kind = 'width' in map ? KIND_ON_TABLE[map.game] : 'starship';
    const from = named ?? onlyShip(ownShips(game, player, { use: 'look', kind }, [target]), kind, 'ship', again);
    if (from.id === target.id)
      throw new Refusal(`${from.name} is both the ship and the target.`, 'Name another ship as the target.');
    if ('width' in map) return { reply: { text: tableRange(game, map, from, target) } };
    const [one, other] = [requireStarship(map, from), requireStarship(map, target)];
    for (const each of [one, other]) requirePosition(game, each);
    return { reply: { text: rangeText(one, other, sightingOf(game, one, other) as Sighting) } };
  },
});
