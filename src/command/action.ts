import type { CampaignChange, CampaignStore } from '../campaign/store.js';
import type { Game, Played } from '../rules/core/game.js';
import { Objection, Refusal } from '../rules/core/refusal.js';
import type { EnteredDice } from '../rules/dice/dice.js';
import type { Change } from '../table/commit.js';
import type { Links } from '../table/links.js';
import type { Player } from '../table/permissions.js';
import type { TableReader } from '../table/reader.js';
import type { ServerReader } from '../table/server.js';
import type { TableSummary } from '../table/tables-run.js';
import { lines } from '../wording/shared/text.js';
import type { Catalog } from './catalog.js';
import type { GameUi } from './game-ui.js';
import type { Input, Options } from './options.js';
import type { Audience, Button, Notice, Reply } from './reply.js';
import type { CannotPost, Typed } from './request.js';

export interface Context {
  game: Game;
  player: Player;
  gms: readonly string[];
  dice: EnteredDice;
  tableReader: TableReader;
  serverReader: ServerReader;
  campaignStore: CampaignStore;
  /** All but its `offer` is for an action that runs `onOwnTable`. */
  links: Links;
  /** Milliseconds since 1970. */
  now: number;
  catalog: Catalog;
  games: readonly GameUi[];
  cannotPost: CannotPost | undefined;
  /** A GM has pressed Do it anyway, so rules skip their objections. */
  anyway: boolean;
  /** The users in the options that are bots. */
  bots: readonly string[];
  /** The tables in this server that the player is a GM of. */
  tablesRun(): Promise<TableSummary[]>;
  /** Starts on the picture that the reply will have, so that the rest of the reply and the commit overlap its encoding. */
  beginPicture(picture: NonNullable<Reply['picture']>): Promise<void>;
  /** For an action that reports their play itself. Otherwise the dispatcher runs the computers once it is done. */
  playComputers(game: Game): Promise<Played>;
  /** An id that no ship or pending item has had. */
  newId(): string;
  /** A one-time button that runs this action again with some options changed. */
  again(label: string, options: Typed): Button;
}

/** An action that rolls dice must have a change, so that they reach the journal. */
export interface Outcome {
  reply: Reply;
  change?: Change;
  /** It has a revision of its own and no journal, so that the table's log tells nothing of it. */
  campaign?: CampaignChange;
  notices?: Notice[];
  /** In place of the action's own, where only running it can tell. */
  audience?: Audience;
  /** It was played move by move, so a player who is ready has already seen any choice that it gave them. */
  keepsReady?: true;
}

/** A slash command, a subcommand, or what a button or form does. */
export interface Action<O extends Options = Options> {
  /** The words after the slash, such as `ship add`. Buttons already posted hold this name, so it never changes. */
  name: string;
  description: string;
  /** Buttons already posted hold these by position, so a new one goes last. */
  options: O;
  /** For `/help`. A test runs each, on the table in `test/support/examples.ts`. */
  examples?: readonly string[];
  /** More for `/help`, in markdown. */
  notes?: string;
  audience?: Audience;
  /** Its options may be a secret, so a late reply waits in private: a public placeholder would show them. */
  secretOptions?: true;
  /** Options that overrule the map or the rules with a player's word, and so take a GM in a `/play` game. */
  overrides?: readonly string[];
  /** It does not wait for Ready, so the computers first give any orders that they have yet to. */
  movesClock?: true;
  /** It runs on its channel's own table, even if that is linked to another. */
  onOwnTable?: true;
  /** For a member with Manage Channels, and on its own table, it runs on a damaged table too. */
  runsIfDamaged?: true;
  /** It can take tens of milliseconds, so such actions run one at a time, and other requests get in between. */
  costly?: true;
  /** Completes "Only a GM can …". It is checked before any file is downloaded. */
  gmOnly?: string;
  /** Changes nothing itself, and may be run more than once for one request. Refuses by throwing a `Refusal`. */
  run(input: Input<O>, context: Context): Outcome | Promise<Outcome>;
}

export interface Command {
  name: string;
  description: string;
  /** The command itself, or its subcommands. */
  actions: readonly Action[];
  /** Actions that only buttons and forms reach. */
  buttons?: readonly Action[];
}

export function action<O extends Options>(definition: Action<O>): Action {
  return definition as Action;
}

/** A command with no subcommands. */
export function command(only: Action, buttons: readonly Action[] = []): Command {
  return { name: only.name, description: only.description, actions: [only], buttons };
}

/** A refusal with buttons for the way forward. */
export class RefusalWith extends Refusal {
  readonly buttons: Button[];
  /** It is an objection, which a GM may overrule. */
  readonly overrulable: boolean;

  constructor(refusal: Refusal, buttons: Button[]) {
    super(refusal.reason, refusal.fix);
    this.cause = refusal;
    this.buttons = buttons;
    this.overrulable = refusal instanceof Objection;
  }
}

/** A change to the game, with `outcome` as its reply's bold lead and as its line in the journal. */
export function buildOutcome(
  game: Game,
  outcome: string,
  details: Parameters<typeof lines> = [],
  buttons: Button[] = [],
): Outcome {
  return { reply: { text: lines(`**${outcome}**`, ...details), buttons }, change: { game, line: `${outcome}.` } };
}

/** The action of a button that shows what `shown` does, in place of the button's own message. */
export function inPlace(shown: Action, name: string): Action {
  const { description, options, costly, run } = shown;
  return { name, description, options, costly, audience: 'update', run };
}
