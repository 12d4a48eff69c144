import { action, buildOutcome, type Command, RefusalWith } from '../../src/command/action.js';
import { choice, integer, optional, ownShip } from '../../src/command/options.js';
import type { Button, Field } from '../../src/command/reply.js';
import type { BarChart } from '../../src/pictures/picture.js';
import { overhauled } from '../../src/rules/aces/breakdown.js';
import { type Check, carriedSpeed, checksDue } from '../../src/rules/aces/end-of-turn.js';
import {
  actionsFor,
  atTranswarp,
  ENGINE_ACTIONS,
  type EngineAction,
  enginesOf,
  orderedSpeed,
  PLACES,
  warpBoxes,
  workEngine,
} from '../../src/rules/aces/engines.js';
import { costOf, type Drive, driveOf, gearBands, limitsOf, otherReading } from '../../src/rules/aces/gears.js';
import {
  clearAtAfter,
  plotOf,
  presentSpeed,
  totalSpeed,
  turnModeAt,
  underInterference,
} from '../../src/rules/aces/motion.js';
import {
  applySpeedOrder,
  costedSpeedOf,
  emergencyStop,
  speedsOpenTo,
  takesOrders,
} from '../../src/rules/aces/orders.js';
import { fastestRoute, type PlannedTurn, routeStartOf, TOP_PLANNED_SPEED } from '../../src/rules/aces/planner.js';
import { speedOn } from '../../src/rules/aces/plot.js';
import { isSealed } from '../../src/rules/aces/settings.js';
import { STANDARD_SPEED_LIMIT } from '../../src/rules/aces/state.js';
import { IMPULSES, impulseAt, nextBoundary, TICKS, turnAt } from '../../src/rules/core/clock.js';
import { isPlayedBy, playersOf } from '../../src/rules/core/crew.js';
import { type Game, withShips } from '../../src/rules/core/game.js';
import { oneOf, Refusal } from '../../src/rules/core/refusal.js';
import { dueFor } from '../../src/rules/core/turn.js';
import { sum } from '../../src/rules/dice/dice.js';
import { requireNotDestroyed, type Starship } from '../../src/rules/starships/starship.js';
import { mayAct, requireAct } from '../../src/table/permissions.js';
import { ENGINE_VERBS, engineOutcome } from '../../src/wording/aces/moves.js';
import {
  bandLine,
  directedSpeed,
  energyOf,
  gearName,
  notationOf,
  speedCostLine,
  speedCostText,
  speedRisks,
  speedText,
} from '../../src/wording/aces/speed.js';
import { capitalised, counted, dotted, figureOf, lines, nameOf } from '../../src/wording/shared/text.js';
import { dueLine } from '../../src/wording/shared/turn.js';
import { historyButton } from '../shared/buttons.js';
import { ordersAudience } from './secrecy.js';

function riskText(ship: Starship, drive: Drive, speed: number): string | false {
  const risks = speedRisks(ship, drive, speed);
  return risks !== '' && `**⚠ ${risks}**`;
}

function chartOf(
  ship: Starship,
  stages: readonly PlannedTurn[],
  risks: readonly (string | false)[],
  turn: number,
  outcome: string,
): BarChart {
  const bars = stages.map(({ speed }, index) => ({
    label: `${turn + index}`,
    value: Math.abs(speed),
    marked: risks[index] !== false,
  }));
  return {
    type: 'bar-chart',
    scale: 'plain',
    title: ship.name,
    subtitle: outcome,
    legend: bars.some(({ marked }) => marked) ? 'Turns with a risk' : undefined,
    caption: `Speed on each turn${stages.some(({ speed }) => speed < 0) ? ', forward or reverse' : ''}`,
    bars,
  };
}

