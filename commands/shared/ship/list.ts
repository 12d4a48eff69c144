import { action, type Context } from '../../../src/command/action.js';
import { wordLinkOffer } from '../../../src/command/link-offer.js';
import { flag, integer, optional } from '../../../src/command/options.js';
import { type Button, type Call, pageOf, type Reply } from '../../../src/command/reply.js';
import type { BoardRow } from '../../../src/pictures/picture.js';
import { groupBy } from '../../../src/rules/core/group-by.js';
import { sidesOf } from '../../../src/rules/core/names.js';
import { SHIP_LIMIT } from '../../../src/rules/core/roster.js';
import type { Ship } from '../../../src/rules/core/ship.js';
import { badgeOf, shipLine, wordingsFor } from '../../../src/wording/shared/ships.js';
import { counted, dotted, lines } from '../../../src/wording/shared/text.js';
import { clockText } from '../../../src/wording/shared/turn.js';
import { serverPage } from './server-list.js';

function rowOf({ games, game }: Context, ship: Ship): BoardRow {
  const parts = ship.stats.destroyed ? [] : wordingsFor(games, game, ship).map((each) => each.boardRow(game, ship));
  return {
    title: ship.name,
    condition: badgeOf(games, game, ship),
    facts: [...parts.flatMap(({ facts }) => facts), ship.class],
    tracks: parts.flatMap(({ tracks }) => tracks),
  };
}

/** Ships by side in the order they were added, and then those that their game groups in its own way. */
function boardOrder({ games, game }: Context): { ship: Ship; title: string | undefined }[] {
  const sides = sidesOf(game);
  return [...sides, undefined]
    .flatMap((side) => game.ships.filter((ship) => ship.side === side))
    .map((ship) => {
      const bySide = { title: ship.side ?? (sides.length > 0 ? 'No side' : undefined), rank: -1 };
      return { ship, ...(wordingsFor(games, game, ship)[0]?.boardGroup?.(game, ship) ?? bySide) };
    })
    .sort((a, b) => a.rank - b.rank);
}

const PAGE = { length: 1850, lines: 15 };

function turnTo(page: string): Call {
  return { action: 'ship page', options: { page } };
}

function refreshButton(page: number): Button {
  return { label: 'Refresh', ...turnTo(`${page}`) };
}

async function emptyList({ links }: Context): Promise<Reply> {
  const offer = await links.offer();
  const link = offer && offer.game.ships.length > 0 ? wordLinkOffer(offer) : undefined;
  return {
    text: lines(
      '**No ships yet**',
      offer && link && `This thread's channel has ${counted(offer.game.ships.length, 'ship')}. ${link.text}`,
      'Add one with `/ship add name:Kestrel`.',
    ),
    buttons: [...(link?.buttons ?? []), refreshButton(1)],
  };
}

async function listPage(context: Context, wanted: number): Promise<Reply> {
  const { game, games } = context;
  if (game.ships.length === 0) return emptyList(context);
  const rows = boardOrder(context);
  const all = rows.map(({ ship }) => shipLine(games, game, ship));
  const page = pageOf(all, PAGE, wanted, turnTo);
  const shown = rows.slice(page.first, page.first + page.lines.length);
  const title = counted(rows.length, 'ship');
  const subtitle = dotted(clockText(game.clock), page.place);
  const groups = [...groupBy(shown, (row) => row.title)].map(([heading, members]) => ({
    title: heading,
    rows: members.map(({ ship }) => rowOf(context, ship)),
  }));
  const description = `A fleet board of ${counted(shown.length, 'ship')}. ${subtitle}. Their figures are in the message.`;
  return {
    text: lines(dotted(`**${title}**`, subtitle), ...page.lines),
    picture: { name: 'board.png', description, type: 'board', title, subtitle, groups },
    buttons: [...page.buttons, refreshButton(page.number)],
  };
}

const page = integer('The page to show', 1, SHIP_LIMIT);

export const list = action({
  name: 'ship list',
  description: "List this table's ships on a fleet board, or every table that you run",
  options: {
    page: optional(page),
    server: optional(flag('List every table in this server that you are a GM of, in private')),
  },
  examples: ['/ship list', '/ship list server:true'],
  run: async ({ page = 1, server }, context) =>
    server ? { reply: await serverPage(context, page), audience: 'private' } : { reply: await listPage(context, page) },
});

export const turnServerPage = action({
  name: 'ship tables',
  description: 'Turn a page of the list of your tables',
  options: { page: integer('The page to show', 1, Number.MAX_SAFE_INTEGER) },
  audience: 'update',
  run: async ({ page }, context) => ({ reply: await serverPage(context, page) }),
});

export const turnPage = action({
  name: 'ship page',
  description: 'Turn or refresh a page of the list',
  options: { page },
  audience: 'update',
  run: async ({ page }, context) => ({ reply: await listPage(context, page) }),
});
