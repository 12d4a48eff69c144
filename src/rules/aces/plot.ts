import { IMPULSES } from '../core/clock.js';
import { quote, Refusal } from '../core/refusal.js';
import { asciiSigns } from '../core/spelling.js';
import { sum } from '../dice/dice.js';
import { accelerationLimit } from './gears.js';
import { type Plot, TOP_LEG_SPEED } from './state.js';

const FORM = 'Give each speed with its impulses, such as 40 for 1-20 then 28.';

export function steadily(speed: number): Plot {
  return [{ speed, to: IMPULSES }];
}

export function speedOn(plot: Plot, impulse: number): number {
  return plot.find(({ to }) => to >= impulse)?.speed ?? 0;
}

/** The impulse chart: a speed has made floor(speed × i / 32) moves by the end of impulse i. */
export function movesOn(plot: Plot, impulse: number): number {
  const speed = speedOn(plot, impulse);
  return Math.floor((speed * impulse) / IMPULSES) - Math.floor((speed * (impulse - 1)) / IMPULSES);
}

export function totalMoves(plot: Plot): number {
  return sum(Array.from({ length: IMPULSES }, (_, index) => movesOn(plot, index + 1)));
}

export function formatPlot(plot: Plot): string {
  return plot.map(({ speed, to }, index) => `${speed} for ${(plot[index - 1]?.to ?? 0) + 1}-${to}`).join(', then ');
}

interface TypedLeg {
  speed: number;
  from: number | undefined;
  to: number | undefined;
}

function readLeg(text: string): TypedLeg {
  const span = text.match(/(\d+) ?(?:-|to) ?(\d+)|(?:until|till|through|thru) (\d+)|from (\d+)(?! ?(?:-|to|\d))/);
  const [, first, last, until, since] = span ?? [];
  const rest = text
    .replace(span?.[0] ?? '', ' ')
    .replace(/speed|for|from|on|at|the|rest|[@:=()]/g, ' ')
    .trim();
  if (!/^\d{1,5}$/.test(rest) || Number(rest) > TOP_LEG_SPEED)
    throw new Refusal(`${quote(text)} is not a leg of a plot.`, FORM);
  const [from, to] = [first ?? since, last ?? until];
  return { speed: Number(rest), from: from ? Number(from) : undefined, to: to ? Number(to) : undefined };
}

/** Reads `40 for 1-20 then 28`, `1-20:40, 21-32:28` or `40 until 20, 28`. */
export function parsePlot(typed: string): Plot {
  const texts = asciiSigns(typed)
    .toLowerCase()
    .replace(/impulses?|imp|\.\s*$/g, ' ')
    .replace(/\s+/g, ' ')
    .split(/[,;]|then|and/)
    .map((text) => text.trim());
  const legs = texts.filter(Boolean).map(readLeg);
  const plot = legs.map(({ speed, to }, index) => ({
    speed,
    to: to ?? (index === legs.length - 1 ? IMPULSES : (legs[index + 1]?.from ?? 0) - 1),
  }));
  const joined = plot.every(({ to }, index) => {
    const start = (plot[index - 1]?.to ?? 0) + 1;
    return to >= start && (legs[index]?.from ?? start) === start;
  });
  if (joined && plot.at(-1)?.to === IMPULSES) return plot;
  throw new Refusal(`That plot does not cover impulses 1 to ${IMPULSES} once each, in order.`, FORM);
}

interface PlotLimits {
  moves: number;
  /** Set for a turn of standard movement. */
  topLeg: number | undefined;
  lastTurn: Plot;
  /** The impulse point comes on top of what the warp engines may add. */
  impulse: boolean;
}

/** The first thing wrong with a plot, as a sentence. */
export function plotFault(plot: Plot, { moves, topLeg = Infinity, lastTurn, impulse }: PlotLimits): string | undefined {
  if (totalMoves(plot) !== moves) return `That plot makes ${totalMoves(plot)} moves, and the speed buys ${moves}.`;
  for (const [index, { speed }] of plot.entries()) {
    const before = plot.slice(0, index);
    const start = (before.at(-1)?.to ?? 0) + 1;
    const slowest = Math.min(...[...lastTurn.filter(({ to }) => to >= start), ...before].map((leg) => leg.speed));
    const limit = accelerationLimit(slowest) + (impulse ? 1 : 0);
    if (speed > topLeg) return `At standard speed no leg may be faster than ${topLeg}, and one is ${speed}.`;
    if (speed > limit)
      return `The leg from impulse ${start} can be ${limit} at most, since the ship was at ${slowest} within ${IMPULSES} impulses of it.`;
    if (2 * speed < (before.at(-1)?.speed ?? 0))
      return `The leg from impulse ${start} is less than half the speed of the one before it.`;
  }
  return undefined;
}
