import { MY_ORDERS } from '../../../src/campaign/notices.js';
import { action, type Context, type Outcome } from '../../../src/command/action.js';
import { choice, flag, type Input, integer, optional, parsed, picked } from '../../../src/command/options.js';
import type { Button, Reply } from '../../../src/command/reply.js';
import { shipsNamed } from '../../../src/rules/warpwar/orders/naming.js';
import { LOSE_ANY, orderStanding, parseLosses, SYSTEM_WORDS } from '../../../src/rules/warpwar/orders/standing.js';
import {
  DEFAULT_STANDING,
  DIPLOMACIES,
  exceptionsOf,
  STANCES,
  type Standing,
  SYSTEMS,
  standingOf,
  TARGETS,
} from '../../../src/rules/warpwar/plans.js';
import type { CampaignShip } from '../../../src/rules/warpwar/ship.js';
import { capitalised, lines, nameOf, plain } from '../../../src/wording/shared/text.js';
import { shipName, shortList } from '../../../src/wording/warpwar/names.js';
import { standingLines, standingText } from '../../../src/wording/warpwar/standing.js';
import { completing, suggestingShips } from './choices.js';
import {
  giveOrder,
  loadOrderContext,
  type OrderContext,
  type OrderResult,
  stamp,
  suggesting,
  withEveryShip,
  withPlans,
} from './context.js';

const EXCEPTIONS_SHOWN = 8;

const suggestLosses = suggesting((typed, { rules }) => {
  const systems = SYSTEMS.filter((each) => rules.fighters !== 'off' || !['launchTubes', 'fighters'].includes(each));
  const words = [...systems.map((system) => SYSTEM_WORDS[system][0]), ...(/[\s,]/.test(typed) ? [] : [LOSE_ANY])];
  const offers = words.map((word) => ({ label: word, value: word }));
  return completing(typed, offers, /[\s,]/);
});

const OPTIONS = {
  ship: optional(
    picked(
      'Make exceptions for these ships. Default: the whole fleet',
      suggestingShips(({ ships }) => ships),
    ),
  ),
  stance: optional(choice('How boldly to fight', STANCES)),
  diplomacy: optional(choice('Open a battle by offering a truce, or an alliance', DIPLOMACIES)),
  retreat: optional(integer('Retreat once this % of the ship is lost: 0 is at once, and 100 never', 0, 100)),
  targets: optional(choice('Which enemies to fire at first', TARGETS)),
  lose: optional(parsed('Systems that take hits first, such as missiles, tubes', 100, parseLosses, suggestLosses)),
  'stop-for-allies': optional(flag('Stop on meeting an ally’s ship')),
  'halt-allies': optional(flag('Stop allies’ ships that pass through')),
  reset: optional(flag('Go back to the default, or for a ship to the fleet’s orders')),
};

function buttonsFor(
  { offer }: OrderContext,
  ships: readonly CampaignShip[] | undefined,
  now: Standing,
  resets: boolean,
): Button[] {
  const ship = ships?.map(({ number }) => `#${number}`).join();
  const set = (label: string, options: Record<string, string>): Button =>
    offer(label, 'order standing', { ship, ...options });
  return [
    ...STANCES.filter((stance) => stance !== now.stance).map((stance) => set(capitalised(stance), { stance })),
    now.diplomacy === 'no' ? set('Offer alliances', { diplomacy: 'ally' }) : set('No diplomacy', { diplomacy: 'no' }),
    ...(resets ? [set(ships ? 'Follow the fleet' : 'Back to the default', { reset: 'yes' })] : []),
    MY_ORDERS,
  ];
}

function fleetReply(orderContext: OrderContext, done: string): Reply {
  const { standing, exceptions } = orderContext.view.plans;
  const every = withEveryShip(orderContext.view);
  const more = exceptions.length - EXCEPTIONS_SHOWN;
  const text = lines(
    `**Standing orders${done} for your fleet**`,
    ...standingLines(standing),
    exceptions.length > 0 && 'Except:',
    ...exceptions
      .slice(0, EXCEPTIONS_SHOWN)
      .map((each) => `- ${plain(shipName(every, each.ship))}: ${standingText(each.standing)}`),
    more > 0 && `\`/order list\` shows ${more} more.`,
  );
  const resets = standingText(standing) !== standingText(DEFAULT_STANDING);
  return { text, buttons: buttonsFor(orderContext, undefined, standing, resets) };
}

function shipsReply(orderContext: OrderContext, ships: readonly CampaignShip[], done: string): Reply {
  const { plans } = orderContext.view;
  const [{ number } = { number: 0 }, second] = ships;
  const own = (ship: CampaignShip): string => standingText(exceptionsOf(plans, ship.number));
  const details = second
    ? ships.map((ship) => `- ${nameOf(ship)}: ${own(ship) || 'as the fleet'}`)
    : standingLines(standingOf(plans, number), exceptionsOf(plans, number));
  return {
    text: lines(`**Standing orders${done} for ${shortList(ships.map(nameOf))}**`, ...details),
    buttons: buttonsFor(orderContext, ships, standingOf(plans, number), ships.some(own)),
  };
}

async function run(input: Input<typeof OPTIONS>, context: Context, pressed?: string): Promise<Outcome> {
  const { ship, reset, stance, diplomacy, retreat, targets, lose } = input;
  const allies = { stopForAllies: input['stop-for-allies'], haltAllies: input['halt-allies'] };
  const changes = { stance, diplomacy, retreat, targets, lose, ...allies };
  const orderContext = await loadOrderContext(context, pressed);
  const ships = ship === undefined ? undefined : shipsNamed(orderContext.view, ship);
  const reply = (at: OrderContext, done: string): Reply => (ships ? shipsReply(at, ships, done) : fleetReply(at, done));
  if (!reset && Object.values(changes).every((value) => value === undefined)) return { reply: reply(orderContext, '') };
  const give = ({ view }: OrderContext): OrderResult => {
    const { plans } = orderStanding(view, { ships: ships?.map(({ number }) => number), changes, reset });
    return { plans, reply: reply(withPlans(orderContext, plans), ' set') };
  };
  return giveOrder(context, give, { during: 'any' });
}

export const standing = action({
  name: 'order standing',
  description: 'See or change what your captains do without being asked',
  options: OPTIONS,
  audience: 'private',
  examples: [
    '/order standing',
    '/order standing stance:cautious retreat:40',
    '/order standing ship:Lancer diplomacy:ally',
  ],
  notes:
    'They last until you change them, which you can do even during a live battle. A ship follows the fleet’s orders in all but its own exceptions.',
  run: (input, context) => run(input, context),
});

export const standingButton = action({
  name: 'order standing pressed',
  description: 'Change a standing order',
  options: { stamp, ...OPTIONS },
  audience: 'private',
  run: (input, context) => run(input, context, input.stamp),
});
