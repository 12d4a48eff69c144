import { type Game, type Played, shipById, withShips } from '../core/game.js';
import type { Facing } from '../core/hex.js';
import type { Starship } from '../starships/starship.js';
import { type ChaseEvent, removeFromChase } from './chase.js';
import { withVerdict } from './chase-state.js';
import { hasLeftMap, xonPosition } from './on-map.js';
import { xonSetting } from './settings.js';
import type { Chase, ChaseRole } from './state.js';

/** A chase runs up the map. */
export const CHASE_FACINGS: readonly Facing[] = ['F', 'A', 'B'];

/** The middle of a map that has no sides. */
const MIDDLE_COLUMN = 20;
const LAST_SHORT_ROW = 99;
const MOST_SHEETS = 99;

function runnersOf(game: Game, { runners }: Chase, role?: ChaseRole): Starship[] {
  return runners.filter((each) => !role || each.role === role).map(({ ship }) => shipById(game, ship, 'starship'));
}

/** The row of the hindmost defender. */
function defendersRow(game: Game, chase: Chase): number | undefined {
  const rows = runnersOf(game, chase, 'defender').flatMap((ship) => xonPosition(game, ship)?.hex.row ?? []);
  return rows.length > 0 ? Math.max(...rows) : undefined;
}

/** Each side abreast, with the defenders half a sheet ahead. */
function deployed(game: Game, chase: Chase, columns: number | undefined): Game {
  const lead = Math.floor(xonSetting(game.settings, 'xon.sheet-rows') / 2);
  const middle = columns === undefined ? MIDDLE_COLUMN : Math.ceil(columns / 2);
  const abreast = (role: ChaseRole, row: number): Starship[] =>
    runnersOf(game, chase, role).map((ship, index, { length }) => {
      const wanted = middle + index - Math.floor(length / 2);
      const column = columns === undefined ? wanted : Math.min(columns, Math.max(1, wanted));
      return { ...ship, position: { hex: { column, row }, facing: 'A' } };
    });
  return withShips(game, ...abreast('attacker', LAST_SHORT_ROW), ...abreast('defender', LAST_SHORT_ROW - lead));
}

/**
 * Begins a chase on the map, which keeps its sides and loses its top and bottom. The ships stay where they were placed
 * if all face up the map.
 */
export function layOutChase(start: Game): Played<ChaseEvent> {
  const { chase, map } = start;
  if (map?.game !== 'xon' || !chase || chase.stage === 'mustering' || chase.verdict) return { game: start, events: [] };
  const { size, ...edgeless } = map;
  const runners = runnersOf(start, chase);
  const placed = runners.every(({ position }) => position && CHASE_FACINGS.includes(position.facing));
  if (chase.field && !size) {
    if (map.underWay || runners.some(({ position }) => position?.track)) return { game: start, events: [] };
    // Until the first move, placing a ship or starting the map again crosses no sheet.
    const field = { ...chase.field, row: defendersRow(start, chase) ?? chase.field.row };
    if (placed)
      return { game: field.row === chase.field.row ? start : { ...start, chase: { ...chase, field } }, events: [] };
  }
  const columns = size?.columns ?? chase.field?.columns;
  const game = placed ? start : deployed(start, chase, columns);
  const field = { row: defendersRow(game, chase) ?? LAST_SHORT_ROW, columns };
  return {
    game: { ...game, map: edgeless, chase: { ...chase, field } },
    events: [{ type: 'chase-laid-out', deployed: !placed, columns }],
  };
}

/** A sheet counts once every defender is across it. */
function countSheets(start: Game): Played<ChaseEvent> {
  const { chase, settings } = start;
  const row = chase && defendersRow(start, chase);
  const rows = xonSetting(settings, 'xon.sheet-rows');
  if (!chase?.field || chase.verdict || typeof row !== 'number' || chase.field.row - row < rows)
    return { game: start, events: [] };
  const crossed = Math.floor((chase.field.row - row) / rows);
  const sheets = Math.min(MOST_SHEETS, chase.sheets + crossed);
  const field = { ...chase.field, row: chase.field.row - crossed * rows };
  const game = withVerdict({ ...start, chase: { ...chase, sheets, field } });
  const verdict = game.chase?.verdict;
  const count: ChaseEvent = { type: 'sheet-crossed', sheets, toWin: xonSetting(settings, 'xon.chase-sheets') };
  return { game, events: verdict ? [count, { type: 'chase-decided', verdict }] : [count] };
}

/** Brings a chase into line with the map, whatever has moved its ships. */
export function followChase(start: Game): Played<ChaseEvent> {
  if (start.map?.game !== 'xon') {
    if (!start.chase?.field) return { game: start, events: [] };
    const { field: _, ...chase } = start.chase;
    return { game: { ...start, chase }, events: [] };
  }
  const laid = layOutChase(start);
  const { chase } = laid.game;
  if (!chase?.field || chase.verdict) return laid;
  const gone = runnersOf(laid.game, chase).filter((ship) => hasLeftMap(laid.game, ship));
  const left = removeFromChase(
    laid.game,
    gone.map((ship) => ({ ship, fate: 'left' })),
  );
  const { game, events } = countSheets(left.game);
  return { game, events: [...laid.events, ...left.events, ...events] };
}
