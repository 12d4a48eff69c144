import { action, command } from '../../src/command/action.js';
import { choice, flag, integer, optional, preview, rolled, ship, text } from '../../src/command/options.js';
import type { Button } from '../../src/command/reply.js';
import { type Game, shipById } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import {
  type Attack,
  attackOdds,
  checkAttack,
  poolOf,
  RANGES,
  RED_SHOTS,
  rollAttack,
  shotsLeft,
} from '../../src/rules/fighters/attack.js';
import { type OpenVolley, openVolley, settleVolley } from '../../src/rules/fighters/volleys.js';
import { mayAct, requireAct } from '../../src/table/permissions.js';
import { attackLine, attackPreview, attackText, landedLine, landedText } from '../../src/wording/fighters/attack.js';
import { heldLine } from '../../src/wording/fighters/dogfight.js';
import { lines } from '../../src/wording/shared/text.js';
import { turnButtons } from './buttons.js';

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

const settle = action({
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

const fire = action({
  name: 'attack',
  description: "Roll a fighter's attack dice, with saves and sudden death",
  options: {
    attacker: ship('The fighter that fires', { use: 'act', kind: 'fighter', addAs: 'fighter' }),
    target: ship('The fighter fired at', { use: 'record', kind: 'fighter', addAs: 'fighter' }),
    range: optional(choice('Close adds a die and long takes one away; normal by default', RANGES)),
    shots: optional(integer('Shots fired at once; 1 by default', 1, RED_SHOTS)),
    rear: optional(flag("The attacker is in the target's rear arc, so hits cost two blocks")),
    modifier: optional(integer('Dice added to each shot', -10, 10)),
    sudden: optional(integer('Trade up to this many hits for sudden death at once; 0 rolls saves at once', 0, 99)),
    rolled,
    preview,
  },
  examples: [
    '/attack attacker:Viper target:Wasp',
    '/attack attacker:Viper target:Wasp range:long rolled:2,4,6',
    '/attack attacker:Viper target:Wasp rear:true sudden:1',
  ],
  notes:
    'Dice order: attack dice, sudden-death dice, saves. Without `sudden`, you choose with buttons once you see the hits.',
  run({ attacker, target, range = 'normal', shots = 1, rear = false, modifier = 0, sudden, preview }, context) {
    const { game, dice, anyway, newId, again } = context;
    const { settings } = game;
    const attack: Attack = { attacker, target, range, shots, rear, modifier, sudden };
    checkAttack(attack, settings, anyway || preview === true);
    const pool = poolOf(attack, settings);
    const odds = attackOdds(attack, settings);
    if (preview) {
      const text = attackPreview(attack, pool, odds, attackOdds({ ...attack, sudden: pool.dice }, settings));
      return { reply: { text, buttons: [again('Roll it', { preview: undefined })] } };
    }
    const { game: after, result } = rollAttack(game, attack, dice, newId(), () => dice.left > 0);
    const open = result.volley && openVolley(after, result.volley);
    const mayFireAgain = shotsLeft(result.spent, settings) > 0 && !result.landing?.after.stats.destroyed;
    const buttons = [
      ...(open ? volleyButtons(after, open) : []),
      ...(mayFireAgain
        ? [{ ...again('Fire again', { shots: undefined, rolled: undefined }), add: false, anyway: false }]
        : []),
      ...(attacker.moved || attacker.enlisted ? turnButtons(after, result.spent) : []),
    ];
    return {
      reply: { text: lines(attackText(attack, pool, odds, result, open, settings), heldLine(after)), buttons },
      change: { game: after, line: attackLine(attack, result) },
    };
  },
});

export const attack = command(fire, [settle]);
