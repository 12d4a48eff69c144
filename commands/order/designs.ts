import { detailed } from '../../src/dispatch/options.js';
import type { Suggestion } from '../../src/dispatch/reply.js';
import { Refusal, tried } from '../../src/rules/refusal.js';
import { matching } from '../../src/rules/spelling.js';
import { parseValue, yesOrNo } from '../../src/rules/values.js';
import { formatDesign, parseDesign } from '../../src/rules/warpwar/design.js';
import { formatHex } from '../../src/rules/warpwar/hex.js';
import { projectOrders } from '../../src/rules/warpwar/orders/foresee.js';
import { parseHex } from '../../src/rules/warpwar/orders/naming.js';
import { costOf, type Ratings } from '../../src/rules/warpwar/ship.js';
import type { World } from '../../src/rules/warpwar/state.js';
import { dotted } from '../../src/wording/text.js';
import { suggesting } from '../campaign/seat.js';
import { withoutDetail, yardsOf } from './choices.js';

const EARLIER_OFFERED = 10;

/** Those that a campaign's options forbid are not offered. */
const WARPSHIPS = [
  ['PD5', 'scout'],
  ['PD5 B3 S2 T1 M3', 'all-rounder'],
  ['PD5 SR2', 'carrier'],
  ['PD5 T2 M6', 'missile raider'],
  ['PD8 B4 S3', 'cruiser'],
  ['PD10 B3 B2 S4', 'twin-beam cruiser'],
  ['PD5 S1 L2 F4', 'fighter carrier'],
] as const;

const SYSTEMSHIPS = [
  ['PD1', 'garrison'],
  ['PD1 T1 M6', 'missile boat'],
  ['PD5 B3 S2', 'guard'],
  ['PD7 B1 B1 B1 S2', 'fighter screen'],
] as const;

function priceText(design: Ratings, warp: boolean, yard: World | undefined): string {
  const cost = costOf(design, warp);
  if (!yard) return `${cost} BP`;
  const left = yard.stock - cost;
  return `${cost} BP, ${left < 0 ? `${-left} short` : `leaves ${left}`} at ${formatHex(yard.hex)}`;
}

/** Prices what is typed so far, and then offers the designs that it could be the start of. */
export const suggestDesigns = suggesting((text, view, options) => {
  const typed = withoutDetail(text).trim();
  const warp = !parseValue(yesOrNo, options.systemship ?? '');
  const [yards, named] = [yardsOf(view), tried(() => parseHex(view, withoutDetail(options.world)))];
  const yard = yards.find(({ hex }) => hex === named) ?? yards[0];
  const read = (design: string): Ratings | Refusal => tried(() => parseDesign(design, view.rules, warp));
  const offer = (design: Ratings, note: string | false): Suggestion =>
    detailed(formatDesign(design), dotted(priceText(design, warp, yard), note));

  const ships = projectOrders(view).ships.filter((ship) => ship.warp === warp);
  const earlier = [...new Map(ships.map((ship) => [formatDesign(ship.built), ship])).values()]
    .toSorted((a, b) => b.number - a.number)
    .slice(0, EARLIER_OFFERED);
  const known = [
    ...earlier.map(({ built, name }) => offer(built, `like ${name}`)),
    ...(warp ? WARPSHIPS : SYSTEMSHIPS).flatMap(([text, role]) => {
      const design = read(text);
      return design instanceof Refusal ? [] : offer(design, role);
    }),
  ];
  const offers = matching(typed, known, ({ label }) => label.replace(/ · .* · /, ' '));

  // A last system that has no number yet is left out of the price.
  const design = read(typed.replace(/(?<=\d)[\s,]*[a-z]+[\s=]*$/i, ''));
  if (!(design instanceof Refusal)) {
    offers.unshift(offer(design, warp && design.racks === 0 && `${costOf(design, false)} as a systemship`));
  } else if (offers.length === 0 && typed) offers.push(detailed(typed, design.reason));
  return offers.filter(({ value }, index) => offers.findIndex((other) => other.value === value) === index);
});
