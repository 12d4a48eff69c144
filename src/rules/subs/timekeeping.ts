import type { Timekeeper } from '../turn/timekeeper.js';
import { advanceSubs, type StandingTest, testsStanding } from './piloting.js';

export type SubDue = StandingTest;

export const SUB_TIMEKEEPERS: readonly Timekeeper<SubDue, never>[] = [{ due: testsStanding, advance: advanceSubs }];
