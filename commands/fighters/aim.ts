import { action } from '../../src/command/action.js';
import { optional, ship } from '../../src/command/options.js';
import type { Button, Reply } from '../../src/command/reply.js';
import type { Game } from '../../src/rules/core/game.js';
import { Objection, Refusal } from '../../src/rules/core/refusal.js';
import { type Attack, attackOdds, checkAttack, foesOf, poolOf, RANGES } from '../../src/rules/fighters/attack.js';
import type { Fighter } from '../../src/rules/fighters/state.js';
import { requireAct } from '../../src/table/permissions.js';
import { percent } from '../../src/wording/shared/dice.js';
import { capitalised, counted, lines, nameOf, outOf } from '../../src/wording/shared/text.js';

function rangePicker({ settings }: Game, attacker: Fighter, target: Fighter): Reply {
  const shot = { attacker, target, shots: 1, rear: false, modifier: 0, sudden: undefined };
  const attacks = RANGES.map((range): Attack => ({ ...shot, range }));
  try {
    checkAttack({ ...shot, range: 'normal' }, settings, false);
  } catch (error) {
    // Choosing a range changes nothing, so there is nothing here for a GM to overrule.
    throw error instanceof Objection ? new Refusal(error.reason, error.fix) : error;
  }
  const buttons = [false, true].flatMap((rear) =>
    RANGES.map(
      (range): Button => ({
        label: `${capitalised(range)}${rear ? ', rear' : ''}`,
        style: rear ? undefined : 'primary',
        action: 'attack',
        options: { attacker: attacker.id, target: target.id, range, rear: rear ? 'yes' : undefined },
        once: true,
      }),
    ),
  );
  const odds = attacks.map(
    (attack) =>
      `- ${capitalised(attack.range)}: ${counted(poolOf(attack, settings).dice, 'die', 'dice')}, ${percent(attackOdds(attack, settings).hit)} to hit`,
  );
  return { text: lines(`**${nameOf(attacker)} on ${nameOf(target)}: at what range?**`, ...odds), buttons };
}

/** The taps that lead to `/attack`: a target, unless there is only one, and then a range. */
export const aim = action({
  name: 'fighter aim',
  description: 'Choose a target and a range',
  options: {
    ship: ship('The fighter that fires', { use: 'look', kind: 'fighter' }),
    target: optional(ship('Its target', { use: 'look', kind: 'fighter' })),
  },
  audience: 'private',
  run({ ship, target }, { game, player }) {
    requireAct(game, player, ship);
    const foes = foesOf(game, ship);
    const chosen = target ?? (foes.length === 1 ? foes[0] : undefined);
    if (chosen) return { reply: rangePicker(game, ship, chosen) };
    if (foes.length === 0)
      throw new Refusal(`No foe of ${ship.name} is on the table.`, '/attack can name any fighter as its target.');
    const buttons = foes.map(({ id, name, stats }) => ({
      label: `${name} (${outOf(stats.blocks)})`,
      action: 'fighter aim',
      options: { ship: ship.id, target: id },
    }));
    return {
      reply: {
        text: lines(
          `**${nameOf(ship)} fires at whom?**`,
          '-# /attack can name any target, and fire several shots at once.',
        ),
        buttons,
      },
    };
  },
});
