import type { Context } from '../../src/command/action.js';
import { panelUiOf } from '../../src/command/game-ui.js';
import type { PanelUi } from '../../src/command/panel-ui.js';
import type { Button, Notice } from '../../src/command/reply.js';
import { isComputer } from '../../src/rules/core/computer.js';
import type { Game, TurnEvent } from '../../src/rules/core/game.js';
import { isGmAwaited, playersInPlay, shipsAwaited } from '../../src/rules/core/ready.js';
import { isOver } from '../../src/rules/core/scenario.js';
import { peopleIn } from '../../src/rules/core/seats.js';
import { needsReminding } from '../../src/table/people.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import {
  clockLine,
  condensed,
  farewellLine,
  happenedLines,
  resultLine,
  waitingLine,
} from '../../src/wording/play/panel.js';
import { lines } from '../../src/wording/shared/text.js';
import { OPEN_PANEL } from './panel-buttons.js';
import { untoldLines } from './panel-journal.js';
import { endButtons } from './panel-reply.js';
import { peopleToAct } from './panel-state.js';

const MOST_UNTOLD = 10;

/**
 * What the channel is told of a change from the context's game: what all should see, with the public map, or else a
 * line for whoever can now act, or is awaited and has been away. Often it is nothing. `earlier` is what it has
 * yet to be told of earlier changes.
 */
export function channelNotices(
  context: Context,
  game: Game,
  events: readonly TurnEvent[],
  earlier: readonly string[] = [],
): Notice[] {
  const { games, gms, player, tableReader, now } = context;
  const ui = panelUiOf(games, game);
  const people = peopleToAct(ui, game, gms);
  const pings = people.filter((user) => user !== player.id && needsReminding(tableReader.people, user, now));
  const happened = [...earlier, ...happenedLines(games, events)];
  const ended = isOver(game) && !isOver(context.game);
  const shared = playersInPlay(game).some((user) => user !== player.id && !isComputer(user)) || isGmAwaited(game);
  const buttons: Button[] = [{ ...OPEN_PANEL, style: 'primary' }];
  if (!ended && happened.length === 0 && !(shared && game.clock.now !== context.game.clock.now)) {
    // A private panel cannot be updated from here, so this is how a player learns that it is their go.
    const before = game === context.game ? people : peopleToAct(ui, context.game, gms);
    const told = people.filter((user) => pings.includes(user) || (user !== player.id && !before.includes(user)));
    return told.length > 0 ? [{ text: lines(clockLine(game), waitingLine(told)), buttons, pings }] : [];
  }
  const reminded = events.flatMap((event) => (event.type === 'reminded' ? event.reminder.user : []));
  const others = ended ? peopleIn(game).filter((user) => user !== player.id) : [];
  return [
    {
      text: lines(
        ended && resultLine(game),
        clockLine(game),
        condensed(happened),
        shared && waitingLine(people),
        farewellLine(others),
      ),
      picture: mapPicture(game),
      buttons: ended ? endButtons(game) : buttons,
      pings: [...new Set([...pings, ...reminded, ...others])],
    },
  ];
}

/** On an open table, the player's go is not over and nobody else's has begun, and nothing was shot at or lost. */
function isMidMove({ game: before, gms, player }: Context, ui: PanelUi, after: Game): boolean {
  if (!after.openTable || after.clock.now !== before.clock.now) return false;
  const [were, are] = [peopleToAct(ui, before, gms), peopleToAct(ui, after, gms)];
  return (
    after.openTable.shots === before.openTable?.shots &&
    shipsAwaited(after).length === shipsAwaited(before).length &&
    are.includes(player.id) &&
    are.every((user) => were.includes(user))
  );
}

/**
 * The channel's part of a press on the panel. Each message pushes the panel up the screen, so a run of moves is told as
 * one, and a scenario's only player is spared all but the result.
 */
export async function forChannel(
  context: Context,
  ui: PanelUi,
  game: Game,
  events: readonly TurnEvent[],
): Promise<{ notices: Notice[]; untold: readonly number[] }> {
  const { untold, nextRevision } = context.tableReader;
  if (game.scenario && !isOver(game) && peopleIn(game).length === 1) return { notices: [], untold: [] };
  const happened = happenedLines(context.games, events).length > 0;
  if (untold.length < MOST_UNTOLD && isMidMove(context, ui, game))
    return { notices: [], untold: happened ? [...untold, nextRevision] : untold };
  return { notices: channelNotices(context, game, events, await untoldLines(context)), untold: [] };
}
