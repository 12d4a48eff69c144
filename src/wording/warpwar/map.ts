import type { Reply } from '../../command/reply.js';
import type { Warpline } from '../../rules/warpwar/chart.js';
import { byHex, formatHex, type Hex, hexAt } from '../../rules/warpwar/hex.js';
import {
  inRegion,
  knownRegion,
  type MapData,
  type MapFleet,
  type MapStar,
  type Region,
  regionAround,
  type Zoom,
} from '../../rules/warpwar/map-data.js';
import { counted, dotted, plain } from '../shared/text.js';
import { sideName } from './names.js';

interface Viewport {
  /** The hex to zoom in on. Without one the map shows all that is known. */
  around?: Hex;
  zoom?: Zoom;
  /** Each starts at its ship's hex. */
  routes?: Hex[][];
}

export function regionFor(mapData: MapData, { around, zoom = 'close', routes = [] }: Viewport): Region {
  return around === undefined ? knownRegion(mapData, routes.flat()) : regionAround(mapData.grid, around, zoom);
}

/** `0101 to 0909`. */
export function regionName({ left, top, columns, rows }: Region): string {
  return `${formatHex(hexAt(left, top))} to ${formatHex(hexAt(left + columns - 1, top + rows - 1))}`;
}

/** `turn` is the last to have ended. With `midTurn`, the ships have made the next one's moves. */
function whenText(turn: number, midTurn: boolean): string {
  if (midTurn) return `during turn ${turn + 1}`;
  return turn === 0 ? 'at the start' : `after turn ${turn}`;
}

export function mapTitle({ seat }: MapData, turn: number, midTurn = false): string {
  return `${seat ? `${sideName(seat)}'s map` : 'The galaxy'} ${whenText(turn, midTurn)}`;
}

export function homesText(held: number, players: number): string {
  return `${held} of ${players} players ${held === 1 ? 'holds' : 'hold'} a home world`;
}

export function mapPicture(mapData: MapData, { title, ...viewport }: Viewport & { title: string }): Reply['picture'] {
  const region = regionFor(mapData, viewport);
  const stars = counted(mapData.stars.filter(({ hex }) => inRegion(region, hex)).length, 'star');
  return {
    type: 'hex-map',
    name: 'map.png',
    description: `${title}: a map of hexes ${regionName(region)}, with ${stars}. /campaign map lists what it shows.`,
    title,
    subtitle: regionName(region),
    mapData,
    region,
    routes: viewport.routes ?? [],
  };
}

/** `warplines to 0412, 0509 and 1 uncharted`. `count` is how many leave the star, where that is known. */
export function warplinesText(charted: readonly Warpline[], hex: Hex, count: number | undefined): string | false {
  const ends = charted.filter((line) => line.includes(hex)).map(([from, to]) => formatHex(from === hex ? to : from));
  if (ends.length === 0)
    return count !== undefined && (count === 0 ? 'no warplines' : counted(count, 'uncharted warpline'));
  const uncharted = (count ?? 0) - ends.length;
  return `${ends.length > 1 ? 'warplines' : 'warpline'} to ${ends.join(', ')}${uncharted > 0 ? ` and ${uncharted} uncharted` : ''}`;
}

function ownerText({ seat }: MapData, { owner }: MapStar): string {
  if (owner === undefined) return 'unowned';
  return owner === seat ? 'yours' : owner === 'someone' ? "someone's" : `${sideName(owner)}'s`;
}

function starLine(mapData: MapData, star: MapStar): string {
  return dotted(
    `**${formatHex(star.hex)}** ${ownerText(mapData, star)}`,
    star.home && 'home world',
    star.defended && 'defended',
    star.yield !== undefined && `yield ${star.yield}`,
    star.stock !== undefined && `stock ${star.stock}`,
    warplinesText(mapData.warplines, star.hex, star.warplines),
  );
}

function fleetLine({ seat }: MapData, { hex, side, ships, name, seen }: MapFleet): string {
  const whose = side === seat ? 'yours' : `${sideName(side)}'s`;
  return dotted(
    `**${formatHex(hex)}** ${counted(ships, 'ship')} of ${whose}`,
    name !== undefined && plain(name),
    seen !== undefined && `seen on turn ${seen}`,
  );
}

/** What a map of the region shows, in words. */
export function placeSections(mapData: MapData, region: Region): { name: string; lines: string[] }[] {
  const shown = <Thing extends { hex: Hex }>(things: readonly Thing[]): Thing[] =>
    things.filter(({ hex }) => inRegion(region, hex)).sort(byHex);
  return [
    { name: 'Stars', lines: shown(mapData.stars).map((star) => starLine(mapData, star)) },
    { name: 'Ships', lines: shown(mapData.fleets).map((fleet) => fleetLine(mapData, fleet)) },
  ];
}
