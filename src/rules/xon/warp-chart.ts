import { type Scale, type WarpSpeed, warpSpeed } from './warp.js';

const TOS_ROWS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 14.1, 15, 16, 17, 18, 19, 20];
const TNG_ROWS = [2, 3, 4, 5, 6, 7, 8, 9, 9.2, 9.6, 9.9, 9.99, 9.9997, 9.9999, 10];

/** The source's table of speeds, slowest first. */
export const WARP_CHART: readonly WarpSpeed[] = [
  ...TOS_ROWS.map((factor) => warpSpeed(factor, 'tos')),
  ...TNG_ROWS.map((factor) => warpSpeed(factor, 'tng')),
].sort((a, b) => a.c - b.c);

const LANDMARKS: readonly [Scale, number, string][] = [
  ['tos', 5, 'first warp barrier'],
  ['tng', 5, 'Galaxy class cruising speed'],
  ['tos', 6, 'normal cruising speed'],
  ['tos', 8, 'Constitution class emergency speed'],
  ['tng', 9, 'emergency speed'],
  ['tng', 9.2, 'Galaxy class emergency speed'],
  ['tos', 12, 'second warp barrier'],
  ['tng', 9.6, 'maximum design speed'],
  ['tng', 9.9, 'absolute maximum speed'],
  ['tos', 15, 'classic subspace radio'],
  ['tng', 9.99, 'Borg speed'],
  ['tng', 9.9997, 'subspace radio'],
  ['tng', 9.9999, 'subspace radio with booster relays'],
];

/** A speed is on a landmark when the two share a TOS factor, to the two decimals that the table prints. */
export function landmarkAt({ tos }: WarpSpeed): string | undefined {
  return LANDMARKS.find(([scale, factor]) => Math.abs(warpSpeed(factor, scale).tos - tos) < 0.0055)?.[2];
}
