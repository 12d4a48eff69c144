import { action, inPlace } from '../../src/command/action.js';
import { choice, integer, number, optional, ship } from '../../src/command/options.js';
import {
  type Button,
  type Call,
  callWith,
  MOST_CHOICES,
  type Select,
  type SelectChoice,
} from '../../src/command/reply.js';
import { turnAt } from '../../src/rules/core/clock.js';
import { isComputer } from '../../src/rules/core/computer.js';
import { type Game, withShips } from '../../src/rules/core/game.js';
import { type Ship, withStats } from '../../src/rules/core/ship.js';
import type { ShipView } from '../../src/rules/core/tactics.js';
import { legalShots } from '../../src/rules/subs/fire.js';
import {
  isLegalMove,
  legalDepthChanges,
  legalThrusts,
  nearestLegalMove,
  withTurns,
} from '../../src/rules/subs/legal-moves.js';
import { isVertical } from '../../src/rules/subs/move.js';
import { subsToMove } from '../../src/rules/subs/order.js';
import { INCHES_PER_LEVEL, turnDegrees } from '../../src/rules/subs/piloting.js';
import type { Sub } from '../../src/rules/subs/state.js';
import { asPlanned, checkTableMove, edgeRisk, endOfMove, type TableOrder } from '../../src/rules/subs/table-move.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { capitalised, dotted } from '../../src/wording/shared/text.js';
import { depthText, speedText } from '../../src/wording/subs/move.js';
import { planText, turnText } from '../../src/wording/subs/table-move.js';

const TURN_STEP = 15;
export const MOST_HELM_BUTTONS = 5;
const VERTICALS = [undefined, 'zoom', 'immelmann'] as const;

/** One select picks both the depth and the way to it. */
function depthKey({ manoeuvre, depth }: Pick<TableOrder, 'manoeuvre' | 'depth'>): string {
  return `${isVertical(manoeuvre) ? manoeuvre : ''}${depth}`;
}

const DEPTH_CHANGES = new Map(
  VERTICALS.flatMap((manoeuvre) =>
    Array.from({ length: 11 }, (_, depth) => [depthKey({ manoeuvre, depth }), { manoeuvre, depth }] as const),
  ),
);

export function helmButton({ id, name }: Sub): Button {
  return { label: `Move ${name}`, action: 'sub helm', options: { ship: id } };
}

/** For the subs whose move it is, but for the computer's. */
export function helmButtons(game: Game): Button[] {
  return subsToMove(game)
    .filter(({ owner }) => !isComputer(owner))
    .flatMap((sub) => ownHelmButtons(game, sub))
    .slice(0, MOST_HELM_BUTTONS);
}

/** None unless it is a sub that may move on the map now. */
export function ownHelmButtons(game: Game, ship: Ship): Button[] {
  if (ship.kind !== 'sub' || !game.openTable) return [];
  return legalThrusts(game, ship).length > 0 ? [helmButton(ship)] : [];
}

/** The panel lists only a few of a sub's moves, and this leads to the rest. */
export function plannerButtons({ game, ship }: ShipView): Button[] {
  return ownHelmButtons(game, ship).map((button) => ({ ...button, label: 'Plan another move' }));
}

/** The plan lives in the calls of the helm's own selects and buttons, so nothing is stored until it is given. */
function planCall({ id }: Sub, order: TableOrder): Call {
  const { thrust, turns, forward } = order;
  return callWith('sub plan', { ship: id, thrust, depth: depthKey(order), ...turns, forward });
}

function turnChoices(game: Game, sub: Sub, order: TableOrder, when: 'mid' | 'end'): SelectChoice[] {
  const widest = 2 * turnDegrees(sub);
  return Array.from({ length: (2 * widest) / TURN_STEP + 1 }, (_, index) => index * TURN_STEP - widest)
    .filter((degrees) => isLegalMove(game, sub, withTurns(sub, order, { ...order.turns, [when]: degrees })))
    .map((degrees) => ({
      label: dotted(
        `${when === 'mid' ? 'Midpoint' : 'End'}: ${turnText(degrees)}`,
        Math.abs(degrees) > turnDegrees(sub) && 'drag turn',
      ),
      value: `${degrees}`,
      selected: degrees === order.turns[when],
    }));
}

