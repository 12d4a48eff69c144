import type { Combatant } from '../battle/state.js';
import { groupBy } from '../grouping.js';
import { distance, type Hex, neighbours } from '../hex.js';
import { DEFENCE, friendly } from '../seats.js';
import type { CampaignShip } from '../ship.js';
import type { Empire, MidTurn } from '../state.js';
import { type Draft, fleetOf } from './draft.js';
import { shipReportsFor } from './losses.js';

function leaves({ ship, status }: Combatant): boolean {
  return (status === 'escaped' || status === 'withdrew') && ship.aboard === undefined;
}

/**
 * A ship picks a hex where its owner knows of no enemy, then the one that it came from, then the nearest to home. To
 * shun an enemy that its owner cannot see would give that enemy away.
 */
function fallBackFleet(draft: Draft, midTurn: MidTurn, { seat, chart }: Empire): void {
  const { battles, voyages } = shipReportsFor(draft, midTurn, seat);
  const leaving = battles.flatMap(({ own }) => own.filter(leaves));
  if (leaving.length === 0) return;
  const enemies = chart.contacts.filter(({ side }) => !friendly(draft.alliances, seat, side));
  const passed = new Set(voyages.flatMap(({ path }) => path.slice(1)));
  const stillThere = enemies.filter(({ hex, side }) => side === DEFENCE || !passed.has(hex));
  const unsafe = new Set([...stillThere, ...battles].map(({ hex }) => hex));
  const cameFrom = new Map(voyages.map(({ ship, path }) => [ship, path.at(-2)]));
  const home = draft.worlds.find((world) => world.home === seat)?.hex;
  const refugeOf = ({ hex: from, number }: CampaignShip): Hex =>
    neighbours(draft.grid, from).sort(
      (one, other) =>
        Number(unsafe.has(one)) - Number(unsafe.has(other)) ||
        Number(other === cameFrom.get(number)) - Number(one === cameFrom.get(number)) ||
        distance(one, home ?? from) - distance(other, home ?? from),
    )[0] ?? from;

  const fleet = fleetOf(draft, seat);
  const cargo = groupBy([...fleet.values()], ({ aboard }) => aboard);
  for (const ship of leaving.flatMap((each) => fleet.get(each.ship.number) ?? [])) {
    const to = refugeOf(ship);
    draft.news.push({ seat, type: 'fell-back', ship: ship.name, from: ship.hex, to });
    for (const each of [ship, ...(cargo.get(ship.number) ?? [])]) each.hex = to;
  }
}

/**
 * Puts the survivors of the battles back on the map. One that falls back on an enemy starts no second battle: the two
 * see each other, and fight next turn if both are still there.
 */
export function returnSurvivors(draft: Draft, midTurn: MidTurn): void {
  const foughtOver = new Set(midTurn.battles.map(({ hex }) => hex));
  const survivors = midTurn.battles.flatMap(({ hex, combatants }) =>
    combatants.filter(({ status }) => status !== 'destroyed').map(({ ship }) => ({ ...ship, hex })),
  );
  draft.ships = [...draft.ships.filter(({ hex }) => !foughtOver.has(hex)), ...survivors];
  for (const empire of draft.empires) fallBackFleet(draft, midTurn, empire);
}
