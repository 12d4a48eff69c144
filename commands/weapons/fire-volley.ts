import type { Context, Outcome } from '../../src/command/action.js';
import { ACES_FIRE_RULES } from '../../src/rules/aces/fire.js';
import { type Game, shipById } from '../../src/rules/core/game.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { findKeyword } from '../../src/rules/core/spelling.js';
import { GAMES } from '../../src/rules/games.js';
import { leftTheBattle, positionOf } from '../../src/rules/map/positions.js';
import { spotOf } from '../../src/rules/map/spots.js';
import { type Starship, starshipGame } from '../../src/rules/starships/starship.js';
import { SUB_FIRE_RULES } from '../../src/rules/subs/fire.js';
import type { Sub } from '../../src/rules/subs/state.js';
import { sightingUnder } from '../../src/rules/weapons/aim.js';
import type { FireRules } from '../../src/rules/weapons/fire-rules.js';
import type { ArmedShip } from '../../src/rules/weapons/mounts.js';
import { fullyArmed } from '../../src/rules/weapons/readiness.js';
import { fireTogether } from '../../src/rules/weapons/volley.js';
import { volleyOdds } from '../../src/rules/weapons/volley-odds.js';
import { XON_FIRE_RULES } from '../../src/rules/xon/fire.js';
import { mayAct, maySeeOrders } from '../../src/table/permissions.js';
import { ACES_DAMAGE_WORDING } from '../../src/wording/aces/fire.js';
import { mapPicture } from '../../src/wording/map/picture.js';
import { HOUSE_RULE, lines } from '../../src/wording/shared/text.js';
import { SUB_DAMAGE_WORDING } from '../../src/wording/subs/fire.js';
import { toMoveLine } from '../../src/wording/subs/order.js';
import {
  type DamageWording,
  previewText,
  standingOrderText,
  volleyOutcome,
  volleyText,
} from '../../src/wording/weapons/volley.js';
import { XON_DAMAGE_WORDING } from '../../src/wording/xon/fire.js';
import { duelButtons } from '../subs/duel-buttons.js';
import { aimFor } from './fire-aim.js';
import { fireButton } from './fire-button.js';
import { cancelButton, cancelOrder, giveOrder } from './fire-orders.js';
import { type FireRequest, refuseOptions, requestButton } from './fire-request.js';

/** Says which of the map's figures a typed one has replaced. */
function typedNote<S extends ArmedShip>(
  rules: FireRules<S, unknown>,
  game: Game,
  { ship, target, range, shield }: FireRequest<S>,
): string | false {
  const onMap = sightingUnder(rules, game, ship, target);
  if (!onMap) return false;
  const replaced = [
    range !== undefined && range !== onMap.range && `range ${onMap.range}`,
    shield !== undefined && `${shield}` !== onMap.shields.join() && `shield ${onMap.shields.join(' or ')}`,
  ].filter(Boolean);
  return replaced.length > 0 && `As typed: the map gives ${replaced.join(' and ')}.`;
}

/** The target is as anyone may see it, and so is a firer whose orders the user may not see. */
function preview<S extends ArmedShip>(
  actual: FireRules<S, unknown>,
  request: FireRequest<S>,
  context: Context,
): Outcome {
  const own = maySeeOrders(context.game, context.player, request.ship);
  const open = GAMES.reduce((sofar, { withoutSecrets }) => withoutSecrets?.(sofar) ?? sofar, context.game);
  const seen = ({ id, kind }: S): S => shipById(open, id, kind) as S;
  const game = own ? context.game : open;
  const rules = own ? actual : { ...actual, arming: fullyArmed };
  const ship = own ? request.ship : seen(request.ship);
  const aim = aimFor(rules, { ...request, ship, target: seen(request.target) }, { ...context, game });
  const stops = Math.max(0, ...aim.shields.map((shield) => rules.shields?.known(open, aim.target, shield) ?? 0));
  const powered = ship.kind === 'starship';
  const order = own && powered ? ship.standingOrder : undefined;
  const ordersTarget = game.ships.find(({ id }) => id === order?.target);
  return {
    reply: {
      text: lines(
        previewText(aim, volleyOdds(aim.weapons, aim.conditions, stops), stops, powered && !own),
        typedNote(rules, game, request),
        order && ordersTarget && `${standingOrderText(ship, ordersTarget, order)}.`,
      ),
      buttons: [
        ...(mayAct(game, context.player, ship) ? [requestButton(request, 'Fire', { preview: false })] : []),
        ...(order ? [cancelButton(ship)] : []),
      ],
    },
    audience: own && powered ? 'private' : undefined,
  };
}

function fireVolley<S extends ArmedShip, Damage>(
  rules: FireRules<S, Damage>,
  wording: DamageWording<S, Damage>,
  request: FireRequest<S>,
  context: Context,
): Outcome {
  if (request.preview) return preview(rules, request, context);
  const { ship, target } = request;
  const { game, volleys } = fireTogether(rules, context.game, [aimFor(rules, request, context)], context.dice);
  const survives = volleys.every(({ damage }) => !damage?.after.stats.destroyed);
  return {
    reply: {
      text: lines(...volleys.map((volley) => volleyText(wording, volley)), typedNote(rules, game, request)),
      buttons: survives ? [fireButton(target, ship)] : [],
      picture: positionOf(game, ship) && mapPicture(game),
    },
    change: { game, line: lines(...volleys.map((volley) => `${volleyOutcome(wording, volley)}.`)) },
  };
}

function fireStarship(request: FireRequest<Starship>, context: Context): Outcome {
  const { ship, target, weapons = '', within } = request;
  const { game } = context;
  if (findKeyword(weapons, ['none'])) {
    refuseOptions('Cancelling a standing order', { preview: request.preview || undefined });
    return cancelOrder(ship, context);
  }
  const gone = game.map && [ship, target].find((each) => !positionOf(game, each));
  if (gone) throw new Refusal(...leftTheBattle(gone));
  if (within !== undefined) return giveOrder(request, within, context);
  return starshipGame(game) === 'xon'
    ? fireVolley(XON_FIRE_RULES, XON_DAMAGE_WORDING, request, context)
    : fireVolley(ACES_FIRE_RULES, ACES_DAMAGE_WORDING, request, context);
}

function fireSub(request: FireRequest<Sub>, context: Context): Outcome {
  refuseOptions("A sub's fire", { within: request.within, shield: request.shield });
  const outcome = fireVolley(SUB_FIRE_RULES, SUB_DAMAGE_WORDING, request, context);
  if (!spotOf(context.game, request.ship)) return outcome;
  const reply = { ...outcome.reply, text: outcome.reply.text + HOUSE_RULE };
  const game = outcome.change?.game;
  if (!game) return { ...outcome, reply };
  return {
    ...outcome,
    reply: { text: lines(reply.text, toMoveLine(game)), buttons: duelButtons(game), picture: mapPicture(game) },
  };
}

/** `/fire` for a starship or a sub, at another of its kind. */
export function fireWeapons(request: FireRequest, context: Context): Outcome {
  const { ship, target } = request;
  if (ship.id === target.id)
    throw new Refusal(`${ship.name} cannot fire at itself.`, 'Name another ship as the target.');
  if (ship.kind === 'starship') return fireStarship(request as FireRequest<Starship>, context);
  return fireSub(request as FireRequest<Sub>, context);
}
