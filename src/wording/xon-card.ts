import type { Starship } from '../rules/ships/ship.js';
import { statTexts } from '../rules/ships/stat-text.js';
import { transporterRange } from '../rules/xon/beaming.js';
import type { Section } from './card.js';
import { dotted, lines } from './text.js';

export const PRISONERS = 'Its boarders are prisoners until it is repaired.';

export function xonSections(ship: Starship): Section[] {
  const { stats } = ship;
  const texts = statTexts(ship);
  return [
    {
      name: 'Boarding',
      value: lines(
        dotted(`Security ${texts.security}`, `crew ${texts['crew-rating']}`, `captain ${stats['captain-rating']}`),
        dotted(
          `Era ${stats.era}`,
          `transporter range ${transporterRange(ship)}`,
          `shields ${stats['shields-up'] ? 'up' : 'down'}`,
        ),
        ship.boardersCaptured && PRISONERS,
      ),
    },
    {
      name: 'Hull and power',
      value: lines(
        dotted(`Superstructure ${texts.superstructure}`, `${stats.weight.toLocaleString('en')} t`),
        dotted(
          `Power ${texts.power}`,
          `move ratio ${texts['move-ratio']}`,
          `top warp ${stats['max-warp']}`,
          `tractor ${stats['tractor-type']}`,
        ),
      ),
    },
  ];
}
