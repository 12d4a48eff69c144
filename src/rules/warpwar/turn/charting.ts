import { groupBy } from '../../core/group-by.js';
import type { Chart, Contact, KnownStar, Warpline } from '../chart.js';
import { byHex, type Hex, placeOf } from '../hex.js';
import type { News } from '../news.js';
import { DEFENCE, type Seat } from '../seats.js';
import type { CampaignShip } from '../ship.js';
import type { Empire, World } from '../state.js';
import { rankOf, type TurnDraft } from './draft.js';
import type { ShipReports } from './report.js';

/** All that shows of a ship. */
type Sighted = Pick<CampaignShip, 'owner' | 'warp'>;

/** What is the same for every player, as a turn ends. */
interface VisibleShips {
  /** Those in racks are left out. */
  ships: Map<Hex, Sighted[]>;
  /** Who owned each world while ships were moving and fighting. */
  formerOwners: Map<Hex, Seat | undefined>;
}

export function visibleShips({ ships }: TurnDraft, formerOwners: VisibleShips['formerOwners']): VisibleShips {
  const inSight = ships.filter(({ aboard }) => aboard === undefined);
  return { ships: groupBy(inSight, ({ hex }) => hex), formerOwners };
}

/**
 * The ships in each hex that a player has in sight: where they have a ship, at a world that they own or lost this turn,
 * and at a battle that they lost, as they last saw it.
 */
function watchedBy(draft: TurnDraft, seat: Seat, { battles }: ShipReports, visible: VisibleShips): Map<Hex, Sighted[]> {
  const watched = new Map<Hex, Sighted[]>();
  for (const { hex, visibleUnits } of battles) {
    const holding = visibleUnits.filter(({ status, kind }) => status === 'fighting' && kind !== 'fighter');
    watched.set(
      hex,
      holding.map(({ side, kind }) => ({ owner: side, warp: kind === 'warpship' })),
    );
  }
  const worlds = draft.worlds.filter(({ hex, owner }) => owner === seat || visible.formerOwners.get(hex) === seat);
  const ships = draft.ships.filter(({ owner }) => owner === seat);
  for (const { hex } of [...worlds, ...ships]) watched.set(hex, visible.ships.get(hex) ?? []);
  return watched;
}

function contactsIn(hex: Hex, ships: Sighted[], seat: Seat, seen: number): Contact[] {
  const others = ships.filter(({ owner }) => owner !== seat);
  return [...groupBy(others, ({ owner }) => owner)].map(([side, theirs]) => {
    const warpships = theirs.filter(({ warp }) => warp).length;
    return { hex, side, warpships, systemships: theirs.length - warpships, seen };
  });
}

/** The hexes that one player saw this turn. Those `passed` may be `watched` as well. */
interface HexesSeen {
  seat: Seat;
  passed: Set<Hex>;
  watched: Map<Hex, Sighted[]>;
}

function starsAfter(
  draft: TurnDraft,
  known: KnownStar[],
  { seat, passed, watched }: HexesSeen,
  visible: VisibleShips,
): KnownStar[] {
  const stars = new Map(known.map((star) => [star.hex, star]));
  const leaving = groupBy(draft.warplines.flat(), (end) => end);
  const learned = ({ hex, owner, home, ...world }: World): Partial<KnownStar> & { owned: boolean } => {
    const ships = watched.get(hex);
    if (!ships) {
      const owned = visible.formerOwners.get(hex) !== undefined;
      return owned && stars.get(hex)?.defended ? { owned, defended: false } : { owned };
    }
    return {
      owned: owner !== undefined,
      warplines: leaving.get(hex)?.length ?? 0,
      defended: ships.some((ship) => ship.owner === DEFENCE),
      ...((owner === seat || visible.formerOwners.get(hex) === seat) && {
        yield: world.yield,
        home: home !== undefined,
      }),
    };
  };
  for (const world of draft.worlds) {
    const { hex } = world;
    if (!passed.has(hex) && !watched.has(hex)) continue;
    const star = { ...stars.get(hex), hex, seen: draft.turn, ...learned(world) };
    const { unvisited: _, ...visited } = star;
    stars.set(hex, visited);
  }
  return [...stars.values()].sort(byHex);
}

/** A ship that got through a hex shows that no player's ship was there, but for allies, whom it did not count. */
function contactsAfter(
  draft: TurnDraft,
  known: Contact[],
  hexesSeen: HexesSeen,
  { voyages }: ShipReports,
  visible: VisibleShips,
): Contact[] {
  const { seat, passed, watched } = hexesSeen;
  const alliesPassed = new Set(
    voyages.flatMap(({ news }) =>
      news.flatMap((item) => (item.type === 'passed-ally' ? `${item.other}-${item.hex}` : [])),
    ),
  );
  const stands = ({ hex, side }: Contact): boolean => {
    if (watched.has(hex)) return false;
    if (!passed.has(hex)) return true;
    return side === DEFENCE ? visible.formerOwners.get(hex) === undefined : alliesPassed.has(`${side}-${hex}`);
  };
  const fresh = [...watched].flatMap(([hex, ships]) => contactsIn(hex, ships, seat, draft.turn));
  return [...known.filter(stands), ...fresh].sort(
    (one, other) => byHex(one, other) || rankOf(one.side) - rankOf(other.side),
  );
}

/** Those with both ends visited, and any `charted` before, which an ally may have shared. */
function warplinesAmong({ warplines }: TurnDraft, stars: KnownStar[], charted: Warpline[]): Warpline[] {
  const visited = new Set(stars.filter(({ unvisited }) => !unvisited).map(({ hex }) => hex));
  const known = new Set(charted.map(String));
  return warplines
    .filter((ends) => known.has(String(ends)) || ends.every((end) => visited.has(end)))
    .sort((one, other) => one[0] - other[0] || one[1] - other[1]);
}

function discoveries(seat: Seat, before: Chart, after: Chart): News[] {
  const stars = new Set(before.stars.map(({ hex }) => hex));
  const warplines = new Set(before.warplines.map(String));
  return [
    ...after.stars
      .filter((star) => !stars.has(star.hex) && star.yield === undefined)
      .map(({ hex, owned }): News => ({ seat, type: 'star-found', hex, owned })),
    ...after.warplines
      .filter((ends) => !warplines.has(String(ends)))
      .map(([from, to]): News => ({ seat, type: 'warpline-charted', from, to })),
  ];
}

/** Brings a player's chart up to date, and gives the news of what is new on it. */
export function updateChart(draft: TurnDraft, empire: Empire, shipReports: ShipReports, visible: VisibleShips): News[] {
  const { seat, chart } = empire;
  const passed = new Set(shipReports.voyages.flatMap(({ path }) => path.slice(1)));
  const hexesSeen = { seat, passed, watched: watchedBy(draft, seat, shipReports, visible) };
  const explored = [...chart.explored];
  for (const hex of [...passed, ...hexesSeen.watched.keys()]) explored[placeOf(draft.grid, hex)] = '1';
  const stars = starsAfter(draft, chart.stars, hexesSeen, visible);
  empire.chart = {
    explored: explored.join(''),
    stars,
    warplines: warplinesAmong(draft, stars, chart.warplines),
    contacts: contactsAfter(draft, chart.contacts, hexesSeen, shipReports, visible),
  };
  return discoveries(seat, chart, empire.chart);
}
