import type { Command } from '../../src/dispatch/action.js';
import { aim } from './aim.js';
import { collideWithTerrain, pickTerrain } from './collide.js';
import { score } from './score.js';
import { setup } from './setup.js';
import { energy, moveFighter } from './turn.js';

export const fighter: Command = {
  name: 'fighter',
  description: 'Play a dogfight of energy-block fighters',
  actions: [energy, moveFighter, collideWithTerrain, setup, score],
  buttons: [aim, pickTerrain],
};
