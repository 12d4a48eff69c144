import { MY_BATTLES, myReport, REPORT_SO_FAR } from '../../../src/campaign/notices.js';
import type { Button, Reply } from '../../../src/command/reply.js';
import type { Typed } from '../../../src/command/request.js';
import { struckShips } from '../../../src/rules/warpwar/battle/placing.js';
import {
  awaiting,
  draftOf,
  isEngaged,
  lastOrderOf,
  roundAhead,
  unitsOf,
} from '../../../src/rules/warpwar/battle/seal.js';
import type { Sealed } from '../../../src/rules/warpwar/battle/state.js';
import { FIGHTERS } from '../../../src/rules/warpwar/battle/typed-orders.js';
import type { BattleView } from '../../../src/rules/warpwar/battle/view.js';
import { formatCondition } from '../../../src/rules/warpwar/design.js';
import { formatHex } from '../../../src/rules/warpwar/hex.js';
import type { View } from '../../../src/rules/warpwar/view.js';
import { lines, nameOf } from '../../../src/wording/shared/text.js';
import { battleAccount } from '../../../src/wording/warpwar/battle-account.js';
import { enemyForces, ownForces } from '../../../src/wording/warpwar/battle-orders.js';
import { sectionPage } from '../campaign/pages.js';
import type { OrderContext } from './context.js';

/** With the rest, they stay within a message's 25 buttons and 40 components. */
const SHIP_BUTTONS = 12;
const BATTLE_BUTTONS = 4;
/** A longer account of the last round follows the forces, so that a page stays within a message's 4,000 characters. */
const LONGEST_LEAD = 900;
const FORCES_PAGE = 2200;
const HEXES_LISTED = 10;
const SHIPS_LISTED = 5;

/** What a button refers to, so that it is refused in any other round. */
export function roundOf({ stamp }: OrderContext, battle: BattleView): Typed {
  return { stamp, hex: formatHex(battle.hex), round: `${roundAhead(battle)}` };
}

export function showButton(label: string, { hex }: BattleView): Button {
  return { label, action: 'order battle', options: { hex: formatHex(hex) } };
}

export function handOverAllButton({ stamp }: Pick<OrderContext, 'stamp'>): Button {
  return { label: 'Hand over all', action: 'order battle hand-over', options: { stamp } };
}

export function keepHitsButton(orderContext: OrderContext, battle: BattleView): Button {
  const options = { ...roundOf(orderContext, battle), seal: 'round' };
  return { label: 'Keep the hits as placed', style: 'primary', action: 'order battle pressed', options };
}

/** One button, which leads on to the other ships. */
function placeHitsButton(orderContext: OrderContext, battle: BattleView): Button[] {
  return struckShips(battle)
    .slice(0, 1)
    .map(({ tag }) => ({
      label: 'Place hits',
      action: 'order battle hits',
      options: { ...roundOf(orderContext, battle), tag },
    }));
}

function orderButtons(orderContext: OrderContext, battle: BattleView): Button[] {
  const round = roundOf(orderContext, battle);
  const { done, orders } = draftOf(orderContext.view, battle);
  const units = unitsOf(battle);
  const form = (label: string, ship: string): Button => ({
    label: `Order ${label}`,
    action: 'order battle form',
    options: { ...round, ship },
  });
  const sealing = (label: string, seal: Sealed['done']): Button => ({
    label,
    action: 'order battle pressed',
    options: { ...round, seal },
  });
  const repeats = units.some(({ tag }) => lastOrderOf(battle, tag) && !orders.some((order) => order.tag === tag));
  const buttons: (Button | false)[] = [
    done === 'no' ? { ...sealing('Seal', 'round'), style: 'primary' } : showButton('Check again', battle),
    done === 'no' && repeats && { label: 'Repeat last round', action: 'order battle repeat', options: round },
    ...placeHitsButton(orderContext, battle),
    ...units.flatMap(({ ship }) => (ship ? form(ship.name, `#${ship.number}`) : [])).slice(0, SHIP_BUTTONS),
    units.some(({ ship }) => !ship) && form('fighters', FIGHTERS),
    done !== 'no' && sealing(done === 'round' ? 'Unseal' : 'Take command', 'no'),
    done !== 'battle' && sealing('Hand over to captains', 'battle'),
  ];
  return buttons.filter((button) => button !== false);
}

function otherBattles(view: View, { hex }: BattleView): Button[] {
  const first = awaiting(view);
  return [...first, ...view.battles.filter((battle) => isEngaged(battle) && !first.includes(battle))]
    .filter((battle) => battle.hex !== hex)
    .slice(0, BATTLE_BUTTONS)
    .map((battle) => showButton(`Battle at ${formatHex(battle.hex)}`, battle));
}

function stillWaiting(view: View, { hex }: BattleView): string | false {
  const hexes = awaiting(view).flatMap((battle) => (battle.hex === hex ? [] : formatHex(battle.hex)));
  const more = hexes.length > HEXES_LISTED ? ` and ${hexes.length - HEXES_LISTED} more` : '';
  return hexes.length > 0 && `Your orders are also awaited at ${hexes.slice(0, HEXES_LISTED).join(', ')}${more}.`;
}

