import { type Action, action, type Context, type Outcome } from '../../src/command/action.js';
import { panelUiOf } from '../../src/command/game-ui.js';
import { integer, optional, text } from '../../src/command/options.js';
import type { PanelUi } from '../../src/command/panel-ui.js';
import type { Notice } from '../../src/command/reply.js';
import { runYielding } from '../../src/command/run-yielding.js';
import { followAdvice, isDone, isGmToAct, makeMoves, playOn } from '../../src/rules/core/captains.js';
import type { Game, Played } from '../../src/rules/core/game.js';
import { playersInPlay, shipsAwaited } from '../../src/rules/core/ready.js';
import { isOver } from '../../src/rules/core/scenario.js';
import type { Ship } from '../../src/rules/core/ship.js';
import type { Move, ShipView } from '../../src/rules/core/tactics.js';
import { usesGmRights } from '../../src/table/permissions.js';
import { happenedLines, resultLine } from '../../src/wording/play/panel.js';
import { lines, mention, nameOf } from '../../src/wording/shared/text.js';
import { clockText, turnLines } from '../../src/wording/shared/turn.js';
import { momentOption } from '../shared/options.js';
import { pressReady } from '../shared/turn/index.js';
import { withPlayerReady } from '../shared/turn/ready.js';
import { advicePressed } from './panel-advice.js';
import { OPEN_PANEL } from './panel-buttons.js';
import { channelNotices, forChannel } from './panel-channel.js';
import { otherAdvisedPlayers, since } from './panel-journal.js';
import { isAwaited, shipsInHand } from './panel-no-map.js';
import type { PanelNews } from './panel-parts.js';
import { panelAfterMove, panelReply } from './panel-reply.js';
import { panelState, viewsInHand } from './panel-state.js';

const STALE = '⚠ That choice was out of date, so nothing was done. This is the game now.';
const NOT_YOURS = '⚠ That was another player’s panel, so nothing was done. This is yours.';

const ship = optional(text('The id of the ship shown'));
const seen = integer('The revision that the panel showed', 0, Number.MAX_SAFE_INTEGER);
const stamp = text('What the primary button stood for');

/** A press, with the table as it is now. */
interface Press {
  context: Context;
  ui: PanelUi;
  views: ShipView[];
  /** The journal's lines for what others have done since the panel was drawn. */
  earlier: string[];
  /** The player has acted since it was drawn, as after the first of two presses. */
  spent: boolean;
}

/** Runs `work`, or else `withoutMap`, for a player's own panel. Each gives undefined for a press that is out of date. */
async function pressed(
  context: Context,
  input: { ship: string | undefined; seen: number },
  work: (press: Press) => Promise<Outcome> | undefined,
  withoutMap?: (spent: boolean) => Promise<Outcome> | Outcome | undefined,
): Promise<Outcome> {
  const { game, games } = context;
  const ui = panelUiOf(games, game);
  const views = ui ? viewsInHand(context, ui, game) : [];
  const own = ui ? views.map((view) => view.ship) : shipsInHand(context, game);
  const isShown = ({ id }: Ship): boolean => id === input.ship;
  const anothers = !own.some(isShown) && (ui?.tactics.ships(game) ?? shipsAwaited(game)).some(isShown);
  if (anothers) return { reply: panelReply(context, game, { note: NOT_YOURS }), audience: 'private' };
  const { earlier, spent } = await since(context, input.seen);
  const outcome = ui ? work({ context, ui, views, earlier, spent }) : withoutMap?.(spent);
  return (
    outcome ?? {
      reply: panelReply(context, game, { note: isOver(game) ? undefined : STALE, earlier, ship: input.ship }),
    }
  );
}

interface Deed {
  /** For the journal, where nothing public came of it. */
  line: string;
  /** The id of the ship to go on showing. */
  ship?: string | undefined;
  note?: string | undefined;
  /** It was the advice. */
  advised?: true;
}

function unchanged(context: Context, news: PanelNews, notices: Notice[], untold?: readonly number[]): Outcome {
  // A ping is stored so that it is sent once.
  const change = notices.length > 0 ? { line: 'Sent a reminder.', ...(untold && { untold }) } : undefined;
  return { reply: panelReply(context, context.game, news), change, notices };
}

/** Plays on from what a press did, and stores the whole as one action. */
async function finish(
  { context, ui }: Pick<Press, 'context' | 'ui'>,
  played: Played,
  deed: Deed,
  earlier: string[] = [],
): Promise<Outcome> {
  const { tactics } = ui;
  const advisedPlayers = [
    ...(await otherAdvisedPlayers(context, tactics)),
    ...(deed.advised ? [context.player.id] : []),
  ];
  const onward = await runYielding(playOn(tactics, played.game, context.dice, advisedPlayers));
  const events = [...played.events, ...onward.events];
  const { notices, untold } = await forChannel(context, ui, onward.game, events);
  const moved = onward.game.clock.now !== context.game.clock.now;
  const news = { events, earlier, ...(!moved && { ship: deed.ship, note: deed.note }) };
  if (onward.game === context.game && events.length === 0) return unchanged(context, news, notices, untold);
  const game = { ...onward.game };
  const reply = await panelAfterMove(context, game, news);
  const told = isOver(game)
    ? [...happenedLines(context.games, events), resultLine(game)]
    : [...turnLines(context.games, events), moved && `${clockText(game.clock)}.`];
  const line = lines(...told) || deed.line;
  return { reply, change: { game, line, untold }, notices, keepsReady: true };
}

