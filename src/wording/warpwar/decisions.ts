import {
  enemiesOf,
  type Fleet,
  holdsAgainst,
  isFalling,
  isScattered,
  reliefFor,
  type Threat,
} from '../../rules/warpwar/decisions.js';
import { formatHex, type Hex } from '../../rules/warpwar/hex.js';
import type { CampaignShip } from '../../rules/warpwar/ship.js';
import type { World } from '../../rules/warpwar/state.js';
import type { View } from '../../rules/warpwar/view.js';
import { counted, HOUSE_RULE, plain, sentences } from '../shared/text.js';
import { andList, shortList } from './names.js';
import { contactText } from './report.js';

export const THREATS_SHOWN = 3;
const ITEMS_SHOWN = 5;

/** Plain text: a name or two, and otherwise a count. */
export function shipsText(ships: readonly CampaignShip[]): string {
  return ships.length > 2 ? counted(ships.length, 'ship') : andList(ships.map(({ name }) => name));
}

/** Plain text. */
export function fleetText(fleet: Fleet): string {
  const { ships, hex } = fleet;
  return isScattered(fleet) ? `${shipsText(ships)}, in several hexes` : `${shipsText(ships)} at ${formatHex(hex)}`;
}

export function taskText({ task }: Fleet): string {
  if (typeof task === 'number') return `bound for ${formatHex(task)}`;
  return { idle: 'idle', exploring: 'exploring', claiming: 'staying to take the star', guarding: 'on guard' }[task];
}

/** Plain text: what the player knows to be in a hex. */
export function placeText(view: View, hex: Hex): string {
  const world = view.worlds.find((each) => each.hex === hex);
  const star = view.chart.stars.find((each) => each.hex === hex);
  const enemies = enemiesOf(view).filter((enemy) => enemy.hex === hex);
  const seen = Math.max(...enemies.map((enemy) => enemy.seen));
  const other = star?.owned ? "someone's world" : star?.defended ? 'a star with a home defence' : star && 'a free star';
  if (!world && !star && enemies.length === 0) return 'unexplored space';
  return [
    world ? (world.home ? 'your home' : `your world of yield ${world.yield}`) : other,
    andList(enemies.map(contactText), 2),
    enemies.length > 0 && seen < view.turn - 1 && `seen on turn ${seen}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function threatLine(ahead: View, threat: Threat): string {
  const { world, enemies, defenders } = threat;
  const what = `Your ${world.home ? 'home' : 'world'} at ${formatHex(world.hex)}`;
  const besiegers = andList(enemies.map(contactText), 2);
  if (defenders.length === 0) {
    const relief = reliefFor(ahead, world);
    return sentences(
      `⚠ **${what} falls this turn** to ${besiegers}, unless you fight for it.`,
      relief.length > 0 ? `${plain(shipsText(relief))} can be there in time.` : 'No warship can be there in time.',
    );
  }
  const limit = holdsAgainst(ahead, threat);
  return sentences(
    `⚠ ${what} is besieged by ${besiegers}. ${plain(shipsText(defenders))} will defend it.`,
    isFalling(ahead, threat)
      ? '**That is only a token, so it falls this turn if they win.**'
      : limit !== undefined && `If they win and are worth over ${limit} BP, it falls this turn.`,
  );
}

/** `stocked` are the worlds with enough to spend. */
export function decisionLines(
  ahead: View,
  threats: readonly Threat[],
  idle: readonly Fleet[],
  stocked: readonly World[],
): (string | false)[] {
  const { siegeOdds } = ahead.rules;
  const more = threats.slice(THREATS_SHOWN).map(({ world }) => formatHex(world.hex));
  const stocks = stocked.map(({ hex, stock }) => `${stock} at ${formatHex(hex)}`);
  return [
    ...threats.slice(0, THREATS_SHOWN).map((threat) => threatLine(ahead, threat)),
    more.length > 0 && `⚠ Also besieged: ${shortList(more, ITEMS_SHOWN)}.`,
    threats.length > 0 &&
      siegeOdds !== undefined &&
      `-# Besiegers who win at odds of over ${siegeOdds} to 1 in BP take the world at once.${HOUSE_RULE}`,
    idle.length > 0 && `**Idle:** ${plain(shortList(idle.map(fleetText), ITEMS_SHOWN))}`,
    stocks.length > 0 && `**BP to spend:** ${shortList(stocks, ITEMS_SHOWN)}`,
    threats.length + idle.length + stocks.length === 0 && `Nothing needs a decision for turn ${ahead.turn}.`,
  ];
}
