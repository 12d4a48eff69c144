import { oneOf } from '../../rules/core/refusal.js';
import type { Shortfall } from '../../rules/weapons/aim.js';
import type { ArmedShip, Mount } from '../../rules/weapons/mounts.js';
import { formatSelection, selectionOf } from '../../rules/weapons/selection.js';
import { counted } from '../shared/text.js';

// These are the plain texts of a refusal.

export interface Advice {
  range?: number;
  /** The nearest range at which the weapons could do damage. */
  reach?: number;
  /** Hexsides to turn clockwise. */
  turn?: number;
  /** Of a sub's target, in degrees clockwise from the bow. */
  bearing?: number;
  /** Impulses until the first of them may fire. */
  wait?: number;
  /** The user may know the ship's power. */
  seesPower: boolean;
}

export function turnText(hexsides: number): string {
  const way = hexsides > 0 ? 'right' : 'left';
  return Math.abs(hexsides) > 1 ? `${way} ${Math.abs(hexsides)} hexsides` : way;
}

function outOfArcText(hindered: readonly Mount[], bearing: number): string {
  // Rounded away from the bow, so that a near miss does not read as on the edge.
  const degrees = Math.ceil(Math.min(bearing, 360 - bearing) * 10) / 10;
  const lies =
    bearing === 180
      ? 'dead astern'
      : bearing === 0
        ? 'dead ahead'
        : `${degrees}° to ${bearing < 180 ? 'starboard' : 'port'}`;
  const foreArc = hindered.find(({ arcs }) => arcs.includes('FA'))?.foreArc;
  const covers =
    foreArc === undefined ? '' : `, and a forward weapon bears ${foreArc}° either side of the bow (house rule)`;
  return `It lies ${lies}${covers}. Bring it into arc with the next move.`;
}

/** A GM who overrules it makes this public, so it tells nothing of the ship's power. */
export function shortfallReason(ship: ArmedShip, target: ArmedShip, { asked, cause, hindered }: Shortfall): string {
  const what = asked ? formatSelection([asked]) : undefined;
  if (!cause) {
    return asked && hindered.length > 0
      ? `${ship.name} cannot fire ${what}: it has ${hindered.length}.`
      : `${ship.name} has no weapons.`;
  }
  const some = asked?.count ? `${hindered.length} ${hindered.length === 1 ? 'is' : 'are'}` : undefined;
  const cannot = `${ship.name} cannot fire${what ? ` ${what}` : ''}`;
  return {
    lost: `${cannot}: ${some ?? (what ? 'every one is' : 'every weapon is')} knocked out.`,
    fired: `${cannot}: a weapon fires once a turn.`,
    cycling: `${cannot}: it is too soon after last turn's shot.`,
    range: `${cannot}: ${target.name} is out of range.`,
    arc: `${cannot}: ${target.name} is out of arc${asked && !asked.count ? '' : ` for ${formatSelection(selectionOf(hindered))}`}.`,
    empty: `${cannot} at ${target.name} now.`,
  }[cause];
}

export function shortfallFix(
  { cause, hindered }: Shortfall,
  { range, reach, turn, bearing, wait = 0, seesPower }: Advice,
): string {
  const names = oneOf([...new Set(hindered.map(({ chart }) => chart.name))]);
  switch (cause) {
    case undefined:
      return hindered.length > 0 ? 'Name fewer.' : 'Give it some with /ship set, as in weapons=2xbeam(FA).';
    case 'lost':
      return '/ship repair mends its weapons.';
    case 'fired':
      return 'Wait for the next turn.';
    case 'cycling':
      return `Wait ${counted(wait, 'more impulse')}.`;
    case 'range':
      return reach === undefined
        ? `No ${names} could damage it at any range now.`
        : `The range is ${range}, and the ${reach < (range ?? 0) ? 'farthest' : 'nearest'} at which a ready ${names} could do damage is ${reach}.`;
    case 'arc':
      if (bearing !== undefined) return outOfArcText(hindered, bearing);
      return turn === undefined ? 'Turn towards it.' : `Turn ${turnText(turn)} to bring it into arc.`;
    case 'empty':
      return seesPower
        ? `${hindered.length === 1 ? `One ${names} is` : `${hindered.length} weapons are`} not armed: see /power.`
        : 'Its player can see why.';
  }
}
