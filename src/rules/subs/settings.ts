import { house, option } from '../setting.js';
import { keyword, wholeNumber } from '../values.js';

export const SUB_SETTINGS = {
  'subs.pass': house(3, 12, 6, 'A piloting test passes on this or more'),
  'subs.major-failure': house(0, 11, 2, 'A failed piloting test destroys the sub on this or less'),
  'subs.full-boost-penalty': house(0, 6, 1, 'Taken off a piloting test at full boost'),
  'subs.hull': house(1, 99, 3, 'Hull points of a new sub'),
  'subs.depths': option(wholeNumber(1, 10), 6, 'Depth levels in the sea'),
  'subs.vertical': option(keyword(['agile', 'any']), 'agile', 'Which subs may zoom or make an Immelmann'),
};
