import { inRegion, type MapFleet, type MapStar } from '../../rules/warpwar/map-data.js';
import { SEATS } from '../../rules/warpwar/seats.js';
import { capitalised } from '../../wording/shared/text.js';
import { homesText } from '../../wording/warpwar/map.js';
import { type Canvas, COLOURS, INNER, MARGIN, WIDTH } from '../canvas.js';
import type { HexMap } from '../picture.js';
import { hexOutline, type Point, SPACE } from './grid.js';
import { drawTag } from './hex-contents.js';
import { drawRoute, drawStar, drawWarpline } from './markers.js';

const SIZE = 10;
const TEXT = { size: 11, colour: COLOURS.faint };
const LINE = 21;
const [INSIDE_GAP, GAP] = [4, 12];

export interface LegendEntry {
  text: string;
  width: number;
  draw(middle: Point): void;
}

/** Only what the map shows. */
export function entriesFor(canvas: Canvas, { mapData, region, routes }: HexMap, numbered: boolean): LegendEntry[] {
  const { seat, homes } = mapData;
  const stars = mapData.stars.filter(({ hex }) => inRegion(region, hex));
  const fleets = mapData.fleets.filter(({ hex }) => inRegion(region, hex));
  const star = (text: string, sample: Omit<MapStar, 'hex'> | undefined): LegendEntry[] =>
    sample ? [{ text, width: 18, draw: (at) => drawStar(canvas, sample, at, SIZE) }] : [];
  const fleet = (text: string, found: MapFleet | undefined, seen?: number): LegendEntry[] => {
    if (!found) return [];
    const sample = { ...found, name: undefined, seen };
    const width = 2.6 * SIZE;
    return [{ text, width, draw: (at) => drawTag(canvas, sample, at, width, { top: -6, bottom: 6 }) }];
  };
  const line = (text: string, draw: typeof drawRoute): LegendEntry => ({
    text,
    width: 20,
    draw: ({ x, y }) =>
      draw(
        canvas,
        [-10, 7].map((along) => ({ x: x + along, y })),
        SIZE,
      ),
  });
  const space = (text: 'explored' | 'unexplored'): LegendEntry => ({
    text,
    width: 16,
    draw: (at) => canvas.shape(hexOutline(at, 12), { fill: SPACE[text], stroke: SPACE.edge }),
  });
  const note = (text: string): LegendEntry => ({ text, width: -INSIDE_GAP, draw: () => undefined });
  const owned = (owner: MapStar['owner']): Omit<MapStar, 'hex'> | undefined =>
    stars.some((each) => each.owner === owner && (owner || !each.defended)) ? { owner } : undefined;
  const fleetOf = (side: MapFleet['side']): MapFleet | undefined => fleets.find((each) => each.side === side);
  const home = stars.find((each) => each.home);
  const defended = stars.find((each) => each.defended && !each.owner);
  const oldSighting = fleets.find(({ seen }) => seen !== undefined);
  return [
    ...(seat
      ? star('yours', owned(seat))
      : SEATS.flatMap((each) => star(capitalised(each), owned(each) ?? (fleetOf(each) && { owner: each })))),
    ...star('home', home),
    ...star("someone's", owned('someone')),
    ...star('unowned', owned(undefined)),
    ...star('defended', defended),
    ...(seat
      ? SEATS.flatMap((each) => fleet(each === seat ? 'your ships' : `${capitalised(each)}'s`, fleetOf(each)))
      : fleet('ships', fleets[0])),
    ...fleet('seen earlier', oldSighting, 0),
    ...(mapData.warplines.flat().some((end) => inRegion(region, end)) ? [line('warpline', drawWarpline)] : []),
    ...(routes.length > 0 ? [line('course', drawRoute)] : []),
    ...(seat ? [space('explored'), space('unexplored')] : []),
    ...(stars.some((each) => each.yield !== undefined) ? [note(numbered ? '+yield (stock)' : '+yield')] : []),
    ...(homes ? [note(homesText(homes.held, homes.players))] : []),
  ];
}

/** The entries laid out from `top`, with the `y` under them. They are drawn last, but decide the canvas's height. */
export function layOutLegend(
  canvas: Canvas,
  entries: readonly LegendEntry[],
  top: number,
): { bottom: number; draw(): void } {
  let [x, y] = [MARGIN, top + LINE / 2];
  const placed = entries.map((key) => {
    const width = key.width + INSIDE_GAP + canvas.measure(key.text, TEXT);
    if (x + width > WIDTH - MARGIN) [x, y] = [MARGIN, y + LINE];
    x += width + GAP;
    return { key, x: x - width - GAP, y };
  });
  const draw = (): void => {
    for (const { key, x, y } of placed) {
      key.draw({ x: x + key.width / 2, y });
      canvas.write(key.text, x + key.width + INSIDE_GAP, y + 4, TEXT);
    }
  };
  return { bottom: y + LINE / 2, draw };
}

export function drawTitle(canvas: Canvas, { title, subtitle }: Pick<HexMap, 'title' | 'subtitle'>): void {
  const written = canvas.write(title, MARGIN, 26, { size: 18, bold: true, width: INNER * 0.72, smallest: 13 });
  canvas.write(subtitle, WIDTH - MARGIN, 26, {
    size: 12,
    colour: COLOURS.faint,
    align: 'right',
    width: INNER - written - 8,
  });
}
