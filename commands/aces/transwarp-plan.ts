import { action } from '../../src/command/action.js';
import { integer, ownShip } from '../../src/command/options.js';
import type { BarChart } from '../../src/pictures/picture.js';
import { type Drive, driveOf, otherReading } from '../../src/rules/aces/gears.js';
import { engineRisk, strainAt } from '../../src/rules/aces/overspeed.js';
import { fastestRoute, type PlannedTurn, routeStartOf, TOP_PLANNED_SPEED } from '../../src/rules/aces/planner.js';
import { acesSetting } from '../../src/rules/aces/settings.js';
import { STANDARD_SPEED_LIMIT } from '../../src/rules/aces/state.js';
import { Refusal } from '../../src/rules/core/refusal.js';
import { sum } from '../../src/rules/dice/dice.js';
import { requireNotDestroyed, type Starship } from '../../src/rules/starships/starship.js';
import { energyOf, gearName } from '../../src/wording/aces/speed.js';
import { percent } from '../../src/wording/shared/dice.js';
import { counted, dotted, figureOf, lines, nameOf } from '../../src/wording/shared/text.js';

function riskText(ship: Starship, drive: Drive, speed: number): string | false {
  const strain = strainAt(drive, ship.stats.cloaked, speed);
  const { any, each } = engineRisk(ship);
  const breakdowns = Number(strain === 'emergency') + Number(ship.stats.scarred && speed > drive.standard);
  const risks = [
    strain !== 'safe' && `engine damage ${percent(any)}`,
    breakdowns > 0 && `breakdown ${percent(1 - (1 - each) ** breakdowns)}`,
  ];
  return risks.some(Boolean) && `**⚠ ${risks.filter(Boolean).join(', ')}**`;
}

function chartOf(
  ship: Starship,
  drive: Drive,
  stages: readonly PlannedTurn[],
  turn: number,
  outcome: string,
): BarChart {
  const bars = stages.map(({ speed }, index) => ({
    label: `${turn + index}`,
    value: Math.abs(speed),
    marked: riskText(ship, drive, speed) !== false,
  }));
  return {
    type: 'bar-chart',
    scale: 'plain',
    title: ship.name,
    subtitle: outcome,
    legend: bars.some(({ marked }) => marked) ? 'Turns with a risk' : undefined,
    caption: `Speed on each turn${stages.some(({ speed }) => speed < 0) ? ', forward or reverse' : ''}`,
    bars,
  };
}

function noRoute({ name }: Starship, drive: Drive, target: number): Refusal {
  const why =
    target < 0
      ? `It can reverse at ${drive.standard} at most.`
      : `It generates ${drive.points} points a turn, and any speed above ${drive.emergency} is cut back at the turn's end.`;
  return new Refusal(`${name} cannot reach speed ${figureOf(target)}.`, `${why} /transwarp status shows its limits.`);
}

export const plan = action({
  name: 'transwarp plan',
  description: 'Find the fastest way to a speed, turn by turn',
  options: {
    speed: integer('The speed to reach, up or down', -STANDARD_SPEED_LIMIT, TOP_PLANNED_SPEED),
    ship: ownShip('The starship; by default your only one', { use: 'look', kind: 'starship' }),
  },
  secretOptions: true,
  examples: ['/transwarp plan speed:120 ship:Kestrel'],
  notes:
    'It takes the fewest turns, then the least energy, then the least risk. It assumes no damage on the way and no doubling.',
  run({ speed: target, ship }, { game }) {
    requireNotDestroyed(ship);
    const start = routeStartOf(game, ship);
    const { now, turn, from, kept } = start;
    if (from > TOP_PLANNED_SPEED)
      throw new Refusal(
        `Plans go up to speed ${TOP_PLANNED_SPEED}, and ${ship.name} is faster.`,
        '/transwarp stop works at any speed.',
      );
    const drive = driveOf(ship, game.settings);
    const stages = fastestRoute(drive, start, target);
    if (!stages) throw noRoute(ship, drive, target);
    const outcome = `Speed ${figureOf(target)} in ${counted(stages.length, 'turn')}`;
    const hexes = sum(stages.map(({ speed }) => Math.abs(speed)));
    const other = driveOf(ship, otherReading(game.settings));
    const readingMatters =
      other.safe !== drive.safe &&
      stages.some(({ speed }) => speed > Math.min(other.fourthAbove ?? other.safe, drive.fourthAbove ?? drive.safe));
    const first = `${stages[0]?.speed}`;
    return {
      reply: {
        text: lines(
          `**${outcome}**`,
          `${nameOf(ship)}, from ${figureOf(from)}: ${energyOf(ship, sum(stages.map(({ points }) => points)))} energy and ${counted(hexes, 'hex', 'hexes')} in all.`,
          ...stages.map(
            ({ speed, gear, points }, index) =>
              `- Turn ${turn + index}: ${dotted(`**${figureOf(speed)}**`, gearName(gear), `${energyOf(ship, points)} energy`, riskText(ship, drive, speed))}`,
          ),
          kept < 1 &&
            `Its lost boxes scale down a transwarp speed at the end of turn ${turn}, and the plan allows for that.`,
          readingMatters &&
            `-# Its safe speed is ${drive.safe}. On the other reading of aces.safe-speed it is ${other.safe}, which changes this plan's risks or gears.`,
        ),
        picture: {
          name: 'plan.png',
          description: `A bar chart of the plan. ${outcome}.`,
          ...chartOf(ship, drive, stages, turn, outcome),
        },
        buttons: now
          ? [
              {
                label: `Order speed ${first}`,
                style: 'primary',
                action: 'speed',
                options: { speed: first, ship: ship.id },
                once: true,
              },
            ]
          : [],
      },
      audience: acesSetting(game.settings, 'aces.sealed') ? 'private' : 'public',
    };
  },
});
