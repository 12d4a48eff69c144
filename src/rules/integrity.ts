import { type Game, REMINDER_LENGTH, shipsOf } from './game.js';
import { quote, Refusal } from './refusal.js';
import { CLASSES } from './ships/classes.js';
import { checkSub } from './ships/edit.js';
import { parseLabel, parseProse, parseShipName, parseSide, sidesOf } from './ships/names.js';
import { SHIP_LIMIT } from './ships/roster.js';
import { NOTE_LENGTH, type Ship } from './ships/ship.js';
import type { Kind } from './ships/stats.js';
import { foldName } from './spelling.js';
import { IMPULSES, TICKS, ticksIntoTurn } from './turn/clock.js';
import { holdsShip } from './xon/boarding.js';

// What play keeps true of a game, beyond its schema. A game from outside has to show it.

/** Far past any real game, and low enough that counting on from it stays exact. */
const MOST_COUNTED = 1e9;
/** Above what any attack can roll. The work of a volley's odds grows with it. */
const MOST_HITS = 100;

function must(holds: boolean, fault: string): void {
  if (!holds) throw new Refusal(fault, 'Correct that in the file, or export the table again.');
}

function unique(values: readonly string[], what: string, fold: (value: string) => string = String): void {
  const folded = values.map(fold);
  const twice = values[folded.findIndex((value, index) => folded.indexOf(value) < index)];
  must(twice === undefined, `The ${what} ${quote(twice ?? '')} is there twice.`);
}

function asTyped(text: string | undefined, parse: (typed: string) => string | undefined): void {
  if (text !== undefined)
    must(parse(text) === text, `${quote(text)} has stray spaces, or is not as it would be typed.`);
}

function liveShip({ ships }: Game, id: string, kind: Kind, what: string): void {
  const live = ships.some((ship) => ship.id === id && ship.kind === kind && !ship.stats.destroyed);
  must(live, `${what} refers to ${id}, which is not a ${kind} in play.`);
}

function checkShip(ship: Ship): void {
  const { name, counters = [] } = ship;
  asTyped(name, parseShipName);
  asTyped(ship.note, (note) => parseProse(note, `note on ${name}`, NOTE_LENGTH));
  const known = CLASSES.some((each) => each.name === ship.class && each.kind === ship.kind);
  must(known, `${name} is of class ${quote(ship.class)}, which is not a class of ${ship.kind}.`);
  for (const counter of counters) asTyped(counter.name, (typed) => parseLabel(typed, `name of a counter on ${name}`));
  unique(
    counters.map((counter) => counter.name),
    `counter on ${name} called`,
    foldName,
  );
}

function checkShips(game: Game): void {
  const { ships, settings } = game;
  must(ships.length <= SHIP_LIMIT, `A table holds ${SHIP_LIMIT} ships, and this one has ${ships.length}.`);
  ships.forEach(checkShip);
  unique(
    ships.map(({ name }) => name),
    'name',
    foldName,
  );
  for (const side of sidesOf(game)) asTyped(side, (typed) => parseSide(game, typed));
  for (const sub of shipsOf(game, 'sub')) checkSub(sub, settings);
}

function checkClock({ clock: { now, step }, ready }: Game): void {
  must(now <= MOST_COUNTED, 'The clock is too far on.');
  const onStep = now % TICKS[step] === 0 && (step === 'turn' || ticksIntoTurn(now) > 0);
  must(onStep, `The clock cannot stand at ${now} with the step ${step}.`);
  unique(ready, 'ready player');
}

function checkBreakdowns(game: Game): void {
  for (const { name, lockout, stats, ratingLost = 0 } of shipsOf(game, 'starship')) {
    must((lockout?.since ?? 0) <= game.clock.now, `The breakdown of ${name} is later than the clock.`);
    must(stats.breakdown + ratingLost <= 6, `${name} has lost more breakdown rating than it can have had.`);
  }
}

function checkHelms(game: Game): void {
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

function checkBoardings(game: Game): void {
  const { boardings, clock } = game;
  for (const { attacker, defender, rounds, until = 0 } of boardings) {
    for (const id of [attacker, defender]) liveShip(game, id, 'starship', 'A boarding');
    must(attacker !== defender, 'A ship is boarding itself.');
    must(rounds <= MOST_COUNTED, 'A boarding has too many rounds.');
    must(until <= clock.now + TICKS.turn, 'A boarding waits for more than a turn.');
  }
  unique(
    boardings.map(({ attacker }) => attacker),
    'boarding party of',
  );
  unique(
    boardings.filter(holdsShip).map(({ defender }) => defender),
    'capture of',
  );
}

function checkFighters(game: Game): void {
  const fighters = shipsOf(game, 'fighter');
  for (const { name, lastTarget, fired = 0 } of fighters) {
    if (lastTarget) liveShip(game, lastTarget, 'fighter', `The last target of ${name}`);
    must(fired <= MOST_COUNTED, `${name} has fired too many shots.`);
  }
  for (const { attacker, target, hits, blocks } of game.volleys) {
    for (const id of [attacker, target]) liveShip(game, id, 'fighter', 'A volley');
    must(hits <= MOST_HITS, 'A volley has more hits than an attack can score.');
    const fits = fighters.some(({ id, stats }) => id === target && blocks <= stats.blocks.full);
    must(fits, 'A volley gives its target more blocks than it can have.');
  }
  unique(
    game.volleys.flatMap(({ attacker, target }) => [attacker, target]),
    'fighter in a volley',
  );
}

function checkReminders({ reminders, clock }: Game): void {
  for (const [index, { text, at, step }] of reminders.entries()) {
    asTyped(text, (typed) => parseProse(typed, 'reminder', REMINDER_LENGTH));
    must(at > clock.now && at % TICKS[step] === 0, `The reminder ${quote(text)} is not due on a ${step} yet to come.`);
    must(at >= (reminders[index - 1]?.at ?? 0), 'The reminders are not in the order that they fall due.');
  }
}

function checkIds({ ships, boardings, volleys, links, reminders }: Game): void {
  unique(
    [...ships, ...boardings, ...volleys, ...links, ...reminders].map(({ id }) => id),
    'id',
  );
}

/** A rule that adds a part to the game adds its check here, and its users to `usersIn`. */
const CHECKS = [
  checkShips,
  checkIds,
  checkClock,
  checkBreakdowns,
  checkHelms,
  checkBoardings,
  checkFighters,
  checkReminders,
];

function usersIn({ ships, ready, reminders }: Game): string[] {
  return [...ships.flatMap(({ owner }) => owner ?? []), ...ready, ...reminders.map(({ user }) => user)];
}

/** Refuses the first fault. Users must match `userId`, because a mention is not escaped. */
export function checkIntegrity(game: Game, userId: RegExp): void {
  for (const check of CHECKS) check(game);
  for (const user of usersIn(game)) must(userId.test(user), `${quote(user)} is not a user's id.`);
}
