import type { Context } from '../../src/command/action.js';
import { panelUiOf } from '../../src/command/game-ui.js';
import { type Button, callWith, type Reply, row, type Select } from '../../src/command/reply.js';
import { isPlayedBy } from '../../src/rules/core/crew.js';
import type { Game } from '../../src/rules/core/game.js';
import { groupBy } from '../../src/rules/core/group-by.js';
import { isGmAwaited } from '../../src/rules/core/ready.js';
import { isOver } from '../../src/rules/core/scenario.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import {
  clockLine,
  condensed,
  goalLine,
  happenedLines,
  offMapLines,
  resultLine,
  shipLines,
  waitingLine,
} from '../../src/wording/play/panel.js';
import { lines, plain } from '../../src/wording/shared/text.js';
import { courseAndArcs } from '../map/show.js';
import { JOIN_GAME, PLAY_AGAIN, RESIGN, SCENARIO_MENU } from './buttons.js';
import { rememberAdvice } from './panel-advice.js';
import { noMapPanel } from './panel-no-map.js';
import { claimButtons, type PanelNews, shipSelect } from './panel-parts.js';
import { type PanelState, panelState, peopleToAct, viewsInHand } from './panel-state.js';

export function endButtons({ scenario }: Game): Button[] {
  if (scenario) return [{ ...PLAY_AGAIN, style: 'primary' }, SCENARIO_MENU];
  return [{ label: 'Show the table', style: 'primary', ...callWith('turn show', {}) }];
}

function seatButtons({ game, views }: PanelState): Button[] {
  if (!game.scenario || isOver(game)) return [];
  return [views.length > 0 ? RESIGN : JOIN_GAME];
}

function moveControls({ ui, game, shown }: PanelState, seen: number): { selects: Select[]; buttons: Button[] } {
  if (!shown || isOver(game)) return { selects: [], buttons: [] };
  const looks = ui.tactics.legalMoves(shown).map((move) => ({ key: move.key, ...ui.look(shown, move) }));
  const options = { ship: shown.ship.id, seen, now: game.clock.now };
  const menus = groupBy(
    looks.filter(({ menu }) => menu !== undefined),
    ({ menu = '' }) => menu,
  );
  const open = [...menus].filter(([, moves]) => moves.length > 1 || !moves[0]?.current);
  return {
    selects: open.map(([placeholder, moves], menu) => ({
      placeholder,
      choices: moves.map(({ key, label, description, current }, index) => ({
        label,
        description,
        value: key,
        // Discord turns away a select with two choices picked.
        selected: current && moves.findIndex((move) => move.current) === index,
      })),
      option: 'move',
      ...callWith('play move', { ...options, menu }),
    })),
    buttons: looks
      .filter(({ menu }) => menu === undefined)
      .map(({ key, label }): Button => ({ label, ...callWith('play move', { ...options, move: key }) }))
      .concat(ui.buttons?.(shown) ?? []),
  };
}

/** The primary button with the line that explains it, and any button that goes beside it. */
function nextAction(context: Context, state: PanelState, seen: number): { line: string | false; buttons: Button[] } {
  const { ui, game, views, shown, advised, primary, stamp } = state;
  if (isOver(game)) return { line: false, buttons: endButtons(game) };
  const options = { ship: shown?.ship.id, seen };
  const ready = callWith('play ready', { ...options, stamp });
  if (advised) {
    rememberAdvice(context, { seen, stamp }, advised);
    const { name } = advised.view.ship;
    const label = views.length > 1 && !advised.label.includes(name) ? `${name}: ${advised.label}` : advised.label;
    return {
      line: `▶ **${plain(label)}**: ${advised.why}`,
      buttons: [
        { label, style: 'primary', ...callWith('play advice', { ...options, stamp }) },
        ...(state.awaited && !state.held ? [{ label: 'Ready as I am', ...ready }] : []),
      ],
    };
  }
  if (primary === 'ready')
    return {
      line: '▶ **Ready**: nothing more needs doing until the clock moves.',
      buttons: [{ label: 'Ready', style: 'primary', ...ready }],
    };
  const people = peopleToAct(ui, game, context.gms).filter((user) => user !== context.player.id);
  const unnamed = isGmAwaited(game) ? 'Waiting for a GM.' : views.length > 0 && 'Refresh lets the game play on.';
  const claims = views.length > 0 ? [] : claimButtons(ui.tactics.ships(game) ?? []);
  return {
    line: waitingLine(people) || unnamed,
    buttons: [{ label: 'Refresh', style: 'primary', ...callWith('play refresh', options) }, ...claims],
  };
}

