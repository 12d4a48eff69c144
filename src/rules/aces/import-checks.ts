import { liveShip, must, unique } from '../core/assertions.js';
import { IMPULSES, impulseMoment } from '../core/clock.js';
import { type Game, shipsOf } from '../core/game.js';

function checkBreakdowns(game: Game): void {
  for (const { name, lockout, hetAt = 0, stats, ratingLost = 0 } of shipsOf(game, 'starship')) {
    must((lockout?.since ?? 0) <= impulseMoment(game.clock.now), `The breakdown of ${name} is later than the clock.`);
    must(hetAt <= impulseMoment(game.clock.now), `The high energy turn of ${name} is later than the clock.`);
    must(stats.breakdown + ratingLost <= 6, `${name} has lost more breakdown rating than it can have had.`);
  }
}

function checkMovement(game: Game): void {
  for (const { name, stats, shutDown = [], order, lastPlot, transwarp, carry } of shipsOf(game, 'starship')) {
    must(
      shutDown.every((index) => index < stats.warp.length),
      `${name} has shut down an engine that it does not have.`,
    );
    must(Boolean(transwarp) === Boolean(carry), `${name} must have both transwarp and carry, or neither.`);
    for (const plot of [order?.plot, lastPlot].flatMap((each) => (each ? [each] : []))) {
      must(
        plot.every(({ to }, index) => to > (plot[index - 1]?.to ?? 0)) && plot.at(-1)?.to === IMPULSES,
        `A plot of ${name} does not cover the turn in order.`,
      );
    }
  }
  must(game.sealed.length === 0, 'It holds sealed orders, which an export never has.');
  for (const { holder, held } of game.links) {
    for (const id of [holder, held]) liveShip(game, id, 'starship', 'A tractor link');
    must(holder !== held, 'A ship has a tractor link to itself.');
  }
  unique(
    game.links.map(({ holder, held }) => `${holder} to ${held}`),
    'tractor link',
  );
}

export const ACES_IMPORT_CHECKS = [checkBreakdowns, checkMovement];
