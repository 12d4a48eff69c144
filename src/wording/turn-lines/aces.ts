import type { AcesDue, AcesEvent } from '../../rules/aces/timekeeping.js';
import { lockoutLine, recoveryLine } from '../aces.js';
import { revealedLine, sealedLine } from '../helm.js';
import { callText, milestoneLine } from '../impulses.js';
import { openLinkLine } from '../links.js';
import { checkLine, endOfTurnLine } from '../turn-checks.js';
import type { ByType } from './by-type.js';

export const ACES_DUE_LINES: ByType<AcesDue> = {
  sealed: sealedLine,
  lockout: lockoutLine,
  link: openLinkLine,
  'engines-due': checkLine,
  'breakdown-due': checkLine,
  'reading-matters': checkLine,
};

export const ACES_EVENT_LINES: ByType<AcesEvent> = {
  revealed: revealedLine,
  'impulse-call': callText,
  'new-leg': milestoneLine,
  'interference-over': milestoneLine,
  recovery: recoveryLine,
  released: endOfTurnLine,
  'engines-rolled': endOfTurnLine,
  'breakdown-rolled': endOfTurnLine,
  'reading-matters': endOfTurnLine,
  'doubling-paid': endOfTurnLine,
  'new-speed': endOfTurnLine,
};
