import { action, buildOutcome, type Context, type Outcome, RefusalWith } from '../../src/command/action.js';
import { choice, flag, integer, optional, ownShip, warpFactor } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import { type Game, withShips } from '../../src/rules/core/game.js';
import { oneOf, Refusal } from '../../src/rules/core/refusal.js';
import { requireNotDestroyed, type Starship } from '../../src/rules/starships/starship.js';
import { isChasing, warpOf } from '../../src/rules/xon/chase-state.js';
import {
  changeSublight,
  changeWarp,
  isPathBlocked,
  PASSES,
  rejoin,
  type SpeedChange,
  strafe,
} from '../../src/rules/xon/flight.js';
import {
  agilityOf,
  MANEUVERS,
  type ManeuverResult,
  MOST_HEXSIDES_IN_CHASE,
  performManeuver,
} from '../../src/rules/xon/maneuvers.js';
import { accelerated, movementToUse } from '../../src/rules/xon/movement.js';
import { xonPosition } from '../../src/rules/xon/on-map.js';
import { sublightOf, warpFault } from '../../src/rules/xon/power.js';
import { requireAct, requireGm } from '../../src/table/permissions.js';
import { nameOf } from '../../src/wording/shared/text.js';
import {
  changeDetail,
  changeOutcome,
  helmText,
  maneuverDetail,
  maneuverOutcome,
  speedOf,
} from '../../src/wording/xon/flight.js';
import { typedFiguresNote } from '../../src/wording/xon/move.js';
import { refuseUnused } from '../shared/options.js';
import { withVerdictFirst } from './chase.js';
import { moveButton, moveXon } from './move.js';
import { movement, shipButtons, sublight } from './options.js';

const TO_WARP = ['warp', 'movement', 'blocked'] as const;
const USES = { status: [], speed: ['speed'], jump: TO_WARP, strafe: TO_WARP, rejoin: [] } as const;
const THROTTLE = { 'Quarter impulse': 0.25, Half: 0.5, 'Three quarters': 0.75 };

function helmButtons(game: Game, ship: Starship): Button[] {
  const button = shipButtons('xon helm', ship);
  const { flight, stats, aux } = ship;
  if (stats.destroyed) return [];
  if (flight?.warpedOut) return [button('Rejoin at sublight', { action: 'rejoin' })];
  const hexsides = isChasing(game, ship) ? `${MOST_HEXSIDES_IN_CHASE}` : undefined;
  const emergencyTurn = agilityOf(ship) ? [button('Emergency turn', { action: 'emergency', hexsides })] : [];
  if (flight?.passes !== undefined)
    return flight.passes < PASSES ? [button('Make a pass', { action: 'strafe' }), ...emergencyTurn] : emergencyTurn;
  if (warpOf(game, ship)) return emergencyTurn;
  const speeds = Object.entries(THROTTLE).filter(([, speed]) => speed !== sublightOf(ship) && !aux);
  return [
    ...speeds.map(([label, speed]) => button(label, { speed: `${speed}` })),
    ...emergencyTurn,
    ...(warpFault(ship)
      ? []
      : [{ ...button('Jump to warp', { action: 'jump' }), style: 'danger' as const, once: true }]),
  ];
}

function speedChanged(
  { game: changed, change }: { game: Game; change: SpeedChange },
  { game: before }: Context,
  note?: string | false,
): Outcome {
  const ship = accelerated(changed, change.ship, typeof change.bonus === 'number' ? change.bonus : 0);
  const game = withShips(changed, ship);
  const bonus =
    xonPosition(game, ship) &&
    typeof change.bonus === 'number' &&
    change.bonus > 0 &&
    (ship === change.ship ? "It has had this turn's bonus already." : "The bonus is added to this phase's points.");
  const outcome = buildOutcome(
    game,
    changeOutcome(game, change),
    [changeDetail(change), bonus, note],
    helmButtons(game, ship),
  );
  return withVerdictFirst(before, outcome);
}

