import { action } from '../../src/dispatch/action.js';
import { integer, text } from '../../src/dispatch/options.js';
import type { Button } from '../../src/dispatch/reply.js';
import { type OpenVolley, settleVolley } from '../../src/rules/fighters/volleys.js';
import { type Game, shipById } from '../../src/rules/game.js';
import { Refusal } from '../../src/rules/refusal.js';
import { mayAct, requireAct } from '../../src/table/permissions.js';
import { heldLine } from '../../src/wording/dogfight.js';
import { landedLine, landedText } from '../../src/wording/fighters.js';
import { lines } from '../../src/wording/text.js';
import { turnButtons } from '../fighter/buttons.js';

/** The attacker's choices: the saves if they are waiting, then the trades from most hits to fewest. */
export function volleyButtons({ dogfight }: Game, { volley, choices }: OpenVolley): Button[] {
  const button = (label: string, traded: number): Button => ({
    label,
    action: 'attack settle',
    options: { volley: volley.id, traded: `${traded}` },
  });
  const trades = choices.filter(({ traded }) => traded > 0).toReversed();
  return [
    ...(volley.waiting ? [{ ...button('Roll saves', 0), style: 'primary' } as const] : []),
    // A dogfight cannot be won while the choice is open, so there it needs a way to close.
    ...(!volley.waiting && dogfight && !dogfight.losers ? [button('Keep the hits', 0)] : []),
    ...trades.map(({ traded }) =>
      button(traded === volley.hits ? 'Sudden death' : `Sudden death with ${traded}`, traded),
    ),
  ];
}

export const settle = action({
  name: 'attack settle',
  description: 'Roll the saves for an attack, or trade its hits for sudden death',
  options: { volley: text('The attack'), traded: integer('Hits to trade', 0, 999) },
  run({ volley: id, traded }, { game, player, dice }) {
    const volley = game.volleys.find((each) => each.id === id);
    if (!volley) {
      throw new Refusal(
        'That attack is settled.',
        'Its choice lasts until either ship is in another action or the turn ends. /turn show lists those still open.',
      );
    }
    // The defender may roll their own saves, but sudden death is the attacker's gamble.
    const defending = traded === 0 && volley.waiting && mayAct(game, player, shipById(game, volley.target, 'fighter'));
    const attacker = shipById(game, volley.attacker, 'fighter');
    if (!defending) requireAct(game, player, attacker);
    const settled = settleVolley(game, volley, traded, dice);
    return {
      reply: {
        text: lines(landedText(settled.event), heldLine(settled.game)),
        buttons: attacker.moved || attacker.enlisted ? turnButtons(settled.game, attacker) : [],
      },
      change: { game: settled.game, line: landedLine(settled.event) },
    };
  },
});
