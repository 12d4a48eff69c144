import { action, type Context, command, type Outcome } from '../../src/command/action.js';
import { choice, flag, integer, optional, preview, rolled, ship, text } from '../../src/command/options.js';
import { type Button, type Reply, row } from '../../src/command/reply.js';
import { type Game, shipById } from '../../src/rules/core/game.js';
import { Objection, Refusal } from '../../src/rules/core/refusal.js';
import {
  type Attack,
  type AttackResult,
  attackOdds,
  checkAttack,
  foesOf,
  poolOf,
  RED_SHOTS,
  rollAttack,
  shotsLeft,
} from '../../src/rules/fighters/attack.js';
import { type AttackOrder, attackFrom, checkSighting, legalShots } from '../../src/rules/fighters/shots.js';
import { fighterSighting, RANGES } from '../../src/rules/fighters/sighting.js';
import type { Fighter } from '../../src/rules/fighters/state.js';
import { type OpenVolley, openVolley, settleVolley, suddenDeathChoice } from '../../src/rules/fighters/volleys.js';
import { spotOf } from '../../src/rules/map/spots.js';
import { mayAct, requireAct, requireMayClose } from '../../src/table/permissions.js';
import {
  attackLine,
  attackPreview,
  attackText,
  landedLine,
  landedText,
  shotLine,
  sightingLine,
} from '../../src/wording/fighters/attack.js';
import { victoryPendingLine } from '../../src/wording/fighters/dogfight.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { percent } from '../../src/wording/shared/dice.js';
import { capitalised, counted, HOUSE_RULE, lines, nameOf, outOf } from '../../src/wording/shared/text.js';
import { refuseOptions, requireLikeTarget } from '../weapons/fire-request.js';
import { fireWeapons } from '../weapons/fire-volley.js';
import { turnButtons } from './buttons.js';
import { shotButton } from './shot-buttons.js';

/** The attacker's choices: the saves if they are waiting, then the trades from most hits to fewest. */
export function volleyButtons({ dogfight }: Game, { volley, choices, attacker, target }: OpenVolley): Button[] {
  // Until the choice is closed a dogfight cannot be won, and another player cannot use the target.
  const holdsUp = (dogfight && !dogfight.losers) || (attacker.owner && target.owner && attacker.owner !== target.owner);
  const button = (label: string, traded: number): Button => ({
    label,
    action: 'attack settle',
    options: { volley: volley.id, traded: `${traded}` },
  });
  const trades = choices.filter(({ traded }) => traded > 0).toReversed();
  return [
    ...(volley.waiting ? [{ ...button('Roll saves', 0), style: 'primary' } as const] : []),
    ...(!volley.waiting && holdsUp ? [button('Keep the hits', 0)] : []),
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
    requireMayClose(player, suddenDeathChoice(game, volley));
    // Where either is unclaimed the defender may roll the saves, but sudden death is the attacker's gamble.
    const defending = traded === 0 && volley.waiting && mayAct(game, player, shipById(game, volley.target, 'fighter'));
    const attacker = shipById(game, volley.attacker, 'fighter');
    if (!defending) requireAct(game, player, attacker);
    const settled = settleVolley(game, volley, traded, dice);
    return {
      reply: {
        text: lines(landedText(settled.event), victoryPendingLine(settled.game)),
        buttons:
          attacker.moved || attacker.enlisted || spotOf(game, attacker) ? turnButtons(settled.game, attacker) : [],
        picture:
          spotOf(game, attacker) && settled.event.landing.after.stats.destroyed ? mapPicture(settled.game) : undefined,
      },
      change: { game: settled.game, line: landedLine(settled.event) },
    };
  },
});

/** On the map the shots that are left take the place of Fire again, as each has its own range and odds. */
function nextButtons(game: Game, { spent, landing }: AttackResult, { again }: Context): Button[] {
  const turn = turnButtons(game, spent);
  if (spotOf(game, spent)) return turn;
  const mayFireAgain = shotsLeft(spent, game.settings) > 0 && !landing?.after.stats.destroyed;
  return [
    ...(mayFireAgain
      ? [{ ...again('Fire again', { shots: undefined, rolled: undefined }), add: false, anyway: false }]
      : []),
    ...(spent.moved || spent.enlisted ? turn : []),
  ];
}

