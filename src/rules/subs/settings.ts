import { house, houseOption, option, settingReader } from '../core/game-rules.js';
import { keyword, wholeNumber, yesOrNo } from '../core/values.js';

export const SUB_SETTINGS = {
  'subs.pass': house(3, 12, 6, 'A piloting test passes on this or more'),
  'subs.major-failure': house(0, 11, 2, 'A failed piloting test destroys the sub on this or less'),
  'subs.full-boost-penalty': house(0, 6, 1, 'Taken off a piloting test at full boost'),
  'subs.hull': house(1, 99, 3, 'Hull points of a new sub'),
  'subs.arc': house(1, 180, 30, "On the table, degrees either side of the bow in a sub's FA arc"),
  'subs.level-range': house(0, 12, 4, 'On the table, inches that a depth level counts as for range'),
  'subs.edge-loses': houseOption(yesOrNo, false, 'On the table, a sub that crosses the edge is lost, not stopped'),
  'subs.depths': option(wholeNumber(1, 10), 6, 'Depth levels in the sea'),
  'subs.vertical': option(keyword(['agile', 'any']), 'agile', 'Which subs may zoom or make an Immelmann'),
  'subs.ground-effect': option(yesOrNo, false, 'A winged sub at thrust 10 or more may fly'),
  'subs.hold-thrust': houseOption(yesOrNo, true, 'A flying sub must keep that thrust'),
  'subs.re-entry-test': houseOption(yesOrNo, true, 'Re-entry takes a piloting test'),
};

export const subSetting = settingReader(SUB_SETTINGS);
