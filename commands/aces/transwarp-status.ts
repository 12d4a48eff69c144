import { action } from '../../src/command/action.js';
import { ownShip } from '../../src/command/options.js';
import type { Field } from '../../src/command/reply.js';
import { carriedSpeed } from '../../src/rules/aces/end-of-turn.js';
import { atTranswarp, enginesOf } from '../../src/rules/aces/engines.js';
import { driveOf, gearBands, otherReading } from '../../src/rules/aces/gears.js';
import { clearAtAfter, plotOf, totalSpeed, turnModeAt, underInterference } from '../../src/rules/aces/motion.js';
import { applySpeedOrder, costedSpeedOf, speedsOpenTo, takesOrders } from '../../src/rules/aces/orders.js';
import { speedOn } from '../../src/rules/aces/plot.js';
import { IMPULSES, nextBoundary, TICKS, ticksIntoTurn, turnAt } from '../../src/rules/core/clock.js';
import type { Game } from '../../src/rules/core/game.js';
import { dueFor } from '../../src/rules/core/turn.js';
import type { Starship } from '../../src/rules/starships/starship.js';
import { bandLine, notationOf, speedCostLine, speedCostText, speedText } from '../../src/wording/aces/speed.js';
import { dotted, figureOf, lines, nameOf } from '../../src/wording/shared/text.js';
import { dueLine } from '../../src/wording/shared/turn.js';

const RESTRICTIONS = [
  'Shields are at the minimum of 5 boxes. Reinforcement is capped at 5 a shield and 5 general, and PA panels cannot be reinforced.',
  'No ECCM, lending of EW or new tractor links.',
  'Effective range is doubled, after any cloak or fire-control effect, and direct fire stops at true range 5.',
  'Active fire control gives nothing, and there is no ECM bonus.',
  'Seeking weapons cannot be guided. They launch only at targets past range 5, and must lock on for themselves at once.',
  'One scatter pack a turn, at least 8 impulses after the last.',
];
const IN_MODE = 'No HET, erratic manoeuvres or positron flywheel.';

function impulseText(moment: number): string {
  return `impulse ${ticksIntoTurn(moment - 1) + 1 === TICKS.turn ? IMPULSES : ticksIntoTurn(moment) / TICKS.impulse} of turn ${turnAt(moment - 1)}`;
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
  const restrictions = [...(ship.transwarp ? [IN_MODE] : []), ...RESTRICTIONS];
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
  const [drive, other] = [driveOf(ship, settings), driveOf(ship, otherReading(settings))];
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
    other.safe !== drive.safe && `On the other reading of aces.safe-speed: ${other.safe} and ${other.emergency}`,
    open.length > 0 && `Within reach this turn: ${runsText(open)}`,
    to !== ship.stats.speed && `As things stand it starts next turn at ${figureOf(to)}`,
  );
  return [{ name: 'Gears and limits', value }];
}

function handlingLine({ clock }: Game, ship: Starship): string | false {
  const speed = speedOn(plotOf(ship), Math.ceil(ticksIntoTurn(clock.now) / TICKS.impulse));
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

export const status = action({
  name: 'transwarp status',
  description: "Show a ship's speed, gears, limits and restrictions",
  options: { ship: ownShip('The starship; by default your only one', { use: 'look', kind: 'starship' }) },
  examples: ['/transwarp status ship:Kestrel'],
  notes: 'While you have a sealed order for the ship, the reply shows it, and only you see it.',
  run({ ship }, { game, games, player }) {
    if (ship.stats.destroyed) return { reply: { text: `**${nameOf(ship)} is destroyed**` } };
    const sealed = game.sealed.find((each) => each.ship === ship.id && each.user === player.id);
    const total = totalSpeed(ship);
    return {
      reply: {
        text: lines(
          `**${nameOf(ship)} is at speed ${speedText(ship)}${total > IMPULSES ? ` (${notationOf(total)})` : ''}**`,
          ship.halted
            ? 'It is stopped for the rest of this turn.'
            : ship.stats.warp.length > 0 && speedCostText(costedSpeedOf(ship, game.settings), false),
          handlingLine(game, ship),
          ...dueFor(game, ship).map((due) => `- ${dueLine(games, due)}`),
          sealed &&
            `Your sealed order, for ${speedCostLine(costedSpeedOf(applySpeedOrder(ship, sealed.order, game.settings), game.settings))}`,
        ),
        fields: [...limitsField(game, ship), ...interferenceField(game, ship)],
      },
      audience: sealed ? 'private' : 'public',
    };
  },
});
