import { COLOURS, INNER, MARGIN } from '../canvas.js';
import { type Point, through } from '../hex-map/grid.js';
import { type LegendEntry, layOutLegend } from '../hex-map/legend.js';
import { type Drawing, drawRow, type Group, MOST_NAMED, ROW_HEIGHT } from './labels.js';
import { drawShip, drawSideShape, LINES, WRECK_COLOUR } from './symbols.js';

const MOST_SIDES = 10;
const SIDE_NAME_LENGTH = 24;
const NUMBER_WIDTH = 16;
const NOTE = { size: 11, colour: COLOURS.faint };

/** Only what the map shows. */
function legendEntries(
  { canvas, picture: { sides, shots }, colours }: Drawing,
  groups: readonly Group[],
): LegendEntry[] {
  const ships = groups.flatMap((group) => group.ships);
  const line = (text: string, shown: boolean, paint: Parameters<typeof canvas.shape>[1]): LegendEntry[] => {
    const draw = ({ x, y }: Point): void =>
      canvas.shape(
        through([
          { x: x - 9, y },
          { x: x + 9, y },
        ]),
        paint,
      );
    return shown ? [{ text, width: 18, draw }] : [];
  };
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
  return [
    ...named.slice(0, MOST_SIDES),
    ...out('wreck'),
    ...out('prize'),
    ...line(
      'hit',
      shots.some(({ hit }) => hit),
      LINES.hit,
    ),
    ...line(
      'miss',
      shots.some(({ hit }) => !hit),
      LINES.miss,
    ),
    ...line(
      'your course',
      ships.some(({ course }) => course.length > 0),
      LINES.course,
    ),
  ];
}

/** Each numbered group's ships, down the columns. Gives the `y` under them. */
function drawNumbered(drawing: Drawing, keyed: readonly Group[], top: number): number {
  const { canvas } = drawing;
  const rows = keyed.flatMap(({ ships }, index) => ships.map((ship) => ({ ship, number: index + 1 })));
  const columns = rows.every(({ ship }) => canvas.measure(ship.name, { size: 11, bold: true }) < 84) ? 3 : 2;
  const [depth, width] = [Math.ceil(rows.length / columns), INNER / columns];
  for (const [index, { ship, number }] of rows.entries()) {
    const [x, y] = [MARGIN + Math.floor(index / depth) * width, top + (index % depth) * ROW_HEIGHT];
    canvas.write(`${number}`, x + NUMBER_WIDTH - 2, y + 14, { size: 11, bold: true, align: 'right' });
    drawRow(drawing, ship, { x: x + NUMBER_WIDTH, y }, width - NUMBER_WIDTH - 2);
  }
  return top + depth * ROW_HEIGHT;
}

/** All that goes under the map. Gives the `y` under it. */
export function drawKey(drawing: Drawing, groups: readonly Group[], keyed: readonly Group[]): number {
  const { canvas, view } = drawing;
  const entries = legendEntries(drawing, groups);
  const legend = layOutLegend(canvas, entries, view.bottom + 4);
  legend.draw();
  const bottom = drawNumbered(drawing, keyed, entries.length > 0 ? legend.bottom : view.bottom + 2);
  if (groups.flatMap(({ ships }) => ships).length <= MOST_NAMED) return bottom;
  canvas.write('Too many ships to name: /map show lists them.', MARGIN, bottom + 13, NOTE);
  return bottom + 18;
}
