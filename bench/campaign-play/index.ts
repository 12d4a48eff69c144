import { computer, play, type Strategy } from './game.js';
import { releasedComputer } from './released.js';
import { RUSH_DESIGNS, rush } from './rush.js';

/** The computer was tuned on lower seeds. */
const FIRST_SEED = 20_001;
const RUSH = { games: 24, turns: 9, mostWon: 0.25 };
const MATCH = { games: 60, turns: 80, leastWon: 0.6 };

function winnersOf(strategies: [Strategy, Strategy], { games, turns }: { games: number; turns: number }) {
  return Array.from({ length: games }, (_, game) => play(strategies, FIRST_SEED + game, turns));
}

function winsOf(strategy: Strategy, winners: (Strategy | undefined)[]): number {
  return winners.filter((winner) => winner === strategy).length;
}

function resistsRushes(): boolean {
  console.log(
    `A rush at the computer's home: wins by turn ${RUSH.turns} (limit ${100 * RUSH.mostWon}% for each design)`,
  );
  const wins = RUSH_DESIGNS.map((design) => {
    const rusher = rush(design);
    const won = winsOf(rusher, winnersOf([rusher, computer], RUSH));
    console.log(`  ${design}: ${won} of ${RUSH.games}`);
    return won;
  });
  return Math.max(...wins) <= RUSH.mostWon * RUSH.games;
}

function beats(released: Strategy): boolean {
  console.log(`The computer against the released one (at least ${100 * MATCH.leastWon}% of decided games)`);
  const winners = winnersOf([computer, released], MATCH);
  const [won, lost] = [winsOf(computer, winners), winsOf(released, winners)];
  console.log(`  won ${won}, lost ${lost}, and ${MATCH.games - won - lost} undecided after ${MATCH.turns} turns`);
  return won > 0 && won >= MATCH.leastWon * (won + lost);
}

if ([resistsRushes(), beats(await releasedComputer())].includes(false)) process.exitCode = 1;
