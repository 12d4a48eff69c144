import { type Game, type Played, shipById, withShips } from '../core/game.js';
import { Refusal } from '../core/refusal.js';
import { ID_DIGITS } from '../core/ship.js';
import type { Dice } from '../dice/dice.js';
import { leftTheBattle, type Sighting, sightingOf } from '../map/positions.js';
import type { Starship } from '../starships/starship.js';
import { checkOneRuleSet } from '../starships/tractor.js';
import { aimOnMap, applyFireMove, type FireMove } from '../weapons/fire-moves.js';
import { fullyArmed } from '../weapons/readiness.js';
import { withPowerOrders, xonArming } from './allocation.js';
import { requireBatteries, switchBatteries } from './batteries.js';
import {
  type BoardingChoice,
  beamOver,
  boardingChoices,
  captorOf,
  checkTimeToFight,
  fight,
  matchupOf,
  oddsOf,
  takeAsPrize,
  withdraw,
} from './boarding.js';
import { startEscape, stopEscape } from './escape.js';
import { XON_FIRE_RULES } from './fire.js';
import { changeSublight, changeWarp, isPathBlocked, type SpeedChange, strafe } from './flight.js';
import { MOST_ROUNDS } from './melee.js';
import { commanderOf } from './move-order.js';
import { accelerated, pointsLeft } from './movement.js';
import type { XonMove, XonMoveOf } from './moves.js';
import type { Boarding } from './state.js';
import { followPath, nearestLegalPath, pass } from './steps.js';
import { activeTractor, type BeamUse, isStationary, withBeam, withoutBeam } from './tractor.js';
import { useTractor } from './tractor-use.js';

const IDS_A_TICK = 1000;

/** For a new boarding or beam. It follows the clock, so that a button for an earlier one does not find it. */
function freeId({ clock, boardings, beams }: Game): string {
  const used = new Set([...boardings, ...beams].map(({ id }) => id));
  for (let number = clock.now * IDS_A_TICK; ; number++) {
    const id = `${number}`.padStart(ID_DIGITS, '0').slice(-ID_DIGITS);
    if (!used.has(id)) return id;
  }
}

function noLongerOpen(): Refusal {
  return new Refusal('That choice is no longer open.', '/play shows those that are.');
}

function sighted(game: Game, ship: Starship, id: string): { target: Starship; sighting: Sighting } {
  const target = game.ships.find((each) => each.id === id);
  if (target?.kind !== 'starship' || target.stats.destroyed || id === ship.id) throw noLongerOpen();
  const sighting = sightingOf(game, ship, target);
  if (!sighting) throw new Refusal(...leftTheBattle(target));
  return { target, sighting };
}

/** Boarders do not know the power of the ship that they hold, so it goes as far along their path as it can. */
function move(game: Game, ship: Starship, { steps }: XonMoveOf<'path'>, dice: Dice): Played {
  const path = captorOf(game, ship) ? nearestLegalPath(game, ship, steps) : steps;
  if (path.length === 0) return { game: pass(game, ship), events: [{ type: 'xon-stayed', ship }] };
  const moved = followPath(game, ship, path, dice);
  return {
    game: path.length < steps.length ? pass(moved.game, shipById(moved.game, ship.id, 'starship')) : moved.game,
    events: [{ type: 'xon-moved', start: game, ship, move: moved }],
  };
}

/** Boarders find out which weapons are unarmed by trying them. Those count as fired, and so are not offered again. */
function withUnarmedTried(game: Game, ship: Starship): Starship {
  const firedAt = xonArming(game, ship).map((energy, index) =>
    energy === undefined ? game.clock.now : (ship.firedAt?.[index] ?? null),
  );
  return { ...ship, firedAt };
}

