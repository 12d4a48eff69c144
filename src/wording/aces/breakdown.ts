import {
  type Breakdown,
  type BreakdownCheck,
  type BreakdownEffects,
  type Cause,
  HET_BONUS,
  type Lockout,
  NO_FIRE_IMPULSES,
  NO_MOVEMENT_IMPULSES,
  type Recovery,
} from '../../rules/aces/breakdown.js';
import type { Internal } from '../../rules/aces/damage.js';
import { orderedSpeed } from '../../rules/aces/engines.js';
import type { HetMade } from '../../rules/aces/flight.js';
import { SYSTEM_STATS } from '../../rules/aces/stats.js';
import { FACINGS } from '../../rules/core/hex.js';
import { statText } from '../../rules/core/stats.js';
import { sum } from '../../rules/dice/dice.js';
import type { Starship } from '../../rules/starships/starship.js';
import { percent } from '../shared/dice.js';
import { counted, figureOf, lines, nameOf, sentences, signed } from '../shared/text.js';

const CAUSE_WORDS: Record<Cause, string> = {
  het: ' for a high energy turn',
  tractor: ' for a tractor link',
  overspeed: ' for overspeed',
  other: '',
};

const OTHER_LOCATIONS = {
  'l-warp': 'left warp',
  'c-warp': 'centre warp',
  'r-warp': 'right warp',
  fatal: 'destruction',
};
const MOST_INTERNALS_LISTED = 12;

function locationName(location: Internal['location']): string {
  const names: Record<string, string> = OTHER_LOCATIONS;
  return names[location] ?? SYSTEM_STATS[location as keyof typeof SYSTEM_STATS].meaning;
}

/** A short volley hit by hit; a long one as its totals, and then its losses by system. */
export function internalsText(internals: readonly Internal[]): string {
  if (internals.length <= MOST_INTERNALS_LISTED) {
    return internals.map(({ faces, location }) => `${faces.join('+')} ${locationName(location)}`).join(', ');
  }
  const locations = internals.map(({ location }) => location);
  const tally = [...new Set(locations)].map(
    (location) => `${locations.filter((each) => each === location).length} ${locationName(location)}`,
  );
  return `${tally.join(', ')} (2d6: ${internals.map(({ faces }) => sum(faces)).join(' ')})`;
}

function modifiersOf({ modifier, hetBonus }: BreakdownCheck): string {
  return sentences(modifier !== 0 && signed(modifier), hetBonus && `${signed(HET_BONUS)} (first HET)`);
}

export function breakdownPreview(check: BreakdownCheck): string {
  const { ship, cause, chance } = check;
  return lines(
    `**${percent(chance)} chance of a breakdown**`,
    `${nameOf(ship)} would roll ${sentences('d6', modifiersOf(check))}${CAUSE_WORDS[cause]}, against ${statText(ship, 'breakdown')}.`,
  );
}

export function effectLines(
  before: Starship,
  after: Starship,
  { facing, tumbleFace, extra, internals }: BreakdownEffects,
): string[] {
  const change = (name: string): string => {
    const [was, now] = [statText(before, name), statText(after, name)];
    return was === now ? `${now}, unchanged` : `${was} → ${now}`;
  };
  const warpHit = internals.some(({ location }) => location.endsWith('-warp'));
  return [
    `It faces ${facing} (d6: ${FACINGS.indexOf(facing) + 1}).`,
    extra > 0
      ? `**It tumbles** (d6: 1, a 1 in 6 chance): it slides on at speed ${orderedSpeed(before)} for ${NO_MOVEMENT_IMPULSES} impulses, out of control, before it stops. A d6 adds ${extra} to the crew lost and to the internals.`
      : sentences(
          tumbleFace !== undefined && `No tumble (d6: ${tumbleFace}).`,
          `Speed 0: it cannot move for ${NO_MOVEMENT_IMPULSES} impulses, or fire or launch for ${NO_FIRE_IMPULSES}.`,
        ),
    `Crew units ${change('crew-units')}; boarding parties ${change('parties')}.`,
    `Warp ${change('warp')}${warpHit ? ', counting the internals below' : ''}.`,
    `${counted(internals.length, 'internal')}: ${internalsText(internals)}.`,
    `Rating ${change('breakdown')}.`,
    ...(after.stats.scarred && !before.stats.scarred
      ? ['This happened at transwarp, so it stays scarred until an overhaul.']
      : []),
  ].map((line) => `- ${line}`);
}

function breakdownOutcome({ effects, after }: Breakdown): string {
  if (!effects) return 'No breakdown';
  return after.stats.destroyed ? `Breakdown: ${nameOf(after)} is destroyed` : 'Breakdown';
}

function breakdownRoll(roll: Breakdown): string {
  const { ship, cause, face, total } = roll;
  const modifiers = modifiersOf(roll);
  return `${nameOf(ship)} rolled ${face}${modifiers && ` ${modifiers} = ${figureOf(total)}`}${CAUSE_WORDS[cause]}, against ${statText(ship, 'breakdown')}.`;
}

export function breakdownLine(roll: Breakdown): string {
  return `${breakdownOutcome(roll)}. ${breakdownRoll(roll)}`;
}

export function breakdownText(roll: Breakdown): string {
  return lines(
    `**${breakdownOutcome(roll)}**`,
    breakdownRoll(roll),
    `The chance of a breakdown was ${percent(roll.chance)}.`,
    roll.hetBonus && 'Its HET bonus is now used.',
    ...(roll.effects ? effectLines(roll.ship, roll.after, roll.effects) : []),
  );
}

export function hetText({ facing, roll }: HetMade): string {
  const { ship, after, effects } = roll;
  const outcome = effects
    ? `${after.stats.destroyed ? 'breaks down and is destroyed' : 'breaks down'}`
    : `makes a high energy turn to face ${facing}`;
  return lines(
    `**${nameOf(ship)} ${outcome}.** ${breakdownRoll(roll)}`,
    ...(effects ? effectLines(ship, after, effects) : []),
  );
}

export function lockoutLine({ ship, movement, fire, tumbling }: Lockout): string {
  if (tumbling)
    return `${nameOf(ship)} tumbles at speed ${orderedSpeed(ship)}, unable to act, for ${counted(movement, 'more impulse')}.`;
  return `${nameOf(ship)} cannot move for ${counted(movement, 'more impulse')}${fire > 0 ? `, or fire or launch for ${fire}` : ''}.`;
}

export function recoveryLine({ ship, may, tumbled }: Recovery): string {
  if (tumbled) return `${nameOf(ship)} stops tumbling, at speed 0, and may act again.`;
  return `${nameOf(ship)} may ${{ fire: 'fire and launch', move: 'move', both: 'move, fire and launch' }[may]} again.`;
}
