import { nextBoundary, TICKS, ticksIntoTurn } from '../core/clock.js';
import { type Game, type Played, shipsOf, withShips } from '../core/game.js';
import type { Timekeeper } from '../core/game-rules.js';
import type { Ship } from '../core/ship.js';
import type { Dice } from '../dice/dice.js';
import { type BatteryDrain, batteriesDue, drainForTurn, type OnBatteries } from './batteries.js';
import { advanceBoardings, type BoardingEvent, boardingsDue, endBoardingsOf, type OpenBoarding } from './boarding.js';
import { type ChaseEvent, chaseDue, dropGoneShip, runChase, type Standings } from './chase.js';
import { carrySensorHits } from './damage.js';
import { advanceEscapes, type BeamEvent, beamsDue, endBeamsOf, type OpenBeam, payForBeams } from './escape.js';
import { resetCounts } from './flight.js';
import { followChase } from './map-chase.js';
import { advanceTransits } from './map-transit.js';
import { endBeamsOffMap } from './towing.js';
import { type InTransit, type TransitPhase, transitsDue } from './transit.js';
import { fireForTurn, type WormholeEvent, type WormholeState, withoutFirer, wormholeDue } from './wormhole.js';

export type XonDue = OpenBoarding | OpenBeam | OnBatteries | InTransit | WormholeState | Standings;
export type XonEvent = BoardingEvent | BeamEvent | BatteryDrain | TransitPhase | WormholeEvent | ChaseEvent;

/** Plays the moment on the game's clock. */
type Rule = (game: Game, dice: Dice) => Played<XonEvent>;

const EACH_PHASE: readonly Rule[] = [payForBeams, advanceEscapes, advanceTransits, runChase, resetCounts];
const END_OF_TURN: readonly Rule[] = [
  payForBeams,
  advanceEscapes,
  fireForTurn,
  drainForTurn,
  advanceTransits,
  runChase,
  resetCounts,
];

/** A wreck that is repaired comes back with nothing under way. */
function shipGone(game: Game, gone: Ship, before: Game): Played<XonEvent> {
  const wrecks = shipsOf(game, 'starship')
    .filter(({ id, aux, flight, transit }) => id === gone.id && (aux || flight || transit))
    .map((wreck) => ({ ...wreck, aux: undefined, flight: undefined, transit: undefined }));
  const beams = endBeamsOf(withoutFirer(withShips(game, ...wrecks), gone), gone, before);
  const chase = dropGoneShip(beams.game, gone);
  return { game: chase.game, events: [...beams.events, ...chase.events] };
}

function playRule(before: Game, rule: Rule, dice: Dice): Played<XonEvent> {
  const played = rule(before, dice);
  const wrecked = played.game.ships.filter(
    ({ stats }, index) => stats.destroyed && !before.ships[index]?.stats.destroyed,
  );
  return wrecked.reduce((sofar, wreck) => {
    const { game, events } = shipGone(sofar.game, wreck, before);
    return { game, events: [...sofar.events, ...events] };
  }, played);
}

/** Phase by phase, so that a whole turn comes out as its three phases would. */
function advancePhases(start: Game, to: number, dice: Dice): Played<XonEvent> {
  let game = start;
  const events: XonEvent[] = [];
  for (let now = nextBoundary(start.clock.now, 'phase'); now <= to; now += TICKS.phase) {
    for (const rule of ticksIntoTurn(now) === 0 ? END_OF_TURN : EACH_PHASE) {
      const played = playRule({ ...game, clock: { ...start.clock, now } }, rule, dice);
      game = { ...played.game, clock: start.clock };
      events.push(...played.events);
    }
  }
  return { game, events };
}

/** A capture can decide the chase. */
function fightBoardings(before: Game, to: number, dice: Dice): Played<XonEvent> {
  const { game, events } = advanceBoardings(before, to, dice);
  const verdict = !before.chase?.verdict && game.chase?.verdict;
  return { game, events: verdict ? [...events, { type: 'chase-decided', verdict }] : events };
}

export const XON_TIMEKEEPERS: readonly Timekeeper[] = [
  { due: boardingsDue, advance: fightBoardings, shipGone: endBoardingsOf },
  {
    due: (game) => [
      ...beamsDue(game),
      ...batteriesDue(game),
      ...transitsDue(game),
      ...wormholeDue(game),
      ...chaseDue(game),
    ],
    advance: advancePhases,
    shipGone,
    afterChange: endBeamsOffMap,
  },
  { advance: carrySensorHits, afterChange: followChase },
];
