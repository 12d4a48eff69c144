import type { Guide } from '../../command/game-ui.js';

export const SUB_GUIDE: Guide = {
  title: 'Supercavitating subs',
  credit: 'From the movement rules of the blog series "Sci Fi Sub War" (2012). The source has no weapon rules.',
  summary:
    '`/map start` lays out a table, where `/sub move` moves the sub and `/fire` finds the range and arc. With your own models, `/sub move` says what to do with them, and `/fire` takes a range. `/pilot` rolls a piloting test alone. The cannon and the order of moving are our own.',
  rulings: [
    "A sub's top speed lies between 10 and 20. Full boost starts above half of it.",
    'No manoeuvre can be made at normal speed, and the zoom and the Immelmann take an agile sub.',
    'Going vertical changes one level for each full 4 inches left.',
    'The optional levels of a zoom or an Immelmann go the same way as its forced ones.',
    'Crush depth is the deepest level. A sub there gets a warning, and takes no harm.',
    'One piloting test covers a whole move. An earlier pass is judged again at the thrust of the move.',
    'No manoeuvre can be made in the air.',
    'A minor failure lasts the turn, even if the sub tests again.',
    'A sub with no hull left is destroyed.',
    'A zoom or an Immelmann has only the usual two turns. A zoom goes on by half its thrust, unless told to go less.',
    'A sub that the edge of the table stops still makes its turns and its change of depth.',
    'A sub that tumbles is wrecked where its move began.',
    'On the table, a sub that is given no move runs straight on at its last thrust as the turn ends, and does not fire.',
    'Arcs are judged from above, so every weapon bears on a sub that is right over or under the firer.',
  ],
};