export function attackWith({ preview, ...order }: AttackOrder & { preview?: boolean }, context: Context): Outcome {
  const { game, dice, anyway, newId, again } = context;
  const { settings } = game;
  const attack = attackFrom(game, order);
  checkAttack(attack, settings, anyway || preview === true);
  if (!anyway && !preview) checkSighting(game, order);
  const sighting = fighterSighting(game, order.attacker, order.target);
  const measured = sighting && sightingLine(sighting, order);
  const pool = poolOf(attack, settings);
  const odds = attackOdds(attack, settings);
  if (preview) {
    const text = attackPreview(attack, pool, odds, attackOdds({ ...attack, sudden: pool.dice }, settings), measured);
    return { reply: { text, buttons: [again('Roll it', { preview: undefined })] } };
  }
  const { game: after, result } = rollAttack(game, attack, dice, { id: newId(), savesInHand: () => dice.left > 0 });
  const open = result.volley && openVolley(after, result.volley);
  return {
    reply: {
      text: lines(attackText(attack, pool, odds, result, open, settings, measured), victoryPendingLine(after)),
      buttons: [...(open ? volleyButtons(after, open) : []), ...nextButtons(after, result, context)],
      picture: sighting && mapPicture(after),
    },
    change: { game: after, line: attackLine(attack, result) },
  };
}

const fire = action({
  name: 'attack',
  description: "Roll a fighter's attack dice, with saves and sudden death",
  options: {
    attacker: ship('The fighter that fires', { use: 'act', usualKind: 'fighter', addAs: 'fighter' }),
    target: ship('The fighter fired at', { use: 'record', usualKind: 'fighter', addAs: 'fighter' }),
    range: optional(choice('Close adds a die and long takes one away; by default from the map, or normal', RANGES)),
    shots: optional(integer('Shots fired at once; 1 by default', 1, RED_SHOTS)),
    rear: optional(flag("The attacker is in the target's rear arc, so hits cost two blocks; by default from the map")),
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
    'On a map, the two fighters are all it needs. Dice order: attack dice, sudden-death dice, saves. Without `sudden`, you choose with buttons once you see the hits. With a starship or a sub it runs `/fire`.',
  overrides: ['range', 'rear', 'modifier'],
  run({ attacker, target, rolled, preview, ...options }, context) {
    requireLikeTarget(attacker, target);
    if (attacker.kind === 'fighter' && target.kind === 'fighter')
      return attackWith({ attacker, target, preview, ...options }, context);
    refuseOptions(
      `For a ${attacker.kind}, this`,
      options,
      'Leave it out, or use /fire, which takes a range as a number.',
    );
    return fireWeapons({ ship: attacker, target, rolled, preview }, context);
  },
});

export const attack = command(fire, [settle]);

/** Aiming changes nothing, so there is nothing in it for a GM to overrule. */
function refusing(check: () => void): void {
  try {
    check();
  } catch (error) {
    throw error instanceof Objection ? new Refusal(error.reason, error.fix) : error;
  }
}

const TARGETS_LISTED = 5;

function shotPicker(game: Game, attacker: Fighter, target: Fighter | undefined): Reply {
  const all = legalShots(game, attacker).filter(({ attack }) => !target || attack.target.id === target.id);
  const listed = all.filter(({ attack }) => attack.shots === 1).slice(0, TARGETS_LISTED);
  if (listed.length === 0) {
    const foes = target ? [target] : foesOf(game, attacker);
    refusing(() => {
      for (const foe of foes) checkAttack(attackFrom(game, { attacker, target: foe }), game.settings, false);
      if (foes.length === 1 && foes[0]) checkSighting(game, { attacker, target: foes[0] });
    });
    throw new Refusal(`No foe of ${attacker.name} is in its arc and in range.`, '/map show says where they are.');
  }
  return {
    text: lines(
      `**${nameOf(attacker)} has a shot**`,
      ...listed.map((shot) => `- ${shotLine(shot)}`),
      `Ranges and arcs are from the map${HOUSE_RULE}. A button shows its chance of a hit.`,
    ),
    buttons: listed.flatMap((single) =>
      row(...all.filter(({ attack }) => attack.target.id === single.attack.target.id).map(shotButton)),
    ),
  };
}

function rangePicker({ settings }: Game, attacker: Fighter, target: Fighter): Reply {
  const shot = { attacker, target, shots: 1, rear: false, modifier: 0, sudden: undefined };
  const attacks = RANGES.map((range): Attack => ({ ...shot, range }));
  refusing(() => checkAttack({ ...shot, range: 'normal' }, settings, false));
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

/** The taps that lead to `/attack`: a target, unless there is only one, and then a range. On the map, one tap does both. */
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
    if (spotOf(game, ship)) return { reply: shotPicker(game, ship, target) };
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
