import { playersOfAll } from '../rules/core/crew.js';
import type { Game } from '../rules/core/game.js';
import { Refusal } from '../rules/core/refusal.js';
import { bytesOf, FORMAT_VERSION } from '../store/format.js';
import { KEYS } from '../store/keys.js';
import type { Commit, Store } from '../store/store.js';
import { withoutHouseMarks } from '../wording/shared/text.js';
import { type BeforeImage, beforeImage, changesParts } from './before-image.js';
import { appendToLog, type Entry, type LogEntry } from './journal.js';
import { STORAGE_LIMITS } from './limits.js';
import { listingOf } from './listings.js';
import { type Person, withPeople } from './people.js';
import type { Player } from './permissions.js';
import { secretInUse } from './reader.js';
import type { Table, TableMetadata } from './record.js';
import type { RecordStore } from './record-store.js';
import { remember } from './repeats.js';
import type { SavedRoll } from './saved-rolls.js';
import type { ServerChange } from './server.js';
import { type Direction, historyAfter, originOf, stepOf, storeSteps, type UndoStep } from './undo.js';

/** Optional fields must be named too, so that a new one cannot be dropped by the next action. */
type EveryField<Fields> = Fields & Record<keyof Fields, unknown>;

function pendingBytes(game: Game): number {
  return bytesOf({ ...game, ships: [] });
}

/** Every pair of ships could have something open between them, so the limit on ships is not enough. */
function requireRoom(before: Game, after: Game): void {
  if (pendingBytes(after) <= STORAGE_LIMITS.pendingBytes || pendingBytes(after) <= pendingBytes(before)) return;
  throw new Refusal(
    'This table has as many boardings, tractor beams and open attacks as it can hold.',
    'Finish some of them, or remove ships that are out of play with /ship remove.',
  );
}

/** What the journal and the table's metadata record of an action, besides its change. */
export interface ActionRecord extends Pick<Entry, 'action' | 'ships' | 'roll' | 'entered'> {
  player: Player;
  names: Readonly<Record<string, string>>;
  pinged: readonly string[];
  /** The reply to a secret roll, which is kept until it is revealed. */
  secret?: { text: string; footnote: string | undefined } | undefined;
  /** What tells a repeat of it. */
  marks: readonly string[];
  server: string | undefined;
  parent: string | undefined;
}

function entryOf(
  table: Table,
  change: Change,
  { player, action, ships, roll, entered, secret }: ActionRecord,
  before?: BeforeImage,
): LogEntry {
  return {
    version: FORMAT_VERSION,
    revision: table.revision + 1,
    at: new Date().toISOString(),
    user: player.id,
    action,
    line: secret ? 'Made a secret roll.' : withoutHouseMarks(change.line),
    ships: [...new Set([...ships, ...(before?.ships ?? []).map((ship) => ship.id)])],
    roll,
    entered,
    again: change.again,
    displaced: change.displaced,
    origin: change.history?.origin.revision,
    sealed: secret && { ...secret, line: change.line },
  };
}

function peopleChanged({ pings }: Change, { player, names, pinged }: ActionRecord): Person[] {
  return [
    ...Object.entries(names).map(([id, name]) => ({ id, name })),
    ...pinged.map((id) => ({ id, pinged: true })),
    {
      id: player.id,
      actedAt: Date.now(),
      pinged: undefined,
      ...(pings !== undefined && { quiet: !pings || undefined }),
    },
  ];
}

/** The table's own commit for an action, with all the pruning that keeps it within its limits. */
export async function commitOf(
  store: Store,
  records: RecordStore,
  table: Table,
  change: Change,
  done: ActionRecord,
): Promise<Commit> {
  const { id, revision, metadata: was } = table;
  const { game = table.game, gms = was.gms, untold = was.untold ?? [], amend, newSecret } = change;
  const { player } = done;
  const before = change.game && beforeImage(table.game, game);
  if (changesParts(before)) requireRoom(table.game, game);
  const entry = entryOf(table, change, done, before);
  const step = change.game && stepOf(entry.user, change.history?.origin ?? originOf(entry, player.asGm.needed), before);
  const promoted = player.mayBecomeGm && gms.includes(player.id);
  // The loser of a scenario could otherwise become GM and undo its ending.
  const kept = promoted && table.game.scenario ? { undo: [], redo: [] } : was.history;
  const stacks = step ? historyAfter(kept, entry.revision, change.history?.direction ?? 'action') : kept;
  const { history, ...steps } = await storeSteps(store, table, stacks, step);
  const { log, ...journal } = await appendToLog(store, table, amend ? [entry, amend] : [entry]);
  const metadata: EveryField<TableMetadata> = {
    since: was.since,
    secret: newSecret ?? was.secret,
    retired: newSecret ? secretInUse(table) : was.retired,
    rolls: newSecret ? 0 : (entry.roll?.number ?? was.rolls),
    gms: [...gms],
    firstPlayer: promoted ? player.id : was.firstPlayer,
    setUp: was.setUp || change.setsUp || (player.gm && (change.game ?? change.gms) !== undefined) || undefined,
    creator: table.stored ? was.creator : player.id,
    people: withPeople(was.people ?? [], peopleChanged(change, done), () => [...gms, ...playersOfAll(game.ships)]),
    savedRolls: change.savedRolls ?? was.savedRolls,
    untold: untold.length > 0 ? [...untold] : undefined,
    history,
    server: done.server,
    parent: done.parent,
    link: change.link === null ? undefined : (change.link ?? was.link),
    linked: change.linked ?? was.linked,
    marks: remember(was, done.marks),
    recent: undefined,
    log,
  };
  const state = records.editsFor(table, game, metadata, before);
  const listed = was.log !== undefined && was.parent === done.parent;
  return {
    revision: { key: KEYS.revision(id), seen: revision },
    writes: [
      ...state.writes,
      ...journal.writes,
      ...steps.writes,
      ...(listed ? [] : [listingOf(id, done.server, { parent: done.parent, creator: metadata.creator })]),
    ],
    deletes: [...state.deletes, ...journal.deletes, ...steps.deletes],
  };
}

/** What an action does to its table. The dispatcher commits it before the reply goes out. */
export interface Change {
  /** For the journal: one line of markdown. */
  line: string;
  /** With this the action takes an undo step, even if the game is as it was. */
  game?: Game;
  gms?: readonly string[];
  /** The table counts as set up, so that nobody becomes its GM by adding a ship. */
  setsUp?: boolean;
  savedRolls?: SavedRoll[];
  untold?: readonly number[];
  /** For the journal: what Roll again rolls. */
  again?: Entry['again'];
  /** For the journal: a fleet that can be put back. */
  displaced?: Entry['displaced'];
  /** The change is an undo or a redo of the action `origin`. */
  history?: { direction: Direction; origin: UndoStep['origin'] };
  server?: ServerChange;
  /** An earlier journal entry, rewritten. */
  amend?: LogEntry;
  /** Retire the dice secret for this one. */
  newSecret?: string;
  /** Null ends the channel's link. */
  link?: TableMetadata['link'] | null;
  linked?: string[];
  /** A change to a second table, which lands with this one. */
  other?: { table: Table; change: Change };
  /** Delete everything stored for the table. */
  erase?: boolean;
  /** Turns the user's own pings on or off. */
  pings?: boolean;
  /** The action is answered even if its server has no room for another table. */
  optional?: boolean;
}