/** On a map a heading change is a move, and all but a turn about need a side. */
function turnOnMap({ maneuver, hexsides, before: ship }: ManeuverResult, context: Context): Outcome {
  if (maneuver === 'emergency' && hexsides === 3) return moveXon(ship, 'EHC', context);
  const astern = maneuver === 'reverse' || maneuver === 'reverse-turn' ? 'B ' : '';
  const paths = ['L', 'R'].map((side) => `${astern}${Array(hexsides).fill(side).join(' ')}`);
  throw new RefusalWith(
    new Refusal(`On the map, ${ship.name} has to turn left or right.`, `Use /move with ${oneOf(paths)}.`),
    paths.map((path) => moveButton(ship, path)),
  );
}

export const helm = action({
  name: 'xon helm',
  description: 'Change speed, jump to warp, strafe, or make a class I or TNG manoeuvre',
  options: {
    action: optional(
      choice('By default, whatever the other options call for', [
        'status',
        'speed',
        'jump',
        'strafe',
        ...MANEUVERS,
        'rejoin',
      ]),
    ),
    ship: ownShip('The starship; by default your only one', { use: 'look', kind: 'starship' }),
    speed: sublight,
    warp: optional(warpFactor("A warp factor on the scale of the ship's era; 1 by default", 1, 99)),
    hexsides: optional(integer('How far a manoeuvre turns the ship', 1, 3)),
    movement,
    blocked: optional(flag('A ship is in the direct path to warp; by default as on the map')),
  },
  examples: [
    '/xon helm ship:Kestrel',
    '/xon helm ship:Kestrel speed:1/2',
    '/xon helm ship:Kestrel warp:4',
    '/xon helm action:strafe ship:Raptor',
  ],
  notes:
    'A `jump`, like any change of warp speed, takes the ship out of the fight until a GM has it `rejoin`. `reverse` backs a hex and then turns, and `reverse-turn` turns while reversing.',
  overrides: ['movement', 'blocked'],
  run({ action: given, ship, ...options }, context) {
    const { game, player, anyway } = context;
    const { speed, warp, hexsides, movement, blocked } = options;
    const step = given ?? (warp ? 'jump' : speed !== undefined ? 'speed' : hexsides ? 'turn' : 'status');
    refuseUnused(`action:${step}`, options, step in USES ? USES[step as keyof typeof USES] : ['hexsides']);
    requireNotDestroyed(ship);
    if (step === 'status') return { reply: { text: helmText(game, ship), buttons: helmButtons(game, ship) } };
    requireAct(game, player, ship);
    const conditions = {
      movement: movementToUse(game, ship, movement),
      blocked: blocked ?? isPathBlocked(game, ship),
      anyway,
    };
    const note = typedFiguresNote(game, { movement, blocked });
    const changed = (after: Starship, outcome: string, detail: string): Outcome =>
      buildOutcome(withShips(game, after), outcome, [detail, note], helmButtons(game, after));
    switch (step) {
      case 'speed':
        if (speed === undefined) throw new Refusal('No speed was given.', 'Give one such as speed:1/2, or warp:4.');
        return speedChanged(changeSublight(game, ship, speed, anyway), context);
      case 'jump':
        return speedChanged(changeWarp(game, ship, warp ?? 1, conditions), context, note);
      case 'strafe': {
        const after = strafe(game, ship, warp, conditions);
        const detail = `It stays at ${speedOf(game, after)}, comes in from any direction, and skips sublight movement.`;
        return changed(after, `${nameOf(ship)} makes pass ${after.flight?.passes} of ${PASSES}`, detail);
      }
      case 'rejoin':
        requireGm(player, 'bring a ship back into the fight');
        return changed(rejoin(game, ship), `${nameOf(ship)} is back in the fight`, 'It is at quarter impulse.');
      default: {
        const result = performManeuver(game, ship, step, hexsides, anyway);
        if (step !== 'evade' && xonPosition(game, ship)) return turnOnMap(result, context);
        return changed(result.after, maneuverOutcome(result), maneuverDetail(result));
      }
    }
  },
});
