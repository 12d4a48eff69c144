import { action } from '../../src/dispatch/action.js';
import { integer, optional } from '../../src/dispatch/options.js';
import { pageOf } from '../../src/dispatch/page.js';
import type { Button, Call, Reply } from '../../src/dispatch/reply.js';
import type { Game } from '../../src/rules/game.js';
import { SHIP_LIMIT } from '../../src/rules/ships/roster.js';
import { shipLine } from '../../src/wording/ships.js';
import { counted, dotted, lines } from '../../src/wording/text.js';
import { clockText } from '../../src/wording/turn.js';
import { boardOf, boardOrder } from './board.js';

const PAGE = { length: 1850, lines: 15 };

function turnTo(page: string): Call {
  return { action: 'ship page', options: { page } };
}

function refreshButton(page: number): Button {
  return { label: 'Refresh', ...turnTo(`${page}`) };
}

function listPage(game: Game, wanted: number): Reply {
  if (game.ships.length === 0)
    return { text: '**No ships yet**\nAdd one with `/ship add name:Kestrel`.', buttons: [refreshButton(1)] };
  const ships = boardOrder(game);
  const page = pageOf(
    ships.map((ship) => shipLine(game, ship)),
    PAGE,
    wanted,
    turnTo,
  );
  const title = counted(ships.length, 'ship');
  const subtitle = dotted(clockText(game.clock), page.place);
  return {
    text: lines(dotted(`**${title}**`, subtitle), ...page.lines),
    picture: boardOf(game, ships.slice(page.first, page.first + page.lines.length), title, subtitle),
    buttons: [...page.buttons, refreshButton(page.number)],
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
