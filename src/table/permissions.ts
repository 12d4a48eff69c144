import type { Game } from '../rules/core/game.js';
import { Refusal } from '../rules/core/refusal.js';
import { tableSetting } from '../rules/core/settings.js';
import type { Ship } from '../rules/core/ship.js';
import { GAMES } from '../rules/games.js';

/** Someone as the front end knows them. */
export interface Member {
  id: string;
  roles: readonly string[];
  /** Has Manage Channels here, or is the user of a DM. */
  manager: boolean;
}

/** Someone as a table knows them. */
export interface Player {
  id: string;
  gm: boolean;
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

export function playerAt({ id, roles, manager }: Member, gms: readonly string[]): Player {
  return { id, gm: manager || gms.includes(id) || roles.some((role) => gms.includes(`&${role}`)) };
}

/** `what` completes "Only a GM can …". */
export function requireGm(player: Player, what: string): void {
  if (!player.gm) throw new Refusal(`Only a GM can ${what}.`, 'Ask a GM: /table gm shows who they are.');
}

export function requireAllowed(game: Game, player: Player, name: 'entered-dice' | 'advance', what: string): void {
  if (player.gm || tableSetting(game.settings, name) === 'anyone') return;
  throw new Refusal(
    `Only a GM can ${what} at this table.`,
    `Ask a GM to do it, or to allow it with /table rule name:${name} value:anyone.`,
  );
}

/** Whether the player speaks for a ship's own crew, captured or not. */
export function speaksFor(player: Player, { owner }: Ship): boolean {
  return player.gm || owner === undefined || owner === player.id;
}

function captorOf(game: Game, ship: Ship): Ship | undefined {
  return GAMES.map((rules) => rules.captorOf?.(game, ship)).find(Boolean);
}

export function mayAct(game: Game, player: Player, ship: Ship): boolean {
  return speaksFor(player, captorOf(game, ship) ?? ship);
}

export function requireAct(game: Game, player: Player, ship: Ship): void {
  if (mayAct(game, player, ship)) return;
  const captor = captorOf(game, ship);
  throw captor
    ? new Refusal(
        `${ship.name} answers to its captors from ${captor.name}.`,
        'Its crew can only repair until it wins the ship back.',
      )
    : new Refusal(
        `${ship.name} belongs to another player.`,
        'Ask its owner or a GM, who can also hand it over with /ship assign.',
      );
}

export function requireEdit(game: Game, player: Player, ship: Ship): void {
  requireAct(game, player, ship);
  const master = captorOf(game, ship) ?? ship;
  if (!player.gm && master.owner === undefined) throw new Unclaimed(master);
}

/** A captured crew may still repair. */
export function requireRepair(game: Game, player: Player, ship: Ship): void {
  if (ship.owner !== player.id) requireEdit(game, player, ship);
}
