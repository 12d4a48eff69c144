import type { CardSection } from '../../pictures/picture.js';
import { formatCount } from '../../rules/core/count.js';
import type { Game } from '../../rules/core/game.js';
import { statTexts } from '../../rules/core/stats.js';
import { sum } from '../../rules/dice/dice.js';
import type { Starship } from '../../rules/starships/starship.js';
import { sidesDown } from '../../rules/xon/allocation.js';
import { captorOf } from '../../rules/xon/boarding.js';
import { roleOf } from '../../rules/xon/chase-state.js';
import { sensorsOut } from '../../rules/xon/damage.js';
import { batteryCapacity, batteryCharge, numeral, tonnes, weightClass } from '../../rules/xon/power.js';
import { XON_STATS } from '../../rules/xon/state.js';
import { activeTractor } from '../../rules/xon/tractor.js';
import { transporterRange } from '../../rules/xon/transporters.js';
import { factsOf, type ShipWording, statHelp } from '../shared/ships.js';
import { capitalised, dotted } from '../shared/text.js';
import { cardWeapons } from '../starships/weapons-card.js';
import { flightNotes, speedOf } from './flight.js';

const PRISONERS = 'Its boarders are prisoners until it is repaired.';

/** The ACES boxes that a plasma hit can take, which an XON card shows only once they are damaged. */
function damagedSystems({ stats }: Starship): { label: string; left: number; full: number }[] {
  return (['shield-generators', 'phaser', 'torp', 'sensor'] as const)
    .map((label) => ({ label, ...stats[label] }))
    .filter(({ left, full }) => left < full);
}

/** What the ship is in the middle of, without any name. */
function activityText(game: Game, ship: Starship): string {
  const tractors = game.beams.map((beam) => activeTractor(game, beam));
  const power = sum(tractors.filter(({ holder }) => holder.id === ship.id).map(({ cost }) => cost.power));
  const caught = tractors.find(({ held }) => held.id === ship.id);
  const role = roleOf(game, ship);
  const down = sidesDown(ship).sort();
  return capitalised(
    dotted(
      ship.aux && 'on batteries',
      down.length > 0 && `no generator for ${down.length === 1 ? 'shield' : 'shields'} ${down.join(', ')}`,
      sensorsOut(game, ship) && 'cannot fire this phase',
      power > 0 && `${power} power on tractors`,
      caught && `${caught.beam.escape ? 'escaping' : 'held in'} a ${caught.mode}`,
      ship.transit && `inside a ${ship.transit.through}`,
      game.wormhole.firing.includes(ship.id) && 'firing at the wormhole',
      role && `${role} in the chase`,
      flightNotes(ship),
    ),
  );
}

function xonCard(game: Game, ship: Starship): CardSection[] {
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
      text: dotted(activityText(game, ship), cardWeapons(game, ship, 'xon')) || undefined,
    },
  ];
}

export const XON_SHIP_WORDING: ShipWording<Starship> = {
  statHelp: [statHelp('Starship, XON', XON_STATS)],
  condition: (game, ship) => (captorOf(game, ship) ? 'captured' : ship.prize && !ship.lockout ? 'a prize' : undefined),
  vitals: ({ ruleSet }, { stats }) =>
    dotted(
      ruleSet === 'xon' && `superstructure ${formatCount(stats.superstructure)}`,
      `security ${formatCount(stats.security)}`,
    ),

  card: xonCard,
  boardRow({ ruleSet }, { stats: { security, superstructure } }) {
    const tracks = [
      { label: 'superstructure', ...superstructure },
      { label: 'security', ...security, rating: true },
    ];
    return ruleSet === 'xon' ? { facts: [], tracks } : { facts: [`security ${formatCount(security)}`], tracks: [] };
  },
  repairNotes: ({ boardersCaptured }) => (boardersCaptured ? ['a new security team'] : []),
};
