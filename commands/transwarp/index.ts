import type { Command } from '../../src/dispatch/action.js';
import { engine } from './engine.js';
import { plan } from './plan.js';
import { status } from './status.js';
import { overhaul, stop } from './stop.js';

export const transwarp: Command = {
  name: 'transwarp',
  description: 'Plan a speed, and work the engines (ACES)',
  actions: [plan, status, stop, engine, overhaul],
};
