import type { Settings } from '../../rules/core/game.js';
import { isVertical, levelChanges, type SubMove } from '../../rules/subs/move.js';
import { AIRBORNE, speedLevel, turnDegrees } from '../../rules/subs/piloting.js';
import { subSetting } from '../../rules/subs/settings.js';
import type { Sub } from '../../rules/subs/state.js';
import { counted, HOUSE_RULE, lines, nameOf, sentences } from '../shared/text.js';
import { depthName, lapsedPassLine, MANOEUVRE_NAMES, pilotRollLines } from './piloting.js';

export function depthText(depth: number, settings: Settings): string {
  const name = depthName(depth, subSetting(settings, 'subs.depths'));
  return `depth ${depth}${name ? ` (${name})` : ''}`;
}

function changeText({ before, order }: SubMove, levels: number): string {
  return `${order.depth < before.stats.depth ? 'climbing' : 'diving'} ${counted(levels, 'level')}`;
}

function levelSteps(moved: SubMove): string[] {
  const { before, order } = moved;
  const [half, degrees] = [order.thrust / 2, turnDegrees(before)];
  const drag = order.manoeuvre === 'drag';
  const levels = Math.abs(order.depth - before.stats.depth);
  const turn = (where: string): string => `${where}, it may turn up to ${degrees}°.`;
  if (order.thrust === 0)
    return [
      `Leave it where it is${levels > 0 ? `, ${changeText(moved, levels)}` : ''}. It may make its two turns of up to ${degrees}°.`,
    ];
  return [
    ...(drag ? [`Turn it up to ${degrees}° now, or else widen one turn below to ${2 * degrees}°.`] : []),
    `Move it ${half}″ forward.`,
    turn('At the midpoint'),
    `Move it ${half}″ more${levels > 0 ? `, ${changeText(moved, levels)} over the whole move` : ''}.`,
    turn('At the end'),
  ];
}

function verticalSteps(moved: SubMove): string[] {
  const { before, order } = moved;
  const [half, degrees] = [order.thrust / 2, turnDegrees(before)];
  const levels = Math.abs(order.depth - before.stats.depth);
  const forced = Math.min(levels, levelChanges(before, order).least);
  return [
    `Move it ${half}″ forward${levels > forced ? `, ${changeText(moved, levels - forced)}` : ''}.`,
    `At the midpoint, it may turn up to ${degrees}°.`,
    sentences(
      `It goes vertical${forced > 0 ? `, ${changeText(moved, forced)}` : ''}.`,
      order.manoeuvre === 'zoom'
        ? `Move it up to ${half}″ further forward, or not at all.`
        : 'Move it no further, and face it 180° round.',
    ),
    `At the end, it may turn up to ${degrees}°.`,
  ];
}

function stepsOf(moved: SubMove): string[] {
  if (moved.result === 'major') return ['It tumbles and is destroyed: take the model off.'];
  if (moved.result === 'minor')
    return [
      `${moved.order.thrust > 0 ? `Move it ${moved.order.thrust}″ dead ahead` : 'Leave it where it is'}, with no turns. No attacking or evading until next turn.`,
    ];
  return isVertical(moved.order.manoeuvre) ? verticalSteps(moved) : levelSteps(moved);
}

export function moveOutcome({ before, order, result }: SubMove): string {
  if (result !== 'done')
    return result === 'major' ? `Splat! ${nameOf(before)} is destroyed` : `Whoa! ${nameOf(before)} runs straight on`;
  return `${nameOf(before)} ${order.manoeuvre ? `makes ${MANOEUVRE_NAMES[order.manoeuvre]}` : 'moves'} at thrust ${order.thrust}`;
}

/** The reply to a move, with `account` between its test and its warnings. */
export function moveReport(moved: SubMove, settings: Settings, account: readonly (string | false)[]): string {
  const { after, order, tested, lapsed, result, reEntry } = moved;
  const { depth } = after.stats;
  const needed = order.manoeuvre !== undefined || reEntry;
  return lines(
    `**${moveOutcome(moved)}**`,
    reEntry && `Re-entering the water takes a piloting test${HOUSE_RULE}.`,
    ...(tested
      ? pilotRollLines(tested.test, tested.roll, order.manoeuvre)
      : [
          lapsed
            ? lapsedPassLine(lapsed)
            : (needed || result === 'minor') &&
              `Its ${result === 'minor' ? 'minor failure' : 'pass'} from earlier this turn stands.`,
        ]),
    ...account,
    !after.stats.destroyed && depth === subSetting(settings, 'subs.depths') && '⚠ It can go no deeper.',
    !after.stats.destroyed &&
      depth === AIRBORNE &&
      subSetting(settings, 'subs.hold-thrust') &&
      `It must hold its thrust to stay up${HOUSE_RULE}.`,
  );
}

export function speedText(sub: Sub): string {
  return speedLevel(sub) === 'normal' ? 'normal speed' : speedLevel(sub);
}

/** For players who move a model by hand. */
export function moveText(moved: SubMove, settings: Settings): string {
  const { after, result } = moved;
  const steps = stepsOf(moved);
  return moveReport(moved, settings, [
    ...(steps.length > 1 ? steps.map((step, index) => `${index + 1}. ${step}`) : steps),
    result !== 'major' && `It ends at **${depthText(after.stats.depth, settings)}**, at ${speedText(after)}.`,
  ]);
}
