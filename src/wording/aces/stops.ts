import type { Stop } from '../../rules/aces/stops.js';
import { type ByType, nameOf } from '../shared/text.js';

export const ACES_STOP_LINES: ByType<Stop> = {
  'target-in-range': ({ ship, target, range }) =>
    `${nameOf(ship)} has ${nameOf(target)} in its sights, at range ${range}.`,
  'needs-orders': ({ ship }) => `The clock stops for ${nameOf(ship)}.`,
};
