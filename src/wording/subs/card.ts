import type { CardSection } from '../../pictures/picture.js';
import type { Game } from '../../rules/core/game.js';
import { statsOf } from '../../rules/core/stats.js';
import { speedLevel, turnDegrees } from '../../rules/subs/piloting.js';
import { subSetting } from '../../rules/subs/settings.js';
import type { Sub } from '../../rules/subs/state.js';
import { factsOf, type ShipWording, statHelp } from '../shared/ships.js';
import { capitalised, dotted, outOf, signed } from '../shared/text.js';
import { depthName } from './piloting.js';

function subCard({ settings }: Game, sub: Sub): CardSection[] {
  const { stats } = sub;
  const depths = subSetting(settings, 'subs.depths');
  return [
    {
      title: 'Movement',
      facts: factsOf({
        Thrust: dotted(`${stats.thrust} of ${stats['top-speed']}`, speedLevel(sub)),
        Depth: dotted(`${stats.depth} of ${depths}`, depthName(stats.depth, depths)),
        Turns: `${turnDegrees(sub)}°`,
      }),
      text: capitalised(traitsOf(sub)),
    },
    {
      title: 'Hull and pilot',
      facts: factsOf({ 'Pilot skill': signed(stats.pilot) }),
      tracks: [{ label: 'Hull', ...stats.hull }],
    },
  ];
}

function traitsOf({ stats }: Sub): string {
  return dotted(stats.agile && 'agile', stats.wings && 'wings');
}

export const SUB_WORDING: ShipWording<Sub> = {
  statHelp: [statHelp('Sub', statsOf('sub'))],
  condition: (_, { test }) => (test === 'minor' ? 'out of control' : undefined),
  vitals: (_, { stats }) => dotted(`hull ${outOf(stats.hull)}`, `thrust ${stats.thrust}`, `depth ${stats.depth}`),

  card: subCard,
  boardRow: (_, { side, stats }) => ({
    facts: [`thrust ${stats.thrust}`, ...(side ? [side] : [])],
    tracks: [{ label: 'hull', ...stats.hull }],
  }),
  boardGroup({ settings }, { stats: { depth, destroyed } }) {
    if (destroyed) return { title: 'Sunk', rank: Number.MAX_VALUE };
    return { title: dotted(`Depth ${depth}`, depthName(depth, subSetting(settings, 'subs.depths'))), rank: depth };
  },
  usesHouseRule: (given) => !given.includes('hull'),
};
