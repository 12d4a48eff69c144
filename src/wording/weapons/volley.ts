import { groupBy } from '../../rules/core/group-by.js';
import type { Ship } from '../../rules/core/ship.js';
import { sum } from '../../rules/dice/dice.js';
import type { Aim } from '../../rules/weapons/aim.js';
import { bracketAt } from '../../rules/weapons/chart.js';
import type { ShotConditions } from '../../rules/weapons/fire-rules.js';
import type { StandingOrder } from '../../rules/weapons/fire-state.js';
import type { ArmedShip } from '../../rules/weapons/mounts.js';
import { formatSelection, selectionOf } from '../../rules/weapons/selection.js';
import type { Shot, Volley } from '../../rules/weapons/volley.js';
import type { VolleyOdds } from '../../rules/weapons/volley-odds.js';
import { percent } from '../shared/dice.js';
import { capitalised, dotted, lines, nameOf, plain, signed } from '../shared/text.js';

/** How a game tells of the damage that a volley did. */
export interface DamageWording<S extends ArmedShip, Damage> {
  /** A few words for the reply's lead, such as `18 internals`. */
  summary(damage: Damage & { after: S }): string;
  detail(damage: Damage & { after: S }): string;
}

const MOST_SHOTS_SHOWN = 20;

function rangeText({ range, conditions: { effectiveRange, penalty } }: Aim<ArmedShip>): string {
  return dotted(
    `Range ${range}${effectiveRange === range ? '' : `, doubled to ${effectiveRange} by interference`}`,
    penalty > 0 && `${signed(-penalty)} to hit at warp`,
  );
}

function shotText({ face, damageFaces, damage }: Shot): string {
  if (damage === 0) return `${face} miss`;
  return `${face}→**${damage}**${damageFaces.length > 0 ? ` (${damageFaces.join('+')})` : ''}`;
}

/** A line for each kind of weapon. */
export function shotLines(shots: readonly Shot[], { effectiveRange, penalty }: ShotConditions): string[] {
  return [...groupBy(shots, ({ weapon }) => weapon.chart)].map(([chart, alike]) => {
    const bracket = bracketAt(chart, effectiveRange);
    const needs = bracket && 'hit' in bracket ? `, ${bracket.hit - penalty} or less` : '';
    const shown = alike.slice(0, MOST_SHOTS_SHOWN).map(shotText);
    const rest = alike.slice(MOST_SHOTS_SHOWN);
    if (rest.length > 0) shown.push(`and ${rest.length} more for ${sum(rest.map(({ damage }) => damage))}`);
    return `${plain(capitalised(chart.name))}${needs}: ${shown.join(', ')}`;
  });
}

export function volleyOutcome<S extends ArmedShip, Damage>(
  wording: DamageWording<S, Damage>,
  { aim: { ship, target }, total, damage }: Volley<S, Damage>,
): string {
  if (total === 0) return `${nameOf(ship)} misses ${nameOf(target)}`;
  if (!damage) return `${nameOf(ship)} hits the wreck of ${nameOf(target)}`;
  if (damage.after.stats.destroyed) return `${nameOf(ship)} destroys ${nameOf(target)}, with ${total} damage`;
  return `${nameOf(ship)} hits ${nameOf(target)} for ${total}: ${wording.summary(damage)}`;
}

export function volleyText<S extends ArmedShip, Damage>(
  wording: DamageWording<S, Damage>,
  volley: Volley<S, Damage>,
): string {
  const { aim, shield, shots, damage } = volley;
  const choice = aim.shields.length > 1 ? `, on the line between ${aim.shields.join(' and ')}` : '';
  return lines(
    `**${volleyOutcome(wording, volley)}**`,
    // Which of two is the stronger may be a secret, which only a hit gives away.
    dotted(
      rangeText(aim),
      shield !== undefined && (damage ? `shield ${shield}${choice}` : `shield ${aim.shields.join(' or ')}`),
    ),
    ...shotLines(shots, aim.conditions),
    damage && wording.detail(damage),
  );
}

/** `stops` is the most that the shield struck is known to stop. */
export function previewText(aim: Aim<ArmedShip>, odds: VolleyOdds, stops: number, assumed: boolean): string {
  const { ship, target, shields, weapons } = aim;
  const chance = percent(odds.chance, odds.against);
  const shield = `shield ${shields.join(' or ')}`;
  return lines(
    `**${Number(odds.mean.toFixed(2))} damage on average, ${chance} to ${shields.length > 0 ? 'get through' : 'hit'}**`,
    `${nameOf(ship)} would fire ${plain(formatSelection(selectionOf(weapons)))} at ${nameOf(target)}, for ${odds.most} at most.`,
    dotted(
      rangeText(aim),
      shields.length > 0 && `${shield}, ${shields.length > 1 ? 'the stronger ' : ''}taken as ${stops}`,
    ),
    assumed && '-# Its power is private, so this takes every weapon as fully armed.',
  );
}

export function standingOrderText(ship: Ship, target: Ship, { within, weapons }: StandingOrder): string {
  const what = weapons ? ` ${plain(formatSelection(weapons))}` : '';
  return `${nameOf(ship)} will fire${what} on ${nameOf(target)} within range ${within}`;
}
