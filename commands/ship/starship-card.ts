import type { CardSection, Track } from '../../src/pictures/picture.js';
import { enginesOf, topStandardSpeed } from '../../src/rules/aces/engines.js';
import { costedSpeedOf } from '../../src/rules/aces/helm.js';
import type { Game } from '../../src/rules/game.js';
import type { Starship } from '../../src/rules/ships/ship.js';
import { statTexts } from '../../src/rules/ships/stat-text.js';
import { traitsOf } from '../../src/wording/card.js';
import { gearName, idleEngines } from '../../src/wording/helm.js';
import { systemsOf } from '../../src/wording/ships.js';
import { capitalised, dotted } from '../../src/wording/text.js';
import { factsOf } from './picture-parts.js';

function engineTracks(ship: Starship): Track[] {
  return enginesOf(ship)
    .filter(({ state }) => state !== 'dropped')
    .map(({ place, left, full }) => ({ label: `${capitalised(place)} warp`, left, full }));
}

export function acesCard({ settings }: Game, ship: Starship): CardSection[] {
  const { stats } = ship;
  const texts = statTexts(ship);
  return [
    {
      title: 'Movement',
      facts: factsOf({
        [ship.transwarp ? 'Transwarp' : 'Speed']: `${stats.speed}${ship.impulsePoint ? ' + 1' : ''}`,
        'Top speed': stats.warp.length > 0 ? topStandardSpeed(ship) : undefined,
        'Turn mode': stats['turn-mode'],
        Cost: texts['move-cost'],
        Breakdown: texts.breakdown,
        'HET bonus': stats['het-bonus'] ? 'unused' : 'used',
      }),
      tracks: engineTracks(ship),
      text: capitalised(
        dotted(ship.transwarp && gearName(costedSpeedOf(ship, settings).cost.gear), idleEngines(ship), traitsOf(ship)),
      ),
    },
    { title: 'Shields', tracks: stats.shields.map((shield, index) => ({ label: `#${index + 1}`, ...shield })) },
    {
      title: 'Systems',
      across: 4,
      tracks: [
        ...systemsOf(ship).map((system) => ({ label: system, ...stats[system] })),
        { label: 'parties', ...stats.parties },
        { label: 'crew', ...stats['crew-units'] },
      ],
    },
  ];
}
