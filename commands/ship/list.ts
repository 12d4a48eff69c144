import { action } from '../../src/dispatch/action.js';
import { integer, optional } from '../../src/dispatch/options.js';
import type { Reply } from '../../src/dispatch/reply.js';
import type { Game } from '../../src/rules/game.js';
import { sidesOf } from '../../src/rules/ships/names.js';
import { SHIP_LIMIT } from '../../src/rules/ships/roster.js';
import { shipLine } from '../../src/wording/ships.js';
import { counted, dotted, lines, paged } from '../../src/wording/text.js';
import { clockText } from '../../src/wording/turn.js';

const PAGE_LENGTH = 1850;
const SHIPS_A_PAGE = 15;

/** Ships by side, in the order they were added. A page past the end shows the last. */
function listPage(game: Game, wanted: number): Reply {
  if (game.ships.length === 0) return { text: '**No ships yet**\nAdd one with `/ship add name:Kestrel`.' };
  const ships = [...sidesOf(game), undefined].flatMap((side) => game.ships.filter((ship) => ship.side === side));
  const pages = paged(
    ships.map((ship) => shipLine(game, ship)),
    PAGE_LENGTH,
    SHIPS_A_PAGE,
  );
  const page = Math.min(wanted, pages.length);
  const turns = [
    ['Previous', page - 1],
    ['Next', page + 1],
  ] as const;
  return {
    text: lines(
      dotted(
        `**${counted(ships.length, 'ship')}**`,
        clockText(game.clock),
        pages.length > 1 && `page ${page} of ${pages.length}`,
      ),
      ...(pages[page - 1] ?? []),
    ),
    buttons: turns
      .filter(([, to]) => pages[to - 1])
      .map(([label, to]) => ({ label, action: 'ship page', options: { page: `${to}` } })),
  };
}

const page = integer('The page to show', 1, SHIP_LIMIT);

export const list = action({
  name: 'ship list',
  description: "List this table's ships",
  options: { page: optional(page) },
  examples: ['/ship list'],
  run: ({ page = 1 }, { game }) => ({ reply: listPage(game, page) }),
});

export const turnPage = action({
  name: 'ship page',
  description: 'Turn a page of the list',
  options: { page },
  audience: 'update',
  run: ({ page }, { game }) => ({ reply: listPage(game, page) }),
});
