import { type Canvas, COLOURS, INNER, MARGIN } from '../canvas.js';
import { type Point, through } from '../hex-map/grid.js';
import { type LegendEntry, layOutLegend } from '../hex-map/legend.js';
import { type Drawing, drawRow, type Group, MOST_NAMED, ROW_HEIGHT, tagRoom } from './labels.js';
import { drawShip, drawSideShape, LINES, WRECK_COLOUR } from './symbols.js';
import { drawTag, tagOf, tagWidth } from './tags.js';

const MOST_SIDES = 10;
const SIDE_NAME_LENGTH = 24;
const NUMBER_WIDTH = 16;
const NOTE = { size: 11, colour: COLOURS.faint };

export function lineEntry(canvas: Canvas, text: string, paint: Parameters<Canvas['shape']>[1]): LegendEntry {
  const draw = ({ x, y }: Point): void =>
    canvas.shape(
      through([
        { x: x - 9, y },
        { x: x + 9, y },
      ]),
      paint,
    );
  return { text, width: 18, draw };
}

export function shotEntries(canvas: Canvas, shots: readonly { hit: boolean }[]): LegendEntry[] {
  return (['hit', 'miss'] as const)
    .filter((text) => shots.some(({ hit }) => hit === (text === 'hit')))
    .map((text) => lineEntry(canvas, text, LINES[text]));
}

/** Only what the map shows. */
function shipEntries({ canvas, sides, colours }: Drawing, groups: readonly Group[]): LegendEntry[] {
  const ships = groups.flatMap((group) => group.ships);
  const out = (text: 'wreck' | 'prize'): LegendEntry[] => {
    const ship = ships.find((each) => each.out === text);
    return ship
      ? [
          {
            text: text === 'prize' ? 'captured' : text,
            width: 14,
            draw: (at) => drawShip(canvas, ship, WRECK_COLOUR, at, 5),
          },
        ]
      : [];
  };
  const named = sides.flatMap((name, side): LegendEntry[] => {
    if (name === undefined || !ships.some((ship) => ship.side === side)) return [];
    const letters = [...name];
    const text = letters.length > SIDE_NAME_LENGTH ? `${letters.slice(0, SIDE_NAME_LENGTH).join('')}…` : name;
    return [{ text, width: 14, draw: (at) => drawSideShape(canvas, side, colours[side] ?? WRECK_COLOUR, at, 6) }];
  });
  const tags = ships.length > MOST_NAMED ? [] : ships.flatMap((ship) => tagOf(ship) ?? []);
  const tagged = [...new Map(tags.map((tag) => [tag.meaning, tag])).values()].map(
    (tag): LegendEntry => ({ text: tag.meaning, width: tagWidth(canvas, tag), draw: (at) => drawTag(canvas, tag, at) }),
  );
  return [...named.slice(0, MOST_SIDES), ...out('wreck'), ...out('prize'), ...tagged];
}

/** Each numbered group's ships, down the columns. Gives the `y` under them. */
function drawNumbered(drawing: Drawing, keyed: readonly Group[], top: number): number {
  const { canvas } = drawing;
  const rows = keyed.flatMap(({ ships }, index) => ships.map((ship) => ({ ship, number: index + 1 })));
  const columns = rows.every(
    ({ ship }) => canvas.measure(ship.name, { size: 11, bold: true }) + tagRoom(canvas, ship) < 84,
  )
    ? 3
    : 2;
  const [depth, width] = [Math.ceil(rows.length / columns), INNER / columns];
  for (const [index, { ship, number }] of rows.entries()) {
    const [x, y] = [MARGIN + Math.floor(index / depth) * width, top + (index % depth) * ROW_HEIGHT];
    canvas.write(`${number}`, x + NUMBER_WIDTH - 2, y + 14, { size: 11, bold: true, align: 'right' });
    drawRow(drawing, ship, { x: x + NUMBER_WIDTH, y }, width - NUMBER_WIDTH - 2);
  }
  return top + depth * ROW_HEIGHT;
}

/** All that goes under the map, with `more` for its legend. Gives the `y` under it. */
export function drawKey(
  drawing: Drawing,
  groups: readonly Group[],
  keyed: readonly Group[],
  more: readonly LegendEntry[],
): number {
  const { canvas, view } = drawing;
  const entries = [...shipEntries(drawing, groups), ...more];
  const legend = layOutLegend(canvas, entries, view.bottom + 4);
  legend.draw();
  const bottom = drawNumbered(drawing, keyed, entries.length > 0 ? legend.bottom : view.bottom + 2);
  if (groups.flatMap(({ ships }) => ships).length <= MOST_NAMED) return bottom;
  canvas.write('Too many ships to name: /map show lists them.', MARGIN, bottom + 13, NOTE);
  return bottom + 18;
}
