import type { Standing } from '../../standing.js';
import type { Tag } from '../state.js';
import { type Foe, firepowerOf } from './foes.js';
import { FIGHTER_WORTH } from './prospects.js';

type Priority = Standing['targets'];

const FIRST: Record<Priority, (foe: Foe) => number> = {
  threat: firepowerOf,
  damaged: ({ taken }) => taken,
  warpships: ({ kind }) => Number(kind === 'warpship'),
  systemships: ({ kind }) => Number(kind === 'systemship'),
};

const RATINGS_PER_POWER = 2.2;
const FIGHTER_COVER = 0.4 * FIGHTER_WORTH;

/** The expected damage after which more fire is better spent on the next target. */
function enoughFor({ kind, power }: Foe): number {
  return kind === 'fighter' ? FIGHTER_COVER : RATINGS_PER_POWER * power;
}

/** A side's fire for one round. It falls on one enemy until that one is likely to die, since a screen counts once. */
export interface FirePlan {
  next(priority: Priority): Foe;
  commit(foe: Foe, expected: number): void;
}

/** `foes` must not be empty. Of two that rank alike, the earlier comes first. */
export function planFire(foes: readonly Foe[]): FirePlan {
  const aimed = new Map<Tag, number>();
  const queues = new Map<Priority, Foe[]>();
  const ranked = (priority: Priority): Foe[] =>
    foes
      .map((foe) => ({ foe, rank: FIRST[priority](foe), threat: firepowerOf(foe) }))
      .sort((a, b) => b.rank - a.rank || b.threat - a.threat || b.foe.taken - a.foe.taken)
      .map(({ foe }) => foe)
      .reverse();
  const next = (priority: Priority): Foe => {
    const queue = queues.get(priority) ?? ranked(priority);
    queues.set(priority, queue);
    for (let foe = queue.at(-1); foe; foe = queue.at(-1)) {
      if ((aimed.get(foe.tag) ?? 0) < enoughFor(foe)) return foe;
      queue.pop();
    }
    aimed.clear();
    queues.clear();
    return next(priority);
  };
  return { next, commit: ({ tag }, expected) => void aimed.set(tag, (aimed.get(tag) ?? 0) + expected) };
}
