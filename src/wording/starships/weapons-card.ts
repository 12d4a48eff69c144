import type { Game } from '../../rules/core/game.js';
import { chartsAmong } from '../../rules/starships/power-orders.js';
import { type Starship, starshipGame } from '../../rules/starships/starship.js';
import { type Mount, mountsOf } from '../../rules/weapons/mounts.js';
import { capitalised, dotted } from '../shared/text.js';

/** Such as `3 FA, 2 LS (1 knocked out)`. */
function byArcs(mounts: readonly Mount[]): string {
  const arcsOf = ({ arcs }: Mount): string => arcs.join('/');
  const groups = [...new Set(mounts.map(arcsOf))].map((arcs) => {
    const group = mounts.filter((mount) => arcsOf(mount) === arcs);
    const lost = group.filter(({ working }) => !working).length;
    return `${group.length} ${arcs}${lost > 0 ? ` (${lost} knocked out)` : ''}`;
  });
  return groups.join(', ');
}

/** A card that shows both games lists the weapons once, under the game that fires them. What is armed is private. */
export function cardWeapons(game: Game, ship: Starship, under: 'aces' | 'xon'): string {
  const mounts = starshipGame(game) === under ? mountsOf(game, ship) : [];
  const kinds = chartsAmong(mounts).map(
    (kind) => `${kind.name} ${byArcs(mounts.filter(({ chart }) => chart === kind))}`,
  );
  return capitalised(dotted(...kinds));
}
