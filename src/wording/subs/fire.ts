import type { Game } from '../../rules/core/game.js';
import { SUB_FIRE_RULES } from '../../rules/subs/fire.js';
import type { Sub } from '../../rules/subs/state.js';
import type { Aim } from '../../rules/weapons/aim.js';
import { weaponsOf } from '../../rules/weapons/readiness.js';
import { formatSelection, selectionOf } from '../../rules/weapons/selection.js';
import type { VolleyOdds } from '../../rules/weapons/volley-odds.js';
import { percent } from '../shared/dice.js';
import { nameOf, outOf, plain } from '../shared/text.js';
import type { DamageWording } from '../weapons/volley.js';

export const SUB_DAMAGE_WORDING: DamageWording<Sub, unknown> = {
  summary: ({ after }) => `hull ${outOf(after.stats.hull)}`,
  detail: () => '',
};

export function shotLine({ ship, target, range, weapons }: Aim<Sub>, odds: VolleyOdds | undefined): string {
  const chance = odds ? `, ${percent(odds.chance, odds.against)} to hit` : '';
  return `- ${nameOf(ship)} on ${nameOf(target)}: ${plain(formatSelection(selectionOf(weapons)))} at range ${range}${chance}`;
}

export function noShotLine(game: Game, sub: Sub): string {
  const prohibition = SUB_FIRE_RULES.prohibition(game, sub);
  if (prohibition) return `- ${plain(prohibition.reason)}`;
  const ready = weaponsOf(SUB_FIRE_RULES, game, sub).some(({ unready }) => !unready);
  return `- ${nameOf(sub)} has ${ready ? 'no enemy in both arc and range' : 'no weapon left to fire this turn'}.`;
}
