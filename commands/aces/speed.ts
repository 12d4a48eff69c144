import { action, type Context, command, RefusalWith } from '../../src/command/action.js';
import { flag, integer, optional, ownShip, parsed, type Suggest } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import { lockoutOf } from '../../src/rules/aces/breakdown.js';
import { orderedSpeed } from '../../src/rules/aces/engines.js';
import { driveOf, limitsOf, otherReading } from '../../src/rules/aces/gears.js';
import { lastSpeed } from '../../src/rules/aces/motion.js';
import {
  applySpeedOrder,
  type CostedSpeed,
  checkOrder,
  costedSpeedOf,
  IllegalSpeed,
  speedsOpenTo,
  takesOrders,
  withSpeedOrder,
} from '../../src/rules/aces/orders.js';
import { strainAt } from '../../src/rules/aces/overspeed.js';
import { parsePlot } from '../../src/rules/aces/plot.js';
import { acesSetting, isSealed } from '../../src/rules/aces/settings.js';
import { type SpeedOrder, STANDARD_SPEED_LIMIT, TOP_SPEED } from '../../src/rules/aces/state.js';
import { playersOfAll } from '../../src/rules/core/crew.js';
import type { Settings } from '../../src/rules/core/game.js';
import { playersAwaited } from '../../src/rules/core/ready.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { parseValue, yesOrNo } from '../../src/rules/core/values.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { lockoutLine } from '../../src/wording/aces/breakdown.js';
import { gearName, speedCostLine, speedCostText, speedText } from '../../src/wording/aces/speed.js';
import { lines, nameOf } from '../../src/wording/shared/text.js';
import { momentOption, requireMoment } from '../shared/options.js';
import { hurriedNote, requireMayAdvance, revealAll } from '../shared/turn/report.js';
import { isCaptain } from './secrecy.js';

const MOST_SUGGESTED = 25;

/** Too many to list are thinned out, keeping the ends of each run and the speeds that a player is likeliest to want. */
function thinned(speeds: readonly number[], landmarks: readonly number[]): number[] {
  const ends = speeds.filter((speed, index) => speeds[index - 1] !== speed - 1 || speeds[index + 1] !== speed + 1);
  const kept = new Set([...ends, ...landmarks.filter((speed) => speeds.includes(speed))]);
  for (const every of [50, 10, 5, 2, 1]) {
    for (const speed of speeds.toReversed()) if (speed % every === 0 && kept.size < MOST_SUGGESTED) kept.add(speed);
  }
  return [...kept].sort((a, b) => b - a);
}

/** The speeds that the ship can make this turn, fastest first. */
const suggestSpeeds: Suggest = (typed, { game, player, options, ownShip }) => {
  const ship = ownShip();
  if (ship?.kind !== 'starship' || ship.stats.warp.length === 0 || !takesOrders(game, ship)) return [];
  if (isSealed(game) && !isCaptain(game, player, ship)) return [];
  const doubled = parseValue(yesOrNo, options.doubled ?? '') ?? false;
  const [drive, from] = [driveOf(ship, game.settings, doubled), lastSpeed(ship)];
  const open = speedsOpenTo(ship, game.settings, doubled).filter((speed) => `${speed}`.startsWith(typed.trim()));
  const exact = open.filter((speed) => `${speed}` === typed.trim());
  const speeds = new Set([...exact, ...thinned(open, [from, 0, drive.standard, drive.safe])]);
  // Discord's Android app rejects a suggestion for an integer option unless its label is the bare number.
  return [...speeds].map((speed) => ({ value: `${speed}`, label: `${speed}` }));
};

function check(ship: Starship, order: SpeedOrder, { game, anyway, again }: Context): void {
  try {
    checkOrder(game, ship, order, anyway);
  } catch (error) {
    if (!(error instanceof IllegalSpeed)) throw error;
    const start: Button[] =
      error.mayStart && !game.scenario
        ? [{ ...again(`Start at ${order.speed}`, { start: 'yes' }), style: 'primary' }]
        : [];
    throw new RefusalWith(error, [
      ...start,
      ...error.nearest.map((speed) =>
        again(`Speed ${speed}`, { speed: `${speed}`, plot: undefined, start: undefined }),
      ),
    ]);
  }
}

