import { expect, test } from 'vitest';
import { battleOf, HEX, order } from '../../support/battle.js';
import { fightOut } from '../../support/captain.js';
import { ship } from '../../support/state.js';

const upTo = (most) => Array.from({ length: most + 1 }, (_, count) => count);

/**
 * Picks evenly among the legal orders that fight in earnest: it never retreats or parleys, fires whenever it can, and
 * leaves no power idle. Any of those would hand the captain easy wins.
 */
function randomFighter(view, dice) {
  const [{ tag, ship }] = view.own;
  const { pd, beams, screen, tubes, missiles } = ship.now;
  const target = view.visibleUnits.find(({ hostile }) => hostile).tag;
  const splits = [
    ...upTo(beams[0] ?? 0).flatMap((beam) => upTo(screen).map((screen) => ({ beam, screen, tubes: 0 }))),
    ...upTo(Math.min(tubes, missiles)).flatMap((tubes) => (tubes > 0 ? { beam: 0, screen: 0, tubes } : [])),
  ].filter(({ beam, screen, tubes }) => beam + screen + tubes <= pd);
  const firing = splits.filter(({ beam, tubes }) => beam + tubes > 0);
  const pick = (choices) => choices[dice.roll(choices.length) - 1];
  const split = pick(firing.length > 0 ? firing : splits);
  const more = {
    screen: split.screen,
    beams: split.beam > 0 ? [{ beam: 0, power: split.beam, target }] : [],
    missiles: Array.from({ length: split.tubes }, () => ({ drive: dice.roll(ship.built.pd + 2), target })),
  };
  return [order(tag, pick(['attack', 'dodge']), pd - split.beam - split.screen - split.tubes, more)];
}

/**
 * A duel is decided when one ship is left and the other is destroyed or has fled, so a captain who retreats has lost.
 * One that ends with both gone, or in a withdrawal after three quiet rounds, is not.
 */
function duel(design, tech, seed) {
  const ships = ['red', 'blue'].map((side) => ship(side, 1, HEX, design, { tech }));
  const { combatants } = fightOut(battleOf(seed % 2 ? ships : ships.reverse()), seed, {
    players: { blue: randomFighter },
  });
  const left = combatants.filter(({ status }) => status === 'fighting');
  if (left.length !== 1 || combatants.some(({ status }) => status === 'withdrew')) return 'undecided';
  return left[0].ship.owner === 'red' ? 'won' : 'lost';
}

const DUELS = 300;

test.each([
  ['PD5 B3 S2 T1 M3', 0],
  ['PD5 B3 S2 T1 M3', 2],
  ['PD4 B2', 0],
  ['PD6 B4 S2', 0],
  ['PD8 B5 S3', 1],
  ['PD8 B4 S3', 3],
  ['PD5 T2 M9', 0],
  ['PD7 T3 M12', 2],
  ['PD12 B6 S4 T3 M9', 1],
])(
  'a default captain beats random orders in three decided duels of four: %s at tech %i',
  (design, tech) => {
    const results = Array.from({ length: DUELS }, (_, seed) => duel(design, tech, seed));
    const won = results.filter((result) => result === 'won').length;
    const decided = won + results.filter((result) => result === 'lost').length;
    expect(decided).toBeGreaterThan(0.75 * DUELS);
    expect(won / decided).toBeGreaterThanOrEqual(0.75);
  },
  30_000,
);
