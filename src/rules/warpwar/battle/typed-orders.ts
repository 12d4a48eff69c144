import { sum } from '../../dice/dice.js';
import { quote, Refusal } from '../../refusal.js';
import { parseValue, wholeNumber } from '../../values.js';
import { TOP_RATING } from '../design.js';
import { shipNamed } from '../orders/naming.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { launchTubesUsed } from './fighters.js';
import { targetsListed } from './legal-weapons.js';
import { powerDraws } from './power.js';
import { draftOf, type Unit } from './seal.js';
import type { RoundOrder, Tactic, Tag } from './state.js';
import { formatShots, parseShots, parseTarget, placeBeams, type TypedShot, usualTarget } from './typed-shots.js';
import type { BattleView } from './view.js';

export type OrderPart = 'drive' | 'beam' | 'screen' | 'target' | 'missiles' | 'pick-up' | 'drop' | 'launch' | 'recover';
export type TypedOrder = { tactic?: Tactic } & { [Part in OrderPart]?: string };

const SETTING = wholeNumber(0, TOP_RATING);

function settingOf(typed: TypedOrder, part: OrderPart): number | undefined {
  const text = typed[part];
  if (text === undefined) return undefined;
  const value = parseValue(SETTING, text);
  if (value === undefined) throw new Refusal(`${part} cannot be ${quote(text)}.`, `Give ${SETTING.expects}.`);
  return value;
}

function aimOf(battle: BattleView, { tag, ship }: Unit, typed: TypedOrder): (shot?: TypedShot) => Tag {
  const usual = typed.target === undefined ? usualTarget(battle, tag) : parseTarget(battle, typed.target);
  return (shot) => {
    const target = shot?.target ?? usual;
    if (target) return target;
    const hold = ship ? ', or beam:0 to hold fire' : '';
    throw new Refusal(`${ship?.name ?? tag} has several enemies to fire at.`, `Name ${targetsListed(battle)}${hold}.`);
  };
}

/** The order with only what was typed in it. It may be illegal. */
export function spelledOut(view: View, battle: BattleView, unit: Unit, typed: TypedOrder): RoundOrder {
  const aim = aimOf(battle, unit, typed);
  const shots = (part: 'beam' | 'missiles'): TypedShot[] => parseShots(battle, part, typed[part] ?? '0');
  const cargo = (text: string | undefined): number | undefined => (text ? shipNamed(view, text).number : undefined);
  const carrying = Object.entries({
    load: cargo(typed['pick-up']),
    unload: cargo(typed.drop),
    launch: settingOf(typed, 'launch'),
    recover: settingOf(typed, 'recover'),
  });
  const beams = shots('beam').flatMap((shot) => (shot.size > 0 ? { power: shot.size, target: aim(shot) } : []));
  return {
    tag: unit.tag,
    tactic: typed.tactic ?? 'attack',
    drive: settingOf(typed, 'drive') ?? 0,
    screen: settingOf(typed, 'screen') ?? 0,
    beams: placeBeams(battle, unit.ship?.now.beams ?? [], beams),
    missiles: shots('missiles').map((shot) => ({ drive: shot.size, target: aim(shot) })),
    ...Object.fromEntries(carrying.filter(([, value]) => value)),
  };
}

/** Negative when the order asks for too much. */
export function powerLeft({ rules }: View, { now }: CampaignShip, order: RoundOrder): number {
  return now.pd - sum(Object.values(powerDraws(rules, order)));
}

/** A fighter's drives are those of its attack, under either name. */
function fighterOrder(
  view: View,
  battle: BattleView,
  unit: Unit,
  { drive, missiles = drive, ...rest }: TypedOrder,
): RoundOrder {
  const order = spelledOut(view, battle, unit, { ...rest, missiles });
  const [first] = order.missiles;
  if (!first) throw new Refusal('A fighter needs a drive to attack at.', 'Give drive: any from 1.');
  return { ...order, drive: first.drive };
}

/**
 * Power that is not assigned goes to whichever of the beam, the screen and the drive were left out, in that order, as
 * far as the rules let it. A retreating ship feeds its drive first, and fires only if it is given a target.
 */
export function orderFrom(view: View, battle: BattleView, unit: Unit, typed: TypedOrder): RoundOrder {
  const { ship } = unit;
  if (!ship) return fighterOrder(view, battle, unit, typed);
  const order = spelledOut(view, battle, unit, typed);
  const movesFighters = launchTubesUsed(order) > 0;
  const still = Boolean(order.load || order.unload) || (movesFighters && view.rules.fighters === 'systemship');
  if (still) order.tactic = typed.tactic ?? 'dodge';
  const [retreats, parleys] = [order.tactic === 'retreat', order.tactic === 'diplomacy'];
  const tubesOpen = order.missiles.length > 0 || (movesFighters && view.rules.fighters !== 'systemship');
  const pickedUp = draftOf(view, battle).orders.some(({ load }) => load === ship.number);
  const holdsFire = tubesOpen || parleys || pickedUp || (retreats && typed.target === undefined);
  const spare = (): number => Math.max(0, powerLeft(view, ship, order));
  const drives = typed.drive === undefined && !still && !parleys;

  const power = typed.beam === undefined && !holdsFire ? Math.min(spare(), sum(ship.now.beams)) : 0;
  if (power > 0) order.beams = placeBeams(battle, ship.now.beams, [{ power, target: aimOf(battle, unit, typed)() }]);
  if (drives && retreats) order.drive += spare();
  if (typed.screen === undefined && !still && !tubesOpen) order.screen = Math.min(spare(), ship.now.screen);
  if (drives) order.drive += spare();
  return order;
}

/** What would be typed to give an order again. */
export function typedOf({ ship }: Unit, order: RoundOrder): TypedOrder {
  const { tactic, drive, screen, beams, missiles, load, unload, launch, recover } = order;
  const runs = formatShots(missiles.map(({ drive: size, target }) => ({ size, target })));
  if (!ship) return { drive: runs };
  return {
    tactic,
    drive: `${drive}`,
    beam: formatShots(beams.map(({ power: size, target }) => ({ size, target }))),
    screen: `${screen}`,
    missiles: runs,
    'pick-up': load === undefined ? undefined : `#${load}`,
    drop: unload === undefined ? undefined : `#${unload}`,
    launch: launch?.toString(),
    recover: recover?.toString(),
  };
}
