import type { Bracket, Chart } from './chart.js';

function byFace(from: number, to: number, damage: number[]): Bracket {
  return { from, to, faces: damage.map((plus) => ({ plus })) };
}

function toHit(from: number, to: number, hit: number, plus: number, power?: true): Bracket {
  return { from, to, hit, damage: { plus, ...(power && { power }) } };
}

/** Our own weapons, copied from no publisher's charts. */
export const HOUSE_CHARTS: readonly Chart[] = [
  {
    name: 'beam',
    system: 'phaser',
    die: 6,
    energy: { turns: [1] },
    hold: 0,
    brackets: [
      byFace(0, 1, [8, 7, 6, 5, 5, 4]),
      byFace(2, 3, [6, 6, 5, 5, 4, 3]),
      byFace(4, 5, [5, 5, 4, 4, 3, 2]),
      byFace(6, 8, [4, 3, 3, 2, 1, 0]),
      byFace(9, 15, [2, 2, 1, 1, 0, 0]),
      byFace(16, 25, [1, 1, 0, 0, 0, 0]),
    ],
  },
  {
    name: 'torpedo',
    system: 'torp',
    die: 6,
    energy: { turns: [2, 2] },
    hold: 1,
    brackets: [toHit(1, 3, 5, 9), toHit(4, 7, 4, 9), toHit(8, 12, 3, 9), toHit(13, 20, 1, 9)],
  },
  {
    name: 'emitter',
    system: 'phaser',
    die: 10,
    energy: { least: 1, most: 5 },
    hold: 0,
    brackets: [toHit(0, 4, 9, 2, true), toHit(5, 9, 7, 2, true), toHit(10, 14, 5, 1, true), toHit(15, 18, 2, 0, true)],
  },
  {
    name: 'missile',
    system: 'torp',
    die: 10,
    energy: { turns: [1] },
    hold: 0,
    brackets: [toHit(1, 4, 8, 12), toHit(5, 8, 6, 12), toHit(9, 12, 3, 12)],
  },
  {
    name: 'cannon',
    system: 'phaser',
    die: 6,
    energy: { turns: [0] },
    hold: 0,
    brackets: [toHit(0, 4, 4, 1), toHit(5, 8, 3, 1), toHit(9, 12, 2, 1)],
  },
];
