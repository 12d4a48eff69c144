import type { Game } from '../../rules/core/game.js';
import { chartsAmong } from '../../rules/starships/power-orders.js';
import type { Starship } from '../../rules/starships/starship.js';
import type { Chart } from '../../rules/weapons/chart.js';
import { type Mount, mountsOf } from '../../rules/weapons/mounts.js';
import type { PowerSplit } from '../../rules/xon/allocation.js';
import type { PowerPreset } from '../../rules/xon/power-presets.js';
import { capitalised, counted, dotted, HOUSE_RULE, lines, plain, signed } from '../shared/text.js';

export const PRESET_LABELS: Record<PowerPreset, string> = {
  balanced: 'Balanced',
  speed: 'Speed',
  weapons: 'Weapons',
  shields: 'Shields',
  bow: 'Bow shields',
  stern: 'Stern shields',
};

function weaponLine(kind: Chart, mounts: readonly Mount[], { arming }: PowerSplit): string {
  const states = mounts
    .filter(({ chart }) => chart === kind)
    .map(({ index, working }) => {
      if (!working) return 'knocked out';
      if (arming[index] === undefined) return 'unarmed';
      return 'least' in kind.energy ? `armed with ${arming[index]}` : 'armed';
    });
  const counts = [...new Set(states)].map((state) => `${states.filter((each) => each === state).length} ${state}`);
  return `${plain(capitalised(kind.name))}: ${counts.join(', ')}`;
}

export function powerSummary({ movement, power }: PowerSplit): string {
  return `${power} power, ${counted(movement, 'movement point')}`;
}

export function powerDetail(game: Game, ship: Starship, split: PowerSplit): string {
  const { power, tractors, cost, move, movement, shields } = split;
  const spare = power - tractors - cost.move - cost.shields - cost.weapons;
  const uses = { tractors, movement: cost.move, shields: cost.shields, weapons: cost.weapons, spare };
  const mounts = mountsOf(game, ship);
  const usual = !ship.stats['shield-ratio'] || ship.stats['max-shield'] === undefined;
  return lines(
    capitalised(dotted(...Object.entries(uses).map(([use, units]) => units > 0 && `${use} ${units}`))),
    movement !== move && `Its sublight speed makes that ${move} ${signed(movement - move)} movement points.`,
    cost.shields > 0 ? `Shields 1 to 6: ${shields.join('+')}${usual ? HOUSE_RULE : ''}` : 'No shields',
    ...chartsAmong(mounts).map((kind) => weaponLine(kind, mounts, split)),
  );
}
