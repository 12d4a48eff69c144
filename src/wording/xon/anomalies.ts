import { exitTurn, type InTransit, type PlasmaHit, TRANSIT_COST, type TransitPhase } from '../../rules/xon/transit.js';
import { SHIPS_TO_CLOSE, TURNS_TO_CLOSE, type WormholeEvent, type WormholeState } from '../../rules/xon/wormhole.js';
import { positionText } from '../map/positions.js';
import { percent } from '../shared/dice.js';
import { changesOf } from '../shared/ships.js';
import { counted, lines, nameOf, sentences } from '../shared/text.js';

function hitLine({ points, roll, before, after }: PlasmaHit): string {
  if (!roll) return 'It is above quarter impulse, but its shields stop the plasma hit.';
  const changes = changesOf(before, after).filter((change) => !change.startsWith('destroyed '));
  return sentences(
    `Above quarter impulse, it takes a plasma hit of ${points}.`,
    `d10: ${roll.face}, ${roll.location}, a ${percent(roll.chance)} chance.`,
    changes.length > 0 ? `Now: ${changes.join(', ')}.` : 'It has none left to lose.',
  );
}

function exitLine(face: number, heading: number | undefined): string {
  const turn = exitTurn(face);
  const way =
    { 0: 'straight through', 180: 'back the way it came' }[turn] ?? `${turn}° clockwise from its entry heading`;
  const course = heading === undefined ? '' : `, on heading ${String((heading + turn) % 360).padStart(3, '0')}`;
  return `d6: ${face}, ${way}${course}. Each way out had a ${percent(1 / 6)} chance.`;
}

export function transitOutcome({ ship, transit: { through } }: TransitPhase): string {
  if (ship.stats.destroyed) return `${nameOf(ship)} is destroyed in the ${through}`;
  if (!ship.transit) return `${nameOf(ship)} comes out of the ${through}`;
  const centre = through === 'vortex' && ship.transit.owed === 1;
  return `${nameOf(ship)} is ${centre ? 'at the centre of' : 'inside'} the ${through}`;
}

/** On a map the ship's points are private, so this gives its place instead. */
function progressLine({ ship, transit, movement, paid, mapped }: TransitPhase): string {
  const carries = ship.transit && `carries ${ship.transit.owed} of the ${TRANSIT_COST[transit.through]}`;
  if (mapped && ship.position) {
    if (carries) return `It ${carries} movement points over to the next phase.`;
    return ship.position.left
      ? 'It crosses the edge and leaves the battle.'
      : `It is at ${positionText(ship.position)}.`;
  }
  const spent = `It spends ${paid} of its ${counted(movement, 'movement point')} this phase`;
  return carries ? `${spent}, and ${carries} over to the next.` : `${spent}, and has ${movement - paid} left.`;
}

export function transitDetail(passage: TransitPhase): string {
  const { ship, transit, face, hit, mapped } = passage;
  return lines(
    face !== undefined && exitLine(face, transit.heading),
    hit && hitLine(hit),
    mapped?.beamsEnded && 'Every tractor beam to or from it ends.',
    !ship.stats.destroyed && progressLine(passage),
  );
}

export function inTransitLine({ ship, transit }: InTransit): string {
  return sentences(
    `${nameOf(ship)} is inside a ${transit.through}, with ${counted(transit.owed, 'movement point')} to pay.`,
    transit.through === 'vortex' && transit.owed === 1 && 'Next phase it rolls a d6 for its way out.',
  );
}

export function wormholeLine({ ships, turnsUnderFire, closedFor }: WormholeState): string {
  if (closedFor !== undefined)
    return `The wormhole has collapsed. A GM may reopen it elsewhere${closedFor > 0 ? ` in ${counted(closedFor, 'phase')}` : ''}.`;
  if (ships.length === 0) return 'No ship is firing at the wormhole.';
  return sentences(
    `Firing at the wormhole: ${ships.map(nameOf).join(', ')}.`,
    ships.length < SHIPS_TO_CLOSE
      ? `It takes ${SHIPS_TO_CLOSE} ships for ${TURNS_TO_CLOSE} turns to close it.`
      : `It closes after ${counted(TURNS_TO_CLOSE - turnsUnderFire, 'more turn')} of this.`,
  );
}

export function wormholeEventLine(event: WormholeEvent): string {
  if (event.type === 'collapse')
    return sentences(
      '**The wormhole collapses.**',
      event.thrownOut.length > 0 && `Thrown back out of the near end: ${event.thrownOut.map(nameOf).join(', ')}.`,
    );
  return event.turns > 0
    ? `${event.ships} ships fire at the wormhole: turn ${event.turns} of ${TURNS_TO_CLOSE}.`
    : `The wormhole holds: ${counted(event.ships, 'ship')} fired, and it takes ${SHIPS_TO_CLOSE}.`;
}
