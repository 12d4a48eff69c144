import type { XonDue, XonEvent } from '../../rules/xon/timekeeping.js';
import { type ByType, lines } from '../shared/text.js';
import { inTransitLine, transitDetail, transitOutcome, wormholeEventLine, wormholeLine } from './anomalies.js';
import { drainLine, onBatteriesLine } from './batteries.js';
import { cutShortLine, departureLine, fightText, openBoardingLine } from './boarding.js';
import { chaseEventLine, standingsLine } from './chase.js';
import { BEAM_EVENT_LINES, openBeamLine } from './tractors.js';

export const XON_DUE_LINES: ByType<XonDue> = {
  boarding: openBoardingLine,
  beam: openBeamLine,
  'on-batteries': onBatteriesLine,
  transit: inTransitLine,
  wormhole: wormholeLine,
  chase: standingsLine,
};

export const XON_EVENT_LINES: ByType<XonEvent> = {
  fight: (event) => fightText(event, undefined),
  'cut-short': cutShortLine,
  'beamed-out': ({ matchup, captured }) => `${departureLine(matchup, captured)}.`,
  ...BEAM_EVENT_LINES,
  'battery-drain': drainLine,
  passage: (event) => lines(`**${transitOutcome(event)}.**`, transitDetail(event)),
  collapse: wormholeEventLine,
  'wormhole-fire': wormholeEventLine,
  'out-of-chase': chaseEventLine,
  'chase-decided': chaseEventLine,
  'chase-laid-out': chaseEventLine,
  'sheet-crossed': chaseEventLine,
};
