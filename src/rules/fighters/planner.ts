import { type Game, type Settings, shipsOf } from '../core/game.js';
import { d6AtLeast } from '../dice/chance.js';
import { sum } from '../dice/dice.js';
import {
  angleOffNose,
  distanceBetween,
  headingTowards,
  isOnOpenTable,
  normalHeading,
  type Pose,
} from '../map/open-geometry.js';
import type { OpenTable } from '../map/open-state.js';
import { spotOf } from '../map/spots.js';
import { foesOf, poolOf, shotsLeft, shotsPerTurn } from './attack.js';
import { basesTouched } from './collision.js';
import { countsInForce, pointsOf } from './dogfight.js';
import { incrementsLeft, incrementsPerTurn } from './movement.js';
import { isDogfightOnMap, isMoveOver } from './order.js';
import type { FighterStep } from './path.js';
import { reactRangeOf } from './reaction.js';
import { fighterSetting } from './settings.js';
import { RANGES, type Range, rangeAt, sightingBetween } from './sighting.js';
import type { Fighter } from './state.js';
import { costOfStep, manoeuvreOf, poseAfter } from './steps.js';
import { blocksPerHit, HIT_CHANCE, unsavedChance } from './volleys.js';

// Every score is in points of fighters that are expected to be put out of the fight.

const FOES_WEIGHED = 5;
/** The paths that are kept for each number of increments spent. */
const BEAM_WIDTH = 14;
/** Inches within which two fighters would hide each other on the map. */
const CROWDED = 2;
const WEIGHTS = {
  fireNow: 0.7,
  threatThisTurn: 0.3,
  threatNextTurn: 0.2,
  chanceNextTurn: 0.3,
  inchAway: 0.04,
  degreeOff: 0.003,
  blockedStep: 0.5,
  increment: 0.01,
  crowding: 1,
};

export interface PlannedShot {
  target: Fighter;
  range: Range;
  rear: boolean;
  /** The steps that are flown before it. */
  after: number;
  value: number;
}

export interface Plan {
  path: FighterStep[];
  shot: PlannedShot | undefined;
  score: number;
}

interface Node extends Plan {
  pose: Pose;
  manoeuvred: boolean;
  /** From terrain and reaction fire on the way. */
  loss: number;
  reacted: readonly Foe[];
}

type FireValue = (range: Range, rear: boolean) => number;

interface Foe {
  fighter: Fighter;
  pose: Pose;
  toMove: boolean;
  increments: number;
  /** The index of the longest range that it would react at, or -1. */
  reactsAt: number;
  /** Our fire at it: now, after a manoeuvre, and next turn. */
  ours: Record<'now' | 'manoeuvred' | 'next', FireValue>;
  /** Its fire at us: one shot, all that it has left, and next turn. */
  theirs: Record<'one' | 'now' | 'next', FireValue>;
}

/** What losing blocks is worth, with less for each as the whole fighter is used up. */
export function valueOfBlocks(fighter: Fighter, blocks: number, settings: Settings): number {
  return pointsOf(fighter, settings) * (1 - Math.exp(-blocks / Math.max(1, fighter.stats.blocks.left)));
}

export function fireValue(attacker: Fighter, target: Fighter, shots: number, settings: Settings): FireValue {
  const known: number[] = [];
  const work: FireValue = (range, rear) => {
    const { dice } = poolOf({ attacker, target, range, shots, rear, modifier: 0, sudden: 0 }, settings);
    const kept = blocksPerHit(rear) * unsavedChance(target, settings);
    const traded = HIT_CHANCE * target.stats.blocks.left;
    return valueOfBlocks(target, dice * HIT_CHANCE * Math.max(kept, traded), settings);
  };
  return (range, rear) => {
    const index = RANGES.indexOf(range) * 2 + Number(rear);
    known[index] ??= work(range, rear);
    return known[index];
  };
}

/** The nearest that still count, the nearest first. */
export function foesInPlay(game: Game, ship: Fighter): { fighter: Fighter; pose: Pose }[] {
  const from = spotOf(game, ship);
  if (!from) return [];
  return foesOf(game, ship)
    .filter(countsInForce)
    .flatMap((fighter) => (fighter.spot ? { fighter, pose: fighter.spot } : []))
    .sort((one, other) => distanceBetween(from, one.pose) - distanceBetween(from, other.pose))
    .slice(0, FOES_WEIGHED);
}

