import { GAMES } from '../games.js';
import { MAP_IMPORT_CHECKS } from '../map/import-checks.js';
import { WEAPON_IMPORT_CHECKS } from '../weapons/import-checks.js';
import { MOST_COUNTED, must, unique } from './assertions.js';
import { CLASSES } from './classes.js';
import { countedFrom, TICKS, ticksIntoTurn } from './clock.js';
import { computerFor, isComputer } from './computer.js';
import { playersOf, playersOfAll } from './crew.js';
import { checkShipAllowed } from './edit.js';
import { type Game, REMINDER_LENGTH } from './game.js';
import { parseLabel, parseProse, parseShipName, parseSide, sidesOf } from './names.js';
import { quote } from './refusal.js';
import { SHIP_LIMIT } from './roster.js';
import { SCENARIO_NAMES } from './scenario-state.js';
import { NOTE_LENGTH, type Ship } from './ship.js';
import { foldName } from './spelling.js';

// What play keeps true of a game, beyond its schema. A game from outside has to show it.

function asTyped(text: string | undefined, parse: (typed: string) => string | undefined): void {
  if (text !== undefined)
    must(parse(text) === text, `${quote(text)} has stray spaces, or is not as it would be typed.`);
}

function checkShip(ship: Ship): void {
  const { name, counters = [] } = ship;
  asTyped(name, parseShipName);
  asTyped(ship.note, (note) => parseProse(note, `note on ${name}`, NOTE_LENGTH));
  if (isComputer(ship.owner))
    must(ship.owner === computerFor(ship.side), `The computer that plays ${name} is not that of its side.`);
  const { owner, crew = [] } = ship;
  must(
    crew.length === 0 || (owner !== undefined && ![owner, ...crew].some(isComputer)),
    `${name} has a crew, so its owner and crew must be users.`,
  );
  unique(playersOf(ship), `player of ${name} with the id`);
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
  for (const ship of ships) checkShipAllowed(ship, settings);
}

function checkClock({ clock: { now, step }, ready }: Game): void {
  must(now <= MOST_COUNTED, 'The clock is too far on.');
  const onStep = countedFrom(now, step) % TICKS[step] === 0 && (step === 'turn' || ticksIntoTurn(now) > 0);
  must(onStep, `The clock cannot stand at ${now} with the step ${step}.`);
  unique(ready, 'ready player');
}

function checkReminders({ reminders, clock }: Game): void {
  for (const [index, { text, at, step }] of reminders.entries()) {
    asTyped(text, (typed) => parseProse(typed, 'reminder', REMINDER_LENGTH));
    must(
      at > countedFrom(clock.now, step) && at % TICKS[step] === 0,
      `The reminder ${quote(text)} is not due on a ${step} yet to come.`,
    );
    must(at >= (reminders[index - 1]?.at ?? 0), 'The reminders are not in the order that they fall due.');
  }
}

function checkIds(game: Game): void {
  const items: unknown[] = Object.values(game).flat();
  unique(
    items.flatMap((item) => (item as { id?: string } | undefined)?.id ?? []),
    'id',
  );
}

function checkScenario({ scenario }: Game): void {
  if (!scenario) return;
  const { name, turnLimit, sides } = scenario;
  must(
    SCENARIO_NAMES.some((each) => each === name),
    `There is no scenario called ${quote(name)}.`,
  );
  must(turnLimit <= MOST_COUNTED, "The scenario's turn limit is too far on.");
  const names = sides.map((side) => side.name);
  for (const side of names) asTyped(side, (typed) => parseLabel(typed, 'name of a side'));
  unique(names, 'side of the scenario called', foldName);
}

const CHECKS = [
  checkShips,
  checkIds,
  checkClock,
  ...GAMES.flatMap(({ importChecks = [] }) => importChecks),
  ...WEAPON_IMPORT_CHECKS,
  ...MAP_IMPORT_CHECKS,
  checkReminders,
  checkScenario,
];

function usersIn({ ships, ready, reminders }: Game): string[] {
  const owners = [...playersOfAll(ships), ...ready];
  return [...owners.filter((owner) => !isComputer(owner)), ...reminders.map(({ user }) => user)];
}

/** Refuses the first fault. Users must match `userId`, because a mention is not escaped. */
export function checkImportedGame(game: Game, userId: RegExp): void {
  for (const check of CHECKS) check(game);
  for (const user of usersIn(game)) must(userId.test(user), `${quote(user)} is not a user's id.`);
}
