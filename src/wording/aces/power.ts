import { balanceOf, chargeOf, isArmed } from '../../rules/aces/power-split.js';
import type { EnergySplit } from '../../rules/aces/power-state.js';
import type { Game } from '../../rules/core/game.js';
import { sum } from '../../rules/dice/dice.js';
import { chartsAmong, energyWithin } from '../../rules/starships/power-orders.js';
import type { Starship } from '../../rules/starships/starship.js';
import type { Chart } from '../../rules/weapons/chart.js';
import { type Mount, mountsOf } from '../../rules/weapons/mounts.js';
import { capitalised, dotted, HOUSE_RULE, lines, plain } from '../shared/text.js';

const FRACTIONS: Record<string, string> = { 17: '⅙', 25: '¼', 33: '⅓', 50: '½', 67: '⅔', 75: '¾', 83: '⅚' };

export function energyText(energy: number): string {
  const hundredths = Math.round(energy * 100);
  const fraction = FRACTIONS[hundredths % 100];
  return fraction ? `${Math.floor(hundredths / 100) || ''}${fraction}` : `${hundredths / 100}`;
}

function mountState(split: EnergySplit, mount: Mount): string {
  const [{ chart }, charge] = [mount, chargeOf(split, mount)];
  if (!mount.working) return 'knocked out';
  if (!isArmed(chart, charge)) return charge.turns > 0 ? 'arming' : 'empty';
  return 'least' in chart.energy ? `armed with ${energyText(energyWithin(chart, charge.energy))}` : 'armed';
}

function weaponLine(kind: Chart, mounts: readonly Mount[], split: EnergySplit): string {
  const states = mounts.filter(({ chart }) => chart === kind).map((mount) => mountState(split, mount));
  const counts = [...new Set(states)].map((state) => `${states.filter((each) => each === state).length} ${state}`);
  return `${plain(capitalised(kind.name))}: ${counts.join(', ')}`;
}

function reinforcementLine({ reinforcement, absorbed }: EnergySplit): string | false {
  const shields = reinforcement.flatMap((points, index) => {
    const used = absorbed[index] ?? 0;
    return points === 0 ? [] : `${points} on shield ${index + 1}${used > 0 ? ` (${points - used} left)` : ''}`;
  });
  return shields.length > 0 && `Reinforcement: ${shields.join(', ')}`;
}

/** Such as `36 energy, 1 spare`. */
export function energySummary(split: EnergySplit): string {
  const balance = balanceOf(split);
  const rest =
    balance < 0
      ? `${energyText(-balance)} owed from next turn`
      : `${balance === 0 ? 'none' : energyText(balance)} spare`;
  return `${energyText(split.output + split.doubling)} energy, ${rest}`;
}

export function energyDetail(game: Game, ship: Starship, split: EnergySplit): string {
  const uses = {
    movement: split.movement,
    upkeep: split.upkeep,
    'owed from last turn': split.owed,
    weapons: split.weapons,
    shields: sum(split.reinforcement),
    'high energy turns': split.hets,
  };
  const spent = Object.entries(uses).map(([use, energy]) => energy > 0 && `${use} ${energyText(energy)}`);
  const mounts = mountsOf(game, ship);
  return lines(
    `${capitalised(dotted(...spent))}${split.upkeep > 0 ? HOUSE_RULE : ''}`,
    ...chartsAmong(mounts).map((kind) => weaponLine(kind, mounts, split)),
    reinforcementLine(split),
  );
}