function helmSelects(game: Game, sub: Sub, order: TableOrder): Select[] {
  const thrusts = legalThrusts(game, sub).map((thrust) => ({
    label: dotted(`Thrust ${thrust}`, speedText(withStats(sub, { thrust }))),
    value: `${thrust}`,
    selected: thrust === order.thrust,
  }));
  const depths = VERTICALS.flatMap((each) => legalDepthChanges(game, sub, order.thrust, each)).map((each) => ({
    label: capitalised(`${each.manoeuvre ? `${each.manoeuvre} to ` : ''}${depthText(each.depth, game.settings)}`),
    value: depthKey(each),
    selected: depthKey(each) === depthKey(order),
  }));
  return [
    { option: 'thrust', placeholder: 'Thrust', choices: thrusts },
    { option: 'mid', placeholder: 'Turn at the midpoint', choices: turnChoices(game, sub, order, 'mid') },
    { option: 'end', placeholder: 'Turn at the end', choices: turnChoices(game, sub, order, 'end') },
    { option: 'depth', placeholder: 'Depth', choices: depths.slice(0, MOST_CHOICES) },
  ]
    .filter(({ choices }) => choices.length > 1)
    .map((select) => ({ ...select, ...planCall(sub, order) }));
}

/** Gives the move. Whoever is offered it must have been told of any risk from the edge. */
export function goButton(game: Game, sub: Sub, order: TableOrder): Button {
  const { thrust, manoeuvre, depth, turns, forward } = order;
  const given = callWith('sub go', {
    thrust,
    ship: sub.id,
    maneuver: manoeuvre,
    depth,
    'turn-start': turns.start,
    'turn-mid': turns.mid,
    'turn-end': turns.end,
    forward,
    turn: turnAt(game.clock.now),
  });
  if (edgeRisk(game, sub, order) === 'as-ordered')
    return { label: 'Move, and lose it', style: 'danger', once: true, ...given };
  return { label: 'Move', style: 'primary', once: true, ...given };
}

function planButtons(game: Game, sub: Sub, order: TableOrder): Button[] {
  const { turns, forward } = order;
  const starts = [-turnDegrees(sub), 0, turnDegrees(sub)]
    .filter((start) => start !== turns.start)
    .map((start) => ({
      label: start === 0 ? 'No turn first' : `Drag ${turnText(start)} first`,
      plan: withTurns(sub, order, { ...turns, start }),
    }));
  const onward =
    forward === 0
      ? { label: 'Go on past the midpoint', plan: { ...order, forward: undefined } }
      : { label: 'Stop at the midpoint', plan: { ...order, forward: 0 } };
  return [
    goButton(game, sub, order),
    ...[...starts, onward]
      .filter(({ plan }) => isLegalMove(game, sub, plan))
      .map(({ label, plan }) => ({ label, ...planCall(sub, plan) })),
  ];
}

const turn = optional(integer('Degrees to turn', -90, 90));

const helm = action({
  name: 'sub helm',
  description: "Plan a sub's move on the map",
  options: {
    ship: ship('The sub', { use: 'act', kind: 'sub' }),
    thrust: optional(integer('Inches to move', 0, 20)),
    depth: optional(choice('The depth that it ends at, after any manoeuvre', [...DEPTH_CHANGES.keys()])),
    start: turn,
    mid: turn,
    end: turn,
    forward: optional(number('Inches that a zoom goes on past its midpoint', 0, 10)),
  },
  audience: 'private',
  run(
    { ship: sub, thrust = sub.stats.thrust || INCHES_PER_LEVEL, depth, start = 0, mid = 0, end = 0, forward },
    { game },
  ) {
    const open = legalThrusts(game, sub);
    const order = nearestLegalMove(game, sub, {
      thrust: open.find((each) => each >= thrust) ?? open.at(-1) ?? sub.stats.thrust,
      ...(DEPTH_CHANGES.get(depth ?? '') ?? { manoeuvre: undefined, depth: sub.stats.depth }),
      turns: { start, mid, end },
      forward,
    });
    checkTableMove(game, sub, order);
    const ending = endOfMove(game, sub, order);
    const planned = asPlanned(sub, order, ending);
    const after = withShips(game, planned);
    const targets = legalShots(after, planned).map(({ target }) => target);
    return {
      reply: {
        text: planText(game, sub, order, ending, targets),
        picture: mapPicture(after),
        selects: helmSelects(game, sub, order),
        buttons: planButtons(game, sub, order),
      },
    };
  },
});

export const helmActions = [helm, inPlace(helm, 'sub plan')];
