import { action } from '../../../src/command/action.js';
import { optional, text } from '../../../src/command/options.js';
import { type Button, type Reply, row } from '../../../src/command/reply.js';
import { Refusal } from '../../../src/rules/core/refusal.js';
import {
  hitsToPlace,
  type Part,
  partsOf,
  placedOn,
  ratingsAfter,
  roomIn,
  type StruckShip,
  struckShips,
  withMoreOn,
} from '../../../src/rules/warpwar/battle/placing.js';
import { draftOf, isEngaged, writePlacing } from '../../../src/rules/warpwar/battle/seal.js';
import type { Placing, Tag } from '../../../src/rules/warpwar/battle/state.js';
import type { BattleView } from '../../../src/rules/warpwar/battle/view.js';
import { formatCondition, formatDesign, SPELLINGS } from '../../../src/rules/warpwar/design.js';
import { counted, lines, nameOf } from '../../../src/wording/shared/text.js';
import { battlePressed, giveBattleOrder } from './battle.js';
import { ROUND_OPTIONS } from './battle-options.js';
import { keepHitsButton, roundOf } from './battle-reply.js';
import { loadOrderContext, type OrderContext } from './context.js';

/** With the other three, they stay within a message's 25 buttons. */
const HIT_BUTTONS = 20;
/** A button between one hit and all that a system can take. */
const SEVERAL = 5;

/** A button holds the whole placing, as a count for each part, so that a double tap places nothing twice. */
function packed(struck: StruckShip, placing: Placing): string {
  return partsOf(struck)
    .map((part) => placedOn(placing, part) || '')
    .join('.');
}

function unpacked(struck: StruckShip, counts: string): Placing {
  const numbers = counts.split('.').map((count) => (/^\d+$/.test(count) ? Number(count) : 0));
  return partsOf(struck).reduce<Placing>(
    (placing, part, place) => (numbers[place] ? withMoreOn(placing, part, numbers[place]) : placing),
    {},
  );
}

/** One of several beams goes by its place in the design. */
function partName({ struck }: StruckShip, { system, beam }: Part): string {
  return system === 'beams' && struck.had.beams.length > 1 ? `beam ${beam + 1}` : SPELLINGS[system][0];
}

function struckShip(battle: BattleView, tag: Tag): StruckShip {
  const struck = struckShips(battle).find((each) => each.tag === tag);
  if (!struck) throw new Refusal('That ship has no hits to place.', '/order battle shows how things stand.');
  return struck;
}

function hitsReply(orderContext: OrderContext, battle: BattleView, tag: Tag, note?: string | false): Reply {
  const struck = struckShip(battle, tag);
  const placing = draftOf(orderContext.view, battle).placings?.[tag] ?? {};
  const left = hitsToPlace(struck, placing);
  const round = roundOf(orderContext, battle);
  const button = (label: string, ship: Tag, to?: Placing): Button => ({
    label,
    action: 'order battle hits',
    options: { ...round, tag: ship, placing: to && packed(struck, to) },
  });
  const taps = partsOf(struck).flatMap((part) => {
    const room = roomIn(struck, placing, part);
    return [...new Set([1, SEVERAL, room])].filter((hits) => hits > 0 && hits <= room).map((hits) => ({ part, hits }));
  });
  const offered =
    [taps, taps.filter(({ hits }) => hits !== SEVERAL)].find(({ length }) => length <= HIT_BUTTONS) ??
    taps.filter(({ hits }) => hits === 1);
  const all = struckShips(battle);
  const next = all[(all.findIndex((each) => each.tag === tag) + 1) % all.length];
  const { hits } = struck.struck;
  return {
    text: lines(
      left > 0
        ? `**${nameOf(struck.ship)} has ${counted(left, 'hit')} to place${left < hits ? `, of ${hits}` : ''}**`
        : `**${nameOf(struck.ship)}’s hits are placed**`,
      left > 0 && `So far it has ${formatDesign(ratingsAfter(struck, placing))}.`,
      `${left > 0 ? 'If its captain places the rest, it' : 'It'} is left with ${formatCondition(struck.ship)}.`,
      note,
    ),
    buttons: [
      ...offered.map(({ part, hits: more }) =>
        button(`${more} on ${partName(struck, part)}`, tag, withMoreOn(placing, part, more)),
      ),
      ...row(
        isEngaged(battle)
          ? { label: 'Back to the battle', style: 'primary', action: 'order battle page', options: { hex: round.hex } }
          : keepHitsButton(orderContext, battle),
        ...(left < hits ? [button('Start again', tag, {})] : []),
        ...(next && next.tag !== tag ? [button(`Next: ${next.ship.name}`, next.tag)] : []),
      ),
    ],
  };
}

export const battleHits = action({
  name: 'order battle hits',
  description: 'Place the hits that a ship took in the last round',
  options: { ...ROUND_OPTIONS, tag: text('The ship'), placing: optional(text('The hits on each system')) },
  audience: 'update',
  async run({ tag, placing, ...round }, context) {
    if (placing === undefined) {
      const orderContext = await loadOrderContext(context);
      return { reply: hitsReply(orderContext, battlePressed(orderContext, round), tag) };
    }
    return giveBattleOrder(context, (orderContext) => {
      const battle = battlePressed(orderContext, round);
      const struck = struckShip(battle, tag);
      const { orders, done } = draftOf(orderContext.view, battle);
      const note = lines(
        orders.some((order) => order.tag === tag) && '⚠ Its order for this round is taken back.',
        done !== 'no' && '⚠ The round waits for your seal again.',
      );
      return {
        plans: writePlacing(orderContext.view, battle, struck, unpacked(struck, placing)),
        reply: hitsReply(orderContext, battle, tag),
        after: (view) =>
          hitsReply({ ...orderContext, view }, battlePressed({ ...orderContext, view }, round), tag, note),
      };
    });
  },
});
