import { action, command } from '../../src/dispatch/action.js';
import { choice, flag, integer, optional, preview, rolled, ship } from '../../src/dispatch/options.js';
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
import { openVolley } from '../../src/rules/fighters/volleys.js';
import { heldLine } from '../../src/wording/dogfight.js';
import { attackLine, attackPreview, attackText } from '../../src/wording/fighters.js';
import { lines } from '../../src/wording/text.js';
import { turnButtons } from '../fighter/buttons.js';
import { settle, volleyButtons } from './volley.js';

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