function ownPicture({ game, views, shown }: Pick<PanelState, 'game' | 'views' | 'shown'>): Reply['picture'] {
  if (!shown || isOver(game)) return mapPicture(game);
  if (!game.map) return mapPicture(game, { own: [{ ship: shown.ship }] });
  const own = views.flatMap((view) => {
    if (view.ship.kind !== 'starship' || view.ship.stats.destroyed) return [];
    const marks = courseAndArcs(view.game, view.ship);
    return view === shown ? marks : { ...marks, arcs: [] };
  });
  return mapPicture(game, { own });
}

function revisionOf({ tableReader, game: stored }: Context, game: Game): number {
  return tableReader.nextRevision - (game === stored ? 1 : 0);
}

function mapPanel(context: Context, state: PanelState, news: PanelNews, picture: Reply['picture']): Reply {
  const { events = [], earlier = [], note } = news;
  const { ui, game, views, shown } = state;
  const seen = revisionOf(context, game);
  const result = isOver(game) && resultLine(game);
  const ships = views.map((view) => view.ship);
  const offMap = game.ships.filter(
    (own) => isPlayedBy(own, context.player.id) && !ships.some(({ id }) => id === own.id),
  );
  const moves = moveControls(state, seen);
  const next = nextAction(context, state, seen);
  const paragraphs = [
    lines(result, note, clockLine(game), goalLine(ui, game, shown?.ship.side)),
    condensed([
      ...earlier.map((line) => (result ? line.replace(result, '').trim() : line)),
      ...happenedLines(context.games, events),
    ]),
    lines(shown && shipLines(ui, views, shown), offMapLines(game, offMap)) ||
      (!result && 'You are watching: you have no ship in this game.'),
    next.line,
  ];
  return {
    text: paragraphs.filter(Boolean).join('\n\n'),
    picture,
    selects: [...moves.selects, ...(result ? [] : shipSelect(ships, shown?.ship))],
    buttons: [
      ...next.buttons,
      ...row(...moves.buttons.filter(({ label }) => label !== next.buttons[0]?.label), ...seatButtons(state)),
    ],
  };
}

/**
 * The panel of the context's player, which must go to them alone. `game` is the context's own, or else the one that the
 * action is about to store.
 */
export function panelReply(context: Context, game: Game, news: PanelNews = {}): Reply {
  const ui = panelUiOf(context.games, game);
  if (!ui) return noMapPanel(context, game, revisionOf(context, game), news);
  const state = panelState(context, ui, game, news.ship);
  return mapPanel(context, state, news, ownPicture(state));
}

/** As `panelReply`, with the picture begun first. Only among several ships does it depend on the advice. */
export async function panelAfterMove(context: Context, game: Game, news: PanelNews): Promise<Reply> {
  const ui = panelUiOf(context.games, game);
  if (!ui) return panelReply(context, game, news);
  const views = viewsInHand(context, ui, game);
  const state = views.length > 1 ? panelState(context, ui, game, news.ship) : undefined;
  const picture = ownPicture(state ?? { game, views, shown: views[0] });
  if (picture) await context.beginPicture(picture);
  return mapPanel(context, state ?? panelState(context, ui, game, news.ship), news, picture);
}
