import { Refusal } from '../../refusal.js';
import { formatHex, type Hex } from '../hex.js';
import type { Seat } from '../seats.js';
import type { CampaignRules } from '../settings.js';
import type { CampaignShip } from '../ship.js';
import type { World } from '../state.js';
import type { View } from '../view.js';

/** A working copy of what one player has, which their orders change in place. */
export interface Holdings {
  seat: Seat;
  tech: number;
  rules: CampaignRules;
  worlds: Map<Hex, World>;
  ships: Map<number, CampaignShip>;
  /** Allies' worlds. */
  friendlyWorlds: ReadonlySet<Hex>;
  /** BP newly paid into research. */
  research: number;
  /** BP from ships scrapped at allies' worlds. */
  salvage: { hex: Hex; bp: number }[];
}

export function holdingsOf({ seat, tech, rules, worlds, ships }: View, friendlyWorlds: ReadonlySet<Hex>): Holdings {
  return {
    seat,
    tech,
    rules,
    worlds: new Map(worlds.map((world) => [world.hex, world])),
    ships: new Map(ships.map((ship) => [ship.number, ship])),
    friendlyWorlds,
    research: 0,
    salvage: [],
  };
}

export function heldShip({ ships }: Holdings, number: number): CampaignShip {
  const ship = ships.get(number);
  if (!ship) throw new Refusal(`You have no ship #${number}, or it is being scrapped.`, '/order list shows yours.');
  return ship;
}

/** Whether a world keeps a stock. */
export function isYard(rules: CampaignRules, world: World): boolean {
  return !rules.supply || world.home !== undefined;
}

export function yardAt({ worlds, rules }: Holdings, hex: Hex): World {
  const world = worlds.get(hex);
  if (!world) throw new Refusal(`You own no world at ${formatHex(hex)}.`, 'Choose one of your own.');
  if (!isYard(rules, world)) {
    throw new Refusal(`With the supply option, nothing is stored or built at ${formatHex(hex)}.`, 'Use a home world.');
  }
  return world;
}

/** `what` opens the refusal's sentence. */
export function spend(holdings: Holdings, hex: Hex, bp: number, what: string): void {
  const world = yardAt(holdings, hex);
  if (bp > world.stock) {
    throw new Refusal(
      `${what} costs ${bp} BP, and ${formatHex(hex)} has ${world.stock} left.`,
      'Spend less, or cancel an order there with /order cancel. BP never move between stars.',
    );
  }
  holdings.worlds.set(hex, { ...world, stock: world.stock - bp });
}