function noRoute({ name }: Starship, drive: Drive, target: number): Refusal {
  const why =
    target < 0
      ? `It can reverse at ${drive.standard} at most.`
      : `It generates ${drive.points} points a turn, and any speed above ${drive.emergency} is cut back at the turn's end.`;
  return new Refusal(`${name} cannot reach speed ${figureOf(target)}.`, `${why} /transwarp status shows its limits.`);
}

const plan = action({
  name: 'transwarp plan',
  description: 'Find the fastest way to a speed, turn by turn',
  options: {
    speed: integer('The speed to reach, up or down', -STANDARD_SPEED_LIMIT, TOP_PLANNED_SPEED),
    ship: ownShip('The starship; by default your only one', { use: 'look', kind: 'starship' }),
  },
  secretOptions: true,
  examples: ['/transwarp plan speed:120 ship:Kestrel'],
  notes:
    'It takes the fewest turns, then the least energy, then the least risk. It assumes no damage on the way and no doubling.',
  run({ speed: target, ship }, context) {
    const { game, player } = context;
    requireNotDestroyed(ship);
    if (isSealed(game) && !mayAct(game, player, ship))
      throw new Refusal(
        `Orders are sealed, and a plan for ${ship.name} would tell of its own.`,
        '/transwarp status shows its present speed.',
      );
    const start = routeStartOf(game, ship);
    const { now, turn, from, kept } = start;
    if (from > TOP_PLANNED_SPEED)
      throw new Refusal(
        `Plans go up to speed ${TOP_PLANNED_SPEED}, and ${ship.name} is faster.`,
        '/transwarp stop works at any speed.',
      );
    const drive = driveOf(ship, game.settings);
    const stages = fastestRoute(drive, start, target);
    if (!stages) throw noRoute(ship, drive, target);
    const outcome = `Speed ${figureOf(target)} in ${counted(stages.length, 'turn')}`;
    const hexes = sum(stages.map(({ speed }) => Math.abs(speed)));
    const other = driveOf(ship, otherReading(game.settings));
    const risks = stages.map(({ speed }, index) => riskText(ship, (index === 0 && start.limits) || drive, speed));
    const readingMatters = stages.some(
      ({ speed, gear }) =>
        riskText(ship, other, speed) !== riskText(ship, drive, speed) ||
        (gear !== undefined && speed > drive.standard && costOf(other, speed, speed).gear !== gear),
    );
    const first = `${stages[0]?.speed}`;
    return {
      reply: {
        text: lines(
          `**${outcome}**`,
          `${nameOf(ship)}, from ${figureOf(from)}: ${energyOf(ship, sum(stages.map(({ points }) => points)))} energy and ${counted(hexes, 'hex', 'hexes')} in all.`,
          ...stages.map(
            ({ speed, gear, points }, index) =>
              `- Turn ${turn + index}: ${dotted(`**${figureOf(speed)}**`, gearName(gear), `${energyOf(ship, points)} energy`, risks[index])}`,
          ),
          kept < 1 &&
            `Its lost boxes scale down a transwarp speed at the end of turn ${turn}, and the plan allows for that.`,
          readingMatters &&
            `-# Its safe speed is ${drive.safe}. On the other reading of \`aces.safe-speed\` it is ${other.safe}, which changes this plan's risks or gears.`,
        ),
        picture: {
          name: 'plan.png',
          description: `A bar chart of the plan. ${outcome}.`,
          ...chartOf(ship, stages, risks, turn, outcome),
        },
        buttons: now
          ? [
              {
                label: `Order speed ${first}`,
                style: 'primary',
                action: 'speed',
                options: { speed: first, ship: ship.id },
                once: true,
              },
            ]
          : [],
      },
      ...ordersAudience(context, ship),
    };
  },
});

