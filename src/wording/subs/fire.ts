import type { Sub } from '../../rules/subs/state.js';
import { outOf } from '../shared/text.js';
import type { DamageWording } from '../weapons/volley.js';

export const SUB_DAMAGE_WORDING: DamageWording<Sub, unknown> = {
  summary: ({ after }) => `hull ${outOf(after.stats.hull)}`,
  detail: () => '',
};
