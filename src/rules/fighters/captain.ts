import type { Game, Settings } from '../core/game.js';
import { withStats } from '../core/ship.js';
import type { Advice, ShipView } from '../core/tactics.js';
import { binomial } from '../dice/chance.js';
import { sum } from '../dice/dice.js';
import { foesOf, shotsLeft } from './attack.js';
import { countsInForce } from './dogfight.js';
import { burnOutRisk, type Level, legalLevels } from './energy.js';
import { energyMove, type FighterMove, fireMove, flyMove, settleMove, volleysAwaited } from './moves.js';
import { fightersToMove, isDogfightOnMap, isMoveOver } from './order.js';
import type { FighterStep } from './path.js';
import { fireValue, foesInPlay, type Plan, type PlannedShot, planMove, valueOfBlocks } from './planner.js';
import { legalShots } from './shots.js';
import { type Fighter, LEVELS, type Volley } from './state.js';
import { blocksPerHit, HIT_CHANCE, type Hits, hitsOf, openVolley, unsavedChance } from './volleys.js';

export interface Aim extends Pick<PlannedShot, 'target' | 'range' | 'rear'> {
  shots: number;
  /** It keeps a shot back for a reaction. */
  saves: boolean;
}

export type FighterReason =
  | { type: 'settle'; volley: Volley; traded: number }
  | {
      type: 'turn';
      level?: Level | undefined;
      /** Absent if it has no move to make. */
      path?: FighterStep[];
      aim?: Aim | undefined;
      nearest?: Fighter | undefined;
    };

type FighterAdvice = Advice<FighterMove, FighterReason>;

/** A level is kept for some turns, and rolls for burn-out in each. */
const TURNS_AT_A_LEVEL = 1.5;

/** The share of the target that is expected to be lost. At no blocks it is out of the fight, so that counts as all. */
function shareLost({ target, hits, rear }: Hits, traded: number, settings: Settings): number {
  const blocks = target.stats.blocks.left;
  const kept = binomial(hits - traded, unsavedChance(target, settings)).map((chance, through) =>
    blocks === 0 ? Number(through > 0) * chance : chance * Math.min(1, (through * blocksPerHit(rear)) / blocks),
  );
  return 1 - (1 - sum(kept)) * (1 - HIT_CHANCE) ** traded;
}

function bestTrade(hits: Hits, choices: readonly number[], settings: Settings): number {
  return choices.reduce((best, traded) =>
    shareLost(hits, traded, settings) > shareLost(hits, best, settings) + 1e-9 ? traded : best,
  );
}

export function foesToMove(game: Game, ship: Fighter): Fighter[] {
  return foesOf(game, ship).filter((foe) => !isMoveOver(game, foe));
}

/** At long range, one of several shots is kept for an enemy that has still to move, and will come closer. */
function aimFor(game: Game, ship: Fighter, { target, range, rear }: Omit<Aim, 'shots' | 'saves'>): Aim | undefined {
  const left = shotsLeft(ship, game.settings);
  const several = left + (ship.fired ?? 0) > 1;
  const saves = several && range === 'long' && !rear && isDogfightOnMap(game) && foesToMove(game, ship).length > 0;
  const shots = left - Number(saves);
  return shots > 0 ? { target, range, rear, shots, saves } : undefined;
}

/** One shot goes first, so that the rest have sustained targeting. Sudden death is left open only where it could pay. */
function fireMoves({ settings }: Game, ship: Fighter, { target, rear, shots }: Aim): FighterMove[] {
  const keep = bestTrade({ target, hits: 1, rear }, [0, 1], settings) === 0;
  const counts = shots > 1 && ship.lastTarget !== target.id ? [1, shots - 1] : [shots];
  return counts.map((count) => fireMove(target, count, keep));
}

function adviseFire(game: Game, ship: Fighter): FighterAdvice | undefined {
  const left = shotsLeft(ship, game.settings);
  const [best] = legalShots(game, ship)
    .map(({ attack }) => attack)
    .filter(({ shots, target }) => shots === left && countsInForce(target))
    .map((attack) => ({
      attack,
      value: fireValue(ship, attack.target, left, game.settings)(attack.range, attack.rear),
    }))
    .sort((one, other) => other.value - one.value);
  const aim = best && aimFor(game, ship, best.attack);
  return aim && { moves: fireMoves(game, ship, aim), reason: { type: 'turn', aim } };
}

/** The level worth trying for, if any, and the move to make at it. */
function bestLevel(game: Game, ship: Fighter): { level: Level | undefined; fighter: Fighter; plan: Plan | undefined } {
  const { settings } = game;
  const levels = ship.moved || foesInPlay(game, ship).length === 0 ? [] : legalLevels(game, ship);
  const spare = ship.stats.blocks.left > 1;
  // With blocks to spare, green is never worth its safety.
  const tries = levels.filter((level) => !spare || level !== 'green');
  const options = [...(spare && ship.stats.energy === 'green' && tries.length > 0 ? [] : [undefined]), ...tries];
  return options
    .map((level) => {
      const fighter = level ? withStats(ship, { energy: level }) : ship;
      const plan = planMove(game, fighter);
      const burn = burnOutRisk(fighter, settings).chance * valueOfBlocks(ship, 1, settings) * TURNS_AT_A_LEVEL;
      // Easing off from red is left to a fighter that one burn-out would put out of the fight.
      const eases = spare && level !== undefined && LEVELS.indexOf(level) < LEVELS.indexOf(ship.stats.energy);
      return { level, fighter, plan, score: (plan?.score ?? 0) - burn - (eases && plan?.shot ? 1 : 0) };
    })
    .reduce((best, each) => (each.score > best.score ? each : best));
}

/** The path is planned for the new level, so a failed attempt usually drops it, and it is planned again. */
function adviseMove(game: Game, ship: Fighter): FighterAdvice {
  const { level, fighter, plan } = bestLevel(game, ship);
  const { path = [], shot } = plan ?? {};
  const aim = shot && aimFor(game, fighter, shot);
  const before = shot && aim ? path.slice(0, shot.after) : [];
  return {
    moves: [
      ...(level ? [energyMove(level)] : []),
      ...(before.length > 0 ? [flyMove(before)] : []),
      ...(aim ? fireMoves(game, ship, aim) : []),
      flyMove([...path.slice(before.length), { kind: 'END' }]),
    ],
    reason: { type: 'turn', level, path, aim, nearest: foesInPlay(game, ship)[0]?.fighter },
  };
}

export function adviseFighter({ game, ship, user }: ShipView<Fighter>): FighterAdvice | undefined {
  if (game.dogfight?.losers) return undefined;
  const volley = game.volleys.find(({ attacker }) => attacker === ship.id);
  if (volley) {
    const choices = openVolley(game, volley).choices.map(({ traded }) => traded);
    const traded = bestTrade(hitsOf(game, volley), choices, game.settings);
    return { moves: [settleMove(volley, traded)], reason: { type: 'settle', volley, traded } };
  }
  if (!countsInForce(ship) || volleysAwaited(game, game.volleys, user).length > 0) return undefined;
  if (ship.place === 'arriving') {
    const tries = ship.stats.energy === 'green' && legalLevels(game, ship).includes('amber');
    return tries ? { moves: [energyMove('amber')], reason: { type: 'turn', level: 'amber' } } : undefined;
  }
  if (fightersToMove(game).some(({ id }) => id === ship.id)) return adviseMove(game, ship);
  return isMoveOver(game, ship) ? adviseFire(game, ship) : undefined;
}