const RESTRICTIONS = [
  'No ECCM, lending of EW or new tractor links.',
  'Effective range is doubled, after any cloak or fire-control effect, and direct fire stops at true range 5.',
  'Active fire control gives nothing, and there is no ECM bonus.',
  'Seeking weapons cannot be guided. They launch only at targets past range 5, and must lock on for themselves at once.',
  'One scatter pack a turn, at least 8 impulses after the last.',
];
const IN_MODE = [
  'No HET, erratic manoeuvres or positron flywheel.',
  'Shields are at the minimum of 5 boxes. Reinforcement is capped at 5 a shield and 5 general, and PA panels cannot be reinforced.',
];

function impulseText(moment: number): string {
  return `impulse ${impulseAt(moment - 1)} of turn ${turnAt(moment - 1)}`;
}

function liftsText({ clock }: Game, ship: Starship): string {
  if (!ship.transwarp) return `It lifts on ${impulseText(ship.clearAt ?? 0)}.`;
  if (atTranswarp(ship)) return 'It holds through this turn, and through the turn that drops back to standard speed.';
  const end = nextBoundary(clock.now, 'turn');
  const clear = Math.max(end + TICKS.impulse, clearAtAfter(ship, end - TICKS.turn, IMPULSES) ?? 0);
  return `It holds all this turn. If the next is a standard turn, it lifts on ${impulseText(clear)}.`;
}

function interferenceField(game: Game, ship: Starship): Field[] {
  if (!underInterference(ship, game.clock)) return [];
  const restrictions = [...(ship.transwarp ? IN_MODE : []), ...RESTRICTIONS];
  return [{ name: 'Interference', value: lines(liftsText(game, ship), ...restrictions.map((each) => `- ${each}`)) }];
}

/** `26 to 56, 61`. */
function runsText(speeds: readonly number[]): string {
  const starts = speeds.filter((speed, index) => speeds[index - 1] !== speed - 1);
  const ends = speeds.filter((speed, index) => speeds[index + 1] !== speed + 1);
  return starts
    .map((start, index) =>
      start === ends[index] ? figureOf(start) : `${figureOf(start)} to ${figureOf(ends[index] ?? start)}`,
    )
    .join(', ');
}

function limitsField(game: Game, ship: Starship): Field[] {
  const { settings } = game;
  if (ship.stats.warp.length === 0)
    return [{ name: 'Limits', value: 'It has no warp engines, and never goes transwarp.' }];
  const [drive, limits] = [driveOf(ship, settings), limitsOf(ship, settings)];
  const { to } = carriedSpeed(ship, ship, settings);
  const open = takesOrders(game, ship) ? speedsOpenTo(ship, settings, false) : [];
  const value = lines(
    dotted(
      ...enginesOf(ship).map(
        ({ place, left, full, state }) => `${place} ${state === 'running' ? `${left}/${full}` : state}`,
      ),
      `${drive.points} points a turn`,
    ),
    `Standard: up to ${drive.standard}`,
    ...gearBands(drive).map(bandLine),
    `Safe speed ${drive.safe} · emergency speed ${drive.emergency}`,
    atTranswarp(ship) &&
      limits.safe !== drive.safe &&
      `Until this turn ends they stay at ${limits.safe} and ${limits.emergency}`,
    open.length > 0 && `Within reach this turn: ${runsText(open)}`,
    to !== orderedSpeed(ship) && `As things stand it starts next turn at ${figureOf(to)}`,
  );
  return [{ name: 'Gears and limits', value }];
}

function handlingLine({ clock }: Game, ship: Starship): string | false {
  const speed = speedOn(plotOf(ship), impulseAt(clock.now));
  const { mode, extrapolated } = turnModeAt(ship.stats['turn-mode'], speed);
  return (
    speed > 0 &&
    dotted(
      `${speed === totalSpeed(ship) ? 'Turn' : `At ${speed}, turn`} mode ${mode}${extrapolated ? ' (extrapolated)' : ''}`,
      `warp factor ${Math.cbrt(speed).toFixed(2)}`,
      speed > IMPULSES && `counts as ${IMPULSES} for terrain, mines and cloak lock-ons`,
    )
  );
}

