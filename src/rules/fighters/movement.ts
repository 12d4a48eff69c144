import type { Settings } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import { fighterSetting } from './settings.js';
import type { Fighter } from './state.js';

export const FIGHTER_MANOEUVRES = ['flip', 'side-sweep'] as const;
export type FighterManoeuvre = (typeof FIGHTER_MANOEUVRES)[number];

const INCREMENTS = { green: 2, amber: 4, red: 7 };
const FLIP_INCREMENTS = 3;

export function isLowOnBlocks({ stats }: Fighter, settings: Settings): boolean {
  return stats.blocks.left <= fighterSetting(settings, 'fighters.low-blocks');
}

/** On the table, and past the turn that it arrived on. */
export function isFlying({ place, stats }: Fighter): boolean {
  return place === undefined && !stats.destroyed;
}

export function isOnTable({ place, stats }: Fighter): boolean {
  return (place === undefined || place === 'arriving') && !stats.destroyed;
}

export function checkOnTable({ name, place }: Fighter): void {
  if (place === 'awaited')
    throw new Objection(`${name} has not arrived yet.`, '/turn next rolls for it, for as long as the dogfight is on.');
  if (place === 'gone') throw new Objection(`${name} has left the table.`, '/ship repair brings it back.');
}

export function checkFlying(fighter: Fighter): void {
  checkOnTable(fighter);
  if (fighter.place === 'arriving')
    throw new Objection(
      `${fighter.name} arrived this turn, and can neither move nor fire.`,
      'It can after /turn next.',
    );
}

export function incrementsPerTurn(fighter: Fighter, settings: Settings): number {
  const { energy, 'extra-engines': engines } = fighter.stats;
  const bonus = engines ? fighterSetting(settings, 'fighters.extra-engines') : 0;
  const penalty = isLowOnBlocks(fighter, settings) ? fighterSetting(settings, 'fighters.low-increments') : 0;
  return Math.max(0, INCREMENTS[energy] + bonus - penalty);
}

export function incrementsLeft(fighter: Fighter, settings: Settings): number {
  return isFlying(fighter) ? Math.max(0, incrementsPerTurn(fighter, settings) - (fighter.moved ?? 0)) : 0;
}

export function costOfManoeuvre(manoeuvre: FighterManoeuvre, settings: Settings): number {
  return manoeuvre === 'flip' ? FLIP_INCREMENTS : fighterSetting(settings, 'fighters.side-sweep');
}

export function checkIncrements(fighter: Fighter, cost: number, settings: Settings): void {
  const left = incrementsLeft(fighter, settings);
  if (cost <= left) return;
  throw new Objection(
    `That takes ${cost === 1 ? '1 increment' : `${cost} increments`}, and ${fighter.name} has ${left} of its ${incrementsPerTurn(fighter, settings)} left.`,
    fighter.spot && fighter.moved
      ? 'Move less, or go on in the next turn.'
      : 'Move less, raise its energy with /fighter energy, or start a new turn with /turn next.',
  );
}

export function withIncrementsSpent(fighter: Fighter, cost: number, manoeuvre: FighterManoeuvre | undefined): Fighter {
  return {
    ...fighter,
    moved: (fighter.moved ?? 0) + cost || undefined,
    manoeuvred: fighter.manoeuvred || manoeuvre !== undefined || undefined,
  };
}

interface FighterMove {
  /** Ordinary increments, on top of any manoeuvre. */
  increments: number;
  manoeuvre: FighterManoeuvre | undefined;
  leave: boolean;
}

export function flyFighter(
  fighter: Fighter,
  { increments, manoeuvre, leave }: FighterMove,
  settings: Settings,
  anyway: boolean,
): Fighter {
  const cost = increments + (manoeuvre ? costOfManoeuvre(manoeuvre, settings) : 0);
  if (leave && fighter.place === 'gone')
    throw new Refusal(`${fighter.name} has left the table already.`, '/undo takes that back.');
  if (!anyway) {
    checkFlying(fighter);
    checkIncrements(fighter, cost, settings);
    if (leave && fighter.stats.blocks.left > 0) {
      throw new Objection(
        `${fighter.name} still has power, and only a fighter on emergency power leaves the table.`,
        'Keep it in the fight.',
      );
    }
  }
  return { ...withIncrementsSpent(fighter, cost, manoeuvre), place: leave ? 'gone' : fighter.place };
}
