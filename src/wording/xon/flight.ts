import type { Game } from '../../rules/core/game.js';
import { statTexts } from '../../rules/core/stats.js';
import type { Starship } from '../../rules/starships/starship.js';
import { scaleOf, warpOf } from '../../rules/xon/chase-state.js';
import { BONUS_LIMITS, PASSES, type SpeedChange } from '../../rules/xon/flight.js';
import { agilityOf, type ManeuverResult } from '../../rules/xon/maneuvers.js';
import { accelerationBonus, adjustmentAt, fullMovement, powerOnHand, sublightOf } from '../../rules/xon/power.js';
import type { WarpFactor } from '../../rules/xon/state.js';
import { counted, dotted, lines, nameOf, outOf, sentences, signed } from '../shared/text.js';

export function warpFactorText({ factor, scale }: WarpFactor): string {
  return `${scale.toUpperCase()} warp ${factor}`;
}

export function speedOf(game: Game, ship: Starship): string {
  const warp = warpOf(game, ship);
  return warp ? warpFactorText(warp) : `${sublightOf(ship)} c`;
}

export function flightNotes({ flight }: Starship): string {
  return dotted(
    flight?.warpedOut && 'has warped out of the fight',
    flight?.passes !== undefined && `strafing: ${flight.passes} of ${PASSES} passes made`,
  );
}

function sublightLine(ship: Starship): string {
  const { power, hexes } = adjustmentAt(sublightOf(ship));
  return sentences(
    hexes === 0
      ? 'Power and movement are as on its sheet.'
      : `Power ${signed(power)} and movement ${signed(hexes)}, after movement is worked out.`,
    `It has ${powerOnHand(ship)} power, and up to ${counted(fullMovement(ship), 'movement point')} a turn.`,
  );
}

export function helmText(game: Game, ship: Starship): string {
  const agility = agilityOf(ship);
  return lines(
    dotted(`**${nameOf(ship)} is at ${speedOf(game, ship)}**`, flightNotes(ship)),
    !warpOf(game, ship) && sublightLine(ship),
    `Its ratio of ${statTexts(ship)['move-ratio']} gives an acceleration bonus of ${signed(accelerationBonus(ship.stats['move-ratio']))}.`,
    agility && `It has the pak's manoeuvres for ${agility.name}.`,
  );
}

export function changeOutcome(game: Game, { ship, from }: SpeedChange): string {
  const verb = ship.flight?.warp === undefined ? (from ? 'drops to' : 'goes to') : from ? 'goes to' : 'jumps to';
  return `${nameOf(ship)} ${verb} ${speedOf(game, ship)}`;
}

export function changeDetail({ ship, from, bonus }: SpeedChange): string {
  const atWarp = ship.flight?.warp !== undefined;
  const limit = atWarp ? `warp ${BONUS_LIMITS[scaleOf(ship)]}` : `${BONUS_LIMITS.sublight} c`;
  return lines(
    typeof bonus === 'number' &&
      `Acceleration bonus: ratio ${statTexts(ship)['move-ratio']} ${signed(bonus)}, until it reaches that speed.`,
    bonus === 'too-fast' && `There is no acceleration bonus above ${limit}.`,
    !atWarp && sublightLine(ship),
    (atWarp || from !== undefined) && 'By changing warp speed it leaves any fight that it was in, and loses it.',
  );
}

export function maneuverOutcome({ maneuver, agility, hexsides, cost = 0, after }: ManeuverResult): string {
  const turn = counted(hexsides, 'hexside');
  const price = cost === 0 ? 'for free' : `for ${counted(cost, 'point')}`;
  const what = {
    turn: `turns ${turn} ${price}`,
    reverse: `backs one hex, then turns ${turn} ${price}`,
    'reverse-turn': `turns ${turn} in reverse ${price}`,
    tactical: `makes a tactical turn of ${turn}`,
    emergency: `makes an emergency turn of ${turn} ${price}`,
    evade: `evades, and may fire ${counted(agility.shotsAfterEvading, 'weapon')} in this phase`,
  }[maneuver];
  return `${nameOf(after)} ${what}${after.stats.destroyed ? ', and breaks up' : ''}`;
}

export function maneuverDetail({ maneuver, agility, hexsides, chasing, before, after }: ManeuverResult): string {
  const [was, now] = [before.stats.superstructure, after.stats.superstructure];
  return lines(
    maneuver === 'reverse' &&
      (agility.reversesFreely ? 'Reversing costs the same as moving forward.' : 'Reversing follows the base game.'),
    maneuver === 'emergency' &&
      sentences(
        `Forward movement only: ${after.flight?.emergencyTurns} of ${agility.emergencyTurns} this phase.`,
        now.left < was.left ? `Stress: superstructure ${was.left} → ${outOf(now)}.` : 'No stress at this speed.',
      ),
    chasing && hexsides > 0 && 'In the chase it must end up heading towards the top of the map.',
    `-# By the table for ${agility.name}.`,
  );
}
