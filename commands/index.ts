import type { Command } from '../src/dispatch/action.js';
import { attack } from './attack/index.js';
import { board } from './board/index.js';
import { breakdown } from './breakdown.js';
import { campaign } from './campaign/index.js';
import { fair } from './fair/index.js';
import { fighter } from './fighter/index.js';
import { fleet } from './fleet/index.js';
import { help } from './help/index.js';
import { log } from './log.js';
import { odds } from './odds/index.js';
import { order } from './order/index.js';
import { pilot } from './pilot.js';
import { roll } from './roll/index.js';
import { ship } from './ship/index.js';
import { speed } from './speed/index.js';
import { sub } from './sub/index.js';
import { table } from './table/index.js';
import { tractor } from './tractor/index.js';
import { transwarp } from './transwarp/index.js';
import { turn } from './turn/index.js';
import { redo, undo } from './undo.js';
import { warp } from './warp/index.js';
import { xon } from './xon/index.js';

/** In the order that `/help` lists them. */
export const COMMANDS: readonly Command[] = [
  ship,
  speed,
  transwarp,
  breakdown,
  tractor,
  board,
  xon,
  fighter,
  attack,
  sub,
  pilot,
  campaign,
  order,
  warp,
  roll,
  odds,
  fair,
  turn,
  undo,
  redo,
  log,
  fleet,
  table,
  help,
];
