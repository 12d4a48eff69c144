import type { Suggest } from '../../src/dispatch/options.js';
import { costOf, driveOf } from '../../src/rules/aces/gears.js';
import { speedsOpenTo } from '../../src/rules/aces/helm.js';
import { lastSpeed } from '../../src/rules/aces/motion.js';
import { takesOrders } from '../../src/rules/aces/orders.js';
import { strainAt } from '../../src/rules/aces/overspeed.js';
import { parseValue, yesOrNo } from '../../src/rules/values.js';
import { energyOf, gearName } from '../../src/wording/helm.js';
import { dotted } from '../../src/wording/text.js';

const MOST_SUGGESTED = 25;

/** Too many to list are thinned out, keeping the ends of each run and the speeds that a player is likeliest to want. */
function thinned(speeds: readonly number[], landmarks: readonly number[]): number[] {
  const ends = speeds.filter((speed, index) => speeds[index - 1] !== speed - 1 || speeds[index + 1] !== speed + 1);
  const kept = new Set([...ends, ...landmarks.filter((speed) => speeds.includes(speed))]);
  for (const every of [50, 10, 5, 2, 1]) {
    for (const speed of speeds.toReversed()) if (speed % every === 0 && kept.size < MOST_SUGGESTED) kept.add(speed);
  }
  return [...kept].sort((a, b) => b - a);
}

/** The speeds that the ship can make this turn, fastest first, with their cost. */
export const suggestSpeeds: Suggest = (typed, { game, options, ownShip }) => {
  const ship = ownShip();
  if (ship?.kind !== 'starship' || ship.stats.warp.length === 0 || !takesOrders(game, ship)) return [];
  const doubled = parseValue(yesOrNo, options.doubled ?? '') ?? false;
  const [drive, from] = [driveOf(ship, game.settings, doubled), lastSpeed(ship)];
  const open = speedsOpenTo(ship, game.settings, doubled).filter((speed) => `${speed}`.startsWith(typed.trim()));
  const exact = open.filter((speed) => `${speed}` === typed.trim());
  return [...new Set([...exact, ...thinned(open, [from, 0, drive.standard, drive.safe])])].map((speed) => {
    const { gear, points } = costOf(drive, from, speed);
    const strain = { safe: '', unsafe: '⚠ unsafe', emergency: '⚠ unsafe, may break down' }[
      strainAt(drive, ship.stats.cloaked, speed)
    ];
    return {
      value: `${speed}`,
      label: dotted(
        `${speed}`,
        speed === from && 'as last turn',
        gearName(gear),
        `${energyOf(ship, points)} energy`,
        strain,
      ),
    };
  });
};
