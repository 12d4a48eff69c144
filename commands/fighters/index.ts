import type { Command } from '../../src/command/action.js';
import type { GameUi } from '../../src/command/game-ui.js';
import { fighters } from '../../src/rules/fighters/index.js';
import { FIGHTER_WORDING } from '../../src/wording/fighters/card.js';
import { FIGHTER_DUE_LINES, FIGHTER_EVENT_LINES, movingPrompt } from '../../src/wording/fighters/dogfight.js';
import { FIGHTER_GUIDE } from '../../src/wording/fighters/guide.js';
import { FIGHTER_PANEL } from '../../src/wording/fighters/panel.js';
import { about } from '../shared/buttons.js';
import { aim, attack, volleyButtons } from './attack.js';
import { cardButtons, turnButtons, unmovedWarning } from './buttons.js';
import { chooseDrift, chooseEdge, deploymentButtons, showDeployment } from './deployment.js';
import { score, setup } from './dogfight.js';
import { nextMoversNotice, steer } from './fly.js';
import { collideWithTerrain, energy, moveFighter, pickTerrain } from './move.js';
import { react } from './react.js';

const fighter: Command = {
  name: 'fighter',
  description: 'Play a dogfight of energy-block fighters',
  actions: [energy, react, moveFighter, collideWithTerrain, setup, score],
  buttons: [showDeployment, chooseEdge, chooseDrift, aim, pickTerrain, steer],
};

export default {
  rules: fighters,
  title: 'Fighters',
  guide: FIGHTER_GUIDE,
  commands: [fighter, attack],
  effect: 'A new ship is a fighter.',
  ships: FIGHTER_WORDING,
  dueLines: FIGHTER_DUE_LINES,
  eventLines: FIGHTER_EVENT_LINES,
  prompt: movingPrompt,
  readyNotice: nextMoversNotice,
  readyWarning: unmovedWarning,
  panel: FIGHTER_PANEL,
  endings: ['victory'],
  shipButtons: (game, ship) => (ship.kind === 'fighter' ? turnButtons(game, ship) : []),
  // A dogfight that is on offers these as it falls due.
  clockButtons: (game) => (game.openTable?.game === 'fighters' && !game.dogfight ? cardButtons(game) : []),
  dueButtons(game, due) {
    if (due.type === 'dogfight') return [...deploymentButtons(game), ...cardButtons(game)];
    return due.type === 'volley' ? about(due.target.name, volleyButtons(game, due)) : [];
  },
} satisfies GameUi;
