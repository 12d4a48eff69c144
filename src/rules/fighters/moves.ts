import { type Game, type Played, shipById, shipsOf, withShips } from '../core/game.js';
import { Refusal, tried } from '../core/refusal.js';
import { ID_DIGITS } from '../core/ship.js';
import { isPassedOver } from '../core/turn.js';
import type { Dice } from '../dice/dice.js';
import { attackOdds, checkAttack, rollAttack } from './attack.js';
import { changeEnergy, checkEnergyChange, type Level } from './energy.js';
import type { FighterStep } from './path.js';
import type { ReactRange } from './reaction.js';
import { attackFrom, checkSighting } from './shots.js';
import type { Fighter, Volley } from './state.js';
import { checkPath, followPath } from './steps.js';
import { closeVolleysOf, settleVolley, suddenDeathChoice, volleysOf } from './volleys.js';

export type FighterMove = { key: string } & (
  | { type: 'energy'; level: Level }
  | { type: 'fly'; path: FighterStep[] }
  /** With `keep`, the hits land at once and sudden death is not offered. */
  | { type: 'fire'; target: string; shots: number; keep: boolean }
  | { type: 'settle'; volley: string; traded: number }
  | { type: 'react'; range: ReactRange }
);

export function energyMove(level: Level): FighterMove {
  return { key: `energy:${level}`, type: 'energy', level };
}

const STEP_KEYS: Record<FighterStep['kind'], string> = {
  1: 'A',
  L: 'L',
  R: 'R',
  SL: 'l',
  SR: 'r',
  FLIP: 'F',
  END: 'E',
};

export function flyMove(path: FighterStep[]): FighterMove {
  const steps = path.map(({ kind, heading }) => STEP_KEYS[kind] + (heading === undefined ? '' : Math.round(heading)));
  return { key: `fly:${steps.join('')}`, type: 'fly', path };
}

export function fireMove({ id }: Fighter, shots: number, keep = false): FighterMove {
  return { key: `fire:${id}:${shots}${keep ? ':keep' : ''}`, type: 'fire', target: id, shots, keep };
}

export function settleMove({ id }: Volley, traded: number): FighterMove {
  return { key: `settle:${id}:${traded}`, type: 'settle', volley: id, traded };
}

export function reactMove(range: ReactRange): FighterMove {
  return { key: `react:${range}`, type: 'react', range };
}

/** Those of these volleys whose choice of sudden death a user's move has to wait for, their own included. */
export function volleysAwaited(game: Game, volleys: readonly Volley[], user: string | undefined): Volley[] {
  return volleys.filter((volley) => {
    const choice = suddenDeathChoice(game, volley);
    const { chooser, against } = choice;
    return chooser.owner === user || Boolean(chooser.owner && against.owner && !isPassedOver(game, choice));
  });
}

/** Differs for each attack of a fighter, so that a button for one volley never settles a later one. */
function volleyId({ clock }: Game, { id, fired = 0 }: Fighter): string {
  return `${Number(id) + (clock.now * 10 + fired + 1) * 1000}`.padStart(ID_DIGITS, '0').slice(-ID_DIGITS);
}

function targetOf(game: Game, id: string): Fighter {
  const target = shipsOf(game, 'fighter').find((each) => each.id === id && !each.stats.destroyed);
  if (!target) throw new Refusal('That target is gone.', 'Choose another.');
  return target;
}

type Action = Extract<FighterMove, { type: 'energy' | 'fly' | 'fire' }>;

/** Refuses the move, or gives the function that makes it. */
function checked(game: Game, ship: Fighter, move: Action): (dice: Dice) => Played {
  const { settings } = game;
  if (ship.stats.destroyed) throw new Refusal(`${ship.name} is destroyed.`, 'Choose another fighter.');
  if (move.type === 'energy') {
    checkEnergyChange(game, ship, move.level, false);
    return (dice) => {
      const change = changeEnergy(ship, move.level, settings, dice);
      return { game: withShips(game, change.after), events: [change] };
    };
  }
  if (move.type === 'fly') {
    checkPath(game, ship, move.path);
    return (dice) => {
      const { game: after, events, ...flight } = followPath(game, ship, move.path, dice);
      const onlyEnds = (ship.moved || ship.fired) && move.path.every(({ kind }) => kind === 'END');
      return { game: after, events: onlyEnds ? events : [{ type: 'fighter-flew', ...flight }, ...events] };
    };
  }
  const order = { attacker: ship, target: targetOf(game, move.target), shots: move.shots };
  const attack = attackFrom(game, { ...order, sudden: move.keep ? 0 : undefined });
  checkAttack(attack, settings, false);
  checkSighting(game, order);
  return (dice) => {
    const choice = { id: volleyId(game, ship), savesInHand: () => false };
    const { game: after, result } = rollAttack(game, attack, dice, choice);
    return { game: after, events: [{ type: 'fighter-fired', attack, odds: attackOdds(attack, settings), result }] };
  };
}

export function applyMove(game: Game, ship: Fighter, move: FighterMove, dice: Dice, user: string | undefined): Played {
  if (move.type === 'react') return { game: withShips(game, { ...ship, react: move.range }), events: [] };
  if (move.type === 'settle') {
    const volley = game.volleys.find(({ id, attacker }) => id === move.volley && attacker === ship.id);
    if (!volley) throw new Refusal('That attack is settled.', 'Choose from what is open now.');
    const settled = settleVolley(game, volley, move.traded, dice);
    // Hits that have landed and are kept were told with the shot.
    return { game: settled.game, events: move.traded > 0 || volley.waiting ? [settled.event] : [] };
  }
  const involved = move.type === 'fire' ? [ship, targetOf(game, move.target)] : [ship];
  const [awaited] = volleysAwaited(game, volleysOf(game, involved), user);
  if (awaited) {
    const { chooser, what } = suddenDeathChoice(game, awaited);
    throw new Refusal(`${chooser.name} has still to choose ${what}.`, 'That choice comes first.');
  }
  const make = checked(game, ship, move);
  const closed = closeVolleysOf(game, involved, dice);
  if (closed.game === game) return make(dice);
  // The saves that were waiting may have ruled the move out, or ended the dogfight.
  const makeNow = tried(() => checked(closed.game, shipById(closed.game, ship.id, 'fighter'), move));
  if (makeNow instanceof Refusal || closed.events.some(({ type }) => type === 'victory')) return closed;
  const made = makeNow(dice);
  return { game: made.game, events: [...closed.events, ...made.events] };
}
