import { action, buildOutcome, type Command, RefusalWith } from '../../src/command/action.js';
import { choice, optional, ownShip } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import { overhauled } from '../../src/rules/aces/breakdown.js';
import { carriedSpeed } from '../../src/rules/aces/end-of-turn.js';
import {
  actionsFor,
  ENGINE_ACTIONS,
  type EngineAction,
  enginesOf,
  PLACES,
  warpBoxes,
  workEngine,
} from '../../src/rules/aces/engines.js';
import { driveOf } from '../../src/rules/aces/gears.js';
import { underInterference } from '../../src/rules/aces/motion.js';
import { emergencyStop } from '../../src/rules/aces/orders.js';
import { TICKS } from '../../src/rules/core/clock.js';
import { withShips } from '../../src/rules/core/game.js';
import { oneOf, Refusal } from '../../src/rules/core/refusal.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { requireAct } from '../../src/table/permissions.js';
import { speedText } from '../../src/wording/aces/speed.js';
import { capitalised, counted, figureOf, lines, nameOf } from '../../src/wording/shared/text.js';
import { historyButton } from '../shared/buttons.js';
import { plan } from './transwarp-plan.js';
import { status } from './transwarp-status.js';

const VERBS: Record<EngineAction, { order: string; done: string }> = {
  'shut-down': { order: 'Shut down', done: 'shuts down' },
  restart: { order: 'Restart', done: 'restarts' },
  drop: { order: 'Drop', done: 'drops' },
};

function engineButtons(ship: Starship, only?: EngineAction): Button[] {
  return enginesOf(ship).flatMap((engine) =>
    actionsFor(engine)
      .filter((each) => !only || each === only)
      .map(
        (each): Button => ({
          label: `${VERBS[each].order} ${engine.place}`,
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
    const line = `${nameOf(ship)} ${VERBS[action].done} its ${chosen.place} engine`;
    return {
      reply: {
        text: lines(
          `**${line}**`,
          `It has ${counted(warpBoxes(after), 'working warp box', 'working warp boxes')}: top standard speed ${drive.standard}, safe speed ${drive.safe}.`,
          to !== after.stats.speed &&
            `It will start next turn at speed ${figureOf(to)}, down from ${figureOf(after.stats.speed)}.`,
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
    const jammed =
      underInterference(stopped, game.clock) && Math.floor(((stopped.clearAt ?? now) - now) / TICKS.impulse) - 1;
    return {
      reply: {
        text: lines(
          `**${nameOf(ship)} makes an emergency stop**`,
          `It goes from speed ${speedText(ship)} to 0, and stays there for the rest of this turn.`,
          jammed !== false && `Transwarp interference lasts ${counted(jammed, 'more impulse')}.`,
          stopped.strained &&
            "It spent part of this turn at an unsafe speed, so its engines still roll at the turn's end.",
        ),
      },
      change: {
        game: withShips(game, stopped),
        line: `${nameOf(ship)} made an emergency stop from speed ${speedText(ship)}.`,
      },
    };
  },
});

const overhaul = action({
  name: 'transwarp overhaul',
  description: 'Overhaul a ship at a repair facility, to clear the scar of a transwarp breakdown',
  options: { ship: ownShip('The starship; by default your only one', { use: 'repair', kind: 'starship' }) },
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
