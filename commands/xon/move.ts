import { buildOutcome, type Context, type Outcome, RefusalWith } from '../../src/command/action.js';
import type { Button } from '../../src/command/reply.js';
import { playersOf } from '../../src/rules/core/crew.js';
import type { Game } from '../../src/rules/core/game.js';
import { Objection, Refusal, tried } from '../../src/rules/core/refusal.js';
import { WrongFaces } from '../../src/rules/dice/dice.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { captorOf } from '../../src/rules/xon/boarding.js';
import { orderFault, stillToMove } from '../../src/rules/xon/move-order.js';
import { pointsLeft } from '../../src/rules/xon/movement.js';
import { formatPath, type MoveStep, parsePath } from '../../src/rules/xon/path.js';
import { followPath, nearestLegalPath, pass, TooFewPoints } from '../../src/rules/xon/steps.js';
import { maySeeOrders } from '../../src/table/permissions.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { counted, lines, mention, nameOf, sentences } from '../../src/wording/shared/text.js';
import { moveDetail, moveOutcome } from '../../src/wording/xon/move.js';
import { mapClockButtons } from '../shared/turn/report.js';

export function moveButton({ id }: Starship, path: string, label = `Move ${path}`.slice(0, 80)): Button {
  return { label, action: 'move', options: { path, ship: id }, once: true };
}

function withNearestPath(refusal: Refusal, ship: Starship, path: MoveStep[], context: Context): Refusal {
  const { game, player, anyway } = context;
  if (ship.transit || (!anyway && orderFault(game, ship))) return refusal;
  const nearest = nearestLegalPath(game, ship, path);
  const points =
    refusal instanceof TooFewPoints &&
    maySeeOrders(game, player, ship) &&
    `It has ${counted(pointsLeft(game, ship), 'point')} left in this phase.`;
  const fix = sentences(
    points || refusal.fix,
    nearest.length > 0 && `The nearest legal path is ${formatPath(nearest)}.`,
  );
  const offer = nearest.length > 0 ? [{ ...moveButton(ship, formatPath(nearest)), style: 'primary' as const }] : [];
  return new RefusalWith(new (refusal instanceof Objection ? Objection : Refusal)(refusal.reason, fix), offer);
}

/** Says whose move it is, and pings its player if the move has just come round to them. The last offers Ready. */
function withNextMover(outcome: Outcome, after: Game, { game: before, player }: Context): Outcome {
  const [[was], [next]] = [stillToMove(before), stillToMove(after)];
  if (!next) return { ...outcome, reply: { ...outcome.reply, buttons: mapClockButtons(after) } };
  const players = playersOf(captorOf(after, next) ?? next);
  const called = players.includes(player.id) || was?.id === next.id ? [] : players;
  const text = lines(outcome.reply.text, sentences(`${nameOf(next)} moves next.`, ...called.map(mention)));
  return { ...outcome, reply: { ...outcome.reply, text, pings: called } };
}

/** The reply is public, so it never says what points are left. */
export function moveXon(ship: Starship, typed: string, context: Context): Outcome {
  const { game, dice, anyway } = context;
  const path = parsePath(typed);
  if (path.length === 0) {
    const after = pass(game, ship);
    return withNextMover(buildOutcome(after, `${nameOf(ship)} stays where it is for this phase`), after, context);
  }
  const move = tried(() => followPath(game, ship, path, dice, anyway));
  if (move instanceof Refusal) throw move instanceof WrongFaces ? move : withNearestPath(move, ship, path, context);
  const outcome = buildOutcome(move.game, moveOutcome(move, ship), [moveDetail(game, ship, path, move)]);
  return withNextMover(withMapPicture(outcome, move.game), move.game, context);
}

export function withMapPicture(outcome: Outcome, game: Game): Outcome {
  return { ...outcome, reply: { ...outcome.reply, picture: mapPicture(game) } };
}
