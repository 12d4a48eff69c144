import type { GameUi } from '../../src/command/game-ui.js';
import { subs } from '../../src/rules/subs/index.js';
import { SUB_WORDING } from '../../src/wording/subs/card.js';
import { SUB_GUIDE } from '../../src/wording/subs/guide.js';
import { ranOnFirst, SUB_ORDER_LINES, subsPrompt } from '../../src/wording/subs/order.js';
import { SUB_PANEL, SUB_PLAY_LINES } from '../../src/wording/subs/panel.js';
import { standingTestLine } from '../../src/wording/subs/piloting.js';
import { nextSideNotice, unmovedWarning } from './duel-buttons.js';
import { helmButtons, ownHelmButtons, plannerButtons } from './helm.js';
import { sub } from './move.js';
import { pilot } from './pilot.js';

export default {
  rules: subs,
  title: 'Subs',
  guide: SUB_GUIDE,
  commands: [sub, pilot],
  effect: 'A new ship is a sub.',
  ships: SUB_WORDING,
  dueLines: { 'standing-test': standingTestLine },
  panel: { ...SUB_PANEL, buttons: plannerButtons },
  eventLines: { ...SUB_ORDER_LINES, ...SUB_PLAY_LINES },
  summarise: ranOnFirst,
  readyNotice: nextSideNotice,
  readyWarning: unmovedWarning,
  prompt: subsPrompt,
  shipButtons: ownHelmButtons,
  clockButtons: helmButtons,
} satisfies GameUi;
