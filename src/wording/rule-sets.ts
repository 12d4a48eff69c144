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
      'A breakdown rounds lost crew units and boarding parties down.',
      'Each warp box lost in a breakdown comes from the fullest engine, the leftmost on a tie.',
      'An "any" cell hits the system with most boxes left. Ties go left, centre, right, or phaser, torpedo, drone.',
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
      'Two successes or two failures are a stand-off, which the higher rating wins. On equal ratings nothing changes.',
      'Losses stay on the ship until it is repaired, and only the side that has just lost a round is checked against 38.',
      'A full turn of capture is three phases.',
      "Retaliation goes on until a round's loser is at 38 or less. Era bonuses and the +20 count for rolls, stand-offs and that limit, but are never stored.",
      'Beaten boarders beam out unless their owner says that no friendly ship is near. If they are captured, their ship cannot board until it is repaired.',
      'A ship has one boarding party. A boarding ends if either ship is destroyed or removed, or is captured by someone else.',
      'A ship with no superstructure left is destroyed.',
      'Between the known points above TNG warp 9, ln c is linear in −log₁₀(10 − w). Past 9.9999 it keeps the slope from 9.99 to 9.9999.',
      'The point at TNG 9.9997 is kept as the table prints it, though the source marks it approximate.',
    ],
  },
  fighters: {
    title: 'Energy-block fighters',
    credit:
      'From a 1996 summary of the game on The Miniatures Page, which gives few figures, so many here are house rules.',
    summary:
      '`/attack` builds the dice pool, counts sixes, and handles armour saves and sudden death. `/turn next` gives fighters their shots back.',
    rulings: [
      "Targeting is sustained when the fighter's last attack this turn was at the same target. It does not stack, and every shot of one attack has the same dice.",
      'Armour does not save against sudden death.',
    ],
  },
  subs: {
    title: 'Supercavitating subs',
    credit: 'From the movement rules of the blog series "Sci Fi Sub War" (2012). The source has no weapon rules.',
    summary:
      '`/pilot` rolls the piloting test and applies its result. Record hits from your own weapon rules with `/ship damage`.',
    rulings: [
      'Top speed is 10 to 20, and exactly half of it is half boost.',
      'Every manoeuvre needs boost, and only an agile sub may zoom or make an Immelmann.',
      'Going vertical changes one level for each full 4 inches left.',
      'A minor failure lasts the turn, even if the sub tests again.',
      'A sub with no hull left is destroyed.',
    ],
  },
};
