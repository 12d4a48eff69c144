import type { Command } from '../../src/command/action.js';
import type { GameUi } from '../../src/command/game-ui.js';
import { xon } from '../../src/rules/xon/index.js';
import { XON_SHIP_WORDING } from '../../src/wording/xon/card.js';
import { XON_FIRE_LINES } from '../../src/wording/xon/fire.js';
import { XON_GUIDE } from '../../src/wording/xon/guide.js';
import { movingOrderPrompt } from '../../src/wording/xon/move.js';
import { XON_MOVE_LINES } from '../../src/wording/xon/move-events.js';
import { XON_PANEL } from '../../src/wording/xon/panel.js';
import { XON_DUE_LINES, XON_EVENT_LINES } from '../../src/wording/xon/turn.js';
import { about } from '../shared/buttons.js';
import { tractor } from '../starships/tractor.js';
import { anomaly, wormholeButtons } from './anomaly.js';
import { aux } from './batteries.js';
import { beamButtons } from './beams.js';
import { board, boardingButtons } from './board.js';
import { chase, chaseButtons } from './chase.js';
import { helm } from './helm.js';
import { sensors } from './sensors.js';

const xonCommand: Command = {
  name: 'xon',
  description: 'Sensors, batteries, anomalies, movement and warp chases (XON)',
  actions: [sensors, aux, anomaly, helm, chase],
};

export default {
  rules: xon,
  title: 'XON',
  guide: XON_GUIDE,
  commands: [tractor, board, xonCommand],
  effect: 'Cards show XON stats, a new ship is a cruiser, and starships take damage on their superstructure.',
  ships: XON_SHIP_WORDING,
  dueLines: XON_DUE_LINES,
  eventLines: { ...XON_EVENT_LINES, ...XON_FIRE_LINES, ...XON_MOVE_LINES },
  prompt: movingOrderPrompt,
  panel: XON_PANEL,
  endings: ['chase-decided'],
  exportNote: (game) =>
    game.chase?.stage === 'mustering' && "The chase's warp factor is left out until it is revealed.",
  dueButtons(game, due) {
    if (due.type === 'boarding')
      return about(due.matchup.defender.name, boardingButtons(game, due.matchup.boarding.id));
    if (due.type === 'beam') return about(due.tractor.held.name, beamButtons(game, due.tractor));
    if (due.type === 'wormhole') return wormholeButtons(game);
    return due.type === 'chase' ? chaseButtons(game) : [];
  },
} satisfies GameUi;
