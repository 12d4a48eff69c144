import type { GameUi } from '../../src/command/game-ui.js';
import { warpwar } from '../../src/rules/warpwar/index.js';
import { WARPWAR_GUIDE } from '../../src/wording/warpwar/guide.js';
import { campaign } from './campaign/index.js';
import { order } from './order/index.js';

export default { rules: warpwar, title: 'WarpWar', guide: WARPWAR_GUIDE, commands: [campaign, order] } satisfies GameUi;
