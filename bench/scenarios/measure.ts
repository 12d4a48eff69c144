import type { PanelUi } from '../../src/command/panel-ui.js';
import type { Scenario } from '../../src/rules/core/scenario-state.js';
import { median } from '../timing.js';
import { type Captain, playOut, type Result } from './play-out.js';

export interface Figures {
  medianTaps: number;
  mostTaps: number;
  latestFirstShot: number;
  /** Between equal captains: the first side's share of the decided games, and the share of all that were drawn. */
  firstSideWins: number;
  drawn: number;
  /** The captain's share of the decided games against the simple one, which takes each side in turn. */
  beatsSimple: number;
}

function shareOfDecided(winners: readonly Result['winner'][], winner: number): number {
  return winners.filter((each) => each === winner).length / winners.filter((each) => each !== undefined).length;
}

/** Plays each seed twice: between equal captains, and against `simple`. The player takes each side in turn. */
export function measure(ui: PanelUi, scenario: Scenario, simple: Captain, seeds: readonly number[]): Figures {
  const equal = seeds.map((seed) => {
    const { winner, taps, firstShot } = playOut(ui, scenario, seed, seed % 2);
    return { taps, firstShot, side: winner === undefined ? undefined : (winner + seed) % 2 };
  });
  const sides = equal.map(({ side }) => side);
  const unequal = seeds.map((seed) => playOut(ui, scenario, seed, seed % 2, simple).winner);
  return {
    medianTaps: median(equal.map(({ taps }) => taps)),
    mostTaps: Math.max(...equal.map(({ taps }) => taps)),
    latestFirstShot: Math.max(...equal.map(({ firstShot }) => firstShot)),
    firstSideWins: shareOfDecided(sides, 0),
    drawn: sides.filter((side) => side === undefined).length / seeds.length,
    beatsSimple: shareOfDecided(unequal, 1),
  };
}
