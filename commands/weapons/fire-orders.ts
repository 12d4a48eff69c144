import { action, type Context, type Outcome, RefusalWith } from '../../src/command/action.js';
import { ship as shipOption } from '../../src/command/options.js';
import type { Button, Reply } from '../../src/command/reply.js';
import { withShips } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import type { Ship } from '../../src/rules/core/ship.js';
import { sightingOf } from '../../src/rules/map/positions.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { leastRange } from '../../src/rules/weapons/fire-moves.js';
import { parseSelection } from '../../src/rules/weapons/selection.js';
import { withoutStandingOrder } from '../../src/rules/weapons/standing-orders.js';
import { requireOrders } from '../../src/table/permissions.js';
import { privateOrderLine } from '../../src/wording/shared/ships.js';
import { lines, nameOf } from '../../src/wording/shared/text.js';
import { standingOrderText } from '../../src/wording/weapons/volley.js';
import { noMapRefusal } from '../map/refusals.js';
import { type FireRequest, refuseOptions, requestButton } from './fire-request.js';

/** Giving an order and cancelling one look alike in the journal. */
function ordered({ game }: Context, ship: Starship, reply: Reply): Outcome {
  const change = { game: withShips(game, ship), line: privateOrderLine(ship) };
  return { reply, change, audience: 'private' };
}

export function cancelButton(ship: Ship): Button {
  return { label: 'Cancel standing order', action: 'fire cancel', options: { ship: ship.id } };
}

export function cancelOrder(ship: Starship, context: Context): Outcome {
  requireOrders(context.game, context.player, ship);
  // This is no refusal, so that a GM who learns it is named in the channel.
  if (!ship.standingOrder) return { reply: { text: `**${nameOf(ship)} has no standing order**` }, audience: 'private' };
  return ordered(context, withoutStandingOrder(ship), { text: `**${nameOf(ship)} holds its fire**` });
}

export const cancel = action({
  name: 'fire cancel',
  description: "Cancel a starship's standing order",
  options: { ship: shipOption('The starship', { use: 'act', kind: 'starship' }) },
  audience: 'private',
  secretOptions: true,
  run: ({ ship }, context) => cancelOrder(ship, context),
});

export function giveOrder(request: FireRequest<Starship>, within: number, context: Context): Outcome {
  const { ship, target, range, shield, preview } = request;
  const { game, player } = context;
  refuseOptions('A standing order', { range, shield, preview: preview || undefined }, 'Leave out that, or within.');
  requireOrders(game, player, ship);
  const sighting = sightingOf(game, ship, target);
  if (!sighting) {
    throw noMapRefusal('A standing order needs a map.', 'Begin one with /map start, or leave within out.');
  }
  const weapons = request.weapons === undefined ? undefined : parseSelection(game, ship, request.weapons);
  const least = leastRange(game, ship, weapons);
  if (least === Infinity) throw new Refusal(`${ship.name} has no weapons.`, 'Give it some with /ship set.');
  if (within < least) {
    const refusal = new Refusal(`Those weapons cannot fire within range ${within}.`, `Give ${least} or more.`);
    throw new RefusalWith(refusal, [requestButton(request, `Fire within ${least}`, { within: least })]);
  }
  const standingOrder = { target: target.id, within, ...(weapons && { weapons }) };
  const when = game.map?.game === 'xon' ? 'as a phase ends' : "after an impulse's moves";
  return ordered(
    context,
    { ...ship, standingOrder },
    {
      text: lines(
        `**${standingOrderText(ship, target, standingOrder)}**`,
        `The range is ${sighting.range}. It fires ${when}, whenever a ready weapon bears.`,
        ship.standingOrder && 'This replaces its last standing order.',
      ),
      buttons: [
        ...(sighting.range <= within ? [requestButton(request, 'Fire now', { within: undefined })] : []),
        cancelButton(ship),
      ],
    },
  );
}
