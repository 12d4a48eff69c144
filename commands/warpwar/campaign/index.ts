import type { Command } from '../../../src/command/action.js';
import { deadline, pause, pings, wake } from './deadline.js';
import { decisionActions } from './decide.js';
import { confirmEnd, end } from './end.js';
import { create, join, start } from './lobby.js';
import { map, mapPage } from './map.js';
import { report, turnReportPage } from './report.js';
import { agree, rollback } from './rollback.js';
import { confirmResign, replace, resign } from './seats.js';
import { soFar, soFarPage } from './so-far.js';
import { status } from './status.js';
import { confirmResolve, markReady, nudge, readyAnyway, resolve } from './turn.js';

export const campaign: Command = {
  name: 'campaign',
  description: 'A WarpWar campaign, with the bot as referee',
  actions: [
    create,
    join,
    start,
    status,
    report,
    map,
    markReady,
    resolve,
    nudge,
    pause,
    deadline,
    pings,
    rollback,
    resign,
    replace,
    end,
  ],
  buttons: [
    wake,
    agree,
    confirmResign,
    confirmEnd,
    confirmResolve,
    turnReportPage,
    mapPage,
    soFar,
    soFarPage,
    readyAnyway,
    ...decisionActions,
  ],
};
