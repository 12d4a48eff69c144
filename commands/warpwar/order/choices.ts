import { detailed, type Option, optional, picked, type Suggest } from '../../../src/command/options.js';
import type { Suggestion } from '../../../src/command/reply.js';
import type { Typed } from '../../../src/command/request.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import { foldName, matching } from '../../../src/rules/core/spelling.js';
import { formatCondition } from '../../../src/rules/warpwar/design.js';
import { formatHex, type Hex } from '../../../src/rules/warpwar/hex.js';
import { projectOrders } from '../../../src/rules/warpwar/orders/apply.js';
import { parseHex } from '../../../src/rules/warpwar/orders/naming.js';
import { yardsOf } from '../../../src/rules/warpwar/orders/spending.js';
import type { CampaignShip } from '../../../src/rules/warpwar/ship.js';
import type { World } from '../../../src/rules/warpwar/state.js';
import type { View } from '../../../src/rules/warpwar/view.js';
import { type OrderContext, onlyChoice, suggesting } from './context.js';

export const MOST_SUGGESTIONS = 25;

/** What is typed, without the detail that Discord sends back with a suggestion's label. */
export function withoutDetail(typed = ''): string {
  return typed.split(' · ')[0] ?? '';
}

/** In a list, only the last item is being typed. `apart` splits it from those before. */
export function completing(typed: string, offers: readonly Suggestion[], apart = /,/): Suggestion[] {
  const text = withoutDetail(typed);
  const last = text.split(apart).at(-1)?.trimStart() ?? '';
  const before = text.slice(0, text.length - last.length);
  const listed = before.split(apart).map(foldName);
  return matching(last, offers, ({ value }) => value)
    .filter(({ value }) => !listed.includes(foldName(value)) && before.length + value.length <= 100)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ label, value }) => ({ label: before + label, value: before + value }));
}

/** Completes a comma-separated list from `offers`. */
export function suggestingFrom(offers: (view: View, options: Typed) => Suggestion[]): Suggest {
  return suggesting((typed, view, options) => completing(typed, offers(view, options)));
}

/** Each goes by its name, or by its number where a gift has left two with one name. */
export function shipOffers(
  { ships: all }: View,
  ships: readonly CampaignShip[],
  detail = formatCondition as (ship: CampaignShip) => string,
): Suggestion[] {
  const lastCalled = new Map(all.map(({ name, number }) => [foldName(name), number]));
  const shared = new Set(
    all.flatMap(({ name, number }) => (lastCalled.get(foldName(name)) === number ? [] : foldName(name))),
  );
  return ships.map((ship) => {
    const about = `${formatHex(ship.hex)} · ${detail(ship)}`;
    return shared.has(foldName(ship.name))
      ? detailed(`#${ship.number}`, `${ship.name} · ${about}`)
      : detailed(ship.name, about);
  });
}

export function suggestingShips(
  fitting: (ahead: View, options: Typed) => CampaignShip[],
  detail?: (ship: CampaignShip) => string,
): Suggest {
  return suggestingFrom((view, options) => {
    const ahead = projectOrders(view);
    return shipOffers(ahead, fitting(ahead, options), detail);
  });
}

export function onlyShip(orderContext: OrderContext, ships: readonly CampaignShip[], none: Refusal): CampaignShip {
  const only = onlyChoice(orderContext, 'ship', ships, ({ name, number }) => ({ label: name, value: `#${number}` }));
  if (only) return only;
  throw none;
}

function yardOffer({ hex, stock, home }: World): Suggestion {
  return detailed(formatHex(hex), `${stock} BP left${home ? ', a home world' : ''}`);
}

const suggestYards = suggestingFrom((view) => yardsOf(view).map(yardOffer));

export function worldOption(description: string): Option<string | undefined> {
  return optional(picked(description, suggestYards));
}

/** The world that is named, or the only one with `bp` left. With none that has, the richest, to be refused there. */
export function chosenYard(orderContext: OrderContext, typed: string | undefined, bp: number): Hex {
  if (typed !== undefined) return parseHex(orderContext.view, typed);
  const yards = yardsOf(orderContext.view);
  const able = yards.filter(({ stock }) => stock >= bp);
  const world = onlyChoice(orderContext, 'world', able, yardOffer) ?? yards[0];
  if (world) return world.hex;
  throw new Refusal(
    `You have no ${orderContext.view.rules.supply ? 'home ' : ''}world to spend BP at.`,
    'Take one by keeping a ship there for a full turn.',
  );
}
