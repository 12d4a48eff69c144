import { reportAccessFor, requireOrdersOpen, requirePlayer, requireUnderWay } from '../../../src/campaign/access.js';
import { MAP, MY_ORDERS, readyButton } from '../../../src/campaign/notices.js';
import type { ReportText } from '../../../src/campaign/record.js';
import type { Context } from '../../../src/command/action.js';
import { type Button, type Call, callWith, type Reply, row } from '../../../src/command/reply.js';
import { sum } from '../../../src/rules/dice/dice.js';
import { warshipPrice } from '../../../src/rules/warpwar/computer/designs.js';
import { maySuggest } from '../../../src/rules/warpwar/computer/suggest.js';
import { fleetsOf, isFalling, reliefFor, type Threat, threatsOf } from '../../../src/rules/warpwar/decisions.js';
import { formatHex } from '../../../src/rules/warpwar/hex.js';
import { mapDataOf } from '../../../src/rules/warpwar/map-data.js';
import { projectOrders } from '../../../src/rules/warpwar/orders/apply.js';
import { richestYards } from '../../../src/rules/warpwar/orders/spending.js';
import type { Seat } from '../../../src/rules/warpwar/seats.js';
import type { World } from '../../../src/rules/warpwar/state.js';
import { incomeByYard } from '../../../src/rules/warpwar/turn/economy.js';
import type { View } from '../../../src/rules/warpwar/view.js';
import { lines } from '../../../src/wording/shared/text.js';
import { decisionLines, shipsText, THREATS_SHOWN } from '../../../src/wording/warpwar/decisions.js';
import { mapPicture, mapTitle } from '../../../src/wording/warpwar/map.js';
import { EMPIRE, EVENTS, empireLines } from '../../../src/wording/warpwar/report.js';
import type { OrderContext } from '../order/context.js';
import {
  allyButtons,
  everyTurnSelect,
  exploreButtons,
  fleetWith,
  focusSelect,
  largestDesign,
  sendSelect,
  shipsToRepair,
  spendSelect,
  stockedWorlds,
} from './decision-controls.js';
import { coursesOf } from './map.js';
import { sectionPage } from './pages.js';

/** Short enough to keep the controls near the decisions on a phone. */
const NEWS_LENGTH = 800;
const BATTLES_SHOWN = 3;

/** What the page is shown after. */
export interface Showing {
  /** What a tap has just ordered, in markdown. */
  done?: string;
  /** The fleet's key, or `world` and a hex. By default the first that need a decision. */
  focus?: string;
}

export function defendButtons(ahead: View, stamp: string, threats: readonly Threat[]): Button[] {
  const yards = richestYards(ahead);
  return threats
    .slice(0, THREATS_SHOWN)
    .filter(
      ({ world }) =>
        reliefFor(ahead, world).length > 0 || (yards.includes(world) && largestDesign(ahead, world, false)),
    )
    .map(({ world: { hex } }) => ({
      label: `Defend ${formatHex(hex)}`,
      style: 'danger',
      ...callWith('campaign defend', { stamp, world: hex }),
    }));
}

/** The worlds that can pay for a warship worth having. */
export function shipyardsOf(ahead: View): World[] {
  return richestYards(ahead).filter(({ stock }) => stock >= warshipPrice(ahead));
}

/** The first page of the latest report: what is still to be decided, the turn's main news, and the controls. */
function decisionPage(
  { view, stamp }: OrderContext,
  { headline, sections, battles }: ReportText,
  { ready, people }: { ready: boolean; people: readonly Seat[] },
  { done, focus = '' }: Showing = {},
): Reply {
  const ahead = projectOrders(view);
  const [threats, fleets, stocked] = [threatsOf(ahead), fleetsOf(ahead), stockedWorlds(ahead)];
  const idle = fleets.filter(({ task }) => task === 'idle');
  const fleet = fleetWith(ahead, focus) ?? idle[0];
  const world = richestYards(ahead).find(({ hex, stock }) => focus === `world ${hex}` && stock > 0) ?? stocked[0];
  const shipyards = shipyardsOf(ahead).length;
  const settled = !threats.some((threat) => isFalling(ahead, threat)) && idle.length + shipyards === 0;

  const turn = view.turn - 1;
  const page = (changes: { page: string } | { battle: number }): Call =>
    callWith('campaign report-page', { turn, ...changes });
  const written = EVENTS.flatMap((name) => sections.filter((section) => section.name === name));
  const empire = empireLines(ahead, { bp: sum([...incomeByYard(view).values()]) });
  const news = sectionPage(
    [
      { name: 'Battles', lines: battles.map(({ title, summary }) => `**${title}**\n${summary}`) },
      ...written.map(({ name, value }) => ({ name, lines: value.split('\n') })),
    ],
    1,
    (to) => page({ page: to }),
    NEWS_LENGTH,
  );

  // Computer players never ally, and an alliance of the only two players would end the campaign.
  const partners =
    view.rivals.length > 1 ? view.rivals.filter((seat) => people.includes(seat) && !view.allies.includes(seat)) : [];
  const damaged = shipsToRepair(ahead);
  const mapData = mapDataOf(ahead);
  const routes = coursesOf(view).map(({ hexes }) => hexes);
  return {
    text: lines(`**${headline}**`, done && `✓ ${done}`, ...decisionLines(ahead, threats, idle, stocked)),
    fields: [...news.fields, { name: EMPIRE, value: lines(...empire) }],
    footnote: news.place ? '-# The full report has more news.' : undefined,
    picture: mapPicture(mapData, { title: mapTitle(mapData, turn), routes }),
    selects: [
      ...(fleet ? [sendSelect(ahead, stamp, fleet)] : []),
      ...(world ? [spendSelect(ahead, stamp, world)] : []),
      focusSelect(ahead, fleets, fleet, world),
      ...(ahead.worlds.length > 0 ? [everyTurnSelect(ahead, stamp, partners)] : []),
    ].filter(({ choices }) => choices.length > 0),
    buttons: [
      ...defendButtons(ahead, stamp, threats),
      ...allyButtons(view, stamp, partners),
      ...exploreButtons(stamp, fleets),
      ...(damaged.length > 0
        ? [{ label: `Repair ${shipsText(damaged)}`, ...callWith('campaign repair', { stamp }) }]
        : []),
      ...(shipyards > 1 ? [{ label: `Build ${shipyards} warships`, ...callWith('campaign arm', { stamp }) }] : []),
      ...(!settled && maySuggest(view) ? [{ label: 'Suggest orders', ...callWith('order suggest', { stamp }) }] : []),
      ...row(
        ...battles
          .slice(0, BATTLES_SHOWN)
          .map(({ hex }) => ({ label: `Battle at ${formatHex(hex)}`, ...page({ battle: hex }) })),
      ),
      ...row({ label: 'Full report', ...page({ page: '1' }) }, MAP, MY_ORDERS, {
        ...readyButton(view.turn, !ready),
        style: settled && !ready ? 'primary' : undefined,
      }),
    ],
  };
}

/** Reads what the page needs besides the player's plans, so that it can be shown once an order has changed them. */
export async function decisionPageFor(
  context: Context,
): Promise<(orderContext: OrderContext, showing?: Showing) => Reply> {
  const record = await requireUnderWay(context);
  const { ready } = requirePlayer(record, context);
  requireOrdersOpen(record);
  const { report, latest } = await reportAccessFor(context);
  const { dispatch } = await report(latest);
  const people = record.players.flatMap(({ seat, user }) => (user ? seat : []));
  return (orderContext, showing) => decisionPage(orderContext, dispatch, { ready, people }, showing);
}
