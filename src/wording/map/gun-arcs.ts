import type { GunArc } from '../../pictures/picture.js';
import type { Game } from '../../rules/core/game.js';
import { ARC_SPANS } from '../../rules/core/hex.js';
import { fighterSetting } from '../../rules/fighters/settings.js';
import { RANGES, reachOf } from '../../rules/fighters/sighting.js';
import type { Fighter } from '../../rules/fighters/state.js';
import { SUB_FIRE_RULES } from '../../rules/subs/fire.js';
import type { Sub } from '../../rules/subs/state.js';
import { weaponsOf } from '../../rules/weapons/readiness.js';

function eitherSide(degrees: number): Omit<GunArc, 'bands'> {
  return { from: -degrees, degrees: 2 * degrees };
}

/** A sub's bands are those for a target at its own depth. Like weapons share one arc. */
export function gunArcsOf(game: Game, ship: Fighter | Sub): GunArc[] {
  const { settings } = game;
  if (ship.kind === 'fighter') {
    // A band that a table's settings end inside a nearer one is never used.
    const reaches = RANGES.map((range) => reachOf(range, settings));
    const bands = reaches.filter((reach, index) => reach > Math.max(0, ...reaches.slice(0, index)));
    return [{ ...eitherSide(fighterSetting(settings, 'fighters.gun-arc')), bands }];
  }
  const all = weaponsOf(SUB_FIRE_RULES, game, ship).flatMap(({ arcs, foreArc, chart }) =>
    arcs.map((arc): GunArc => {
      const [from, degrees] = ARC_SPANS[arc];
      const span = arc === 'FA' && foreArc !== undefined ? eitherSide(foreArc) : { from, degrees };
      return { ...span, bands: chart.brackets.map(({ to }) => to) };
    }),
  );
  return [...new Map(all.map((arc) => [JSON.stringify(arc), arc])).values()];
}

export function gunArcText({ from, degrees, bands }: GunArc): string {
  return `guns ${from}° to ${from + degrees}°, out to ${bands.at(-1)} inches`;
}
