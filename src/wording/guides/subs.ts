import type { RuleSetGuide } from './guide.js';

export const SUB_GUIDE: RuleSetGuide = {
  title: 'Supercavitating subs',
  credit: 'From the movement rules of the blog series "Sci Fi Sub War" (2012). The source has no weapon rules.',
  summary:
    '`/pilot` rolls the piloting test and applies its result. Record hits from your own weapon rules with `/ship damage`.',
  rulings: [
    "A sub's top speed lies between 10 and 20. Full boost starts above half of it.",
    'No manoeuvre can be made at normal speed, and the zoom and the Immelmann take an agile sub.',
    'Going vertical changes one level for each full 4 inches left.',
    'A minor failure lasts the turn, even if the sub tests again.',
    'A sub with no hull left is destroyed.',
  ],
};
