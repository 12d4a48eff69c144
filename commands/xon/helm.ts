import { action, buildOutcome, type Context, type Outcome } from '../../src/command/action.js';
import { choice, flag, integer, number, optional, ownShip } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import { type Game, withShips } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { requireNotDestroyed, type Starship } from '../../src/rules/starships/starship.js';
import { isChasing, warpOf } from '../../src/rules/xon/chase-state.js';
import { changeSublight, changeWarp, PASSES, rejoin, type SpeedChange, strafe } from '../../src/rules/xon/flight.js';
import { agilityOf, MANEUVERS, MOST_HEXSIDES_IN_CHASE, performManeuver } from '../../src/rules/xon/maneuvers.js';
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
import { refuseUnused } from '../shared/options.js';
import { withVerdictFirst } from './chase.js';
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

function speedChanged({ game, change }: { game: Game; change: SpeedChange }, { game: before }: Context): Outcome {
  const outcome = buildOutcome(
    game,
    changeOutcome(game, change),
    [changeDetail(change)],
    helmButtons(game, change.ship),
  );
  return withVerdictFirst(before, outcome);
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
    warp: optional(number("A warp factor on the scale of the ship's era; 1 by default", 1, 99)),
    hexsides: optional(integer('How far a manoeuvre turns the ship', 1, 3)),
    movement,
    blocked: optional(flag('A ship is in the direct path to warp')),
  },
  examples: [
    '/xon helm ship:Kestrel',
    '/xon helm ship:Kestrel speed:1/2',
    '/xon helm ship:Kestrel warp:4',
    '/xon helm action:strafe ship:Raptor',
  ],
  notes:
    'A `jump`, like any change of warp speed, takes the ship out of the fight until a GM has it `rejoin`. `reverse` backs a hex and then turns, and `reverse-turn` turns while reversing.',
  run({ action: given, ship, ...options }, context) {
    const { game, player, anyway } = context;
    const { speed, warp, hexsides, movement, blocked = false } = options;
    const step = given ?? (warp ? 'jump' : speed !== undefined ? 'speed' : hexsides ? 'turn' : 'status');
    refuseUnused(`action:${step}`, options, step in USES ? USES[step as keyof typeof USES] : ['hexsides']);
    requireNotDestroyed(ship);
    if (step === 'status') return { reply: { text: helmText(game, ship), buttons: helmButtons(game, ship) } };
    requireAct(game, player, ship);
    const conditions = { movement, blocked, anyway };
    const changed = (after: Starship, outcome: string, detail: string): Outcome =>
      buildOutcome(withShips(game, after), outcome, [detail], helmButtons(game, after));
    switch (step) {
      case 'speed':
        if (speed === undefined) throw new Refusal('No speed was given.', 'Give one such as speed:1/2, or warp:4.');
        return speedChanged(changeSublight(game, ship, speed, anyway), context);
      case 'jump':
        return speedChanged(changeWarp(game, ship, warp ?? 1, conditions), context);
      case 'strafe': {
        const after = strafe(game, ship, warp, conditions);
        const detail = `It stays at ${speedOf(game, after)}, comes in from any direction, and skips sublight movement.`;
        return changed(after, `${nameOf(ship)} makes pass ${after.flight?.passes} of ${PASSES}`, detail);
      }
      case 'rejoin':
        requireGm(player, 'bring a ship back into the fight');
        return changed(rejoin(ship), `${nameOf(ship)} is back in the fight`, 'It is at quarter impulse.');
      default: {
        const result = performManeuver(game, ship, step, hexsides, anyway);
        return changed(result.after, maneuverOutcome(result), maneuverDetail(result));
      }
    }
  },
});
