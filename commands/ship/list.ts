import { action } from '../../src/dispatch/action.js';
import { integer, optional } from '../../src/dispatch/options.js';
import type { Button, Reply } from '../../src/dispatch/reply.js';
import type { Game } from '../../src/rules/game.js';
import { SHIP_LIMIT } from '../../src/rules/ships/roster.js';
import { shipLine } from '../../src/wording/ships.js';
import { counted, dotted, lines, paged } from '../../src/wording/text.js';
import { clockText } from '../../src/wording/turn.js';
import { boardOf, boardOrder } from './board.js';

const PAGE_LENGTH = 1850;
const SHIPS_A_PAGE = 15;

function pageButton(label: string, page: number): Button {
  return { label, action: 'ship page', options: { page: `${page}` } };
}

/** A page past the end shows the last. */
function listPage(game: Game, wanted: number): Reply {
  if (game.ships.length === 0)
    return { text: '**No ships yet**\nAdd one with `/ship add name:Kestrel`.', buttons: [pageButton('Refresh', 1)] };
  const ships = boardOrder(game);
  const pages = paged(
    ships.map((ship) => shipLine(game, ship)),
    PAGE_LENGTH,
    SHIPS_A_PAGE,
  );
  const page = Math.min(wanted, pages.length);
  const shown = pages[page - 1] ?? [];
  const first = pages.slice(0, page - 1).flat().length;
  const title = counted(ships.length, 'ship');
  const subtitle = dotted(clockText(game.clock), pages.length > 1 && `page ${page} of ${pages.length}`);
  return {
    text: lines(dotted(`**${title}**`, subtitle), ...shown),
    picture: boardOf(game, ships.slice(first, first + shown.length), title, subtitle),
    buttons: [
      ...(page > 1 ? [pageButton('Previous', page - 1)] : []),
      ...(page < pages.length ? [pageButton('Next', page + 1)] : []),
      pageButton('Refresh', page),
    ],
  };
}

const page = integer('The page to show', 1, SHIP_LIMIT);

export const list = action({
  name: 'ship list',
  description: "List this table's ships on a fleet board",
  options: { page: optional(page) },
  examples: ['/ship list'],
  run: ({ page = 1 }, { game }) => ({ reply: listPage(game, page) }),
});

export const turnPage = action({
  name: 'ship page',
  description: 'Turn or refresh a page of the list',
  options: { page },
  audience: 'update',
  run: ({ page }, { game }) => ({ reply: listPage(game, page) }),
});
