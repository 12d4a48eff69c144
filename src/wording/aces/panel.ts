import type { PanelUi } from '../../command/panel-ui.js';
import type { AcesReason } from '../../rules/aces/captain.js';
import type { AcesMove } from '../../rules/aces/moves.js';
import { CHASE } from '../../rules/aces/referee.js';
import { ACES_CHASE, ACES_DUEL } from '../../rules/aces/scenarios.js';
import { ACES_TACTICS } from '../../rules/aces/tactics.js';
import type { Starship } from '../../rules/starships/starship.js';
import { explainAces } from './advice.js';
import { acesLook } from './looks.js';
import { acesEnemyStatus, acesStatus } from './status.js';

const DUEL_GOAL = `Destroy the enemy, or have more left after turn ${ACES_DUEL.turnLimit}. Leaving the map loses.`;

export const ACES_PANEL: PanelUi<Starship, AcesMove, AcesReason> = {
  tactics: ACES_TACTICS,
  scenarios: [
    {
      rules: ACES_DUEL,
      title: 'ACES duel',
      summary: 'Two starships, one each: share out your energy, close in and break through a shield.',
      goals: [DUEL_GOAL, DUEL_GOAL],
    },
    {
      rules: ACES_CHASE,
      title: 'Transwarp chase',
      summary: 'One ship runs and the other hunts it, with sealed speeds and no edge to the map.',
      goals: [
        `Catch the quarry: hold it in a tractor, or shoot it down to ${Math.round(100 * CHASE.crippledShare)}% of its warp boxes.`,
        `Get away: open the range to ${CHASE.escapeRange}, or stay free to the end of turn ${ACES_CHASE.turnLimit}.`,
      ],
    },
  ],
  status: acesStatus,
  enemyStatus: acesEnemyStatus,
  look: acesLook,
  explain: explainAces,
};
