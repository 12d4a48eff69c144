import { house, option, settingReader } from '../core/game-rules.js';
import { keyword, wholeNumber, yesOrNo } from '../core/values.js';

export const XON_SETTINGS = {
  'xon.era-bonus': option(yesOrNo, true, 'In a boarding between eras, movie crews get +2 and TNG crews +4'),
  'xon.standoff': option(
    keyword(['higher', 'nobody']),
    'higher',
    'Who wins a round where both sides pass or both fail',
  ),
  'xon.high-speed': house(0, 99, 25, 'The percentage of c above which an emergency turn strains a sublight shuttle'),
  'xon.chase-sheets': option(wholeNumber(1, 99), 4, 'The map sheets that the defenders must cross to win a chase'),
  'xon.sheet-rows': house(1, 999, 20, 'The rows of hexes in a map sheet, for a chase on the map'),
  'xon.sensor-phases': house(0, 9, 1, 'The phases for which a sensor hit stops all fire'),
};

export const xonSetting = settingReader(XON_SETTINGS);
