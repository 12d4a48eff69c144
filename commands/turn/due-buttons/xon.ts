import { boardingButtons } from '../../board/buttons.js';
import { beamButtons } from '../../tractor/beams.js';
import { wormholeButtons } from '../../xon/anomaly.js';
import { chaseButtons } from '../../xon/chase.js';
import { about, type DueButtons } from './about.js';

export const xonButtons: DueButtons = (game, due) => {
  switch (due.type) {
    case 'boarding':
      return about(due.matchup.defender.name, boardingButtons(game, due.matchup.boarding.id));
    case 'beam':
      return about(due.hold.held.name, beamButtons(game, due.hold));
    case 'wormhole':
      return wormholeButtons(game);
    case 'chase':
      return chaseButtons(game);
    default:
      return [];
  }
};
