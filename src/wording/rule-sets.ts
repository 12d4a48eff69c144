import type { RuleSet } from '../rules/game.js';

export const GAME_EFFECTS: Record<RuleSet, string> = {
  any: 'Cards show every stat, a new ship is a cruiser, and starships take damage on the ACES chart.',
  aces: 'Cards show ACES stats, a new ship is a cruiser, and starships take damage on the ACES chart.',
  xon: 'Cards show XON stats, a new ship is a cruiser, and starships take damage on their superstructure.',
  fighters: 'A new ship is a fighter.',
  subs: 'A new ship is a sub.',
};

export interface RuleSetGuide {
  title: string;
  credit: string;
  summary: string;
  /** Where the source is unclear or silent, how Astrogator reads it. The rules pages list the same. */
  rulings: readonly string[];
}

export const GUIDES: Record<Exclude<RuleSet, 'any'>, RuleSetGuide> = {
  aces: {
    title: 'ACES transwarp',
    credit:
      'A 1998 variant for Star Fleet Battles, from the Twirling Aces play-by-email games that Jeff Buchmiller ran.',
    summary:
      '`/breakdown` rolls a d6 against the rating and applies every effect. `/ship damage` takes shields first, then rolls the damage chart.',
    rulings: [
      'Crew units and boarding parties lost to a breakdown are rounded down.',
      'A breakdown takes warp boxes one at a time from whichever engine has most, starting on the left when they are level.',
      'An "any" cell hits whichever of its systems has most boxes. When they are level, the order is left, centre, right, or phaser, torpedo, drone.',
      'A ship is at transwarp if its speed was above its top standard speed when that speed was set.',
    ],
  },
  xon: {
    title: 'The XON rules pak',
    credit: "By Mark_XON (2007), for FASA's Starship Tactical Combat Simulator.",
    summary:
      '`/board` fights a boarding through to capture, retaliation or beaming out. `/warp` converts speeds and times journeys.',
    rulings: [
      'On equal ratings the defender rolls first.',
      'A stand-off is a round where both sides pass or both fail. The better rating wins it, and level ratings lose nothing.',
      "Lost rating stays lost until a repair. Only a round's loser is checked against 38.",
      'The turn of capture lasts three phases.',
      "A retaliation also ends at 38. The +20 and era bonuses apply throughout a fight, and never change a ship's stats.",
      'Beaten boarders beam out unless their owner says no friendly ship is near. If they are captured, their ship cannot board until repaired.',
      'A ship has one boarding party. A boarding ends if either ship is destroyed, removed or captured by someone else.',
      'A ship with no superstructure left is destroyed.',
      'Above TNG 9, known points are joined by straight lines of ln c against −log₁₀(10 − w). Past 9.9999 the line from 9.99 to 9.9999 runs on.',
      'TNG 9.9997 keeps its printed speed, which the source calls approximate.',
    ],
  },
  fighters: {
    title: 'Energy-block fighters',
    credit:
      'From a 1996 summary of the game on The Miniatures Page, which gives few figures, so many here are house rules.',
    summary:
      '`/attack` builds the dice pool, counts sixes, and handles armour saves and sudden death. `/turn next` gives fighters their shots back.',
    rulings: [
      'A fighter has sustained targeting against the target that it last fired at this turn. The bonus is never more than one die a shot, and shots fired together all roll the same number of dice.',
      'There is no armour save against a sudden-death die.',
    ],
  },
  subs: {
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
  },
};
