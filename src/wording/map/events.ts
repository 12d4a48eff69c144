import type { MapEvent } from '../../rules/map/battle.js';
import type { ByType } from '../shared/text.js';

export const MAP_EVENT_LINES: ByType<MapEvent> = {};
