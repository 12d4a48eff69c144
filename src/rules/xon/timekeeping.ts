import type { Timekeeper } from '../turn/timekeeper.js';
import {
  advanceBoardings,
  type BoardingEvent,
  boardingsDue,
  endBoardingsOf,
  type OpenBoarding,
} from './boarding-clock.js';

export type XonDue = OpenBoarding;
export type XonEvent = BoardingEvent;

export const XON_TIMEKEEPERS: readonly Timekeeper<XonDue, XonEvent>[] = [
  { due: boardingsDue, advance: advanceBoardings, shipGone: endBoardingsOf },
];
