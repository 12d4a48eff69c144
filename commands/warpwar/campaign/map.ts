import { reportAccessFor } from '../../../src/campaign/access.js';
import { MY_ORDERS } from '../../../src/campaign/notices.js';
import { action, type Context, inPlace, type Outcome } from '../../../src/command/action.js';
import { choice, type Input, optional } from '../../../src/command/options.js';
import { type Button, type Call, callWith } from '../../../src/command/reply.js';
import { columnOf, formatHex, type Hex, hexAt, onGrid, rowOf } from '../../../src/rules/warpwar/hex.js';
import {
  inRegion,
  type MapData,
  middleOf,
  type Region,
  ZOOMS,
  type Zoom,
} from '../../../src/rules/warpwar/map-data.js';
import { projectOrders } from '../../../src/rules/warpwar/orders/apply.js';
import { checkOnMap, courseOf, placesOf } from '../../../src/rules/warpwar/orders/course.js';
import { SEATS } from '../../../src/rules/warpwar/seats.js';
import type { View } from '../../../src/rules/warpwar/view.js';
import { dotted, lines, nameOf } from '../../../src/wording/shared/text.js';
import { mapPicture, mapTitle, placeSections, regionFor, regionName } from '../../../src/wording/warpwar/map.js';
import { hexOption, pageOption, sectionPage, turnOption } from './pages.js';

/** Hexes that stay in sight after a pan. */
const OVERLAP = 2;
const PANS = [
  ['West', -1, 0],
  ['North', 0, -1],
  ['South', 0, 1],
  ['East', 1, 0],
] as const;

const options = {
  turn: turnOption('The map as it was after this turn, in place of the present one'),
  around: hexOption('A hex to zoom in on, such as 0412'),
  zoom: optional(choice('How much to show around it: 9 hexes across by default, or 21', ['close', 'wide'])),
  player: optional(choice("Whose map, for the referee or once it's over", SEATS)),
  page: pageOption,
};

type PageRequest = Input<typeof options>;

function pageCall({ turn, player }: PageRequest, changes: Partial<PageRequest>): Call {
  return callWith('campaign map-page', { turn, player, ...changes });
}

/** Those of ships yet to be built too. */
export function coursesOf(view: View): { name: string; hexes: Hex[] }[] {
  return projectOrders(view).ships.flatMap(({ name, number, hex }) => {
    const steps = courseOf(view.plans, number)?.steps ?? [];
    const hexes = placesOf(hex, steps).filter((place, at, all) => place !== all[at - 1]);
    return hexes.length > 1 ? { name, hexes } : [];
  });
}

/** Where to zoom in, when the user has not said. */
function focusOf({ seat, stars }: MapData, region: Region): Hex {
  return stars.find(({ home, owner }) => seat && home && owner === seat)?.hex ?? middleOf(region);
}

function panAndZoomButtons(mapData: MapData, request: PageRequest, region: Region, known: Region): Button[] {
  const { around, zoom = 'close' } = request;
  const look = (label: string, hex: Hex | undefined, to?: Zoom): Button => ({
    label,
    ...pageCall(request, { around: hex, zoom: to }),
  });
  const closer = region.columns > ZOOMS.wide + ZOOMS.close ? 'wide' : 'close';
  const zoomIn = region.columns > ZOOMS.close ? [look('Zoom in', around ?? focusOf(mapData, region), closer)] : [];
  // A map that is already close can be panned as it is.
  if (around === undefined && zoomIn.length > 0) return zoomIn;
  const { grid } = mapData;
  const middle = middleOf(region);
  const pans = PANS.flatMap(([label, across, down]) => {
    const step = (from: number, way: number, most: number): number =>
      Math.max(1, Math.min(most, from + way * (ZOOMS[zoom] - OVERLAP)));
    const to = hexAt(step(columnOf(middle), across, grid.columns), step(rowOf(middle), down, grid.rows));
    const beyond = hexAt(
      across > 0 ? region.left + region.columns : region.left + across,
      down > 0 ? region.top + region.rows : region.top + down,
    );
    return onGrid(grid, beyond) ? look(label, to, zoom) : [];
  });
  const zoomOut = zoom === 'close' ? [look('Zoom out', around ?? middle, 'wide')] : [];
  const whole = regionName(region) === regionName(known) ? [] : [look('Overview', undefined)];
  return [...pans, ...zoomIn, ...zoomOut, ...whole];
}

async function run(input: PageRequest, context: Context): Promise<Outcome> {
  const access = await reportAccessFor(context, input.player);
  const mapData = await access.mapData(input.turn);
  const courses = access.view && input.turn === undefined && !access.over ? coursesOf(access.view) : [];
  const routes = courses.map(({ hexes }) => hexes);
  const known = regionFor(mapData, { routes });
  const request = { ...input, around: input.around ?? (input.zoom && focusOf(mapData, known)) };
  const { turn, player, around, zoom } = request;
  if (around !== undefined) checkOnMap(mapData.grid, around);
  const region = regionFor(mapData, { around, zoom, routes });
  const planned = courses
    .filter(({ hexes }) => hexes.some((hex) => inRegion(region, hex)))
    .map((course) => `**${nameOf(course)}** ${course.hexes.map(formatHex).join(' ')}`);
  const sections = [...placeSections(mapData, region), { name: 'Courses', lines: planned }];
  const page = sectionPage(sections, request.page ?? 1, (to) => pageCall(request, { around, zoom, page: Number(to) }));
  const title = mapTitle(mapData, turn ?? access.latest, turn === undefined && access.midTurn);
  const playing = !access.over && access.view !== undefined && player === undefined;
  const reply = {
    text: lines(
      dotted(`**${title}**`, `hexes ${regionName(region)}`, page.place),
      page.fields.length === 0 && 'No star or ship is known here.',
      region.columns > ZOOMS.close && '-# A hex is its column, then its row. `/campaign map around:` zooms in on any.',
    ),
    fields: page.fields,
    picture: mapPicture(mapData, { title, around, zoom, routes }),
    buttons: [
      ...panAndZoomButtons(mapData, request, region, known),
      ...page.buttons,
      ...(access.seat ? [{ label: 'Report', ...callWith('campaign report', { turn, player }) }] : []),
      ...(playing ? [MY_ORDERS] : []),
    ],
  };
  return { reply };
}

export const map = action({
  name: 'campaign map',
  description: 'See your private map of the galaxy',
  options,
  examples: ['/campaign map', '/campaign map around:0412'],
  audience: 'private',
  costly: true,
  run,
});

export const mapPage = inPlace(map, 'campaign map-page');
