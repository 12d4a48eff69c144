import { type Game, type Played, shipById, withItem, withShips } from '../core/game.js';
import { Objection, Refusal } from '../core/refusal.js';
import type { Ship } from '../core/ship.js';
import type { Dice } from '../dice/dice.js';
import { leftTheBattle, sightingOf } from '../map/positions.js';
import type { Starship } from '../starships/starship.js';
import { type Breakdown, breakdownCheck, rollBreakdown } from './breakdown.js';
import { atTranswarp, orderedSpeed } from './engines.js';
import { isFast, presentSpeed, totalSpeed, underInterference } from './motion.js';
import { acesSetting, isSealed } from './settings.js';
import type { Link } from './state.js';

/** Up to this combined speed a link is harmless, held or released. */
export const HARMLESS_SPEED = 64;

interface LinkedPair {
  link: Link;
  holder: Starship;
  held: Starship;
  combined: number;
  /** Orders are sealed, so the combined speed is not for all to see. */
  sealed: boolean;
}

export type Exemption = 'standard' | 'slow' | 'cooperating' | 'adrift';

export interface OpenLink {
  type: 'link';
  ships: Starship[];
  pair: LinkedPair;
  grouped: boolean;
  /** Why the held ship, at least, need not roll. */
  exemption: Exemption | undefined;
}

export interface Release {
  type: 'released';
  pair: LinkedPair;
  rolls: Breakdown[];
}

export function linkedPair(game: Game, link: Link): LinkedPair {
  const [holder, held] = [shipById(game, link.holder, 'starship'), shipById(game, link.held, 'starship')];
  return { link, holder, held, combined: totalSpeed(holder) + totalSpeed(held), sealed: isSealed(game) };
}

export function linksOf({ links }: Game, { id }: Ship): Link[] {
  return links.filter(({ holder, held }) => holder === id || held === id);
}

/** Links gathered into sets that share ships, however indirectly. */
export function linkGroups({ links }: Game): Link[][] {
  return links.reduce<Link[][]>((groups, link) => {
    const touches = (group: Link[]): boolean =>
      group.some(({ holder, held }) => [holder, held].some((id) => id === link.holder || id === link.held));
    return [...groups.filter((group) => !touches(group)), [...groups.filter(touches).flat(), link]];
  }, []);
}

/** How far the held ship's speed may be from the holder's: a tenth, with halves rounded up. */
function speedTolerance(holder: Starship): number {
  return Math.round(totalSpeed(holder) / 10);
}

/** Why one ship of a lone link need not roll at the end of the turn. */
export function exemptionOf({ link, holder, held, combined }: LinkedPair, ship: Starship): Exemption | undefined {
  if (!atTranswarp(holder) && !atTranswarp(held)) return 'standard';
  if (combined <= HARMLESS_SPEED) return 'slow';
  const matched =
    Math.abs(totalSpeed(held) - totalSpeed(holder)) <= speedTolerance(holder) &&
    orderedSpeed(holder) * orderedSpeed(held) >= 0;
  if (link.willing && matched) return 'cooperating';
  return ship.id === held.id && totalSpeed(held) === 0 ? 'adrift' : undefined;
}

export function linksDue(game: Game): OpenLink[] {
  const lone = new Set(linkGroups(game).flatMap((group) => (group.length === 1 ? group : [])));
  return game.links.map((link) => {
    const pair = linkedPair(game, link);
    const exemption = exemptionOf(pair, pair.held);
    return { type: 'link', ships: [pair.holder, pair.held], pair, grouped: !lone.has(link), exemption };
  });
}

function checkReach(game: Game, holder: Starship, held: Starship, typed: number | undefined): void {
  if (game.map?.game !== 'aces') return;
  const gone = [holder, held].find(({ position }) => position?.left);
  if (gone) throw new Objection(...leftTheBattle(gone));
  const [range = 0, reach] = [
    typed ?? sightingOf(game, holder, held)?.range,
    acesSetting(game.settings, 'aces.tractor-range'),
  ];
  if (range > reach)
    throw new Objection(
      `${held.name} is at range ${range}, and a tractor link reaches ${reach}.`,
      `Close in with /move path:pursue ${held.name}.`,
    );
}