const STATES: Record<Sealed['done'], (round: number, hex: string) => string> = {
  no: (round, hex) => `**Round ${round} at ${hex} awaits your orders**`,
  round: (round, hex) => `**Round ${round} at ${hex} is sealed**\nYou can change your orders until it is fought.`,
  battle: (round, hex) => `**Your captains have the battle at ${hex}**\nRound ${round} has not been fought yet.`,
};

/** A battle as it stands. `news` is what the player has just done, and takes the place of the last round's account. */
export function battleReply(orderContext: OrderContext, battle: BattleView, news?: string, wanted = 1): Reply {
  const { view } = orderContext;
  const { summary, rounds } = battleAccount(battle);
  const hex = formatHex(battle.hex);
  const waits = awaiting(view);
  const others = otherBattles(view, battle);
  if (waits.some((each) => each.hex !== battle.hex)) others.push(handOverAllButton(orderContext));
  const awaited = waits.some((each) => each.hex === battle.hex);
  if (!isEngaged(battle) && awaited) {
    const ships = struckShips(battle).map(({ ship }) => `**${nameOf(ship)}** is left with ${formatCondition(ship)}.`);
    return {
      text: lines(
        `**Your fight at ${hex} is over, with hits to place**`,
        (rounds.at(-1)?.length ?? 0) <= LONGEST_LEAD && rounds.at(-1),
        ...ships.slice(0, SHIPS_LISTED),
        ships.length > SHIPS_LISTED && `Place hits shows ${ships.length - SHIPS_LISTED} more.`,
        stillWaiting(view, battle),
      ),
      buttons: [keepHitsButton(orderContext, battle), ...placeHitsButton(orderContext, battle), ...others],
    };
  }
  if (!isEngaged(battle)) {
    const headline = battle.ended ? `Your fight at ${hex} is over` : `You have no enemy at ${hex}`;
    const report = stillWaiting(view, battle) || 'Your report comes when the turn ends.';
    return { text: lines(`**${headline}**`, rounds.at(-1), summary, report), buttons: others };
  }
  const draft = draftOf(view, battle);
  const parleys = draft.orders.some(({ tactic }) => tactic === 'diplomacy');
  const account = rounds.at(-1) ?? '';
  const leads = account.length <= LONGEST_LEAD;
  const sections = [
    { name: 'Your ships', lines: ownForces(battle, draft).split(/\n(?!↳)/) },
    { name: 'Enemies', lines: enemyForces(battle).split('\n') },
    { name: 'The last round', lines: leads ? [] : account.split('\n') },
  ];
  const page = sectionPage(
    sections,
    wanted,
    (to) => ({ action: 'order battle page', options: { hex, page: to } }),
    FORCES_PAGE,
  );
  return {
    text: lines(
      draft.done === 'no' && !awaited
        ? `**Your captains will fight round ${draft.round} at ${hex}**\nNothing of yours there can fire, so nobody waits on you.`
        : STATES[draft.done](draft.round, hex),
      news ?? (leads && account),
      stillWaiting(view, battle),
      page.place && `-# This is ${page.place}.`,
    ),
    fields: page.fields,
    footnote: parleys
      ? '-# A truce needs diplomacy from every ship. It becomes an alliance if both sides have `/order standing diplomacy:ally`.'
      : undefined,
    buttons: [
      ...orderButtons(orderContext, battle),
      ...page.buttons,
      ...others,
      ...(draft.round === 1 ? [REPORT_SO_FAR] : []),
    ],
  };
}

export function quietReply({ rules, turn }: View): Reply {
  if (rules.battles === 'live') return { text: '**No battle waits on you**', buttons: [myReport(turn - 1)] };
  return {
    text: '**The captains fight this campaign’s battles**\nYour standing orders tell them how.',
    buttons: [{ label: 'Standing orders', action: 'order standing', options: {} }, myReport(turn - 1)],
  };
}

export function handedOverReply({ turn }: View, now: View): Reply {
  return now.turn === turn
    ? { text: '**Your captains have all your battles**\nYour report comes when the turn ends.', buttons: [MY_BATTLES] }
    : { text: `**Your captains fought your battles, and turn ${turn} is done**`, buttons: [myReport(turn)] };
}

/** What came of a seal. `fought` is the battle as it was then, and `now` the view once all that could be fought was. */
export function replyAfter(before: OrderContext, fought: BattleView, now: View, waiting: Reply): Reply {
  const { turn } = before.view;
  const battle = now.turn === turn && now.battles.find(({ hex }) => hex === fought.hex);
  if (battle)
    return roundAhead(battle) === roundAhead(fought) ? waiting : battleReply({ ...before, view: now }, battle);
  return {
    text: `**The battle at ${formatHex(fought.hex)} is over, and turn ${turn} is done**\nYour report tells how it ended.`,
    buttons: [myReport(turn)],
  };
}
