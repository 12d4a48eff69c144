import type { Dice } from '../dice/dice.js';
import { DEFENCE } from './seats.js';
import { type CampaignShip, MISSILES_PER_BP, NO_RATINGS, type Ratings } from './ship.js';
import type { World } from './state.js';

const DEFENDED_ONE_IN = 6;
const BP_PER_YIELD = 3;

/** Shares of the price, in twelfths. The drive gets what is left, which is enough to power the beam and screen. */
const DESIGNS = [
  { beam: 4, screen: 2, tubes: 0, missiles: 0 },
  { beam: 3, screen: 3, tubes: 0, missiles: 0 },
  { beam: 2, screen: 2, tubes: 1, missiles: 2 },
] as const;

/** Every design has a beam, since a defence's missiles are never replaced. */
function designFor(bp: number, dice: Dice): Ratings {
  const shares = DESIGNS[dice.roll(DESIGNS.length) - 1] ?? DESIGNS[0];
  const part = (share: number): number => Math.floor((bp * share) / 12);
  const [beam, screen, tubes] = [Math.max(1, part(shares.beam)), part(shares.screen), part(shares.tubes)];
  const magazine = tubes > 0 ? part(shares.missiles) : 0;
  const pd = bp - beam - screen - tubes - magazine;
  return { ...NO_RATINGS, pd, beams: [beam], screen, tubes, missiles: magazine * MISSILES_PER_BP };
}

export function rollDefences(worlds: readonly World[], dice: Dice): CampaignShip[] {
  return worlds
    .filter(() => dice.roll(DEFENDED_ONE_IN) === 1)
    .map((world, index) => {
      const built = designFor(world.yield * BP_PER_YIELD, dice);
      const name = 'Home defence';
      return { owner: DEFENCE, number: index + 1, name, warp: false, tech: 0, built, now: built, hex: world.hex };
    });
}
