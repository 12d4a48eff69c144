import type { RuleSetGuide } from './guide.js';

export const XON_GUIDE: RuleSetGuide = {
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
};