/** The rolls to come that rest on this ship's order alone. One for a link would tell of the other ship's. */
function ownChecks(game: Game, { id }: Starship): Check[] {
  return checksDue({ ...game, links: [] }).filter((due) =>
    ('ships' in due ? due.ships : [due.ship]).some((ship) => ship.id === id),
  );
}

const status = action({
  name: 'transwarp status',
  description: "Show a ship's speed, gears, limits and restrictions",
  options: { ship: ownShip('The starship; by default your only one', { use: 'look', kind: 'starship' }) },
  examples: ['/transwarp status ship:Kestrel'],
  notes:
    'With the setting `aces.sealed`, the reply is private for your own ship, and gives only the present speed of another’s. A GM sees it all, and is named in the channel.',
  run({ ship }, context) {
    const { game, games, player } = context;
    if (ship.stats.destroyed) return { reply: { text: `**${nameOf(ship)} is destroyed**` } };
    if (isSealed(game) && !mayAct(game, player, ship)) {
      const text = lines(
        `**${nameOf(ship)} is at speed ${directedSpeed(presentSpeed(game, ship))}**`,
        'Orders are sealed, so its gear, energy and plot are known only to its player.',
      );
      return { reply: { text } };
    }
    const hidden = isSealed(game) ? ownChecks(game, ship) : [];
    const givers = isPlayedBy(ship, player.id) ? playersOf(ship) : [player.id];
    const sealed = game.sealed.find((each) => each.ship === ship.id && givers.includes(each.user));
    const total = totalSpeed(ship);
    return {
      reply: {
        text: lines(
          `**${nameOf(ship)} is at speed ${speedText(ship)}${total > IMPULSES ? ` (${notationOf(total)})` : ''}**`,
          ship.halted
            ? 'It is stopped for the rest of this turn.'
            : ship.stats.warp.length > 0 && speedCostText(costedSpeedOf(ship, game.settings), false),
          handlingLine(game, ship),
          ...[...dueFor(game, ship), ...hidden].map((due) => `- ${dueLine(games, due)}`),
          sealed &&
            `Your sealed order, for ${speedCostLine(costedSpeedOf(applySpeedOrder(ship, sealed.order, game.settings), game.settings))}`,
        ),
        fields: [...limitsField(game, ship), ...interferenceField(game, ship)],
      },
      ...ordersAudience(context, ship),
      ...(sealed && { audience: 'private' }),
    };
  },
});

function engineButtons(ship: Starship, only?: EngineAction): Button[] {
  return enginesOf(ship).flatMap((engine) =>
    actionsFor(engine)
      .filter((each) => !only || each === only)
      .map(
        (each): Button => ({
          label: `${ENGINE_VERBS[each].order} ${engine.place}`,
          style: each === 'drop' ? 'danger' : undefined,
          action: 'transwarp engine',
          options: { ship: ship.id, action: each, engine: engine.place },
          once: true,
        }),
      ),
  );
}

