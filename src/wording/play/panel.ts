import type { GameUi } from '../../command/game-ui.js';
import type { PanelUi } from '../../command/panel-ui.js';
import { turnAt } from '../../rules/core/clock.js';
import type { Game, TurnEvent } from '../../rules/core/game.js';
import { shipsAwaited } from '../../rules/core/ready.js';
import { strengthLeft } from '../../rules/core/scenario.js';
import type { Ship } from '../../rules/core/ship.js';
import type { ShipView } from '../../rules/core/tactics.js';
import { GAMES } from '../../rules/games.js';
import { areEnemies, inPlayOnTable, shipsInPlay } from '../../rules/map/sides.js';
import { MAP_EVENT_LINES } from '../map/events.js';
import { shorten } from '../shared/log.js';
import { shipLine } from '../shared/ships.js';
import { counted, dotted, HOUSE_RULE, lines, mention, nameOf, paged, plain } from '../shared/text.js';
import { clockText, splitEndings, turnLines } from '../shared/turn.js';
import { verdictLine, winnerText } from './verdict.js';

/** With the rest of a panel, these stay within a message's 4,000 characters. */
const LENGTHS = { events: 1500, event: 250, own: 900, enemies: 600, offMap: 250 };
const MOST_SHIPS = 6;

/** The clock, and in a scenario its limit and what each side has left. */
export function clockLine(game: Game): string {
  const { scenario, clock } = game;
  if (!scenario) return `**${clockText(clock)}**`;
  const left = strengthLeft(game, scenario);
  const shares = scenario.sides.map(({ name }, index) => `${plain(name)} ${left[index]}%`);
  if (scenario.verdict) return dotted(...shares);
  return dotted(`**${clockText(clock).replace(/\d+/, `$& of ${scenario.turnLimit}`)}**`, ...shares);
}

/** For the first turn of a scenario. */
export function goalLine({ scenarios }: PanelUi, { scenario, clock }: Game, side: string | undefined): string | false {
  if (!scenario || scenario.verdict || turnAt(clock.now) > 1) return false;
  const { goals } = scenarios.find(({ rules }) => rules.name === scenario.name) ?? {};
  const goal = goals?.[scenario.sides.findIndex(({ name }) => name === side)];
  return goal !== undefined && `You are ${plain(side ?? '')}. ${goal}`;
}

/** Who has won a game that is over. */
export function resultLine(game: Game): string {
  const { scenario } = game;
  if (scenario?.verdict)
    return verdictLine({
      type: 'scenario-over',
      scenario,
      verdict: scenario.verdict,
      left: strengthLeft(game, scenario),
    });
  const verdict = GAMES.find(({ name }) => name === game.ruleSet)?.referee?.verdict?.(game);
  if (verdict) return `**${winnerText(verdict)}**`;
  return MAP_EVENT_LINES['battle-over']({
    type: 'battle-over',
    survivors: [...shipsInPlay(game), ...inPlayOnTable(game)],
  });
}

/** What happened, but for the end of the game, which `resultLine` gives. */
export function happenedLines(games: readonly GameUi[], events: readonly TurnEvent[]): string[] {
  const { endings, rest } = splitEndings(games, events);
  const told = endings.length > 0 ? rest.filter(({ type }) => type !== 'needs-orders') : rest;
  return told.every(({ type }) => type === 'step') ? [] : turnLines(games, told);
}

/** A long run is cut to one line an event, and then to its latest events. */
export function condensed(all: readonly string[]): string {
  const whole = lines(...all);
  if (whole.length <= LENGTHS.events) return whole;
  const short = all.map((line) => shorten(line, LENGTHS.event));
  const [latest = []] = paged(short.toReversed(), LENGTHS.events, short.length);
  const earlier = short.length - latest.length;
  return lines(earlier > 0 && `-# ${counted(earlier, 'earlier event')} left out.`, ...latest.toReversed()).concat(
    whole.includes(HOUSE_RULE) ? HOUSE_RULE : '',
  );
}

function listed<Item>(items: readonly Item[], line: (item: Item) => string, length: number, what: string): string {
  const [shown = []] = paged(items.slice(0, MOST_SHIPS).map(line), length, MOST_SHIPS);
  return lines(...shown, shown.length < items.length && `And ${counted(items.length - shown.length, what)}.`);
}

function named(ship: Ship, status: string, name: string): string {
  return status.replace(/^\W+/, '').startsWith(nameOf(ship).replace(/^\W+/, '')) ? status : dotted(name, status);
}

/** The player's ships with the one `shown` first, and then its enemies. */
export function shipLines(ui: PanelUi, views: readonly ShipView[], shown: ShipView): string {
  const own = [shown, ...views.filter((view) => view !== shown)];
  const enemies = (ui.tactics.ships(shown.game) ?? []).filter(
    (ship) => areEnemies(ship, shown.ship) && !own.some((view) => view.ship.id === ship.id),
  );
  return lines(
    listed(own, (view) => named(view.ship, ui.status(view), `**${nameOf(view.ship)}**`), LENGTHS.own, 'other ship'),
    listed(
      enemies,
      (enemy) => `Enemy: ${named(enemy, ui.enemyStatus(shown, enemy), nameOf(enemy))}`,
      LENGTHS.enemies,
      'other enemy ship',
    ),
  );
}

export function shipSummaries(games: readonly GameUi[], game: Game, ships: readonly Ship[]): string {
  return listed(ships, (ship) => shipLine(games, game, ship), LENGTHS.own, 'other ship');
}

/** For a player's ships that the panel has no moves for. */
export function offMapLines(game: Game, ships: readonly Ship[]): string {
  const inPlay = shipsAwaited(game);
  const fate = (ship: Ship): string => {
    if (ship.stats.destroyed) return 'destroyed';
    return inPlay.includes(ship) ? 'not on this map, so its orders are typed' : 'has left the map';
  };
  return listed(ships, (ship) => dotted(`**${nameOf(ship)}**`, fate(ship)), LENGTHS.offMap, 'other ship');
}

export function waitingLine(people: readonly string[]): string | false {
  return people.length > 0 && `Waiting for ${people.map(mention).join(', ')}.`;
}

export function farewellLine(people: readonly string[]): string | false {
  return people.length > 0 && `Well played, ${people.map(mention).join(', ')}.`;
}
