import { sum } from '../../rules/dice/dice.js';
import type { Starship } from '../../rules/starships/starship.js';
import type { XonDamage, XonFireEvent } from '../../rules/xon/fire.js';
import { type ByType, lines } from '../shared/text.js';
import { type DamageWording, volleyText } from '../weapons/volley.js';
import { xonHitText } from './damage.js';

export const XON_DAMAGE_WORDING: DamageWording<Starship, XonDamage> = {
  summary({ hits }) {
    const through = sum(hits.map((hit) => hit.through));
    return through > 0 ? `${through} through` : 'the shield holds';
  },
  detail({ hits }) {
    const absorbed = sum(hits.map((hit) => hit.absorbed));
    return lines(
      absorbed > 0 && `Shield ${hits[0]?.side} stops ${absorbed}.`,
      ...hits.filter(({ through }) => through > 0).map((hit) => `- ${xonHitText({ ...hit, absorbed: 0 })}`),
    );
  },
};

export const XON_FIRE_LINES: ByType<XonFireEvent> = {
  'xon-volley': (volley) => volleyText(XON_DAMAGE_WORDING, volley),
};
