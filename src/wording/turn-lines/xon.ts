import type { XonDue, XonEvent } from '../../rules/xon/timekeeping.js';
import { cutShortLine, departureLine, fightText, openBoardingLine } from '../boarding.js';
import type { ByType } from './by-type.js';

export const XON_DUE_LINES: ByType<XonDue> = { boarding: openBoardingLine };

export const XON_EVENT_LINES: ByType<XonEvent> = {
  fight: (event) => fightText(event, undefined),
  'cut-short': cutShortLine,
  'beamed-out': ({ matchup }) => `${departureLine(matchup, false)}.`,
};
