import type { RuleSetGuide } from './guide.js';

export const FIGHTER_GUIDE: RuleSetGuide = {
  title: 'Energy-block fighters',
  credit:
    'From a 1996 summary of the game on The Miniatures Page, which gives few figures, so many here are house rules.',
  summary:
    '`/attack` builds the dice pool, counts sixes, and handles armour saves and sudden death. `/turn next` gives fighters their shots back.',
  rulings: [
    'A fighter has sustained targeting against the target that it last fired at this turn. The bonus is never more than one die a shot, and shots fired together all roll the same number of dice.',
    'There is no armour save against a sudden-death die.',
  ],
};