/** Says so when the other reading of safe speed would change the gear or the risk. */
function readingNote({ ship, limits, cost }: CostedSpeed, settings: Settings): string | undefined {
  const [speed, { cloaked }] = [orderedSpeed(ship), ship.stats];
  const other = limitsOf(ship, otherReading(settings));
  const [strain, gear] = [strainAt(other, cloaked, speed), costedSpeedOf(ship, otherReading(settings)).cost.gear];
  if (strain === strainAt(limits, cloaked, speed) && gear === cost.gear) return undefined;
  const risk = { safe: 'safe', unsafe: 'unsafe', emergency: 'above emergency speed' }[strain];
  return `-# On the other reading of \`aces.safe-speed\` its safe speed is ${other.safe}, and this is ${risk}, in ${gearName(gear)}.`;
}

const setSpeed = action({
  name: 'speed',
  description: "Set a ship's speed for this turn, standard or transwarp (ACES)",
  options: {
    speed: {
      ...integer('Speed from warp; negative for reverse', -STANDARD_SPEED_LIMIT, TOP_SPEED),
      suggest: suggestSpeeds,
    },
    ship: ownShip('The starship; by default your only one', { use: 'act', kind: 'starship' }),
    impulse: optional(flag('Add 1 to the speed with impulse power')),
    plot: optional(parsed('Changes within the turn, such as 40 for 1-20 then 28', 400, parsePlot)),
    doubled: optional(flag('An Orion doubles its engines for this turn')),
    start: optional(flag('On its first turn, the ship enters play at this speed')),
  },
  secretOptions: true,
  examples: [
    '/speed speed:10 ship:Kestrel',
    '/speed speed:10 ship:Kestrel impulse:true',
    '/speed speed:36 ship:Kestrel plot:40 for 1-20 then 28 start:true',
  ],
  notes:
    'You can change the order until the clock moves. A ship with no order keeps its speed. With the setting `aces.sealed`, orders are private and take effect together, and others then see only a ship’s present speed.',
  overrides: ['start'],
  run({ speed, ship, impulse = false, plot, doubled = false, start = false }, context) {
    const { game, player, anyway } = context;
    const order = { speed, impulse, plot, doubled, start };
    check(ship, order, context);
    const costed = costedSpeedOf(applySpeedOrder(ship, order, game.settings), game.settings);
    const ordered = withSpeedOrder(game, ship, { user: player.id, order, anyway });
    const lockout = lockoutOf(game, ship);
    const detail = lines(speedCostText(costed), lockout && lockoutLine(lockout), readingNote(costed, game.settings));
    const outcome = `${nameOf(ship)} ${start ? 'starts at' : 'goes'} speed ${speedText(costed.ship)}`;
    if (!acesSetting(game.settings, 'aces.sealed')) {
      const buttons = [{ label: 'Status', action: 'transwarp status', options: { ship: ship.id } }];
      return {
        reply: { text: lines(`**${outcome}**`, detail), buttons },
        change: { game: ordered, line: speedCostLine(costed) },
      };
    }
    return {
      reply: {
        text: lines(
          `**Sealed: ${outcome}**`,
          detail,
          'Only you can see this. You can change it until the orders are revealed.',
        ),
      },
      change: {
        game: ordered,
        line: `Sealed a speed order for ${nameOf(ship)}.`,
      },
      audience: 'private',
    };
  },
});

const reveal = action({
  name: 'speed reveal',
  description: 'Reveal the sealed orders without moving the clock',
  options: { now: momentOption },
  run({ now }, context) {
    const { game } = context;
    requireMayAdvance(context, 'reveal the orders');
    requireMoment(game, now);
    if (game.sealed.length === 0)
      throw new Refusal('No orders are sealed.', '/transwarp status shows the speed of any ship.');
    const decided = playersOfAll(game.ships.filter(({ id }) => game.sealed.some(({ ship }) => ship === id)));
    const undecided = playersAwaited(game).filter((user) => !decided.includes(user));
    return revealAll(context, hurriedNote(context, undecided));
  },
});

export const speed = command(setSpeed, [reveal]);
