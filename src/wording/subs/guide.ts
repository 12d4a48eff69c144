import type { Guide } from '../../command/game-ui.js';

export const SUB_GUIDE: Guide = {
  title: 'Supercavitating subs',
  credit: 'From the movement rules of the blog series "Sci Fi Sub War" (2012). The source has no weapon rules.',
  summary:
    '`/sub move` checks a move, rolls any piloting test and says what to do with the model. `/pilot` rolls the test alone. `/fire` shoots the house cannon at a range that you give, and `/ship damage` records any other hit.',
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
  ],
};