function fire(start: Game, ship: Starship, chosen: FireMove, dice: Dice): Played {
  if (chosen.type === 'fire' && captorOf(start, ship)) {
    const { target } = sighted(start, ship, chosen.target);
    const canFire = (rules: typeof XON_FIRE_RULES): boolean =>
      aimOnMap(rules, start, ship, target, chosen.weapons) !== undefined;
    if (!canFire(XON_FIRE_RULES) && canFire({ ...XON_FIRE_RULES, arming: fullyArmed }))
      return { game: withShips(start, withUnarmedTried(start, ship)), events: [{ type: 'xon-unarmed', ship }] };
  }
  const { game, volleys } = applyFireMove(XON_FIRE_RULES, start, ship, chosen, dice);
  return { game, events: volleys.map((volley) => ({ type: 'xon-volley', ...volley })) };
}

function board(start: Game, attacker: Starship, id: string): Played {
  const { target: defender, sighting } = sighted(start, attacker, id);
  const order = { attacker, defender, range: sighting.range, wait: true, sideDown: false, anyway: false };
  const { game, boarding } = beamOver(start, order, freeId(start));
  const matchup = matchupOf(game, boarding);
  return { game, events: [{ type: 'xon-beamed-over', matchup, odds: oddsOf(game, matchup) }] };
}

/** The steps of a boarding that fall to this ship's side. Whether to retaliate is for the crew alone. */
export function boardingChoicesOf(
  game: Game,
  boarding: Boarding,
  ship: Starship,
  user: string | undefined,
): BoardingChoice[] {
  const own: BoardingChoice[] = [];
  if (ship.id === boarding.defender && ship.owner === user) own.push('round', 'yield');
  if (ship.id === boarding.attacker && commanderOf(game, ship) === user) {
    own.push('beam-out', 'captured');
    if (boarding.stage !== 'held') own.push('round', 'finish');
  }
  return boardingChoices(game, boarding).filter((choice) => own.includes(choice));
}

function stepBoarding(
  game: Game,
  ship: Starship,
  { boarding: id, choice }: XonMoveOf<'boarding'>,
  dice: Dice,
  user: string | undefined,
): Played {
  const boarding = game.boardings.find((each) => each.id === id);
  if (!boarding || !boardingChoicesOf(game, boarding, ship, user).includes(choice)) throw noLongerOpen();
  const matchup = matchupOf(game, boarding);
  if (choice === 'yield') return { game: takeAsPrize(game, boarding), events: [{ type: 'xon-yielded', matchup }] };
  if (choice === 'beam-out' || choice === 'captured') {
    const captured = choice === 'captured';
    return { game: withdraw(game, boarding, captured, false), events: [{ type: 'beamed-out', matchup, captured }] };
  }
  const rounds = choice === 'round' ? 1 : MOST_ROUNDS;
  checkTimeToFight(game, boarding, rounds, false);
  const fought = fight(game, boarding, rounds, dice);
  return { game: fought.game, events: [fought.fight, ...fought.cutShort] };
}

export function beamUseOf(game: Game, holder: Starship, { target, mode, hexes }: XonMoveOf<'tractor'>): BeamUse {
  const held = shipById(game, target, 'starship');
  const stationary = mode === 'grab' && isStationary(game, holder, held, undefined);
  return { holder, held, mode, stationary, hexes: mode === 'repel' || mode === 'push' ? hexes : undefined };
}

/** A player's own ships cooperate with each other's tractors. */
export function isWilling(holder: Starship, held: Starship): boolean {
  return holder.owner !== undefined && holder.owner === held.owner;
}

function tractor(game: Game, ship: Starship, chosen: XonMoveOf<'tractor'>, dice: Dice): Played {
  const { target, sighting } = sighted(game, ship, chosen.target);
  checkOneRuleSet(game, ship, target, 'xon');
  const aim = { range: sighting.range, willing: isWilling(ship, target), anyway: false };
  const use = useTractor(game, beamUseOf(game, ship, chosen), aim, freeId(game), dice);
  return { game: use.game, events: [{ type: 'xon-tractor', use }] };
}

