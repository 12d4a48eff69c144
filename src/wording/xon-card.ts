import { sum } from '../rules/dice/dice.js';
import type { Game } from '../rules/game.js';
import type { Starship } from '../rules/ships/ship.js';
import { statTexts } from '../rules/ships/stat-text.js';
import { transporterRange } from '../rules/xon/beaming.js';
import { numeral, tonnes, weightClass } from '../rules/xon/hull.js';
import { roleOf } from '../rules/xon/runners.js';
import { holdOf } from '../rules/xon/tractor.js';
import type { Section } from './card.js';
import { outOf } from './ships.js';
import { capitalised, dotted, lines } from './text.js';
import { chargeText } from './xon/batteries.js';
import { flightNotes, speedOf } from './xon/flight.js';

export const PRISONERS = 'Its boarders are prisoners until it is repaired.';

/** The ACES boxes that a plasma hit can take, which an XON card shows only once they are damaged. */
export function damagedSystems({ stats }: Starship): { label: string; left: number; full: number }[] {
  return (['shield-generators', 'phaser', 'torp', 'sensor'] as const)
    .map((label) => ({ label, ...stats[label] }))
    .filter(({ left, full }) => left < full);
}

/** What the ship is in the middle of, without any name. */
export function doingsOf(game: Game, ship: Starship): string {
  const holds = game.beams.map((beam) => holdOf(game, beam));
  const power = sum(holds.filter(({ holder }) => holder.id === ship.id).map(({ cost }) => cost.power));
  const caught = holds.find(({ held }) => held.id === ship.id);
  const role = roleOf(game, ship);
  return capitalised(
    dotted(
      ship.aux && 'on batteries',
      power > 0 && `${power} power on tractors`,
      caught && `${caught.beam.escape ? 'escaping' : 'held in'} a ${caught.mode}`,
      ship.transit && `inside a ${ship.transit.through}`,
      game.wormhole.firing.includes(ship.id) && 'firing at the wormhole',
      role && `${role} in the chase`,
      flightNotes(ship),
    ),
  );
}

export function xonSections(game: Game, ship: Starship): Section[] {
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
        dotted(`Superstructure ${texts.superstructure}`, tonnes(stats.weight), `class ${numeral(weightClass(ship))}`),
        dotted(
          `Power ${texts.power}`,
          `move ratio ${texts['move-ratio']}`,
          `top warp ${stats['max-warp']}`,
          `tractor ${stats['tractor-type']}`,
        ),
        dotted(`Impulse power ${texts['impulse-power']}`, `batteries ${chargeText(ship)}`, `at ${speedOf(game, ship)}`),
        dotted(...damagedSystems(ship).map((system) => `**${system.label} ${outOf(system)}**`)),
        doingsOf(game, ship),
      ),
    },
  ];
}
