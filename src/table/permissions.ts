import { isPlayedBy } from '../rules/core/crew.js';
import type { Game } from '../rules/core/game.js';
import type { OpenChoice } from '../rules/core/game-rules.js';
import { Refusal } from '../rules/core/refusal.js';
import { tableSetting } from '../rules/core/settings.js';
import type { Ship } from '../rules/core/ship.js';
import { GAMES } from '../rules/games.js';
import type { Table } from './record.js';

/** Someone as the front end knows them. */
export interface Member {
  id: string;
  roles: readonly string[];
  /** Has Manage Channels here, or is the user of a DM. */
  manager: boolean;
}

/** Someone as a table knows them, for the length of one request. */
export interface Player {
  id: string;
  gm: boolean;
  manager: boolean;
  /** No GM has set the table up, so playing first makes them its GM. */
  mayBecomeGm: boolean;
  /** The ships that they add are theirs. Another GM's are unclaimed. */
  ownsNewShips: boolean;
  /** The checks below fill this in: whether one passed only because they are a GM, for which ships of others, and whose orders they saw. */
  asGm: { needed: boolean; ships: Set<string>; orders: Set<string> };
}

export const GM_LIMIT = 25;

/** The refusal of an edit to a ship that is there for the claiming. */
export class Unclaimed extends Refusal {
  readonly ship: Ship;

  constructor(ship: Ship) {
    super(`${ship.name} is unclaimed, and only its owner or a GM can edit it.`, 'Claim it first, or ask a GM.');
    this.ship = ship;
  }
}

/** The refusal of an action that would take a choice from another player. */
export class WaitsFor extends Refusal {
  readonly user: string;

  constructor(user: string, reason: string, fix: string) {
    super(reason, fix);
    this.user = user;
  }
}

export function isGm({ id, roles, manager }: Member, gms: readonly string[]): boolean {
  return manager || gms.includes(id) || roles.some((role) => gms.includes(`&${role}`));
}

/** Before format 3 a table did not record this, but a changed game or setting with an undo step shows it. */
function isSetUp({ game, metadata: { gms, setUp, history } }: Table): boolean {
  const configured = game.ruleSet !== 'any' || Object.keys(game.settings).length > 0;
  const inUse = game.ships.length > 0 || (configured && history.undo.length > 0);
  // What a finished scenario leaves behind is no GM's work.
  return setUp || gms.length > 0 || (inUse && !game.scenario?.verdict);
}

export function playerAt(member: Member, table: Table): Player {
  const { id, manager } = member;
  const gm = isGm(member, table.metadata.gms);
  const ownsNewShips = !gm || table.metadata.firstPlayer === id;
  return {
    id,
    gm,
    manager,
    mayBecomeGm: !gm && !isSetUp(table),
    ownsNewShips,
    asGm: { needed: false, ships: new Set(), orders: new Set() },
  };
}

/** Whether the player is a GM, noting that they needed to be. */
export function usesGmRights(player: Player, ship?: Ship): boolean {
  player.asGm.needed ||= player.gm;
  if (player.gm && ship?.owner && !isPlayedBy(ship, player.id)) player.asGm.ships.add(ship.name);
  return player.gm;
}

/** `what` completes "Only a GM can …". */
export function requireGm(player: Player, what: string): void {
  if (usesGmRights(player)) return;
  throw new Refusal(
    `Only a GM can ${what}.`,
    player.mayBecomeGm
      ? 'This table has none yet: whoever adds its first ship with /ship add becomes one.'
      : 'Ask a GM: /table gm shows who they are.',
  );
}

export function requireManager({ manager }: Player, what: string): void {
  if (!manager) throw new Refusal(`It takes Manage Channels to ${what}.`, 'Ask a member who has it.');
}

/** A scenario's players change it only by playing. `what` completes "Only a GM can …". */
export function requireOutsideScenario({ scenario }: Game, player: Player, what: string, ship?: Ship): void {
  if (!scenario || scenario.verdict || usesGmRights(player, ship)) return;
  throw new Refusal(`Only a GM can ${what} during a /play game.`, '/play opens your panel, with all that you can do.');
}

