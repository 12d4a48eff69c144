import { option } from '../setting.js';
import { keyword, yesOrNo } from '../values.js';

export const XON_SETTINGS = {
  'xon.era-bonus': option(yesOrNo, true, 'In a boarding between eras, movie crews get +2 and TNG crews +4'),
  'xon.standoff': option(
    keyword(['higher', 'nobody']),
    'higher',
    'Who wins a round where both sides pass or both fail',
  ),
};