/** For a game's own planner: makes its move as the panel would, and shows the panel in the planner's place. */
export async function moveOnPanel(context: Context, ui: PanelUi, view: ShipView, move: Move): Promise<Outcome> {
  const played = makeMoves(ui.tactics, context.game, view, [move], context.dice);
  return {
    ...(await finish({ context, ui }, played, { line: orderLine(context, view) })),
    audience: 'update',
  };
}

function orderLine({ player }: Context, view: ShipView): string {
  if (view.user === undefined) usesGmRights(player, view.ship);
  return `${nameOf(view.ship)} has its orders.`;
}

function withGmReady(game: Game, { player }: Context): Game {
  return isGmToAct(game) && usesGmRights(player) ? { ...game, gmReady: true } : game;
}

/** The table's own Ready, with the turn's report sent to the channel so that the panel stays where it is. */
async function readyWithoutMap(context: Context, ship: string | undefined): Promise<Outcome> {
  const { now, step } = context.game.clock;
  const { reply, change, audience, notices = [] } = await pressReady.run({ now, step, stop: undefined }, context);
  const { form: _, ...report } = reply;
  return {
    reply: panelReply(context, change?.game ?? context.game, { ship }),
    change,
    notices: audience === 'public' ? [{ ...report, buttons: [...(report.buttons ?? []), OPEN_PANEL] }] : notices,
  };
}

const open = action({
  name: 'play panel',
  description: 'Open your panel',
  options: {},
  audience: 'private',
  run: (_, context) => ({ reply: panelReply(context, context.game) }),
});

const switchShip = action({
  name: 'play ship',
  description: 'Show another of your ships on the panel',
  options: { ship },
  audience: 'update',
  run: (input, context) => ({ reply: panelReply(context, context.game, input) }),
});

const advice = action({
  name: 'play advice',
  description: 'Do what the panel advises',
  options: { ship, seen, stamp },
  audience: 'update',
  run: (input, context) =>
    pressed(context, input, (press) => {
      const { ui, views, spent } = press;
      const advised = !spent && advicePressed(context, ui, views, input);
      if (!advised) return undefined;
      const { game: before, player, dice } = context;
      const { game, events } = followAdvice(ui.tactics, before, player.id, advised, dice);
      const done =
        player.gm && isGmToAct(game) && [player.id, undefined].every((user) => isDone(ui.tactics, game, user));
      const played = { game: done ? withGmReady(game, context) : game, events };
      return finish(press, played, { line: orderLine(context, advised.view), advised: true });
    }),
});

const move = action({
  name: 'play move',
  description: 'Make a move from the panel',
  options: {
    ship,
    seen,
    now: momentOption,
    menu: optional(integer('Tells one select from the next', 0, 99)),
    move: text("The move's key"),
  },
  audience: 'update',
  run: (input, context) =>
    pressed(context, input, (press) => {
      const { ui, views, spent } = press;
      const { game } = context;
      const shown = views.find((view) => view.ship.id === input.ship);
      if (spent || isOver(game) || game.clock.now !== input.now || !shown) return undefined;
      const chosen = ui.tactics.legalMoves(shown).find(({ key }) => key === input.move);
      if (!chosen) return undefined;
      const played = makeMoves(ui.tactics, game, shown, [chosen], context.dice);
      return finish(press, played, { line: orderLine(context, shown), ship: input.ship });
    }),
});

const ready = action({
  name: 'play ready',
  description: 'Say from the panel that you are done',
  options: { ship, seen, stamp },
  audience: 'update',
  run: (input, context) =>
    pressed(
      context,
      input,
      (press) => {
        if (press.spent || panelState(context, press.ui, context.game, input.ship).stamp !== input.stamp)
          return undefined;
        const { games, player } = context;
        const asGm = withGmReady(context.game, context);
        const onlyAsGm = asGm !== context.game && !playersInPlay(asGm).includes(player.id);
        const game = onlyAsGm ? asGm : withPlayerReady(asGm, player);
        const note = games.map((each) => each.readyWarning?.(game, player.id)).find(Boolean)?.text;
        return finish(press, { game, events: [] }, { line: `${mention(player.id)} is ready.`, note });
      },
      (spent) => {
        const current = !spent && input.stamp === `${context.game.clock.now}` && isAwaited(context, context.game);
        return current ? readyWithoutMap(context, input.ship) : undefined;
      },
    ),
});

const refresh = action({
  name: 'play refresh',
  description: 'Bring the panel up to date, and remind whoever is awaited',
  options: { ship, seen },
  audience: 'update',
  run: (input, context) =>
    pressed(
      context,
      input,
      (press) => {
        const { game } = context;
        const { views, earlier } = press;
        if (views.length === 0) return Promise.resolve({ reply: panelReply(context, game, { earlier }) });
        return finish(press, { game, events: [] }, { line: 'The computer gave its orders.' }, earlier);
      },
      () => unchanged(context, input, input.ship ? channelNotices(context, context.game, []) : []),
    ),
});

export const panelActions: readonly Action[] = [open, switchShip, advice, move, ready, refresh];
