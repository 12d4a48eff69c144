import { isComputer } from './computer.js';
import { type Game, type Played, withShips } from './game.js';
import { ownersInPlay } from './ready.js';
import { endScenario } from './scenario.js';
import type { ScenarioState } from './scenario-state.js';
import type { Ship } from './ship.js';

/** The users who own ships on the table, or on one of its sides. */
export function peopleIn({ ships }: Game, side?: string): string[] {
  const owners = ships.flatMap((ship) => (side === undefined || ship.side === side ? (ship.owner ?? []) : []));
  return [...new Set(owners)].filter((owner) => !isComputer(owner));
}

export function sideOf({ ships }: Game, user: string): string | undefined {
  return ships.find(({ owner }) => owner === user)?.side;
}

/** The new owner is not ready, since they have yet to see these ships. */
export function handOver(game: Game, ships: readonly Ship[], owner: string): Game {
  const after = withShips(game, ...ships.map((ship) => ({ ...ship, owner })));
  return { ...after, ready: after.ready.filter((user) => user !== owner && ownersInPlay(after).includes(user)) };
}

/** A player's ships go to someone else on their side. With nobody left there, the other side wins. */
export function resignFrom(game: Game, scenario: ScenarioState, user: string): Played & { heir?: string } {
  const side = sideOf(game, user);
  const heir = peopleIn(game, side).find((each) => each !== user);
  const own = game.ships.filter(({ owner }) => owner === user);
  if (heir) return { game: handOver(game, own, heir), events: [], heir };
  const winner = scenario.sides.find(({ name }) => name !== side)?.name;
  return endScenario(game, scenario, { winner, why: 'resigned' });
}
