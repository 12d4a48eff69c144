import { type Game, type Settings, shipsOf, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import { binomial } from '../dice/chance.js';
import { type Dice, rollMany, sum } from '../dice/dice.js';
import { areEnemies } from '../map/sides.js';
import { spotOf, withTableShot } from '../map/spots.js';
import { checkFlying, checkOnTable, isFlying, isLowOnBlocks, isOnTable } from './movement.js';
import { fighterSetting } from './settings.js';
import type { Range } from './sighting.js';
import type { Fighter, Volley } from './state.js';
import { HIT_CHANCE, HIT_FACE, killChance, type Landing, landHits } from './volleys.js';

export const BASE_DICE = 4;
export const RED_SHOTS = 4;
const RANGE_DICE: Record<Range, number> = { close: 1, normal: 0, long: -1 };

export interface Attack {
  attacker: Fighter;
  target: Fighter;
  range: Range;
  shots: number;
  rear: boolean;
  modifier: number;
  /** Hits to trade at once. Left out, the attacker chooses after seeing them. */
  sudden: number | undefined;
}

export interface DiceModifier {
  reason: 'range' | 'sustained' | 'low-blocks' | 'manoeuvre' | 'extra-guns' | 'modifier' | 'minimum';
  dice: number;
  house: boolean;
}

export interface Pool {
  modifiers: DiceModifier[];
  perShot: number;
  dice: number;
}

export interface AttackOdds {
  hit: number;
  kill: number;
}

export interface AttackResult {
  faces: number[];
  hits: number;
  /** Absent with no hits, and while hits wait for their saves. */
  landing: Landing | undefined;
  /** The hits that may still be traded. */
  volley: Volley | undefined;
  /** The attacker with its shots spent. */
  spent: Fighter;
}

export function shotsPerTurn({ stats }: Fighter, settings: Settings): number {
  return stats.energy === 'red' ? RED_SHOTS : fighterSetting(settings, `fighters.${stats.energy}-shots`);
}

export function shotsLeft(fighter: Fighter, settings: Settings): number {
  return fighter.stats.blocks.left === 0 || !isFlying(fighter)
    ? 0
    : Math.max(0, shotsPerTurn(fighter, settings) - (fighter.fired ?? 0));
}

export function poolOf({ attacker, target, range, shots, modifier }: Attack, settings: Settings): Pool {
  const low = isLowOnBlocks(attacker, settings);
  const modifiers: DiceModifier[] = [
    { reason: 'range', dice: RANGE_DICE[range], house: false },
    { reason: 'sustained', dice: attacker.lastTarget === target.id ? 1 : 0, house: false },
    { reason: 'low-blocks', dice: low ? -1 : 0, house: true },
    {
      reason: 'manoeuvre',
      dice: attacker.manoeuvred ? -fighterSetting(settings, 'fighters.manoeuvre-dice') : 0,
      house: true,
    },
    {
      reason: 'extra-guns',
      dice: attacker.stats['extra-guns'] ? fighterSetting(settings, 'fighters.extra-guns') : 0,
      house: true,
    },
    { reason: 'modifier', dice: modifier, house: false },
  ];
  const modified = BASE_DICE + sum(modifiers.map(({ dice }) => dice));
  const perShot = Math.max(modified, fighterSetting(settings, 'fighters.min-dice'));
  modifiers.push({ reason: 'minimum', dice: perShot - modified, house: true });
  return { modifiers: modifiers.filter(({ dice }) => dice !== 0), perShot, dice: perShot * shots };
}

/** The chance of at least one hit, and of a kill with the hits that `sudden` trades. */
export function attackOdds(attack: Attack, settings: Settings): AttackOdds {
  const chances = binomial(poolOf(attack, settings).dice, HIT_CHANCE);
  const kills = chances.map((chance, hits) => chance * killChance({ ...attack, hits }, attack.sudden ?? 0, settings));
  return { hit: sum(chances.slice(1)), kill: sum(kills) };
}

export function checkAttack({ attacker, target, shots }: Attack, settings: Settings, anyway: boolean): void {
  if (attacker.id === target.id)
    throw new Refusal(`${attacker.name} cannot attack itself.`, 'Name another fighter as the target.');
  if (anyway) return;
  checkFlying(attacker);
  checkOnTable(target);
  if (attacker.stats.blocks.left === 0) {
    throw new Objection(
      `${attacker.name} is on emergency power and cannot fire.`,
      'All it can do is flee to the edge it came in by.',
    );
  }
  const left = shotsLeft(attacker, settings);
  if (shots <= left) return;
  const has = left === 0 ? 'no shots' : `only ${left === 1 ? '1 shot' : `${left} shots`}`;
  const house = attacker.stats.energy === 'red' ? '' : ' (house rule)';
  throw new Objection(
    `${attacker.name} has ${has} left this turn, of ${shotsPerTurn(attacker, settings)} at ${attacker.stats.energy}${house}.`,
    `${left === 0 ? 'Start a new turn with /turn next' : `Fire shots:${left}`}, or raise its energy with /fighter energy.`,
  );
}

/** What it takes to leave the choice of sudden death open. */
interface Choice {
  /** For the volley. */
  id: string;
  /** Says, once the attack dice are down, whether the player has rolled the saves too, which leaves no choice. */
  savesInHand(): boolean;
}

function withShotDrawn(game: Game, { attacker, target }: Attack, hit: boolean): Game {
  const [from, to] = [spotOf(game, attacker), spotOf(game, target)];
  if (!game.openTable || !from || !to) return game;
  return withTableShot({ ...game, openTable: { ...game.openTable, underWay: true } }, from, to, hit);
}

/** Dice order: attack dice, sudden-death dice, saves. With no `choice`, the hits land at once. */
export function rollAttack(
  game: Game,
  attack: Attack,
  dice: Dice,
  choice?: Choice,
): { game: Game; result: AttackResult } {
  const { attacker, target, shots, rear, sudden } = attack;
  const faces = rollMany(dice, poolOf(attack, game.settings).dice, 6);
  const hits = faces.filter((face) => face === HIT_FACE).length;
  const spent = { ...attacker, fired: (attacker.fired ?? 0) + shots, lastTarget: target.id };
  const open =
    choice !== undefined && hits > 0 && sudden === undefined && !(target.stats.armour && choice.savesInHand());
  const waiting = open && target.stats.armour;
  const landing = hits > 0 && !waiting ? landHits({ target, hits, rear }, sudden ?? 0, game.settings, dice) : undefined;
  const after = landing?.after ?? target;
  const volley =
    open && !after.stats.destroyed
      ? {
          id: choice.id,
          attacker: attacker.id,
          target: target.id,
          hits,
          rear,
          blocks: target.stats.blocks.left,
          waiting,
        }
      : undefined;
  const fired = withShotDrawn(withShips(game, spent, after), attack, hits > 0);
  return {
    game: volley ? { ...fired, volleys: [...game.volleys, volley] } : fired,
    result: { faces, hits, landing, volley, spent },
  };
}

/** A fighter with no side counts every other as a foe, except on a map, where those of one owner are a side. */
export function isFoe({ openTable }: Game, fighter: Fighter, other: Fighter): boolean {
  if (openTable) return areEnemies(fighter, other);
  return other.id !== fighter.id && (fighter.side === undefined || other.side !== fighter.side);
}

/** Those on the table. The target that it is tracking comes first. */
export function foesOf(game: Game, fighter: Fighter): Fighter[] {
  return shipsOf(game, 'fighter')
    .filter((other) => isOnTable(other) && isFoe(game, fighter, other))
    .toSorted((a, b) => Number(b.id === fighter.lastTarget) - Number(a.id === fighter.lastTarget));
}
