import type { Command } from '../../src/dispatch/action.js';
import { chart, convert, travel } from './speeds.js';
import { sublight } from './sublight.js';

export const warp: Command = {
  name: 'warp',
  description: 'Warp scales, travel times and sublight speeds',
  actions: [convert, travel, chart, sublight],
};
