import type { XonFireEvent } from '../../rules/xon/fire.js';
import type { ByType } from '../shared/text.js';

export const XON_FIRE_LINES: ByType<XonFireEvent> = {};
