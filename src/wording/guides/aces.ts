import type { RuleSetGuide } from './guide.js';

export const ACES_GUIDE: RuleSetGuide = {
  title: 'ACES transwarp',
  credit: 'A 1998 variant for Star Fleet Battles, from the Twirling Aces play-by-email games that Jeff Buchmiller ran.',
  summary:
    '`/breakdown` rolls a d6 against the rating and applies every effect. `/ship damage` takes shields first, then rolls the damage chart.',
  rulings: [
    'Crew units and boarding parties lost to a breakdown are rounded down.',
    'A breakdown takes warp boxes one at a time from whichever engine has most, starting on the left when they are level.',
    'An "any" cell hits whichever of its systems has most boxes. When they are level, the order is left, centre, right, or phaser, torpedo, drone.',
    'A ship is at transwarp if its speed was above its top standard speed when that speed was set.',
  ],
};
