import type { Context, Outcome } from '../../src/dispatch/action.js';
import type { Game } from '../../src/rules/game.js';
import { Refusal } from '../../src/rules/refusal.js';
import { checkTimeToFight } from '../../src/rules/xon/beaming.js';
import { fight, matchupOf, oddsOf } from '../../src/rules/xon/boarding.js';
import type { Boarding } from '../../src/rules/xon/state.js';
import { speaksFor } from '../../src/table/permissions.js';
import { cutShortLine, fightLine, fightText } from '../../src/wording/boarding.js';
import { lines } from '../../src/wording/text.js';
import { newVerdictLine } from '../../src/wording/xon/chase.js';
import { boardingButtons } from './buttons.js';

/** Fights rounds of a boarding that is in `game`. Either side may. */
export function fightOn(game: Game, boarding: Boarding, limit: number, { player, dice, anyway }: Context): Outcome {
  const { attacker, defender } = matchupOf(game, boarding);
  if (!speaksFor(player, attacker) && !speaksFor(player, defender)) {
    throw new Refusal(
      `This fight is between the owners of ${attacker.name} and ${defender.name}.`,
      'Ask one of them, or a GM, to roll it.',
    );
  }
  checkTimeToFight(game, boarding, anyway);
  const fought = fight(game, boarding, limit, dice);
  const goingOn =
    fought.fight.result === 'fighting' ? fought.game.boardings.find(({ id }) => id === boarding.id) : undefined;
  const odds = goingOn && oddsOf(fought.game, matchupOf(fought.game, goingOn));
  const ended = [...fought.cutShort.map(cutShortLine), newVerdictLine(game, fought.game)];
  return {
    reply: { text: lines(fightText(fought.fight, odds), ...ended), buttons: boardingButtons(fought.game, boarding.id) },
    change: { game: fought.game, line: lines(fightLine(fought.fight), ...ended) },
  };
}
