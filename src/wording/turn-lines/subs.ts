import type { SubDue } from '../../rules/subs/timekeeping.js';
import { standingTestLine } from '../subs.js';
import type { ByType } from './by-type.js';

export const SUB_DUE_LINES: ByType<SubDue> = { 'standing-test': standingTestLine };
