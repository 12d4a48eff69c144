import type { ClockStep } from '../rules/core/clock.js';
import type { Due, Game, TurnEvent } from '../rules/core/game.js';
import type { GameRules } from '../rules/core/game-rules.js';
import type { Ship } from '../rules/core/ship.js';
import type { ShipWording } from '../wording/shared/ships.js';
import type { ByType } from '../wording/shared/text.js';
import type { Command } from './action.js';
import type { PanelUi } from './panel-ui.js';
import type { Button, Notice, Reply } from './reply.js';

export interface Guide {
  title: string;
  credit: string;
  summary: string;
  /** Where the source is unclear or silent, how Astrogator reads it. The rules pages list the same. */
  rulings: readonly string[];
}

export interface EventSummary {
  lines: (string | false | undefined)[];
  /** The events that then need no line of their own. */
  covers: readonly TurnEvent[];
}

/** How a game is shown and played: the default export of `commands/<game>/index.ts`. */
export interface GameUi {
  rules: GameRules;
  title: string;
  guide: Guide;
  commands: readonly Command[];
  /** What choosing it with `/table game` does. */
  effect?: string;
  ships?: ShipWording;
  panel?: PanelUi;
  dueLines?: Partial<ByType<Due>>;
  eventLines?: Partial<ByType<TurnEvent>>;
  /** The pending items that count down with the impulses, and so are repeated when one is called. */
  countdowns?: readonly Due['type'][];
  summarise?(events: readonly TurnEvent[]): EventSummary;
  /** The events that end a game, with which a reply leads. */
  endings?: readonly TurnEvent['type'][];
  /** What the players have to do now that the clock has moved, such as give speeds. */
  prompt?(game: Game, before: Game): string | false;
  /** Tells the channel what one player's Ready has opened to the others. */
  readyNotice?(before: Game, after: Game): Notice | undefined;
  /** Tells a user what their Ready leaves undone. */
  readyWarning?(game: Game, user: string): Pick<Reply, 'text' | 'buttons'> | undefined;
  /** Says which secrets an export leaves out. */
  exportNote?(game: Game): string | false;
  // Each of these gives no buttons for what is another game's.
  shipButtons?(game: Game, ship: Ship): Button[];
  eventButtons?(event: TurnEvent): Button[];
  dueButtons?(game: Game, due: Due): Button[];
  /** An `inPlace` report is one that the next impulse writes over. */
  clockButtons?(game: Game, step: ClockStep, inPlace: boolean): Button[];
}

/** The panel of the game whose map is on the table. */
export function panelUiOf(games: readonly GameUi[], game: Game): PanelUi | undefined {
  return games.find(({ panel }) => panel?.tactics.ships(game))?.panel;
}
