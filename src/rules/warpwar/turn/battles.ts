import { groupBy } from '../../core/group-by.js';
import type { LongTask } from '../../core/long-task.js';
import { awaitedIn, fightOn } from '../battle/fight.js';
import { openBattle } from '../battle/round.js';
import type { Battle, Combatant, Sealed } from '../battle/state.js';
import { byHex, distance, type Hex, neighbours } from '../hex.js';
import { DEFENCE, friendly, type Seat, type Side } from '../seats.js';
import type { CampaignShip } from '../ship.js';
import type { Campaign, Empire, MidTurn } from '../state.js';
import type { DiceStreams } from '../task.js';
import { byOwnerAndNumber, fleetOf, standingsIn, type TurnDraft, worldsByHex } from './draft.js';
import type { Movement } from './movement.js';
import { shipReportsFor } from './report.js';

/** First those with a ship that has not moved this turn, led by whoever holds the star, and then the order of movement. */
function arrivalsOf(ships: CampaignShip[], { order, moved }: Movement, holder: Side): Side[] {
  const stayed = new Set(ships.filter((ship) => !moved.has(ship)).map(({ owner }) => owner));
  const came = new Set(ships.map(({ owner }) => owner).filter((side) => !stayed.has(side)));
  const first = [...new Set([holder, ...order])].filter((side) => stayed.has(side));
  return [...first, ...order.filter((seat) => came.has(seat))];
}

/** One for each hex that holds enemies once all have moved, in the order of their numbers. */
export function openBattles(draft: TurnDraft, movement: Movement): Battle[] {
  const { alliances } = draft;
  const worlds = worldsByHex(draft);
  const battles = [...groupBy(draft.ships, ({ hex }) => hex)].flatMap(([hex, ships]) => {
    const sides = [...new Set(ships.map(({ owner }) => owner))];
    if (sides.every((one) => sides.every((other) => friendly(alliances, one, other)))) return [];
    const arrivals = arrivalsOf(ships, movement, worlds.get(hex)?.owner ?? DEFENCE);
    return openBattle({ hex, atStar: worlds.has(hex), arrivals, alliances, ships: ships.sort(byOwnerAndNumber) });
  });
  return battles.sort(byHex);
}

/** The players who seal their own orders. */
function liveIn({ rules, empires }: Campaign): Seat[] {
  return rules.battles === 'live' ? empires.filter(({ computer }) => !computer).map(({ seat }) => seat) : [];
}

function sealsIn({ empires }: Campaign): (hex: Hex) => (seat: Seat) => Sealed | undefined {
  const seals = new Map(
    empires.map(({ seat, plans }) => [seat, new Map(plans.sealed.map((each) => [each.hex, each]))]),
  );
  return (hex) => (seat) => seals.get(seat)?.get(hex);
}

/** Fights each battle until it ends or waits on a player. */
export function* fightBattles(campaign: Campaign, battles: Battle[], streams: DiceStreams): LongTask<Battle[]> {
  const context = { rules: campaign.rules, standingOf: standingsIn(campaign), live: liveIn(campaign), streams };
  const sealsAt = sealsIn(campaign);
  const fought: Battle[] = [];
  for (const battle of battles) {
    fought.push(yield* fightOn(battle, { ...context, sealedBy: sealsAt(battle.hex) }));
    yield;
  }
  return fought;
}

export function waitsOnPlayers(campaign: Campaign, battles: Battle[]): boolean {
  const [live, sealsAt] = [liveIn(campaign), sealsIn(campaign)];
  return battles.some((battle) => awaitedIn(battle, live, sealsAt(battle.hex)).length > 0);
}

function leaves({ ship, status }: Combatant): boolean {
  return (status === 'escaped' || status === 'withdrew') && ship.aboard === undefined;
}

/**
 * A ship picks a hex where its owner knows of no enemy, then the one that it came from, then the nearest to home. To
 * shun an enemy that its owner cannot see would give that enemy away.
 */
function fallBackFleet(draft: TurnDraft, midTurn: MidTurn, { seat, chart }: Empire): void {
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
export function returnSurvivors(draft: TurnDraft, midTurn: MidTurn): void {
  const foughtOver = new Set(midTurn.battles.map(({ hex }) => hex));
  const survivors = midTurn.battles.flatMap(({ hex, combatants }) =>
    combatants.filter(({ status }) => status !== 'destroyed').map(({ ship }) => ({ ...ship, hex })),
  );
  draft.ships = [...draft.ships.filter(({ hex }) => !foughtOver.has(hex)), ...survivors];
  for (const empire of draft.empires) fallBackFleet(draft, midTurn, empire);
}
