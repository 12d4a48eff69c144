import type { Context } from '../../src/command/action.js';
import { shipsAwaited, viewsOf } from '../../src/rules/core/captains.js';
import { isComputer } from '../../src/rules/core/computer.js';
import { isPlayedBy, playersOfAll } from '../../src/rules/core/crew.js';
import { playersInPlay } from '../../src/rules/core/ready.js';
import type { Tactics } from '../../src/rules/core/tactics.js';
import { unlessUnusable } from '../../src/store/errors.js';

/** A panel that is more actions behind than this is out of date, whoever took them. */
const MOST_BEHIND = 50;
const MOVING_ACTIONS = ['play advice', 'play move', 'play ready'];
/** The last line of an entry that moved the clock, which the panel shows for itself. */
const CLOCK_ENDING = /(^|\n)Turn \d+[^\n:*]*\.$/;
/** An event that takes several lines leads in bold. */
const NEXT_EVENT = /\n(?=\*\*)/;

/** What has been done on panels since a revision, and whether the player or a shipmate did any of it. */
export async function since(
  { tableReader, game, player }: Context,
  revision: number,
): Promise<{ earlier: string[]; spent: boolean }> {
  if (tableReader.nextRevision - revision > MOST_BEHIND) return { earlier: [], spent: true };
  const earlier: string[] = [];
  const shipmates = [player.id, ...playersOfAll(game.ships.filter((ship) => isPlayedBy(ship, player.id)))];
  let spent = false;
  for await (const { user, action, line, undone } of tableReader.journal(revision)) {
    if (MOVING_ACTIONS.includes(action) && shipmates.some((each) => each === user)) spent = true;
    if (action.startsWith('play ') && !undone) earlier.push(...line.replace(CLOCK_ENDING, '').split(NEXT_EVENT));
  }
  return { earlier, spent };
}

export async function untoldLines({ tableReader }: Context): Promise<string[]> {
  const entries = await Promise.all(tableReader.untold.map((revision) => unlessUnusable(tableReader.entry(revision))));
  return entries.flatMap((entry) => (entry && !entry.undone ? entry.line.split(NEXT_EVENT) : []));
}

/** The other players who are ready or waiting, and whose last press since the clock moved took the advice. */
export async function otherAdvisedPlayers({ tableReader, game, player }: Context, tactics: Tactics): Promise<string[]> {
  const idle = playersInPlay(game)
    .filter((user) => user !== player.id && !isComputer(user))
    .filter((user) => game.ready.includes(user) || shipsAwaited(tactics, viewsOf(tactics, game, user)).length > 0);
  if (idle.length === 0) return [];
  const lastActions = new Map<string | undefined, string>();
  for await (const entry of tableReader.latest()) {
    if (idle.every((user) => lastActions.has(user)) || tableReader.nextRevision - entry.revision > MOST_BEHIND) break;
    // Any other action may have moved the clock without saying so.
    if (!('action' in entry) || !MOVING_ACTIONS.includes(entry.action) || CLOCK_ENDING.test(entry.line)) break;
    if (!lastActions.has(entry.user)) lastActions.set(entry.user, entry.action);
  }
  return idle.filter((user) => lastActions.get(user) === 'play advice');
}