function weighFoes(game: Game, ship: Fighter): Foe[] {
  const { settings } = game;
  const [left, rested] = [shotsLeft(ship, settings), { ...ship, manoeuvred: false, lastTarget: undefined }];
  return foesInPlay(game, ship).map(({ fighter, pose }) => {
    const [toMove, shots] = [!isMoveOver(game, fighter), shotsLeft(fighter, settings)];
    const reacts = isDogfightOnMap(game) && !toMove && shots > 0 && !fighter.reactedTo?.includes(ship.id);
    // An order given on the panel is not shown to the enemy, so the table's usual range is assumed.
    const limit = reactRangeOf({ ...fighter, react: undefined }, settings);
    return {
      fighter,
      pose,
      toMove,
      increments: toMove ? incrementsLeft(fighter, settings) : incrementsPerTurn(fighter, settings),
      reactsAt: reacts && limit !== 'never' ? RANGES.indexOf(limit) : -1,
      ours: {
        now: fireValue(ship, fighter, left, settings),
        manoeuvred: fireValue({ ...ship, manoeuvred: true }, fighter, left, settings),
        next: fireValue(rested, fighter, shotsPerTurn(ship, settings), settings),
      },
      theirs: {
        one: fireValue(fighter, ship, 1, settings),
        now: fireValue(fighter, ship, shots, settings),
        next: fireValue(fighter, ship, shotsPerTurn(fighter, settings), settings),
      },
    };
  });
}

/** An estimate of the best fire that a move of so many increments could bring to bear. */
function fireAfterMove(from: Pose, to: Pose, increments: number, value: FireValue, settings: Settings): number {
  const template = fighterSetting(settings, 'fighters.template');
  const outOfArc = Math.abs(angleOffNose(from, to) ?? 0) - fighterSetting(settings, 'fighters.gun-arc');
  const turns = Math.ceil(Math.max(0, outOfArc) / fighterSetting(settings, 'fighters.turn-angle'));
  if (turns > increments) return 0;
  const gap = distanceBetween(from, to) - (increments - turns) * template;
  const range = rangeAt(gap, settings);
  if (!range) return 0;
  const offTail = 180 - Math.abs(angleOffNose(to, from) ?? 0) - fighterSetting(settings, 'fighters.rear-arc');
  return value(range, offTail <= 0 || -gap >= (offTail / 45) * template);
}

const PLAIN_STEPS: FighterStep[] = [{ kind: '1' }, { kind: 'L' }, { kind: 'R' }];
const SWEEPS: FighterStep[] = [{ kind: 'SL' }, { kind: 'SR' }];

/** How good a place it is to end a move in. */
function standing({ settings }: Game, table: OpenTable, foes: readonly Foe[], pose: Pose, increments: number): number {
  let [danger, chance] = [0, 0];
  for (const foe of foes) {
    const threat = fireAfterMove(foe.pose, pose, foe.increments, foe.theirs[foe.toMove ? 'now' : 'next'], settings);
    danger += threat * (foe.toMove ? WEIGHTS.threatThisTurn : WEIGHTS.threatNextTurn);
    const { range, inArc, rear } = sightingBetween(foe.pose, pose, settings);
    if (!foe.toMove && range && inArc) danger += foe.theirs.now(range, rear) * WEIGHTS.fireNow;
    chance = Math.max(chance, fireAfterMove(pose, foe.pose, increments, foe.ours.next, settings));
  }
  const quarry = foes[0]?.pose ?? { x: table.width / 2, y: table.height / 2 };
  const blocked = PLAIN_STEPS.filter((step) => {
    const next = poseAfter(pose, step, settings);
    return !isOnOpenTable(table, poseAfter(next, step, settings));
  });
  return (
    chance * WEIGHTS.chanceNextTurn -
    danger -
    distanceBetween(pose, quarry) * WEIGHTS.inchAway -
    Math.abs(angleOffNose(pose, quarry) ?? 0) * WEIGHTS.degreeOff -
    blocked.length * WEIGHTS.blockedStep
  );
}

