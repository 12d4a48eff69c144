import { sum } from '../rules/dice/dice.js';
import { shotsLeft } from '../rules/fighters/attack.js';
import type { Game } from '../rules/game.js';
import { type Count, formatCount, totalLeft } from '../rules/ships/count.js';
import type { Added } from '../rules/ships/roster.js';
import type { Ship, Starship } from '../rules/ships/ship.js';
import { statChanges, statTexts } from '../rules/ships/stat-text.js';
import { SYSTEM_STATS, type System } from '../rules/ships/stats.js';
import { captorOf } from '../rules/xon/boarding.js';
import { counted, dotted, mention, nameOf, plain } from './text.js';

export function outOf({ left, full }: Count): string {
  return `${left}/${full}`;
}

/** What changed between two states of a ship, such as `warp 15+15 → 12/15+12/15`. */
export function changesOf(before: Ship, after: Ship): string[] {
  return statChanges(before, after).map(({ name, from, to }) => `${name} ${from} → ${to}`);
}

export function ownerOf({ owner }: Ship): string {
  return owner ? mention(owner) : 'unclaimed';
}

export function identityChanges(before: Ship, after: Ship): string[] {
  const sideOf = ({ side }: Ship): string => (side ? plain(side) : 'none');
  return Object.entries({ name: nameOf, side: sideOf, owner: ownerOf })
    .filter(([, textOf]) => textOf(before) !== textOf(after))
    .map(([label, textOf]) => `${label} ${textOf(before)} → ${textOf(after)}`);
}

/** `class · side · owner`. */
export function identityOf(ship: Ship): string {
  return dotted(ship.class, ship.side && `side ${plain(ship.side)}`, ownerOf(ship));
}

export function addedNames(added: readonly Added[]): string {
  const names = added.map(({ ship }) => nameOf(ship));
  return names.length > 3 ? `${counted(names.length, 'ship')}, ${names[0]} to ${names.at(-1)}` : names.join(', ');
}

export function addedLine(added: readonly Added[]): string {
  return `Added ${addedNames(added)} (${added[0]?.ship.class}).`;
}

const PLACES = { awaited: 'yet to arrive', arriving: 'arriving', gone: 'off the table' };

/** A word or two for a ship that is not in ordinary shape. */
export function conditionOf(game: Game, ship: Ship): string | undefined {
  if (ship.stats.destroyed) return 'destroyed';
  if (ship.kind === 'fighter' && ship.place) return PLACES[ship.place];
  if (ship.kind === 'fighter') return ship.stats.blocks.left === 0 ? 'on emergency power' : undefined;
  if (ship.kind === 'sub') return ship.test === 'minor' ? 'out of control' : undefined;
  if (captorOf(game, ship)) return 'captured';
  if (ship.lockout) return ship.lockout.tumbling ? 'tumbling' : 'broken down';
  return ship.prize ? 'a prize' : undefined;
}

/** The few figures that matter most for a ship in this table's game. */
export function vitalsOf(game: Game, ship: Ship): string {
  if (ship.kind === 'fighter') {
    const shots = counted(shotsLeft(ship, game.settings), 'shot');
    return dotted(`blocks ${outOf(ship.stats.blocks)}`, ship.stats.energy, `${shots} left`);
  }
  if (ship.kind === 'sub')
    return dotted(`hull ${outOf(ship.stats.hull)}`, `thrust ${ship.stats.thrust}`, `depth ${ship.stats.depth}`);
  const { warp, breakdown, speed, security, superstructure } = statTexts(ship);
  return dotted(
    game.ruleSet !== 'xon' && dotted(`warp ${warp}`, `speed ${speed}`, `breakdown ${breakdown}`),
    game.ruleSet === 'xon' && `superstructure ${superstructure}`,
    game.ruleSet !== 'aces' && `security ${security}`,
  );
}

/** The systems that a starship was built with. */
export function systemsOf({ stats }: Starship): System[] {
  return (Object.keys(SYSTEM_STATS) as System[]).filter((system) => stats[system].full > 0);
}

function totalOf(counts: readonly Count[]): Count {
  return { left: totalLeft(counts), full: sum(counts.map(({ full }) => full)) };
}

/** A starship's ACES boxes, added up. */
export function boxTotals(ship: Starship): Record<'warp' | 'shields' | 'systems', Count> {
  const { stats } = ship;
  const systems = totalOf(systemsOf(ship).map((system) => stats[system]));
  return { warp: totalOf(stats.warp), shields: totalOf(stats.shields), systems };
}

function totalsText(game: Game, ship: Ship): string | undefined {
  if (ship.kind !== 'starship' || game.ruleSet === 'xon') return undefined;
  const { shields, systems } = boxTotals(ship);
  return dotted(`shields ${formatCount(shields)}`, `systems ${formatCount(systems)}`);
}

export function shipLine(game: Game, ship: Ship): string {
  const condition = conditionOf(game, ship);
  const heading = dotted(`**${nameOf(ship)}**`, identityOf(ship), condition && `*${condition}*`);
  return ship.stats.destroyed ? heading : `${heading}\n-# ${dotted(vitalsOf(game, ship), totalsText(game, ship))}`;
}
