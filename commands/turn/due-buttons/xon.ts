import { boardingButtons } from '../../board/buttons.js';
import { about, type DueButtons } from './about.js';

export const xonButtons: DueButtons = (game, due) =>
  due.type === 'boarding' ? about(due.matchup.defender.name, boardingButtons(game, due.matchup.boarding.id)) : [];