function checkNewLink(game: Game, holder: Starship, held: Starship, range: number | undefined): void {
  checkReach(game, holder, held, range);
  // A refusal must not tell of a mode that the other ship's present speed does not.
  const known = !isSealed(game) || isFast(held, presentSpeed(game, held));
  const fast = (known ? [holder, held] : [holder]).find(({ transwarp }) => transwarp);
  if (fast)
    throw new Objection(
      `${fast.name} is in transwarp mode, where no new tractor link can be made.`,
      'Make the link at standard speed; it then holds at transwarp.',
    );
  if (underInterference(holder, game.clock)) {
    throw new Objection(
      `${holder.name} is still under transwarp interference, and cannot make a new link.`,
      '/transwarp status says when that lifts.',
    );
  }
  const busy = game.links.filter((link) => link.holder === holder.id).length;
  if (busy >= holder.stats.tractor.left) {
    throw new Objection(
      `${holder.name} has no tractor free: ${holder.stats.tractor.left} working, and ${busy} in use.`,
      'Let one go with /tractor release.',
    );
  }
}

/** Makes a link, or changes whether a ship that is already held cooperates. */
export function linkShips(
  game: Game,
  {
    holder,
    held,
    willing,
    range,
    anyway,
  }: { holder: Starship; held: Starship; willing: boolean | undefined; range?: number; anyway: boolean },
  newId: () => string,
): { game: Game; link: Link; existed: boolean } {
  const [present] = linksAt(game, 'holder', holder, held);
  if (present && (willing ?? present.willing) === present.willing)
    throw new Refusal(
      `${holder.name} already holds ${held.name}.`,
      `Give willing:${!present.willing} to change whether it cooperates, or use /tractor release.`,
    );
  const link = { id: present?.id ?? newId(), holder: holder.id, held: held.id, willing: willing ?? false };
  if (holder.id === held.id) throw new Refusal('A ship cannot tractor itself.', 'Name another ship as the target.');
  if (!present && !anyway) checkNewLink(game, holder, held, range);
  return { game: { ...game, links: withItem(game.links, link) }, link, existed: present !== undefined };
}

function release(
  start: Game,
  pair: LinkedPair,
  rolling: readonly Starship[],
  dice: Dice,
): { game: Game; release: Release } {
  const game = { ...start, links: start.links.filter(({ id }) => id !== pair.link.id) };
  const rolls = (pair.combined > HARMLESS_SPEED ? rolling : []).map((ship) =>
    rollBreakdown(game, breakdownCheck(ship, 'tractor', 0), dice),
  );
  return { game: withShips(game, ...rolls.map(({ after }) => after)), release: { type: 'released', pair, rolls } };
}

/** Above the harmless speed both ships roll at once, the holder first. */
export function releaseLink(game: Game, link: Link, dice: Dice): { game: Game; release: Release } {
  const pair = linkedPair(game, link);
  return release(game, pair, [pair.holder, pair.held], dice);
}

/**
 * A ship's destruction releases its links like any other cause. Taking it off the table is no event, and rolls nothing.
 * With `broken`, the ships in that set do not roll, and any that break down join it.
 */
export function releaseLinksOf(
  start: Game,
  gone: Ship,
  before: Game,
  dice: Dice,
  broken = new Set<string>(),
): Played<Release> {
  const destroyed = start.ships.some(({ id }) => id === gone.id);
  let played: Played<Release> = { game: start, events: [] };
  for (const link of linksOf(start, gone)) {
    const other = played.game.ships.find(({ id }) => id !== gone.id && (id === link.holder || id === link.held));
    const rolling =
      destroyed && other?.kind === 'starship' && !other.stats.destroyed && !broken.has(other.id) ? [other] : [];
    const next = release(played.game, linkedPair(before, link), rolling, dice);
    for (const { ship, effects } of next.release.rolls) if (effects) broken.add(ship.id);
    played = { game: next.game, events: [...played.events, next.release] };
  }
  return played;
}

/** The ship's links at one end, or its one link with `other`. */
export function linksAt(game: Game, end: 'holder' | 'held', ship: Starship, other: Starship | undefined): Link[] {
  return game.links.filter(
    (link) => link[end] === ship.id && (!other || link[end === 'holder' ? 'held' : 'holder'] === other.id),
  );
}
