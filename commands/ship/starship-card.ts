import type { CardSection, Track } from '../../src/pictures/picture.js';
import { topStandardSpeed } from '../../src/rules/aces/engines.js';
import type { Starship } from '../../src/rules/ships/ship.js';
import { statTexts } from '../../src/rules/ships/stat-text.js';
import { traitsOf } from '../../src/wording/card.js';
import { systemsOf } from '../../src/wording/ships.js';
import { capitalised } from '../../src/wording/text.js';
import { factsOf } from './picture-parts.js';

/** By the number of engines. */
const ENGINE_PLACES = [[], ['Centre'], ['Left', 'Right'], ['Left', 'Centre', 'Right']];

function engineTracks({ stats: { warp } }: Starship): Track[] {
  return warp.map((engine, index) => ({ label: `${ENGINE_PLACES[warp.length]?.[index]} warp`, ...engine }));
}

export function acesCard(ship: Starship): CardSection[] {
  const { stats } = ship;
  const texts = statTexts(ship);
  return [
    {
      title: 'Movement',
      facts: factsOf({
        [ship.transwarp ? 'Transwarp' : 'Speed']: stats.speed,
        'Top speed': stats.warp.length > 0 ? topStandardSpeed(ship) : undefined,
        'Turn mode': stats['turn-mode'],
        Cost: texts['move-cost'],
        Breakdown: texts.breakdown,
        'HET bonus': stats['het-bonus'] ? 'unused' : 'used',
      }),
      tracks: engineTracks(ship),
      text: capitalised(traitsOf(ship)),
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