/** To the nearest 45°, which keeps a fighter's headings to those that the panel offers. */
function flipTowards(from: Pose, to: Pose): FighterStep {
  return { kind: 'FLIP', heading: normalHeading(Math.round(headingTowards(from, to) / 45) * 45) };
}

/**
 * The best rest of a fighter's move, with the point on it to fire from, by a beam search. It never leaves the table.
 * Undefined for a fighter that is not on one.
 */
export function planMove(game: Game, ship: Fighter): Plan | undefined {
  const { settings, openTable: table } = game;
  const start = spotOf(game, ship);
  if (!table || !start) return undefined;
  const [foes, left, perTurn] = [
    weighFoes(game, ship),
    incrementsLeft(ship, settings),
    incrementsPerTurn(ship, settings),
  ];
  const crash = valueOfBlocks(ship, (fighterSetting(settings, 'fighters.collision-die') + 1) / 2, settings);
  const others = shipsOf(game, 'fighter').flatMap((other) => (other.id === ship.id ? [] : (spotOf(game, other) ?? [])));

  const scored = (node: Omit<Node, 'score'>): Node => {
    let { shot } = node;
    for (const foe of foes) {
      const { range, inArc, rear } = sightingBetween(node.pose, foe.pose, settings);
      if (!range || !inArc) continue;
      const value = foe.ours[node.manoeuvred ? 'manoeuvred' : 'now'](range, rear);
      if (value > (shot?.value ?? 0)) shot = { target: foe.fighter, range, rear, after: node.path.length, value };
    }
    const crowded = others.some((other) => distanceBetween(other, node.pose) < CROWDED);
    const place = standing(game, table, foes, node.pose, perTurn) - Number(crowded) * WEIGHTS.crowding;
    return { ...node, shot, score: (shot?.value ?? 0) - node.loss + place - node.path.length * WEIGHTS.increment };
  };

  const extended = (node: Node, step: FighterStep): Node | undefined => {
    const pose = poseAfter(node.pose, step, settings);
    if (!isOnOpenTable(table, pose)) return undefined;
    const touched = isDogfightOnMap(game) && step.kind !== 'FLIP' ? basesTouched(table, node.pose, pose) : [];
    const rolledFor =
      touched.length > 0 && (node.path.length > 0 || ship.moved) ? basesTouched(table, node.pose, node.pose) : [];
    const risks = touched.filter((piece) => !rolledFor.includes(piece));
    let loss =
      node.loss + crash * sum(risks.map(({ kind }) => d6AtLeast(fighterSetting(settings, `fighters.hit-${kind}`))));
    let { reacted } = node;
    for (const foe of foes) {
      if (foe.reactsAt < 0 || reacted.includes(foe)) continue;
      const { range, inArc, rear } = sightingBetween(foe.pose, pose, settings);
      if (!range || !inArc || RANGES.indexOf(range) > foe.reactsAt) continue;
      loss += foe.theirs.one(range, rear) * WEIGHTS.fireNow;
      reacted = [...reacted, foe];
    }
    const manoeuvred = node.manoeuvred || manoeuvreOf(step) !== undefined;
    return scored({ pose, path: [...node.path, step], shot: node.shot, manoeuvred, loss, reacted });
  };

  let best = scored({
    pose: start,
    path: [],
    shot: undefined,
    manoeuvred: Boolean(ship.manoeuvred),
    loss: 0,
    reacted: [],
  });
  const bySpent: Node[][] = Array.from({ length: left + 1 }, (_, spent) => (spent === 0 ? [best] : []));
  for (const [spent, nodes] of bySpent.entries()) {
    for (const node of nodes.sort((one, other) => other.score - one.score).slice(0, BEAM_WIDTH)) {
      if (node.score > best.score) best = node;
      const flips = foes
        .slice(0, 2)
        .filter(({ pose }) => Math.abs(angleOffNose(node.pose, pose) ?? 0) > 45)
        .map(({ pose }) => flipTowards(node.pose, pose));
      for (const step of [...PLAIN_STEPS, ...SWEEPS, ...flips]) {
        const layer = bySpent[spent + costOfStep(step, settings)];
        const next = layer && extended(node, step);
        if (next) layer.push(next);
      }
    }
  }
  return { path: best.path, shot: best.shot, score: best.score };
}