export function requireAllowed(game: Game, player: Player, name: 'entered-dice' | 'advance', what: string): void {
  requireOutsideScenario(game, player, what);
  if (tableSetting(game.settings, name) === 'anyone' || usesGmRights(player)) return;
  throw new Refusal(
    `Only a GM can ${what} at this table.`,
    `Ask a GM to do it, or to allow it with /table rule name:${name} value:anyone.`,
  );
}

function isOpenTo(player: Player, ship: Ship): boolean {
  return ship.owner === undefined || isPlayedBy(ship, player.id);
}

/** Whether the player may decide for the own crew of one of these ships, captured or not. */
export function speaksFor(player: Player, ...ships: Ship[]): boolean {
  return ships.some((ship) => isOpenTo(player, ship)) || ships.some((ship) => usesGmRights(player, ship));
}

function captorOf(game: Game, ship: Ship): Ship | undefined {
  return GAMES.map((rules) => rules.captorOf?.(game, ship)).find(Boolean);
}

export function mayAct(game: Game, player: Player, ship: Ship): boolean {
  return player.gm || isOpenTo(player, captorOf(game, ship) ?? ship);
}

export function requireAct(game: Game, player: Player, ship: Ship): void {
  const captor = captorOf(game, ship);
  if (speaksFor(player, captor ?? ship)) return;
  throw captor
    ? new Refusal(`${ship.name} answers to its captors from ${captor.name}.`, 'Its crew has to win it back first.')
    : new Refusal(
        `${ship.name} belongs to another player.`,
        'Ask its owner or a GM, who can also hand it over or add you to its crew with /ship assign.',
      );
}

/** Until a boarding is decided, neither side may change what is being fought over. */
export function requireUncontested(game: Game, player: Player, ship: Ship): void {
  const captor = captorOf(game, ship);
  if (!captor || usesGmRights(player, isPlayedBy(ship, player.id) ? captor : ship)) return;
  throw new Refusal(
    `${ship.name} is held by boarders from ${captor.name}, who may act with it but not change it.`,
    'Nobody but a GM can until the boarding is decided: /turn show has its buttons.',
  );
}

export function requireEdit(game: Game, player: Player, ship: Ship): void {
  requireOutsideScenario(game, player, 'edit, repair or place a ship', ship);
  requireControl(game, player, ship);
}

/** As `requireEdit`, for a change that a /play game allows. */
export function requireControl(game: Game, player: Player, ship: Ship): void {
  requireUncontested(game, player, ship);
  requireAct(game, player, ship);
  if (ship.owner === undefined && !usesGmRights(player)) throw new Unclaimed(ship);
}

/** What its crew may not do. `what` completes "Only its owner or a GM can …". */
export function requireOwner(player: Player, ship: Ship, what: string): void {
  if (ship.owner === player.id || usesGmRights(player, ship)) return;
  throw new Refusal(`You are crew of ${ship.name}, and only its owner or a GM can ${what}.`, 'Ask one of them.');
}

/** Between two owners, only its own player or a GM closes a choice. */
export function requireMayClose(player: Player, { chooser, against, what }: OpenChoice): void {
  if (!chooser.owner || !against.owner || speaksFor(player, chooser)) return;
  throw new WaitsFor(
    chooser.owner,
    `${chooser.name} has still to choose ${what}.`,
    'Its player or a GM has the buttons in /turn show.',
  );
}

/** Courses, power and standing orders are for a ship's own player. A GM may ask, and is then named in the channel. */
export function maySeeOrders(game: Game, player: Player, ship: Ship): boolean {
  return !captorOf(game, ship) && (isPlayedBy(ship, player.id) || (ship.owner === undefined && player.gm));
}

export function isCaptor(game: Game, player: Player, ship: Ship): boolean {
  const captor = captorOf(game, ship);
  return captor !== undefined && isPlayedBy(captor, player.id);
}

export function requireOrders(game: Game, player: Player, ship: Ship): void {
  if (maySeeOrders(game, player, ship)) return;
  requireAct(game, player, ship);
  if (!usesGmRights(player)) {
    if (!captorOf(game, ship)) throw new Unclaimed(ship);
    throw new Refusal(
      `The power and standing orders of ${ship.name} stay with its crew.`,
      'Boarders can move it and fire, until it is theirs for good.',
    );
  }
  player.asGm.orders.add(ship.name);
}
