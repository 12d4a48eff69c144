import { action } from '../../src/dispatch/action.js';
import { choice, integer, text } from '../../src/dispatch/options.js';
import { buildOutcome } from '../../src/dispatch/told.js';
import { Refusal } from '../../src/rules/refusal.js';
import { leaveShip } from '../../src/rules/xon/beaming.js';
import { matchupOf, takeAsPrize } from '../../src/rules/xon/boarding.js';
import { MOST_ROUNDS } from '../../src/rules/xon/melee.js';
import { requireAct, speaksFor } from '../../src/table/permissions.js';
import { departureLine } from '../../src/wording/boarding.js';
import { nameOf } from '../../src/wording/text.js';
import { newVerdictLine } from '../../src/wording/xon/chase.js';
import { CHOICES, isOffered } from './buttons.js';
import { fightOn } from './fight.js';

export const choose = action({
  name: 'board choose',
  description: 'Take the next step of a boarding',
  options: {
    boarding: text('The boarding'),
    rounds: integer('Rounds fought so far', 0, 1e9),
    choice: choice('The step', CHOICES),
  },
  run({ boarding: id, rounds, choice }, context) {
    const { game, player } = context;
    const boarding = game.boardings.find((each) => each.id === id);
    if (!boarding) throw new Refusal('That boarding is over.', '/board starts a new one.');
    if (boarding.rounds !== rounds || !isOffered(game, boarding, choice))
      throw new Refusal(
        'That boarding has moved on since this button was posted.',
        'Use the buttons on the latest reply, or on /turn show.',
      );
    if (choice === 'round' || choice === 'finish')
      return fightOn(game, boarding, choice === 'round' ? 1 : MOST_ROUNDS, context);

    const matchup = matchupOf(game, boarding);
    const { attacker, defender } = matchup;
    if (choice === 'yield') {
      if (!speaksFor(player, defender))
        throw new Refusal(`Only the crew of ${defender.name} can yield it.`, 'Ask its owner or a GM.');
      const detail = `Its crew does not retaliate, and it passes to the owner and side of ${nameOf(attacker)}.`;
      const after = takeAsPrize(game, boarding);
      return buildOutcome(after, `${nameOf(defender)} is captured for good`, [detail, newVerdictLine(game, after)]);
    }
    requireAct(game, player, attacker);
    const captured = choice === 'captured';
    const detail = captured
      ? `${nameOf(attacker)} has no boarders to send until it is repaired.`
      : matchup.retaliation && `The crew of ${nameOf(defender)} has its ship back.`;
    return buildOutcome(leaveShip(game, boarding, captured), departureLine(matchup, captured), [detail]);
  },
});
