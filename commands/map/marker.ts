import { action, type Context } from '../../src/command/action.js';
import { choice, optional, type Suggest, suggestFrom, text } from '../../src/command/options.js';
import type { Game } from '../../src/rules/core/game.js';
import { hexName } from '../../src/rules/core/hex.js';
import { parseLabel } from '../../src/rules/core/names.js';
import { quote, Refusal } from '../../src/rules/core/refusal.js';
import { didYouMean, findKeyword } from '../../src/rules/core/spelling.js';
import { parseHexOn } from '../../src/rules/map/hex-names.js';
import { isTerrain } from '../../src/rules/map/open-markers.js';
import { parsePointOn } from '../../src/rules/map/open-names.js';
import { type OpenTable, type TableMarker, TERRAINS } from '../../src/rules/map/open-state.js';
import {
  eitherMap,
  findMarker,
  markerFor,
  mayLayTerrain,
  tableMarkerFor,
  withMarker,
  withoutMarker,
} from '../../src/rules/map/set-up.js';
import { type BattleMap, MARKER_KINDS, type Marker } from '../../src/rules/map/state.js';
import { requireGm } from '../../src/table/permissions.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { markerLine } from '../../src/wording/map/positions.js';
import { pointText } from '../../src/wording/map/spots.js';
import { nameOf } from '../../src/wording/shared/text.js';
import { parsedOrOffered, requireMap } from './refusals.js';

const suggestMarkers: Suggest = (typed, { game }) =>
  suggestFrom(typed, eitherMap(game)?.markers.map(({ name }) => name) ?? []);

interface Wanted {
  name: string;
  at: string | undefined;
  kind: TableMarker['kind'] | undefined;
}

function noSuchMarker(map: BattleMap | OpenTable, name: string, fix: string): Refusal {
  const names = map.markers.map((each) => each.name);
  return new Refusal(`There is no marker called ${quote(name)}.`, didYouMean(name, names) ?? fix);
}

function markHexes(map: BattleMap, { name, at, kind }: Wanted, { game, again }: Context): [Game, string] {
  const hex = at === undefined ? findMarker(map, name)?.hex : parsedOrOffered('at', again, () => parseHexOn(map, at));
  if (!hex) throw noSuchMarker(map, name, 'To add it, give its hex too, such as at:1015.');
  const changed = markerFor(map, name, hex, kind);
  return [
    { ...game, map: withMarker(map, changed) },
    `${nameOf(changed)} is a ${changed.kind} marker at ${hexName(hex)}`,
  ];
}

function markTable(table: OpenTable, { name, at, kind }: Wanted, { game, again }: Context): [Game, string] {
  const point =
    at === undefined ? findMarker(table, name)?.at : parsedOrOffered('at', again, () => parsePointOn(table, at));
  if (!point) throw noSuchMarker(table, name, 'To add it, give its place too, such as at:10,30.');
  const changed = tableMarkerFor(table, name, point, kind);
  const what = isTerrain(changed) ? `${changed.kind} terrain` : `a ${changed.kind} marker`;
  return [{ ...game, openTable: withMarker(table, changed) }, `${nameOf(changed)} is ${what} at ${pointText(point)}`];
}

function unmark(game: Game, map: BattleMap | OpenTable, name: string): [Game, string] {
  const known = findMarker<Marker | TableMarker>(map, name);
  if (!known) throw noSuchMarker(map, name, '/map show lists those that there are.');
  const rest = withoutMarker(map, known.name);
  return ['width' in rest ? { ...game, openTable: rest } : { ...game, map: rest }, `${nameOf(known)} is off the map`];
}

export const marker = action({
  name: 'map marker',
  description: 'Put a planet, vortex, wormhole, piece of terrain or token on the map, or move or remove one',
  options: {
    name: text('Its name', 100, suggestMarkers),
    at: optional(text('Its hex, such as 1015, its place in inches, such as 10,30, or none to remove it', 30)),
    kind: optional(choice('What it is; by default a token, unless its name says', [...MARKER_KINDS, ...TERRAINS])),
  },
  examples: ['/map marker name:Vega at:1210 kind:planet'],
  notes:
    "Fighters can hit `large`, `small` and `cluster` terrain. Before the first move, the interceptor's players may move a dogfight's pieces.",
  run({ name: typed, at, kind }, context) {
    const { game: before, player } = context;
    const map = requireMap(before);
    const name = parseLabel(typed, 'name');
    const known = findMarker<Marker | TableMarker>(map, name);
    if (known && at === undefined && !kind) return { reply: { text: `**${markerLine(known)}**` } };
    const removing = at !== undefined && findKeyword(at, ['none']) !== undefined;
    const laying = mayLayTerrain(before, player.id);
    const movesTerrain = known && isTerrain(known) && !removing && (kind ?? known.kind) === known.kind;
    if (!laying || !movesTerrain)
      requireGm(player, laying ? 'do more to markers than move the terrain that was rolled' : 'change a marker');
    const wanted = { name, at, kind };
    const mark = (): [Game, string] =>
      'width' in map ? markTable(map, wanted, context) : markHexes(map, wanted, context);
    const [game, line] = removing ? unmark(before, map, name) : mark();
    return { reply: { text: `**${line}**`, picture: mapPicture(game) }, change: { game, line: `${line}.` } };
  },
});
