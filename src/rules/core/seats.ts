import { isComputer } from './computer.js';
import { isPlayedBy, playersOfAll, withoutCrewMember, withPlayers } from './crew.js';
import { type Game, type Played, withShips } from './game.js';
import { playersInPlay } from './ready.js';
import { endScenario } from './scenario.js';
import type { ScenarioState } from './scenario-state.js';
import type { Ship } from './ship.js';

/** The users who play ships on the table, or on one of its sides. */
export function peopleIn({ ships }: Game, side?: string): string[] {
  return playersOfAll(ships.filter((ship) => side === undefined || ship.side === side)).filter(
    (user) => !isComputer(user),
  );
}

export function sideOf({ ships }: Game, user: string): string | undefined {
  return ships.find((ship) => isPlayedBy(ship, user))?.side;
}

/** The new owner is not ready, since they have yet to see these ships. */
export function handOver(game: Game, ships: readonly Ship[], owner: string): Game {
  const after = withShips(game, ...ships.map((ship) => withPlayers(ship, owner)));
  return { ...after, ready: after.ready.filter((user) => user !== owner && playersInPlay(after).includes(user)) };
}

/** A player's ships go to someone else on their side. With nobody left there, the other side wins. */
export function resignFrom(game: Game, scenario: ScenarioState, user: string): Played & { heir?: string } {
  const side = sideOf(game, user);
  const heir = peopleIn(game, side).find((each) => each !== user);
  const left = { ...game, ships: game.ships.map((ship) => withoutCrewMember(ship, user)) };
  const own = left.ships.filter(({ owner }) => owner === user);
  if (heir) return { game: handOver(left, own, heir), events: [], heir };
  const winner = scenario.sides.find(({ name }) => name !== side)?.name;
  return endScenario(game, scenario, { winner, why: 'resigned' });
}
