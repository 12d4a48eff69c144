import type { ShieldHit } from '../../rules/aces/damage.js';
import type { AcesDamage, AcesFireEvent } from '../../rules/aces/fire.js';
import { MINIMUM_SHIELD } from '../../rules/aces/state.js';
import type { Starship } from '../../rules/starships/starship.js';
import { type ByType, counted, lines, sentences } from '../shared/text.js';
import { type DamageWording, volleyText } from '../weapons/volley.js';
import { internalsText } from './breakdown.js';

export function shieldHitText({ shield, absorbed, left }: ShieldHit): string {
  return `Shield ${shield} takes ${absorbed}, and ${left === 0 ? 'is down' : `has ${left} left`}.`;
}

export const ACES_DAMAGE_WORDING: DamageWording<Starship, AcesDamage> = {
  summary: ({ internals }) => (internals.length > 0 ? counted(internals.length, 'internal') : 'the shield holds'),
  detail: ({ reinforcement, shield, internals }) =>
    lines(
      sentences(
        reinforcement > 0 && `Reinforcement stops ${reinforcement}.`,
        shield && shield.absorbed > 0 && shieldHitText(shield),
        shield?.limited && `In transwarp mode a shield stops only ${MINIMUM_SHIELD} points a turn.`,
      ),
      internals.length > 0 && `Internals: ${internalsText(internals)}.`,
    ),
};

export const ACES_FIRE_LINES: ByType<AcesFireEvent> = {
  'aces-volley': (volley) => volleyText(ACES_DAMAGE_WORDING, volley),
};
