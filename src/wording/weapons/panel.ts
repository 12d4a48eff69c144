import type { MoveLook } from '../../command/panel-ui.js';
import { type Game, shipById } from '../../rules/core/game.js';
import { Refusal, tried } from '../../rules/core/refusal.js';
import type { Starship } from '../../rules/starships/starship.js';
import type { Aim } from '../../rules/weapons/aim.js';
import { aimOnMap, type FireMove } from '../../rules/weapons/fire-moves.js';
import type { FireRules } from '../../rules/weapons/fire-rules.js';
import { weaponsOf } from '../../rules/weapons/readiness.js';
import { formatSelection, selectionOf } from '../../rules/weapons/selection.js';
import { couldDamage } from '../../rules/weapons/shot.js';
import { type VolleyOdds, volleyOdds } from '../../rules/weapons/volley-odds.js';
import { percent } from '../shared/dice.js';
import { dotted, nameOf } from '../shared/text.js';

type Rules = FireRules<Starship, unknown>;

const FIRE_MENU = 'Fire';

function averageText({ mean }: VolleyOdds): string {
  return `${Number(mean.toFixed(1))} damage on average`;
}

/** Such as `12.5 damage on average, 40% to get through`. Empty if there are too many outcomes to work out. */
export function aimOddsText(rules: Rules, game: Game, { target, shields, weapons, conditions }: Aim<Starship>): string {
  const stops = Math.max(0, ...shields.map((shield) => rules.shields?.known(game, target, shield) ?? 0));
  const odds = tried(() => volleyOdds(weapons, conditions, stops));
  if (odds instanceof Refusal) return '';
  return `${averageText(odds)}, ${percent(odds.chance, odds.against)} to get through shield ${shields.join(' or ')}`;
}

function orderOddsText(rules: Rules, game: Game, ship: Starship, target: Starship, range: number): string {
  const conditions = rules.conditions(game, ship, target, range);
  if (conditions.prohibition) return 'It cannot fire at that range just now';
  const weapons = weaponsOf(rules, game, ship).filter((weapon) => weapon.working && couldDamage(weapon, conditions));
  const odds = tried(() => volleyOdds(weapons, conditions, 0));
  return odds instanceof Refusal ? '' : `${averageText(odds)} at that range, if every weapon fires`;
}

/** Every fire move goes in the one select. */
export function fireLook(rules: Rules, game: Game, ship: Starship, move: FireMove): MoveLook {
  const [menu, order] = [FIRE_MENU, ship.standingOrder];
  if (move.type === 'hold-fire')
    return { menu, label: 'Hold fire', description: 'It fires only when you say so', current: !order };
  const target = shipById(game, move.target, 'starship');
  if (move.type === 'standing-order') {
    return {
      menu,
      label: `Fire on ${target.name} once within range ${move.within}`,
      description: orderOddsText(rules, game, ship, target, move.within) || undefined,
      current: order?.target === target.id && order.within === move.within && !order.weapons,
    };
  }
  const aim = aimOnMap(rules, game, ship, target, move.weapons);
  const what = move.weapons && aim ? ` only ${formatSelection(selectionOf(aim.weapons))}` : '';
  return {
    menu,
    label: `Fire${what} now on ${target.name}`,
    description: aim && dotted(`Range ${aim.range}`, aimOddsText(rules, game, aim)),
  };
}

/** For a ship's own player, such as `4 of 6 weapons ready · fires on Raptor within range 5`. */
export function weaponsStatus(rules: Rules, game: Game, ship: Starship): string {
  const weapons = weaponsOf(rules, game, ship);
  if (weapons.length === 0) return 'unarmed';
  const order = ship.standingOrder;
  const target = game.ships.find(({ id }) => id === order?.target);
  const lost = weapons.filter(({ working }) => !working).length;
  const ready = weapons.filter(({ unready }) => !unready).length;
  return dotted(
    `${ready} of ${weapons.length} weapons ready${lost > 0 ? `, ${lost} knocked out` : ''}`,
    order && target && `fires on ${nameOf(target)} within range ${order.within}`,
  );
}
