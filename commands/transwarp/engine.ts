import { action, RefusalWith } from '../../src/dispatch/action.js';
import { choice, optional, ownShip } from '../../src/dispatch/options.js';
import type { Button } from '../../src/dispatch/reply.js';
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
import { withShips } from '../../src/rules/game.js';
import { oneOf, Refusal } from '../../src/rules/refusal.js';
import type { Starship } from '../../src/rules/ships/ship.js';
import { requireAct } from '../../src/table/permissions.js';
import { capitalised, counted, figureOf, lines, nameOf } from '../../src/wording/text.js';
import { historyButton } from '../undo.js';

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

export const engine = action({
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