function stepBeam(game: Game, ship: Starship, { beam: id, step }: XonMoveOf<'beam'>, dice: Dice): Played {
  const beam = game.beams.find((each) => each.id === id);
  if (beam?.[step === 'release' ? 'holder' : 'held'] !== ship.id) throw noLongerOpen();
  const active = activeTractor(game, beam);
  if (step === 'escape') {
    const { game: after, attempt } = startEscape(game, active, false, dice);
    return { game: after, events: [{ type: 'xon-escape', attempt }] };
  }
  const after = step === 'release' ? withoutBeam(game, beam) : withBeam(game, stopEscape(active).beam);
  return { game: after, events: [{ type: 'xon-beam', step, tractor: active }] };
}

function speedChanged({ game: changed, change }: { game: Game; change: SpeedChange }): Played {
  const game = withShips(
    changed,
    accelerated(changed, change.ship, typeof change.bonus === 'number' ? change.bonus : 0),
  );
  return { game, events: [{ type: 'xon-speed', game, change }] };
}

function batteries(game: Game, ship: Starship, { step }: XonMoveOf<'batteries'>): Played {
  requireBatteries(ship);
  const changes = {
    on: {},
    off: {},
    move: { move: !ship.aux?.move },
    transporter: { transporters: ship.aux?.transporters ? 0 : 1 },
  };
  const after = switchBatteries(ship, step === 'off' ? 'off' : 'on', changes[step], false);
  return { game: withShips(game, after), events: [{ type: 'xon-batteries', ship: after }] };
}

function helm(game: Game, ship: Starship, { step }: XonMoveOf<'helm'>): Played {
  const conditions = { movement: pointsLeft(game, ship), blocked: isPathBlocked(game, ship), anyway: false };
  if (step === 'jump') return speedChanged(changeWarp(game, ship, 1, conditions));
  const after = strafe(game, ship, undefined, conditions);
  return { game: withShips(game, after), events: [{ type: 'xon-strafed', ship: after }] };
}

function play(game: Game, ship: Starship, chosen: XonMove, dice: Dice, user: string | undefined): Played {
  if (chosen.type === 'boarding') return stepBoarding(game, ship, chosen, dice, user);
  const captor = captorOf(game, ship);
  if (captor && captor.owner !== user)
    throw new Refusal(`${ship.name} answers to its captors from ${captor.name}.`, 'Its crew has to win it back first.');
  if (captor && ['power', 'standing-order', 'hold-fire'].includes(chosen.type))
    throw new Refusal(
      `The power and standing orders of ${ship.name} stay with its crew.`,
      'Boarders can move it and fire.',
    );
  switch (chosen.type) {
    case 'power':
      return { game: withShips(game, withPowerOrders(game, ship, chosen.orders)), events: [] };
    case 'path':
      return move(game, ship, chosen, dice);
    case 'fire':
    case 'standing-order':
    case 'hold-fire':
      return fire(game, ship, chosen, dice);
    case 'board':
      return board(game, ship, chosen.target);
    case 'tractor':
      return tractor(game, ship, chosen, dice);
    case 'beam':
      return stepBeam(game, ship, chosen, dice);
    case 'speed':
      return speedChanged(changeSublight(game, ship, chosen.sublight, false));
    case 'batteries':
      return batteries(game, ship, chosen);
    case 'helm':
      return helm(game, ship, chosen);
  }
}

/** A capture or a jump can decide a chase. */
export function applyXonMove(
  before: Game,
  ship: Starship,
  chosen: XonMove,
  dice: Dice,
  user: string | undefined,
): Played {
  const { game, events } = play(before, ship, chosen, dice, user);
  const verdict = !before.chase?.verdict && game.chase?.verdict;
  return { game, events: verdict ? [...events, { type: 'chase-decided', verdict }] : events };
}
