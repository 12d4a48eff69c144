import type { Context } from '../../src/command/action.js';
import { type Button, callWith, type Reply, row } from '../../src/command/reply.js';
import { isPlayedBy } from '../../src/rules/core/crew.js';
import type { Game } from '../../src/rules/core/game.js';
import { isGmAwaited, playersAwaited, shipsAwaited } from '../../src/rules/core/ready.js';
import type { Ship } from '../../src/rules/core/ship.js';
import { dueFor } from '../../src/rules/core/turn.js';
import { clockLine, condensed, shipSummaries, waitingLine } from '../../src/wording/play/panel.js';
import { lines } from '../../src/wording/shared/text.js';
import { dueLine } from '../../src/wording/shared/turn.js';
import { noMapRefusal } from '../map/refusals.js';
import { cardOf } from '../shared/ship/show.js';
import { dueButtons, usersAwaited } from '../shared/turn/report.js';
import { claimButtons, type PanelNews, shipSelect } from './panel-parts.js';

const MOST_BUTTONS = 15;

export function isAwaited({ player }: Context, game: Game): boolean {
  return playersAwaited(game).includes(player.id) || (player.gm && isGmAwaited(game));
}

/** A player's ships in play, and for a GM the unclaimed ones. */
export function shipsInHand({ player }: Context, game: Game): Ship[] {
  return shipsAwaited(game).filter((ship) => isPlayedBy(ship, player.id) || (player.gm && !ship.owner));
}

function nextAction(context: Context, game: Game, ship: string | undefined, seen: number) {
  const startMap = ship || context.player.gm ? noMapRefusal().buttons : [];
  if (isAwaited(context, game))
    return {
      line: '▶ **Ready**: press it once you have moved and fired. The clock moves when everyone has.',
      buttons: [{ label: 'Ready', ...callWith('play ready', { ship, seen, stamp: game.clock.now }) }, ...startMap],
    };
  const people = usersAwaited(game, context.gms);
  if (startMap.length > 0 && people.length === 0 && !isGmAwaited(game))
    return { line: '▶ **Start a map**: every move is then a tap.', buttons: startMap };
  return {
    line: waitingLine(people) || 'Waiting for a GM.',
    buttons: [{ label: 'Refresh', ...callWith('play refresh', { ship, seen }) }, ...startMap],
  };
}

/** The panel of a table that measures its own ranges: a ship's card and its buttons, and Ready. */
export function noMapPanel(context: Context, game: Game, seen: number, { note, ship }: PanelNews): Reply {
  const { games } = context;
  const own = shipsInHand(context, game);
  const shown = own.find(({ id }) => id === ship) ?? own[0];
  const due = shown ? dueFor(game, shown) : [];
  const next = nextAction(context, game, shown?.id, seen);
  const choices: Button[] = shown
    ? [
        ...due.flatMap((item) => dueButtons(games, game, item)),
        ...games.flatMap((each) => each.shipButtons?.(game, shown) ?? []),
      ]
    : claimButtons(game.ships);
  const paragraphs = [
    lines(note, clockLine(game), 'There is no map, so measure on your own table and type the ranges.'),
    shown ? shipSummaries(games, game, [shown, ...own.filter((each) => each !== shown)]) : 'You have no ship in play.',
    condensed(due.map((item) => `- ${dueLine(games, item)}`)),
    next.line,
  ];
  const buttons: Button[] = [...next.buttons, ...row(...choices.slice(0, MOST_BUTTONS))];
  return {
    text: paragraphs.filter(Boolean).join('\n\n'),
    picture: shown && cardOf(games, game, shown),
    selects: shipSelect(own, shown),
    buttons: buttons.map((button, index) => ({ ...button, style: index === 0 ? 'primary' : undefined })),
  };
}
