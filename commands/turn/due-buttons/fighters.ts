import { volleyButtons } from '../../attack/volley.js';
import { about, type DueButtons } from './about.js';

export const fighterButtons: DueButtons = (game, due) =>
  due.type === 'volley' ? about(due.target.name, volleyButtons(game, due)) : [];
