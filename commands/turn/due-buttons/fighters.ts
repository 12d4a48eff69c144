import { volleyButtons } from '../../attack/volley.js';
import { cardButtons } from '../../fighter/buttons.js';
import { about, type DueButtons } from './about.js';

export const fighterButtons: DueButtons = (game, due) => {
  if (due.type === 'dogfight') return cardButtons(game);
  return due.type === 'volley' ? about(due.target.name, volleyButtons(game, due)) : [];
};
