import { action, buildOutcome, type Context, type Outcome, RefusalWith } from '../../src/command/action.js';
import { ship } from '../../src/command/options.js';
import type { Button, Notice } from '../../src/command/reply.js';
import { isPlayedBy, playersOfAll } from '../../src/rules/core/crew.js';
import type { Game } from '../../src/rules/core/game.js';
import { Refusal, tried } from '../../src/rules/core/refusal.js';
import { WrongFaces } from '../../src/rules/dice/dice.js';
import { isFlying } from '../../src/rules/fighters/movement.js';
import { fightersToMove, isDogfightOnMap, isMoveOver, orderFault } from '../../src/rules/fighters/order.js';
import { type FighterStep, formatPath } from '../../src/rules/fighters/path.js';
import type { Fighter } from '../../src/rules/fighters/state.js';
import { followPath, isLegalPath, manoeuvreOf } from '../../src/rules/fighters/steps.js';
import { spotOf } from '../../src/rules/map/spots.js';
import { fighterCondition } from '../../src/wording/fighters/card.js';
import { victoryPendingLine } from '../../src/wording/fighters/dogfight.js';
import { droppedLine, flightOutcome, manoeuvreLine, turnLeft } from '../../src/wording/fighters/move.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { poseText } from '../../src/wording/map/spots.js';
import { dotted, HOUSE_RULE, lines, mention, nameOf, plain, sentences } from '../../src/wording/shared/text.js';
import { turnEventLine } from '../../src/wording/shared/turn.js';
import { cardButtons, endsFight, pathButton, turnButtons } from './buttons.js';

/** The longest legal start of the path. */
function shorterPath(game: Game, fighter: Fighter, path: readonly FighterStep[]): Button[] {
  const start = path.map((_, end) => path.slice(0, end + 1)).findLast((steps) => isLegalPath(game, fighter, steps));
  return start ? [{ ...pathButton(game, fighter, start, `Move ${formatPath(start)}`), style: 'primary' }] : [];
}

/** Says who moves next, and pings the players to whom the move has just come round. */
function nextMovers(before: Game, after: Game, actor?: string): { line: string | false; pings: string[] } {
  if (!isDogfightOnMap(after) || endsFight(after)) return { line: false, pings: [] };
  const [were, next] = [fightersToMove(before).map(({ id }) => id), fightersToMove(after)];
  const pings = playersOfAll(next.filter((ship) => !were.includes(ship.id) && !isPlayedBy(ship, actor)));
  const line = next.length > 0 ? `To move: ${next.map(nameOf).join(', ')}.` : 'Every move of this turn is over.';
  return { line: sentences(line, ...pings.map(mention)), pings };
}

/** Ready is answered in private, so the channel is told if it has given the move to the other side. */
export function nextMoversNotice(before: Game, after: Game): Notice | undefined {
  const { line, pings } = nextMovers(before, after);
  return line && pings.length > 0 ? { text: line, buttons: cardButtons(after), pings } : undefined;
}

export function flyPath(fighter: Fighter, path: readonly FighterStep[], context: Context): Outcome {
  const { game: before, games, dice, anyway } = context;
  const flight = tried(() => followPath(before, fighter, path, dice, anyway));
  if (flight instanceof Refusal)
    throw flight instanceof WrongFaces ? flight : new RefusalWith(flight, shorterPath(before, fighter, path));
  const { game, after, flown } = flight;
  const [outcome, events] = [flightOutcome(flight), flight.events.map((event) => turnEventLine(games, event))];
  const moved = flown.some(({ kind }) => kind !== 'END');
  const { line, pings } = nextMovers(before, game, context.player.id);
  const goesOn = isFlying(after) && !endsFight(game);
  const details = [
    ...events,
    droppedLine(flight),
    after.place === 'gone' && isDogfightOnMap(game) && 'It no longer counts in its force.',
    goesOn && !after.moveOver && turnLeft(game, after),
    goesOn && !fighter.manoeuvred && flown.some(manoeuvreOf) && manoeuvreLine(game),
    victoryPendingLine(game),
    isMoveOver(game, after) && line,
  ];
  const { reply } = buildOutcome(game, outcome, details, turnButtons(game, after));
  return {
    reply: moved ? { ...reply, text: reply.text + HOUSE_RULE, pings, picture: mapPicture(game) } : { ...reply, pings },
    change: { game, line: lines(`${outcome}.`, ...events) },
  };
}

export const steer = action({
  name: 'fighter steer',
  description: 'Show a fighter on the map, with the steps that it can take',
  options: { ship: ship('The fighter', { use: 'look', kind: 'fighter' }) },
  audience: 'private',
  run({ ship }, { game }) {
    const [spot, fault] = [spotOf(game, ship), isFlying(ship) && orderFault(game, ship)];
    const heading = dotted(
      `**${nameOf(ship)}**`,
      spot && poseText(spot),
      ship.stats.energy,
      fighterCondition(game, ship),
    );
    const state = fault ? plain(fault.reason) : isFlying(ship) && turnLeft(game, ship);
    return { reply: { text: lines(heading, state), buttons: turnButtons(game, ship), picture: mapPicture(game) } };
  },
});
