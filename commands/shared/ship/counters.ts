import { action, type Outcome } from '../../../src/command/action.js';
import { optional, type Suggest, ship, suggestFrom, text } from '../../../src/command/options.js';
import type { Button } from '../../../src/command/reply.js';
import { addToNote, findCounter, formatCounter, setCounter, setNote } from '../../../src/rules/core/counters.js';
import { type Game, withShips } from '../../../src/rules/core/game.js';
import { findShip } from '../../../src/rules/core/names.js';
import { quote, Refusal } from '../../../src/rules/core/refusal.js';
import { type Counter, NOTE_LENGTH, type Ship } from '../../../src/rules/core/ship.js';
import { findNamed } from '../../../src/rules/core/spelling.js';
import { requireEdit } from '../../../src/table/permissions.js';
import { lines, nameOf, plain } from '../../../src/wording/shared/text.js';

/** The ship's own counters, then the names that other ships use. */
const suggestCounters: Suggest = (typed, { game, options }) => {
  const ships = [findShip(game, options.ship ?? '') ?? [], game.ships].flat();
  const names = new Set(ships.flatMap(({ counters = [] }) => counters.map(({ name }) => name)));
  return suggestFrom(typed, [...names]);
};

function steps({ left, full }: Counter): string[] {
  return [...(full === undefined || left > 0 ? ['-1'] : []), ...(full === undefined || left < full ? ['+1'] : [])];
}

function count(game: Game, ship: Ship, name: string, value: string): Outcome {
  const changed = setCounter(ship, name, value);
  const [was, now] = [findCounter(ship, name), findCounter(changed, name)];
  const outcome = `${nameOf(ship)}: ${plain((now ?? was)?.name ?? name)} ${now ? formatCounter(now) : 'taken off'}`;
  const buttons = (now ? steps(now) : []).map(
    (step): Button => ({
      label: step,
      action: 'ship count',
      options: { ship: ship.id, name, value: step },
      once: true,
    }),
  );
  return {
    reply: { text: lines(`**${outcome}**`, was && `It was ${formatCounter(was)}.`), buttons },
    change: { game: withShips(game, changed), line: `${outcome}${was ? `, from ${formatCounter(was)}` : ''}.` },
  };
}

export const counter = action({
  name: 'ship counter',
  description: 'Keep a track of your own on a ship, such as drones 4/4',
  options: {
    ship: ship('The ship', { use: 'edit' }),
    name: text('What is counted', 100, suggestCounters),
    value: text('4/4 for a track with a top, 3 to set it, +1 or -1 to count, or none to take it off', 40),
  },
  examples: ['/ship counter ship:Kestrel name:drones value:4/4'],
  run: ({ ship, name, value }, { game }) =>
    count(game, ship, findNamed(ship.counters ?? [], name)?.name ?? name, value),
});

export const stepCounter = action({
  name: 'ship count',
  description: 'Count up or down on a counter that the ship has',
  options: { ship: ship('The ship', { use: 'edit' }), name: text('What is counted'), value: text('The step') },
  run({ ship, name, value }, { game }) {
    if (!findCounter(ship, name))
      throw new Refusal(`${ship.name} no longer has a counter called ${quote(name)}.`, '/ship counter makes one.');
    return count(game, ship, name, value);
  },
});

export const note = action({
  name: 'ship note',
  description: "Write a note on a ship's card, or read it",
  options: {
    ship: ship('The ship', { use: 'look' }),
    text: optional(text('The note, in place of any before it; none clears it', NOTE_LENGTH)),
    add: optional(text('Words to put at the end of the note, keeping what it says', NOTE_LENGTH)),
  },
  examples: [
    '/ship note ship:Kestrel text:Carrying the ambassador',
    '/ship note ship:Kestrel add:Owes the yard 40 credits',
  ],
  run({ ship, text, add }, { game, player }) {
    if (text === undefined && add === undefined)
      return { reply: { text: lines(`**${nameOf(ship)}**`, ship.note ? plain(ship.note) : 'It has no note.') } };
    requireEdit(game, player, ship);
    const written = text === undefined ? ship : setNote(ship, text);
    const changed = add === undefined ? written : addToNote(written, add);
    const outcome = `${changed.note ? 'Noted' : 'Cleared the note'} on ${nameOf(ship)}`;
    const noted = changed.note && plain(changed.note);
    const replaced = text !== undefined && ship.note;
    return {
      reply: {
        text: lines(`**${outcome}**`, noted, replaced && `-# It was: ${plain(replaced)}`),
      },
      change: { game: withShips(game, changed), line: noted ? `${outcome}: ${noted}` : `${outcome}.` },
    };
  },
});
