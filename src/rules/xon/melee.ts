import { Refusal } from '../core/refusal.js';
import type { Dice } from '../dice/dice.js';

export const ROUND_LOSS = 5;
/** A side that loses a round and is left at this or less is beaten. */
export const BEATEN_AT = 38;

export type MeleeSide = 'boarders' | 'defenders';
type Standoff = 'higher' | 'nobody';
/** Ratings with their bonuses. */
export type SecurityRatings = Record<MeleeSide, number>;

export interface MeleeRound {
  ratings: SecurityRatings;
  faces: Record<MeleeSide, number>;
  first: MeleeSide;
  standoff: boolean;
  loser: MeleeSide | undefined;
  after: SecurityRatings;
  /** The loser is beaten, and the fight is over. */
  decisive: boolean;
}

function lowerSide({ boarders, defenders }: SecurityRatings): MeleeSide | undefined {
  if (boarders === defenders) return undefined;
  return boarders < defenders ? 'boarders' : 'defenders';
}

function loserOf(
  ratings: SecurityRatings,
  boardersPass: boolean,
  defendersPass: boolean,
  rule: Standoff,
): MeleeSide | undefined {
  if (boardersPass !== defendersPass) return boardersPass ? 'defenders' : 'boarders';
  return rule === 'higher' ? lowerSide(ratings) : undefined;
}

function afterLoss(ratings: SecurityRatings, loser: MeleeSide): SecurityRatings {
  return { ...ratings, [loser]: Math.max(0, ratings[loser] - ROUND_LOSS) };
}

/** The chance that each side loses the next round. What is left over is a round that changes nothing. */
export function lossChances(ratings: SecurityRatings, rule: Standoff): Record<MeleeSide, number> {
  const faces = (rating: number, pass: boolean): number => (pass ? Math.min(100, rating) : 100 - Math.min(100, rating));
  const ways = { boarders: 0, defenders: 0 };
  for (const boardersPass of [true, false]) {
    for (const defendersPass of [true, false]) {
      const loser = loserOf(ratings, boardersPass, defendersPass, rule);
      if (loser) ways[loser] += faces(ratings.boarders, boardersPass) * faces(ratings.defenders, defendersPass);
    }
  }
  return { boarders: ways.boarders / 10_000, defenders: ways.defenders / 10_000 };
}

export function isDeadlocked(ratings: SecurityRatings, rule: Standoff): boolean {
  const { boarders, defenders } = lossChances(ratings, rule);
  return boarders + defenders === 0;
}

/** The exact chance that each side wins a fight to the finish. Both are summed, so that neither rounds to nothing. */
export function winChances(start: SecurityRatings, rule: Standoff): Record<MeleeSide, number> {
  const known = new Map<string, Record<MeleeSide, number>>();
  function from(ratings: SecurityRatings): Record<MeleeSide, number> {
    const key = `${ratings.boarders}:${ratings.defenders}`;
    const wins = known.get(key) ?? solve(ratings);
    known.set(key, wins);
    return wins;
  }
  function solve(ratings: SecurityRatings): Record<MeleeSide, number> {
    const loses = lossChances(ratings, rule);
    const wins = { boarders: 0, defenders: 0 };
    for (const loser of ['boarders', 'defenders'] as const) {
      if (loses[loser] === 0) continue;
      const share = loses[loser] / (loses.boarders + loses.defenders);
      const after = afterLoss(ratings, loser);
      const onward = after[loser] <= BEATEN_AT ? { boarders: 1, defenders: 1, [loser]: 0 } : from(after);
      wins.boarders += share * onward.boarders;
      wins.defenders += share * onward.defenders;
    }
    return wins;
  }
  return from(start);
}

export function fightRound(ratings: SecurityRatings, rule: Standoff, dice: Dice): MeleeRound {
  const first = ratings.boarders > ratings.defenders ? 'boarders' : 'defenders';
  const [early, late] = [dice.roll(100), dice.roll(100)];
  const faces = first === 'boarders' ? { boarders: early, defenders: late } : { boarders: late, defenders: early };
  const boardersPass = faces.boarders <= ratings.boarders;
  const defendersPass = faces.defenders <= ratings.defenders;
  const loser = loserOf(ratings, boardersPass, defendersPass, rule);
  const after = loser ? afterLoss(ratings, loser) : ratings;
  const decisive = loser !== undefined && after[loser] <= BEATEN_AT;
  return { ratings, faces, first, standoff: boardersPass === defendersPass, loser, after, decisive };
}

/** A fight to the finish pauses here. Only near-certain stand-offs last so long. */
export const MOST_ROUNDS = 200;

/** Fights until a side is beaten or `limit` rounds are done. */
export function fightRounds(start: SecurityRatings, rule: Standoff, limit: number, dice: Dice): MeleeRound[] {
  if (isDeadlocked(start, rule)) {
    throw new Refusal(
      `At ${start.boarders} against ${start.defenders} every round is a stand-off that changes nothing.`,
      'Only a change to one of the ratings can break it.',
    );
  }
  const rounds: MeleeRound[] = [];
  let ratings = start;
  while (rounds.length < limit && !rounds.at(-1)?.decisive && !isDeadlocked(ratings, rule)) {
    const round = fightRound(ratings, rule, dice);
    rounds.push(round);
    ratings = round.after;
  }
  return rounds;
}
