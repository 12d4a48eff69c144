import { house } from '../setting.js';

export const FIGHTER_SETTINGS = {
  'fighters.green-shots': house(0, 4, 1, 'Shots a turn at green'),
  'fighters.amber-shots': house(0, 4, 2, 'Shots a turn at amber'),
  'fighters.low-blocks': house(0, 7, 3, 'A fighter is low on blocks at this many or fewer'),
  'fighters.extra-guns': house(0, 4, 1, 'Dice that extra guns add to each shot'),
  'fighters.min-dice': house(0, 4, 1, 'The fewest dice that a shot can have'),
  'fighters.save': house(2, 6, 5, 'Armour stops a hit on a d6 of this or more'),
};
