import { oneOf, quote, Refusal } from '../../core/refusal.js';
import { asciiSigns, foldKeyword } from '../../core/spelling.js';
import { parseValue, wholeNumber } from '../../core/values.js';
import { sum } from '../../dice/dice.js';
import { TOP_RATING } from '../design.js';
import { formatHex } from '../hex.js';
import { namesIn, parseHex, shipNamed } from '../orders/naming.js';
import type { CampaignShip } from '../ship.js';
import type { View } from '../view.js';
import { launchTubesUsed } from './fighters.js';
import { powerDraws, targetsListed } from './legal.js';
import { awaiting, draftOf, isEngaged, lastOrderOf, type Unit, unitsOf } from './seal.js';
import type { RoundOrder, Tactic, Tag } from './state.js';
import { type BattleView, enemiesOf } from './view.js';

/** A beam's power or a missile's drive, with the target if one was typed beside it. */
interface TypedShot {
  size: number;
  target: Tag | undefined;
}

/** `Blue 2`, `blue-2`, or a bare `blue` where that side has one enemy left. Its legality is checked later. */
function parseTarget(battle: BattleView, typed: string): Tag {
  const wanted = foldKeyword(typed).replace('defense', 'defence');
  const [only, rival] = enemiesOf(battle).filter(({ side }) => side === wanted);
  const unit = battle.visibleUnits.find(({ tag }) => foldKeyword(tag) === wanted) ?? (rival ? undefined : only);
  if (!unit) throw new Refusal(`No one enemy here is called ${quote(typed)}.`, `Fire at ${targetsListed(battle)}.`);
  return unit.tag;
}

/** The only enemy, or else the one that a ship fired at last round, if it is still there. */
function usualTarget(battle: BattleView, tag: Tag): Tag | undefined {
  const enemies = enemiesOf(battle).map((unit) => unit.tag);
  if (enemies.length === 1) return enemies[0];
  const last = lastOrderOf(battle, tag);
  return [...(last?.beams ?? []), ...(last?.missiles ?? [])].find(({ target }) => enemies.includes(target))?.target;
}

/** Reads `3`, `3 4` or `3 4 at blue-1, 2 at blue-2`. `0` alone is no shot at all. */
function parseShots(battle: BattleView, option: 'beam' | 'missiles', typed: string): TypedShot[] {
  const text = asciiSigns(typed).trim();
  if (/^(0|no|none)$/i.test(text)) return [];
  return text
    .replace(/[,;]$/, '')
    .split(/[,;]/)
    .flatMap((part) => {
      const [, sizes, target] =
        part.trim().match(/^(\d{1,3}(?:[\s+]+\d{1,3})*)\s*(?:at\s+|[>@]\s*)?([a-z].*)?$/i) ?? [];
      if (sizes === undefined) {
        const each = option === 'beam' ? 'the power of each beam' : 'a drive for each missile';
        throw new Refusal(
          `${option} cannot be ${quote(typed)}.`,
          `Give ${each}, such as 3, or 3 at blue-1, 2 at blue-2.`,
        );
      }
      const tag = target === undefined ? undefined : parseTarget(battle, target);
      return sizes.split(/[\s+]+/).map((size) => ({ size: Number(size), target: tag }));
    });
}

/** As `parseShots` reads them. */
function formatShots(shots: readonly TypedShot[]): string {
  return shots.map(({ size, target }) => `${size} at ${target}`).join(', ') || '0';
}

type Beams = RoundOrder['beams'];

/** One figure that no single beam can take is shared among them, the largest first. */
function shared(ratings: readonly number[], { power, target }: Omit<Beams[number], 'beam'>): Beams {
  let left = power;
  return [...ratings.entries()]
    .toSorted(([, a], [, b]) => b - a)
    .flatMap(([beam, rating]) => {
      const share = Math.min(left, rating);
      left -= share;
      return share > 0 ? { beam, power: share, target } : [];
    });
}

/**
 * Gives each shot the smallest idle beam that can take it, so that players need not count their beams. A shot with
 * none goes to the beam with the most to spare, where it is either a split against fighters or is refused.
 */
