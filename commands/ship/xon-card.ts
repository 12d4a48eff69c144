import type { CardSection } from '../../src/pictures/picture.js';
import type { Game } from '../../src/rules/game.js';
import type { Starship } from '../../src/rules/ships/ship.js';
import { statTexts } from '../../src/rules/ships/stat-text.js';
import { transporterRange } from '../../src/rules/xon/beaming.js';
import { numeral, tonnes, weightClass } from '../../src/rules/xon/hull.js';
import { batteryCapacity, batteryCharge } from '../../src/rules/xon/power.js';
import { speedOf } from '../../src/wording/xon/flight.js';
import { damagedSystems, doingsOf, PRISONERS } from '../../src/wording/xon-card.js';
import { factsOf } from './picture-parts.js';

export function xonCard(game: Game, ship: Starship): CardSection[] {
  const { stats } = ship;
  return [
    {
      title: 'Boarding',
      facts: factsOf({
        Captain: stats['captain-rating'],
        Era: stats.era,
        'Transporter range': transporterRange(ship),
        Shields: stats['shields-up'] ? 'up' : 'down',
      }),
      tracks: [
        { label: 'Security', ...stats.security, rating: true },
        { label: 'Crew rating', ...stats['crew-rating'], rating: true },
      ],
      text: ship.boardersCaptured ? PRISONERS : undefined,
    },
    {
      title: 'Hull and power',
      facts: factsOf({
        Weight: tonnes(stats.weight),
        Class: numeral(weightClass(ship)),
        Speed: speedOf(game, ship),
        'Move ratio': statTexts(ship)['move-ratio'],
        'Top warp': stats['max-warp'],
        Tractor: stats['tractor-type'],
      }),
      tracks: [
        { label: 'Superstructure', ...stats.superstructure },
        { label: 'Power', ...stats.power, rating: true },
        { label: 'Impulse power', ...stats['impulse-power'] },
        { label: 'Batteries', left: batteryCharge(ship), full: batteryCapacity(ship), rating: true },
        ...damagedSystems(ship),
      ],
      text: doingsOf(game, ship) || undefined,
    },
  ];
}
