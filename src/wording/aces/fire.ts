import type { AcesFireEvent } from '../../rules/aces/fire.js';
import type { ByType } from '../shared/text.js';

export const ACES_FIRE_LINES: ByType<AcesFireEvent> = {};
