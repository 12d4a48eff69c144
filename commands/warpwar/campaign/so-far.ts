import { requirePlayer, requireUnderWay } from '../../../src/campaign/access.js';
import { myReport } from '../../../src/campaign/notices.js';
import { findPlayer } from '../../../src/campaign/players.js';
import { action, type Context, inPlace } from '../../../src/command/action.js';
import type { Reply } from '../../../src/command/reply.js';
import { awaiting, isEngaged } from '../../../src/rules/warpwar/battle/seal.js';
import { formatHex } from '../../../src/rules/warpwar/hex.js';
import { mapDataOf } from '../../../src/rules/warpwar/map-data.js';
import { turnSoFar } from '../../../src/rules/warpwar/turn/so-far.js';
import { dotted, lines } from '../../../src/wording/shared/text.js';
import { battleAccount } from '../../../src/wording/warpwar/battle-account.js';
import { mapPicture, mapTitle } from '../../../src/wording/warpwar/map.js';
import { sideName } from '../../../src/wording/warpwar/names.js';
import { EMPIRE, reportText } from '../../../src/wording/warpwar/report.js';
import { handOverAllButton, showButton } from '../order/battle-reply.js';
import { loadOrderContext } from '../order/context.js';
import { pageOption, sectionPage } from './pages.js';

/** A player's report of a turn that waits on live battles. There is none for anyone else, or at any other time. */
export async function reportSoFar(context: Context, wanted = 1): Promise<Reply | undefined> {
  const record = await context.campaignStore.record();
  const seat = record && findPlayer(record, context.player.id)?.seat;
  if (!seat || !record.campaign?.midTurn || record.campaign.verdict) return undefined;
  const orderContext = await loadOrderContext(context);
  const { turn, battles } = orderContext.view;
  const awaited = awaiting(orderContext.view);
  const ordered = [...awaited, ...battles.filter((battle) => !awaited.includes(battle))];
  const fought = {
    name: 'Battles',
    lines: ordered.map((battle) => {
      const { title, summary } = battleAccount(battle);
      if (awaited.includes(battle)) return `**${title}** waits on you.`;
      return isEngaged(battle) ? `**${title}** is being fought.` : `**${title}**\n${summary}`;
    }),
    buttons: ordered.map((battle) => ({
      ...showButton(`Battle at ${formatHex(battle.hex)}`, battle),
      ...(awaited.includes(battle) && { style: 'primary' as const }),
    })),
  };
  const { view, news } = turnSoFar(record.campaign, seat);
  // It is worded as if the turn had ended here, without the income and the totals that come at its end.
  const { sections } = reportText({ ...view, turn: turn + 1 }, news, []);
  const written = sections
    .filter(({ name }) => name !== EMPIRE)
    .map(({ name, value }) => ({ name, lines: value.split('\n') }));
  const page = sectionPage([fought, ...written], wanted, (to) => ({
    action: 'campaign so-far-page',
    options: { page: to },
  }));
  const map = mapDataOf({ ...view, turn: turn + 1 });
  return {
    text: lines(
      dotted(`**${sideName(seat)}, turn ${turn} so far**`, page.place),
      awaited.length === 0 && 'No battle waits on you.',
      '-# Ships are shown as they were before the fighting.',
    ),
    fields: page.fields,
    picture: page.number === 1 ? mapPicture(map, { title: mapTitle(map, turn - 1, true) }) : undefined,
    buttons: [...page.offered, ...(awaited.length > 0 ? [handOverAllButton(orderContext)] : []), ...page.buttons],
  };
}

export const soFar = action({
  name: 'campaign so-far',
  description: 'Read your report of a turn that waits on live battles',
  options: { page: pageOption },
  audience: 'private',
  async run({ page }, context) {
    const record = await requireUnderWay(context);
    requirePlayer(record, context);
    const done = { text: '**No battle is being fought now**', buttons: [myReport(record.campaign.turn - 1)] };
    return { reply: (await reportSoFar(context, page)) ?? done };
  },
});

export const soFarPage = inPlace(soFar, 'campaign so-far-page');
