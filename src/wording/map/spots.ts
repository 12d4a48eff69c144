import type { Point, Pose } from '../../rules/map/open-geometry.js';
import { dotted } from '../shared/text.js';

/** To one decimal, and with none if that is 0. */
export function inchesText(inches: number): string {
  return `${Math.round(inches * 10) / 10 + 0}`;
}

export function pointText({ x, y }: Point): string {
  return `${inchesText(x)},${inchesText(y)}`;
}

export function poseText(pose: Pose): string {
  return dotted(pointText(pose), `${(Math.round(pose.heading * 10) / 10) % 360}°`);
}