const engine = action({
  name: 'transwarp engine',
  description: 'Shut down, restart or drop a warp engine',
  options: {
    ship: ownShip('The starship; by default your only one', { use: 'look', kind: 'starship' }),
    action: optional(choice('What to do; leave it out to see the engines', ENGINE_ACTIONS)),
    engine: optional(choice('Which engine', PLACES)),
  },
  examples: ['/transwarp engine ship:Kestrel', '/transwarp engine ship:Kestrel action:shut-down engine:left'],
  notes:
    'At transwarp, losing an engine either way scales down the speed carried into next turn, and restarting it gives none back. A dropped engine is gone for good.',
  run({ ship, action, engine: place }, { game, player, tableReader }) {
    const engines = enginesOf(ship);
    if (engines.length === 0 || ship.stats.destroyed)
      throw new Refusal(`${ship.name} has no warp engines to work.`, 'Name a starship in play that has some.');
    const chosen = place ? engines.find((each) => each.place === place) : engines.length === 1 ? engines[0] : undefined;
    if (place && !chosen)
      throw new Refusal(`${ship.name} has no ${place} engine.`, `Choose ${oneOf(engines.map((each) => each.place))}.`);
    if (!action) {
      const states = engines.map(
        ({ place, left, full, state }) => `- ${capitalised(place)}: ${state}${full > 0 ? `, ${left}/${full}` : ''}`,
      );
      return { reply: { text: lines(`**The engines of ${nameOf(ship)}**`, ...states), buttons: engineButtons(ship) } };
    }
    requireAct(game, player, ship);
    if (!chosen)
      throw new RefusalWith(
        new Refusal('Which engine?', `Choose ${oneOf(engines.map((each) => each.place))}.`),
        engineButtons(ship, action),
      );
    const after = workEngine(ship, chosen, action);
    const [drive, { to }] = [driveOf(after, game.settings), carriedSpeed(after, after, game.settings)];
    const nextTurn = !isSealed(game) && atTranswarp(after) && limitsOf(after, game.settings).safe !== drive.safe;
    const line = engineOutcome(ship, action, chosen.place);
    return {
      reply: {
        text: lines(
          `**${line}**`,
          `It has ${counted(warpBoxes(after), 'working warp box', 'working warp boxes')}: top standard speed ${drive.standard}, safe speed ${drive.safe}${nextTurn ? ' from next turn' : ''}.`,
          !isSealed(game) &&
            to !== orderedSpeed(after) &&
            `It will start next turn at speed ${figureOf(to)}, down from ${figureOf(orderedSpeed(after))}.`,
        ),
        buttons: [historyButton('undo', tableReader.nextRevision)],
      },
      change: { game: withShips(game, after), line: `${line}.` },
    };
  },
});

const stop = action({
  name: 'transwarp stop',
  description: 'Make an emergency deceleration, from any speed',
  options: { ship: ownShip('The starship; by default your only one', { use: 'act', kind: 'starship' }) },
  examples: ['/transwarp stop ship:Kestrel'],
  run({ ship }, { game, anyway }) {
    const { now } = game.clock;
    const stopped = emergencyStop(game, ship, anyway);
    const sealed = isSealed(game);
    const from = sealed ? directedSpeed(presentSpeed(game, ship)) : speedText(ship);
    const jammed =
      !sealed &&
      underInterference(stopped, game.clock) &&
      Math.floor(((stopped.clearAt ?? now) - now) / TICKS.impulse) - 1;
    return {
      reply: {
        text: lines(
          `**${nameOf(ship)} makes an emergency stop**`,
          `It goes from speed ${from} to 0, and stays there for the rest of this turn.`,
          jammed !== false && `Transwarp interference lasts ${counted(jammed, 'more impulse')}.`,
          !sealed &&
            stopped.strained &&
            "It spent part of this turn at an unsafe speed, so its engines still roll at the turn's end.",
        ),
      },
      change: {
        game: withShips(game, stopped),
        line: `${nameOf(ship)} made an emergency stop from speed ${from}.`,
      },
    };
  },
});

const overhaul = action({
  name: 'transwarp overhaul',
  description: 'Overhaul a ship at a repair facility, to clear the scar of a transwarp breakdown',
  options: { ship: ownShip('The starship; by default your only one', { use: 'edit', kind: 'starship' }) },
  examples: ['/transwarp overhaul ship:Raptor'],
  notes: 'It mends no boxes: `/ship repair` does that.',
  run({ ship }, { game }) {
    return buildOutcome(withShips(game, overhauled(ship)), `${nameOf(ship)} is overhauled`, [
      'It no longer rolls for a breakdown after each turn at transwarp.',
    ]);
  },
});

export const transwarp: Command = {
  name: 'transwarp',
  description: 'Plan a speed, and work the engines (ACES)',
  actions: [plan, status, stop, engine, overhaul],
};
