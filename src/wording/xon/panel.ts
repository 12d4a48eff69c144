import type { PanelUi } from '../../command/panel-ui.js';
import type { Starship } from '../../rules/starships/starship.js';
import type { XonReason } from '../../rules/xon/captain.js';
import type { XonMove } from '../../rules/xon/moves.js';
import { BATTLE } from '../../rules/xon/scenarios.js';
import { XON_TACTICS } from '../../rules/xon/tactics.js';
import { explainXon } from './advice.js';
import { xonLook } from './looks.js';
import { xonEnemyStatus, xonStatus } from './status.js';

export const XON_PANEL: PanelUi<Starship, XonMove, XonReason> = {
  tactics: XON_TACTICS,
  scenarios: [
    {
      rules: BATTLE,
      title: 'XON battle',
      summary: 'Two cruisers share out their power. Shoot the other apart, or board it through a downed shield.',
      goals: ['Destroy Corsair, or take it with boarders.', 'Destroy Meridian, or take it with boarders.'],
    },
  ],
  status: xonStatus,
  enemyStatus: xonEnemyStatus,
  look: xonLook,
  explain: explainXon,
};
