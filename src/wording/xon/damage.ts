import type { XonHit } from '../../rules/xon/damage.js';
import { counted, HOUSE_RULE, outOf, sentences } from '../shared/text.js';

function effectText({ side, through, roll, passedOn, sensorPhases, after: { stats } }: XonHit): string | undefined {
  if (!roll) return undefined;
  const superstructure = `now ${outOf(stats.superstructure)}`;
  if (passedOn) return `nothing is left to hit, so superstructure takes ${Math.floor(through / 2)}, ${superstructure}`;
  const phases = sensorPhases === 1 ? 'next phase' : `for the next ${counted(sensorPhases, 'phase')}`;
  return {
    'shield generator': `shield ${side} is down`,
    'beam weapon': `one is lost, ${stats.phaser.left} left`,
    'missile weapon': `one is lost, ${stats.torp.left} left`,
    engine: `power is now ${outOf(stats.power)}`,
    superstructure,
    sensors: `${sensorPhases === 0 ? 'its fire goes on' : `it cannot fire ${phases}`}${HOUSE_RULE}`,
  }[roll.location];
}

/** One line, such as `Shield 2 stops 4. 8 through, d10 5, engine: power is now 36/44.` */
export function xonHitText(hit: XonHit): string {
  const { side, absorbed, through, roll } = hit;
  if (through === 0) return `Shield ${side} stops ${absorbed === 0 ? 'it' : `all ${absorbed}`}.`;
  return sentences(
    absorbed > 0 && `Shield ${side} stops ${absorbed}.`,
    roll ? `${through} through, d10 ${roll.face}, ${roll.location}: ${effectText(hit)}.` : `${through} into the wreck.`,
  );
}
