import { detailed, type Suggest } from '../../src/dispatch/options.js';
import type { Suggestion } from '../../src/dispatch/reply.js';
import type { Typed } from '../../src/dispatch/request.js';
import { sum } from '../../src/rules/dice/dice.js';
import { Refusal, tried } from '../../src/rules/refusal.js';
import { draftOf, isEngaged, roundAhead, type Unit, unitsOf } from '../../src/rules/warpwar/battle/seal.js';
import { powerLeft, spelledOut } from '../../src/rules/warpwar/battle/typed-orders.js';
import { ALL_SHIPS, battleFor, FIGHTERS, unitsNamed } from '../../src/rules/warpwar/battle/typed-units.js';
import { type BattleView, enemiesOf } from '../../src/rules/warpwar/battle/view.js';
import { formatCondition } from '../../src/rules/warpwar/design.js';
import { formatHex } from '../../src/rules/warpwar/hex.js';
import type { CampaignShip } from '../../src/rules/warpwar/ship.js';
import type { View } from '../../src/rules/warpwar/view.js';
import { counted } from '../../src/wording/text.js';
import { blipDetail } from '../../src/wording/warpwar/bridge.js';
import { suggesting } from '../campaign/seat.js';
import { completing, shipOffers, withoutDetail } from './choices.js';

/** A missile or fighter may pick any drive. These are the ones offered. */
const FREE_DRIVES = Array.from({ length: 12 }, (_, place) => place + 1);

function valuesOf(options: Typed): Typed {
  return Object.fromEntries(Object.entries(options).map(([name, text]) => [name, withoutDetail(text) || undefined]));
}

function inBattle(offers: (battle: BattleView, view: View) => Suggestion[]): Suggest {
  return suggesting((typed, view, options) => completing(typed, offers(battleFor(view, valuesOf(options)), view), /,/));
}

export const suggestBattles = suggesting((typed, { battles }) => {
  const offers = battles.filter(isEngaged).map((each) => detailed(formatHex(each.hex), `round ${roundAhead(each)}`));
  return completing(typed, offers, /,/);
});

/** In each battle, the ships that have no order yet come first. */
function unitOffers(view: View, battle: BattleView): Suggestion[] {
  const { orders } = draftOf(view, battle);
  const units = unitsOf(battle);
  const ships = (ordered: boolean): CampaignShip[] =>
    units.flatMap(({ tag, ship }) => (ship && orders.some((order) => order.tag === tag) === ordered ? ship : []));
  const fighters = units.filter(({ ship }) => !ship);
  return [
    ...shipOffers(view, ships(false)),
    ...shipOffers(view, ships(true), (ship) => `${formatCondition(ship)} · has an order`),
    ...(units.length - fighters.length > 1 ? [detailed(ALL_SHIPS, 'the same order to every ship')] : []),
    ...(fighters.length > 0 ? [detailed(FIGHTERS, `all ${fighters.length} in flight`)] : []),
    ...fighters.map(({ tag }) => detailed(tag, 'fighter')),
  ];
}

export const suggestUnits = suggesting((typed, view, options) => {
  const battles = options.hex ? [battleFor(view, { hex: withoutDetail(options.hex) })] : view.battles.filter(isEngaged);
  return completing(
    typed,
    battles.flatMap((battle) => unitOffers(view, battle)),
    /,/,
  );
});

export const suggestTargets = inBattle((battle) =>
  enemiesOf(battle).map((blip) => detailed(blip.tag, blipDetail(battle, blip))),
);

export function suggestCargo(status: 'fighting' | 'carried'): Suggest {
  return inBattle(({ own }, view) =>
    shipOffers(
      view,
      own.flatMap((each) => (each.status === status && !each.ship.warp ? each.ship : [])),
    ),
  );
}

type Powered = 'drive' | 'beam' | 'screen' | 'missiles';

function settingsOf({ now }: CampaignShip, part: Powered): number[] {
  if (part === 'missiles') return Math.min(now.tubes, now.missiles) > 0 ? FREE_DRIVES : [];
  const top = { drive: now.pd, beam: sum(now.beams), screen: now.screen }[part];
  const settings = Array.from({ length: top + 1 }, (_, setting) => setting);
  return part === 'drive' ? settings : settings.reverse();
}

function powerDetail(view: View, battle: BattleView, unit: Required<Unit>, options: Typed): string | undefined {
  // Any target will do, since only the power is shown.
  const order = tried(() => spelledOut(view, battle, unit, { ...options, target: enemiesOf(battle)[0]?.tag }));
  if (order instanceof Refusal) return undefined;
  const left = powerLeft(view, unit.ship, order);
  const missiles = order.missiles.length > 0 ? `${counted(order.missiles.length, 'missile')}, ` : '';
  return left < 0 ? undefined : `${missiles}${left} power left`;
}

/** The settings that the ship can still afford, each with the power that it would leave. */
export function suggestPower(part: Powered): Suggest {
  return suggesting((_, view, given) => {
    const options = valuesOf(given);
    const battle = battleFor(view, options);
    const [unit] = unitsNamed(view, battle, options.ship);
    const ship = unit?.ship;
    const typed = options[part] ?? '';
    const numbers = ship ? settingsOf(ship, part) : part === 'drive' ? FREE_DRIVES : [];
    const settings = new Set([typed, ...numbers.map(String)].filter((each) => each !== '' && each.startsWith(typed)));
    return [...settings].flatMap((setting) => {
      const detail = ship ? powerDetail(view, battle, { ...unit, ship }, { ...options, [part]: setting }) : 'free';
      return detail ? detailed(setting, detail) : [];
    });
  });
}