function placeBeams(battle: BattleView, ratings: readonly number[], shots: Omit<Beams[number], 'beam'>[]): Beams {
  const [only, second] = shots;
  if (only && !second && only.power > Math.max(...ratings) && only.power <= sum(ratings)) return shared(ratings, only);
  const atFighter = ({ target }: { target: Tag }): number =>
    Number(battle.visibleUnits.some(({ tag, kind }) => tag === target && kind === 'fighter'));
  const beams = ratings.map((rating, beam) => ({ beam, spare: rating, idle: true, splits: true }));
  return shots
    .toSorted((a, b) => atFighter(a) - atFighter(b) || b.power - a.power)
    .map((shot) => {
      const bySpare = beams.toSorted((a, b) => a.spare - b.spare);
      const chosen =
        bySpare.find(({ idle, spare }) => idle && spare >= shot.power) ?? bySpare.findLast(({ splits }) => splits);
      if (!chosen) return { beam: 0, ...shot };
      Object.assign(chosen, { spare: chosen.spare - shot.power, idle: false, splits: atFighter(shot) === 1 });
      return { beam: chosen.beam, ...shot };
    });
}

type OrderPart = 'drive' | 'beam' | 'screen' | 'target' | 'missiles' | 'pick-up' | 'drop' | 'launch' | 'recover';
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
export function literalOrder(view: View, battle: BattleView, unit: Unit, typed: TypedOrder): RoundOrder {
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
  const order = literalOrder(view, battle, unit, { ...rest, missiles });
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
  const order = literalOrder(view, battle, unit, typed);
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

export const FIGHTERS = 'fighters';
export const ALL_SHIPS = 'all';
const NAMES_LISTED = 8;

/** A fighter has only its tag, so that comes before a ship's name. A ship's own tag comes after it. */
function unitsCalled(view: View, battle: BattleView, name: string): Unit[] {
  const [units, wanted] = [unitsOf(battle), foldKeyword(name)];
  if (wanted === ALL_SHIPS) return units.filter(({ ship }) => ship);
  const tagged = units.filter(({ tag, ship }) => foldKeyword(tag) === wanted || (!ship && wanted === FIGHTERS));
  if (tagged.some(({ ship }) => !ship)) return tagged;
  const isName = view.ships.some((ship) => foldKeyword(ship.name) === wanted);
  if (!isName && (wanted === FIGHTERS || wanted.match(/^([a-z]+)\d+$/)?.[1] === view.seat)) return tagged;
  const { number } = shipNamed(view, name);
  return units.filter(({ ship }) => ship?.number === number);
}

/** Ships and fighters apart by commas, `all` ships, or all `fighters`. Left out, it is the only ship. */
export function unitsNamed(view: View, battle: BattleView, typed: string | undefined): Unit[] {
  const units = unitsOf(battle);
  const ships = units.flatMap(({ ship }) => ship?.name ?? []);
  const words = [...ships.slice(0, NAMES_LISTED), ...(units.length > ships.length ? [FIGHTERS] : [])];
  const [hex, fix] = [formatHex(battle.hex), `Give ship: ${oneOf(ships.length > 1 ? [...words, ALL_SHIPS] : words)}.`];
  const names = namesIn(typed ?? '');
  if (names.length === 0) {
    if (ships.length > 1) throw new Refusal(`You have ${ships.length} ships fighting at ${hex}.`, fix);
    return ships.length === 0 ? units : units.filter(({ ship }) => ship);
  }
  const named = names.flatMap((name) => {
    const found = unitsCalled(view, battle, name);
    if (found.length === 0) throw new Refusal(`Nothing of yours called ${quote(name)} is fighting at ${hex}.`, fix);
    return found;
  });
  return units.filter(({ tag }) => named.some((unit) => unit.tag === tag));
}

/** The battle at `hex`, or else the one that `ship` is in, or else the first that awaits the player. */
export function findBattle(view: View, { hex, ship }: { hex?: string; ship?: string }): BattleView | undefined {
  if (hex !== undefined) {
    const wanted = parseHex(view, hex);
    return view.battles.find((battle) => battle.hex === wanted);
  }
  const battles = [...awaiting(view), ...view.battles.filter(isEngaged)];
  const [name] = namesIn(ship ?? '');
  return battles.find((battle) => name && unitsCalled(view, battle, name).length > 0) ?? battles[0];
}

/** As `findBattle`, for one that takes orders. */
export function battleFor(view: View, named: { hex?: string; ship?: string }): BattleView {
  const battle = findBattle({ ...view, battles: view.battles.filter(isEngaged) }, named);
  if (battle) return battle;
  if (view.rules.battles === 'auto') {
    throw new Refusal('The captains fight this campaign’s battles.', 'Tell them how with /order standing.');
  }
  const hexes = view.battles.filter(isEngaged).map(({ hex }) => formatHex(hex));
  throw hexes.length > 0
    ? new Refusal('You have no battle to fight in that hex.', `Give ${oneOf(hexes)}.`)
    : new Refusal('You have no battle to fight.', 'You will be told when one waits on you.');
}
