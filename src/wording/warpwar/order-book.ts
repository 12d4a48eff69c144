import { formatHex } from '../../rules/warpwar/hex.js';
import { courseOf, whyGrounded } from '../../rules/warpwar/orders/course.js';
import { isYard } from '../../rules/warpwar/orders/holdings.js';
import type { View } from '../../rules/warpwar/view.js';
import { nameOf, plain } from '../text.js';
import { courseLine, shipName } from './courses.js';
import { orderText, researchText } from './orders.js';
import { standingText } from './standing.js';

const STOCKS_A_LINE = 12;
const IDLE_A_LINE = 8;

/** `cancel.order` is what `/order cancel` takes. */
export interface BookEntry {
  line: string;
  cancel?: { label: string; order: string };
}

/** A list that may be long, in lines that can be paged. */
function listed(heading: string, items: readonly string[], perLine: number): BookEntry[] {
  return Array.from({ length: Math.ceil(items.length / perLine) }, (_, row) => ({
    line: `**${heading}** ${items.slice(row * perLine, (row + 1) * perLine).join(' · ')}`,
  }));
}

/** `/order list`, a line at a time. `ahead` is from `foresee`, and `every` still has the ships being scrapped. */
export function orderBook(ahead: View, every: View): BookEntry[] {
  const { orders, standing, exceptions } = ahead.plans;
  const yards = ahead.worlds.filter((world) => isYard(ahead.rules, world)).toSorted((a, b) => b.stock - a.stock);
  const idle = ahead.ships.filter((ship) => !whyGrounded(ahead, ship) && !courseOf(ahead.plans, ship.number));
  const courses = ahead.ships.flatMap((ship) => {
    const course = courseOf(ahead.plans, ship.number);
    return course
      ? { line: courseLine(ahead, ship, course), cancel: { label: `${ship.name}’s course`, order: `#${ship.number}` } }
      : [];
  });
  return [
    ...listed(
      'BP left',
      yards.map(({ hex, stock }) => `${stock} at ${formatHex(hex)}`),
      STOCKS_A_LINE,
    ),
    ...listed(
      'Idle',
      idle.map((ship) => `${nameOf(ship)} at ${formatHex(ship.hex)}`),
      IDLE_A_LINE,
    ),
    ...orders.map((order) => ({
      line: `- **${order.id}** ${plain(orderText(every, order))}`,
      cancel: { label: `${order.id}`, order: `${order.id}` },
    })),
    ...courses,
    { line: `**Research** ${researchText(ahead)}` },
    { line: `**Standing orders** ${standingText(standing)}` },
    ...exceptions.map(({ ship, standing }) => ({
      line: `- ${plain(shipName(every, ship))}: ${standingText(standing)}`,
    })),
  ];
}
