import type { CardSection, Track } from '../../pictures/picture.js';
import type { ChartDamage } from '../../rules/aces/damage.js';
import { enginesOf, topStandardSpeed } from '../../rules/aces/engines.js';
import { presentSpeed } from '../../rules/aces/motion.js';
import { costedSpeedOf } from '../../rules/aces/orders.js';
import { isSealed } from '../../rules/aces/settings.js';
import { MINIMUM_SHIELD } from '../../rules/aces/state.js';
import { ACES_STATS, boxTotals, SYSTEM_STATS, systemsOf } from '../../rules/aces/stats.js';
import { formatCount } from '../../rules/core/count.js';
import type { Game } from '../../rules/core/game.js';
import { statTexts } from '../../rules/core/stats.js';
import type { Starship } from '../../rules/starships/starship.js';
import { factsOf, type ShipWording, statHelp } from '../shared/ships.js';
import { capitalised, counted, dotted, lines } from '../shared/text.js';
import { cardWeapons } from '../starships/weapons-card.js';
import { internalsText } from './breakdown.js';
import { shieldHitText } from './fire.js';
import { gearName, idleEngines } from './speed.js';

function engineTracks(ship: Starship): Track[] {
  return enginesOf(ship)
    .filter(({ state }) => state !== 'dropped')
    .map(({ place, left, full }) => ({ label: `${capitalised(place)} warp`, left, full }));
}

function acesCard(game: Game, ship: Starship): CardSection[] {
  const { stats } = ship;
  const texts = statTexts(ship);
  const sealed = isSealed(game);
  const gear = ship.transwarp && !sealed && gearName(costedSpeedOf(ship, game.settings).cost.gear);
  return [
    {
      title: 'Movement',
      facts: factsOf({
        [gear ? 'Transwarp' : 'Speed']: sealed
          ? presentSpeed(game, ship)
          : `${stats.speed}${ship.impulsePoint ? ' + 1' : ''}`,
        'Top speed': stats.warp.length > 0 ? topStandardSpeed(ship) : undefined,
        'Turn mode': stats['turn-mode'],
        Cost: texts['move-cost'],
        Breakdown: texts.breakdown,
        'HET bonus': stats['het-bonus'] ? 'unused' : 'used',
      }),
      tracks: engineTracks(ship),
      text: capitalised(dotted(gear, idleEngines(ship), traitsOf(ship))),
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
      text: cardWeapons(game, ship, 'aces') || undefined,
    },
  ];
}

function traitsOf({ stats }: Starship): string {
  return dotted(
    stats['x-tech'] && 'X technology',
    stats.cloaked && 'cloaked',
    stats.scarred && 'scarred until overhauled',
  );
}

export const ACES_SHIP_WORDING: ShipWording<Starship> = {
  statHelp: [
    statHelp(
      'Starship, ACES',
      Object.fromEntries(Object.entries(ACES_STATS).filter(([name]) => !(name in SYSTEM_STATS))),
    ),
    { name: 'Starship, damage chart boxes', value: `\`${Object.keys(SYSTEM_STATS).join('` `')}\`` },
  ],
  condition: (_, { lockout }) => lockout && (lockout.tumbling ? 'tumbling' : 'broken down'),
  vitals(_, ship) {
    const { warp, speed, breakdown } = statTexts(ship);
    return dotted(`warp ${warp}`, `speed ${speed}`, `breakdown ${breakdown}`);
  },
  totals(ship) {
    const { shields, systems } = boxTotals(ship);
    return dotted(`shields ${formatCount(shields)}`, `systems ${formatCount(systems)}`);
  },

  card: acesCard,
  boardRow: (_, ship) => ({
    facts: [`speed ${ship.stats.speed}`],
    tracks: Object.entries(boxTotals(ship)).map(([label, total]) => ({ label, ...total })),
  }),
  damageText(_, damage: ChartDamage & { reinforcement?: number }, changes) {
    const { reinforcement = 0, shield, internals } = damage;
    return lines(
      reinforcement > 0 && `Reinforcement stops ${reinforcement}.`,
      shield && shieldHitText(shield),
      shield?.limited && `In transwarp mode a shield stops only ${MINIMUM_SHIELD} points a turn.`,
      internals.length > 0 && `${counted(internals.length, 'internal')}: ${internalsText(internals)}.`,
      changes,
    );
  },
};
