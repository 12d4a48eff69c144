import type { Game } from './game.js';
import type { Ship } from './ship.js';

const COMPUTER = 'computer';

/** The computer owns ships as a user does, under one id for each side that it plays. */
export function computerFor(side: string | undefined): string {
  return side === undefined ? `${COMPUTER}:` : `${COMPUTER}:${side}`;
}

export function isComputer(owner: string | undefined): boolean {
  return owner?.startsWith(`${COMPUTER}:`) ?? false;
}

export function hasComputers({ ships }: Game): boolean {
  return ships.some(({ owner }) => isComputer(owner));
}

/** A computer's ship that changes sides changes computers too, so that neither sees the other's orders. */
export function withComputerOfSide<S extends Ship>(ship: S): S {
  return isComputer(ship.owner) ? { ...ship, owner: computerFor(ship.side) } : ship;
}
