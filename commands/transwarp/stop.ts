import { action } from '../../src/dispatch/action.js';
import { ownShip } from '../../src/dispatch/options.js';
import { buildOutcome } from '../../src/dispatch/told.js';
import { halt, INTERFERENCE, totalSpeed, underInterference } from '../../src/rules/aces/motion.js';
import { withStrainNoted } from '../../src/rules/aces/overspeed.js';
import { withShips } from '../../src/rules/game.js';
import { Objection, Refusal } from '../../src/rules/refusal.js';
import { withStats } from '../../src/rules/ships/ship.js';
import { TICKS } from '../../src/rules/turn/clock.js';
import { speedText } from '../../src/wording/helm.js';
import { counted, lines, nameOf } from '../../src/wording/text.js';

export const stop = action({
  name: 'transwarp stop',
  description: 'Make an emergency deceleration, from any speed',
  options: { ship: ownShip('The starship; by default your only one', { use: 'act', kind: 'starship' }) },
  examples: ['/transwarp stop ship:Kestrel'],
  run({ ship }, { game, anyway }) {
    if (totalSpeed(ship) === 0) throw new Refusal(`${ship.name} is not moving.`, '/speed gets it under way.');
    if (ship.lockout?.tumbling && !anyway)
      throw new Objection(`${ship.name} is tumbling, and cannot act.`, '/turn show says when it stops.');
    const { now } = game.clock;
    const stopped = halt(withStrainNoted(game, ship), now, INTERFERENCE.emergencyStop);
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

export const overhaul = action({
  name: 'transwarp overhaul',
  description: 'Overhaul a ship at a repair facility, to clear the scar of a transwarp breakdown',
  options: { ship: ownShip('The starship; by default your only one', { use: 'repair', kind: 'starship' }) },
  examples: ['/transwarp overhaul ship:Raptor'],
  notes: 'It mends no boxes: `/ship repair` does that.',
  run({ ship }, { game }) {
    if (!ship.stats.scarred)
      throw new Refusal(`${ship.name} is not scarred, so it needs no overhaul.`, '/ship repair mends damage.');
    return buildOutcome(withShips(game, withStats(ship, { scarred: false })), `${nameOf(ship)} is overhauled`, [
      'It no longer rolls for a breakdown after each turn at transwarp.',
    ]);
  },
});
