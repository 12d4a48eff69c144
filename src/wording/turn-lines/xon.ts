import type { XonDue, XonEvent } from '../../rules/xon/timekeeping.js';
import { cutShortLine, departureLine, fightText, openBoardingLine } from '../boarding.js';
import { lines } from '../text.js';
import { inTransitLine, passageDetail, passageOutcome, wormholeEventLine, wormholeLine } from '../xon/anomalies.js';
import { drainLine, onBatteriesLine } from '../xon/batteries.js';
import { chaseEventLine, standingsLine } from '../xon/chase.js';
import { beamEventLine, openBeamLine } from '../xon/tractors.js';
import type { ByType } from './by-type.js';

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
  'beamed-out': ({ matchup }) => `${departureLine(matchup, false)}.`,
  'beam-upkeep': beamEventLine,
  'beam-failed': beamEventLine,
  'beam-cut': beamEventLine,
  'escape-phase': beamEventLine,
  'escape-stalled': beamEventLine,
  'battery-drain': drainLine,
  passage: (event) => lines(`**${passageOutcome(event)}.**`, passageDetail(event)),
  collapse: wormholeEventLine,
  'wormhole-fire': wormholeEventLine,
  'out-of-chase': chaseEventLine,
  'chase-decided': chaseEventLine,
};
