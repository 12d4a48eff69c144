import { oneOf, quote, Refusal } from '../../core/refusal.js';
import { allNamed, asciiSigns, didYouMean, foldName } from '../../core/spelling.js';
import { formatHex, type Hex } from '../hex.js';
import { type CampaignShip, defaultName } from '../ship.js';
import type { View } from '../view.js';
import { projectOrders } from './apply.js';
import { checkOnMap, whyImmobile } from './course.js';

// How a player names their ships and hexes in an order.

const HEX = /^\d{3,4}$/;

/** A hex's number, or `home`. */
export function parseHex({ grid, chart, worlds, seat }: View, typed: string): Hex {
  const folded = foldName(typed);
  const home = worlds.find((world) => world.home === seat) ?? worlds.find((world) => world.home);
  if (folded === 'home' && home) return home.hex;
  if (!HEX.test(folded)) {
    throw new Refusal(
      folded === 'home' ? 'You hold no home world.' : `${quote(typed)} is not a hex.`,
      `Give its column and then its row, as on the map, such as ${formatHex(chart.stars[0]?.hex ?? 101)}.`,
    );
  }
  checkOnMap(grid, Number(folded));
  return Number(folded);
}

export function parseHexes(view: View, typed: string): Hex[] {
  const words = asciiSigns(typed)
    .split(/[\s,;>→⇒-]+/)
    .filter(Boolean);
  return (words.length > 0 ? words : [typed]).map((word) => parseHex(view, word));
}

function shipsCalled(ships: readonly CampaignShip[], typed: string): CampaignShip[] {
  const folded = foldName(typed);
  const number = Number(folded.match(/^#?(\d+)$/)?.[1]);
  if (number) return ships.filter((ship) => ship.number === number);
  const named = allNamed(ships, typed);
  return named.length > 0
    ? named
    : ships.filter((ship) => folded === defaultName(ship.warp, ship.number).toLowerCase());
}

/** A ship by its name or its number, as this turn's building and repairs will leave it. */
export function shipNamed(view: View, typed: string): CampaignShip {
  const { ships } = projectOrders(view);
  const found = shipsCalled(ships, typed);
  if (found.length > 1) {
    const numbers = found.map(({ number, hex }) => `#${number} (at ${formatHex(hex)})`);
    throw new Refusal(`You have ${found.length} ships called ${quote(typed)}.`, `Give ${oneOf(numbers)}.`);
  }
  if (found[0]) return found[0];
  const [scrapped] = shipsCalled(view.ships, typed);
  if (scrapped) throw new Refusal(`${scrapped.name} is being scrapped.`, 'Cancel that first, with /order cancel.');
  const fix =
    didYouMean(
      typed,
      ships.map(({ name }) => name),
    ) ?? 'Choose one from the list that appears as you type.';
  throw new Refusal(
    `You have no ship called ${quote(typed)}.`,
    ships.length > 0 ? fix : 'Build one with /order build.',
  );
}

export function namesIn(typed: string): string[] {
  const names = asciiSigns(typed).split(',');
  return names.map((name) => name.trim()).filter(Boolean);
}

/** Names apart by commas. */
export function shipsNamed(view: View, typed: string): CampaignShip[] {
  const names = namesIn(typed);
  const ships = (names.length > 0 ? names : [typed]).map((name) => shipNamed(view, name));
  return [...new Map(ships.map((ship) => [ship.number, ship])).values()];
}

/** As `shipsNamed`, or every warpship that can move from a hex, or `all` of them. */
export function fleetNamed(view: View, typed: string): CampaignShip[] {
  const folded = foldName(typed);
  if (folded !== 'all' && folded !== 'home' && !HEX.test(folded)) return shipsNamed(view, typed);
  const hex = folded === 'all' ? undefined : parseHex(view, typed);
  const ships = projectOrders(view).ships.filter((ship) => ship.hex === (hex ?? ship.hex) && !whyImmobile(view, ship));
  if (ships.length > 0) return ships;
  throw new Refusal(
    `You have no warpship${hex ? ` at ${formatHex(hex)}` : ''} that can move.`,
    'Build one with /order build. It can move in the turn that it is built.',
  );
}
