import type { Command } from '../../src/dispatch/action.js';
import { anomaly } from './anomaly.js';
import { aux } from './batteries.js';
import { chase } from './chase.js';
import { helm } from './helm.js';
import { sensors } from './sensors.js';

export const xon: Command = {
  name: 'xon',
  description: 'Sensors, batteries, anomalies, movement and warp chases (XON)',
  actions: [sensors, aux, anomaly, helm, chase],
};
