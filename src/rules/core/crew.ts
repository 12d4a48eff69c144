import { isComputer } from './computer.js';
import { Refusal } from './refusal.js';
import { CREW_LIMIT, type Ship } from './ship.js';

/** A ship's owner, then its crew. */
export function playersOf({ owner, crew = [] }: Ship): string[] {
  return owner === undefined ? [] : [owner, ...crew];
}

/** Everyone who plays any of the ships, once each. */
export function playersOfAll(ships: readonly Ship[]): string[] {
  return [...new Set(ships.flatMap(playersOf))];
}

/** Without a user, whether the ship is unclaimed. */
export function isPlayedBy({ owner, crew }: Ship, user: string | undefined): boolean {
  return owner === user || (user !== undefined && crew?.includes(user) === true);
}

/** Only a person's ship has a crew, and its owner is not one of them. */
export function withPlayers<S extends Ship>(ship: S, owner: string | undefined, wanted = ship.crew): S {
  const { crew: _, ...rest } = ship;
  const crew = owner === undefined || isComputer(owner) ? [] : (wanted ?? []).filter((user) => user !== owner);
  return { ...rest, owner, ...(crew.length > 0 && { crew }) } as S;
}

/** The first to join an unclaimed ship becomes its owner. */
export function joinCrew(ship: Ship, user: string): Ship {
  const { name, owner = user, crew = [] } = ship;
  if (isPlayedBy(ship, user)) return ship;
  if (isComputer(owner))
    throw new Refusal(`The computer plays ${name}, so it has no crew.`, 'Give it an owner as well.');
  if (crew.length >= CREW_LIMIT)
    throw new Refusal(`A ship can have ${CREW_LIMIT} crew besides its owner.`, 'Take one off with uncrew.');
  return withPlayers(ship, owner, [...crew, user]);
}

export function withoutCrewMember(ship: Ship, user: string): Ship {
  const { owner, crew = [] } = ship;
  const others = crew.filter((each) => each !== user);
  return others.length === crew.length ? ship : withPlayers(ship, owner, others);
}
