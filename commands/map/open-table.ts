import type { Reply } from '../../src/command/reply.js';
import type { Game } from '../../src/rules/core/game.js';
import { groupBy } from '../../src/rules/core/group-by.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import type { Ship } from '../../src/rules/core/ship.js';
import { type FighterSighting, fighterSighting } from '../../src/rules/fighters/sighting.js';
import type { Fighter } from '../../src/rules/fighters/state.js';
import { angleOffNose, distanceBetween } from '../../src/rules/map/open-geometry.js';
import type { OpenTable, Spot } from '../../src/rules/map/open-state.js';
import { leftTheBattle, type Sighting } from '../../src/rules/map/positions.js';
import { areEnemies, inPlayOnTable, sideKey, type TableShip, tableShips } from '../../src/rules/map/sides.js';
import { spotOf } from '../../src/rules/map/spots.js';
import { SUB_FIRE_RULES } from '../../src/rules/subs/fire.js';
import { subSighting } from '../../src/rules/subs/sighting.js';
import type { Sub } from '../../src/rules/subs/state.js';
import { mountsOf } from '../../src/rules/weapons/mounts.js';
import { bears } from '../../src/rules/weapons/shot.js';
import { maySeeOrders, type Player } from '../../src/table/permissions.js';
import { fighterRangeText, subRangeText, tableShipLine } from '../../src/wording/map/open-table.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { inchesText } from '../../src/wording/map/spots.js';
import { dotted, HOUSE_RULE, lines, nameOf } from '../../src/wording/shared/text.js';
import { requireTableShip } from './refusals.js';

const MOST_OWN_LISTED = 6;

function requireSpot(game: Game, ship: TableShip): Spot {
  const spot = spotOf(game, ship);
  if (spot) return spot;
  if (ship.kind === 'fighter' && ship.place === 'awaited')
    throw new Refusal(`${ship.name} has yet to arrive.`, 'It rolls to arrive as each turn opens.');
  if (ship.spot) throw new Refusal(...leftTheBattle(ship));
  throw new Refusal(`${ship.name} is not on the map.`, 'A GM can put it there with /map place.');
}

/** As its game's shots count it, and infinite for a ship that is not on the table. */
function rangeBetween(game: Game, ship: TableShip, target: TableShip): number {
  const range =
    ship.kind === 'sub'
      ? subSighting(game, ship, target as Sub)?.range
      : fighterSighting(game, ship, target as Fighter)?.inches;
  return range ?? Number.POSITIVE_INFINITY;
}

function byRange(game: Game, ship: TableShip, others: TableShip[]): { other: TableShip; range: number }[] {
  return others
    .map((other) => ({ other, range: rangeBetween(game, ship, other) }))
    .sort((a, b) => a.range - b.range || 0);
}

/** By side, or in a close view by range from its middle. */
export function tableLines(game: Game, table: OpenTable, around: Ship | undefined): string[] {
  const ships = tableShips(game).filter(({ spot, stats }) => spot || !stats.destroyed);
  if (!around) return [...groupBy(ships, sideKey).values()].flat().map((ship) => tableShipLine(game, ship));
  const middle = requireTableShip(table, around);
  requireSpot(game, middle);
  const others = byRange(
    game,
    middle,
    ships.filter(({ id }) => id !== middle.id),
  ).map(({ other, range }) =>
    dotted(tableShipLine(game, other), Number.isFinite(range) && `range ${inchesText(range)}`),
  );
  return [tableShipLine(game, middle), ...others];
}

export function tableRange(game: Game, table: OpenTable, named: Ship, aimedAt: Ship): string {
  const [ship, target] = [requireTableShip(table, named), requireTableShip(table, aimedAt)];
  const [from, to] = [requireSpot(game, ship), requireSpot(game, target)];
  const angle = angleOffNose(from, to);
  if (ship.kind === 'fighter')
    return fighterRangeText(ship, target, angle, fighterSighting(game, ship, target as Fighter) as FighterSighting);
  const { range, bearing } = subSighting(game, ship, target as Sub) as Sighting;
  const foreArc = SUB_FIRE_RULES.foreArc?.(game);
  const working = mountsOf(game, ship).filter((mount) => mount.working);
  return subRangeText(ship, target, {
    range,
    across: distanceBetween(from, to),
    below: (target as Sub).stats.depth - ship.stats.depth,
    angle,
    bearing: working.filter((mount) => bears({ ...mount, foreArc }, bearing)).length,
    weapons: working.length,
  });
}

export function ownTableView(game: Game, table: OpenTable, player: Player, around: Ship | undefined): Reply {
  if (around) requireSpot(game, requireTableShip(table, around));
  const inPlay = inPlayOnTable(game);
  const ships = inPlay.filter((ship) => maySeeOrders(game, player, ship));
  if (ships.length === 0)
    throw new Refusal('You have no ship in play on this map.', '/map show says where the ships are.');
  const listed = ships.slice(0, MOST_OWN_LISTED).map((ship) => {
    const [nearest] = byRange(
      game,
      ship,
      inPlay.filter((other) => areEnemies(ship, other)),
    );
    return dotted(
      tableShipLine(game, ship),
      nearest && `${nameOf(nearest.other)} is at range ${inchesText(nearest.range)}`,
    );
  });
  return {
    text: lines(
      `**Your ships**${HOUSE_RULE}`,
      ...listed,
      listed.length < ships.length && `And ${ships.length - listed.length} more.`,
    ),
    picture: mapPicture(game, { around, own: ships.map((ship) => ({ ship })) }),
  };
}
