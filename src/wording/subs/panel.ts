import type { MoveLook, PanelUi } from '../../command/panel-ui.js';
import { groupBy } from '../../rules/core/group-by.js';
import type { Advice, ShipView } from '../../rules/core/tactics.js';
import { angleOffNose, distanceBetween, type Pose } from '../../rules/map/open-geometry.js';
import { enemiesOf } from '../../rules/subs/captain.js';
import { isHeadingOff, isTooNearEdge } from '../../rules/subs/edge.js';
import { legalShots, shotOdds } from '../../rules/subs/fire.js';
import { moveOdds } from '../../rules/subs/move.js';
import { hasPassed } from '../../rules/subs/order.js';
import type { Manoeuvre } from '../../rules/subs/piloting.js';
import { SUB_DUEL } from '../../rules/subs/scenarios.js';
import { subSetting } from '../../rules/subs/settings.js';
import { subSighting } from '../../rules/subs/sighting.js';
import type { Sub } from '../../rules/subs/state.js';
import { edgeRisk, endOfMove, placeOf, type TableOrder } from '../../rules/subs/table-move.js';
import { SUB_TACTICS, type SubChoice, type SubPlayEvent, type SubReason, shotAfter } from '../../rules/subs/tactics.js';
import type { Aim } from '../../rules/weapons/aim.js';
import { poseText } from '../map/spots.js';
import { type ByType, capitalised, dotted, HOUSE_RULE, nameOf, outOf, sentences } from '../shared/text.js';
import { shotLines, volleyOutcome } from '../weapons/volley.js';
import { SUB_DAMAGE_WORDING } from './fire.js';
import { moveOutcome, speedText } from './move.js';
import { MANOEUVRE_NAMES } from './piloting.js';
import { edgeText } from './table-move.js';

const MANOEUVRE_LABELS: Record<Manoeuvre, string> = { drag: 'Drag turn', zoom: 'Zoom', immelmann: 'Immelmann' };
/** More shots than this go in a select. */
const MOST_SHOT_BUTTONS = 3;
const LIST = new Intl.ListFormat('en-GB');

/** Rounded, but never to a certainty that it is not. */
function roughPercent(chance: number): string {
  return `${chance > 0 && chance < 1 ? Math.min(99, Math.max(1, Math.round(100 * chance))) : 100 * chance}%`;
}

function hitText(aim: Aim<Sub>): string {
  const odds = shotOdds(aim);
  return `range ${aim.range}${odds ? `, ${roughPercent(odds.chance)} to hit` : ''}`;
}

function turnsText({ turns }: TableOrder): string {
  const made = Object.entries({ first: turns.start, midway: turns.mid, 'at the end': turns.end }).filter(
    ([, degrees]) => degrees !== 0,
  );
  const alike = [...groupBy(made, ([, degrees]) => degrees)].map(([degrees, each]) => {
    const when = LIST.format(each.map(([moment]) => moment));
    return `${Math.abs(degrees)}° ${degrees < 0 ? 'port' : 'starboard'} ${when}`;
  });
  return alike.join(', ') || 'no turns';
}

function depthChange({ stats }: Sub, { depth }: TableOrder): string | false {
  return depth !== stats.depth && `${depth < stats.depth ? 'climb' : 'dive'} to ${depth}`;
}

function paceText({ manoeuvre, thrust }: TableOrder): string {
  return manoeuvre ? `${MANOEUVRE_LABELS[manoeuvre]} at thrust ${thrust}` : `Thrust ${thrust}`;
}

function testText({ game, ship }: ShipView<Sub>, order: TableOrder): string | false {
  const { pass, major } = moveOdds(ship, order, game.settings);
  if (pass === 1 || ship.test === 'minor') return false;
  if (edgeRisk(game, ship, order) === 'on-failure') return `${roughPercent(pass)} to pass, or lost over the edge`;
  return `${roughPercent(pass)} to pass${major > 0 ? `, ${roughPercent(major)} to wreck` : ''}`;
}

function moveLook(view: ShipView<Sub>, order: TableOrder, danger: SubReason): MoveLook {
  const { game, ship } = view;
  const [aim, end] = [shotAfter(game, ship, order), endOfMove(game, ship, order)];
  const risk = edgeRisk(game, ship, order);
  const tooNear = isTooNearEdge(game, ship, end.spot, order.thrust);
  const where = tooNear
    ? 'too near the edge to stop'
    : dotted(
        danger && (danger.thisTurn > 0 ? 'exposed' : 'safe this turn'),
        `ends ${Math.round(end.spot.x)},${Math.round(end.spot.y)}${end.edge ? ' at the edge' : ''}`,
      );
  const pace = `${risk || tooNear ? '⚠ ' : ''}${paceText(order)}`;
  const plainMenu = aim ? 'Move to a shot' : 'Move with no shot';
  return {
    menu: order.manoeuvre ? 'Manoeuvre, with a piloting test' : plainMenu,
    label: dotted(pace, turnsText(order), depthChange(ship, order), order.forward === 0 && 'stop midway'),
    description:
      risk === 'as-ordered'
        ? 'Crosses the edge of the table, and is lost'
        : dotted(
            testText(view, order),
            aim ? `${aim.target.name} at ${hitText(aim)}` : order.manoeuvre && 'no shot',
            where,
          ),
  };
}

function aimOf({ game, ship }: ShipView<Sub>, target: string): Aim<Sub> {
  const aim = legalShots(game, ship).find((each) => each.target.id === target);
  if (!aim) throw new Error(`${ship.id} has no shot at ${target}`);
  return aim;
}

function look(view: ShipView<Sub>, choice: SubChoice): MoveLook {
  if (choice.type === 'move') return moveLook(view, choice.order, choice.danger);
  const aim = aimOf(view, choice.target);
  const label = `Fire on ${aim.target.name}`;
  if (legalShots(view.game, view.ship).length > MOST_SHOT_BUTTONS)
    return { menu: 'Fire', label, description: capitalised(hitText(aim)) };
  return { label: `${label} (${hitText(aim)})` };
}

const MANOEUVRE_EFFECTS: Record<Manoeuvre, string> = {
  drag: 'A drag turn is tighter than the usual two turns',
  zoom: 'A zoom spends half the thrust on climbing or diving, and may stop short',
  immelmann: 'An Immelmann brings a sub out facing the way it came',
};

function manoeuvreText(view: ShipView<Sub>, order: TableOrder): string | false {
  const test = testText(view, order);
  const risk =
    test && `takes a piloting test (${test}${HOUSE_RULE}), and a sub that fails runs straight on without firing`;
  if (!order.manoeuvre) return risk && `Going back under water ${risk}.`;
  return `${MANOEUVRE_EFFECTS[order.manoeuvre]}.${risk ? ` It ${risk}.` : ''}`;
}

function dangerText(danger: SubReason, tested: boolean): string | false {
  if (!danger) return false;
  if (danger.thisTurn > 0) return 'It can expect to be fired on this turn.';
  return `${tested ? 'If it passes, it' : 'It'} should be safe from fire this turn.`;
}

interface Purpose {
  label: string;
  why: string;
}

/** What a move that ends with no shot is for, as seen from the nearest enemy. */
function purposeOf({ game, ship }: ShipView<Sub>, order: TableOrder, danger: SubReason): Purpose {
  const [name, enemies] = [nameOf(ship), enemiesOf(game, ship)];
  const enemy = enemies[0] as Sub;
  const [from, target, to] = [placeOf(game, ship).spot, placeOf(game, enemy).spot, endOfMove(game, ship, order).spot];
  const offNose = (pose: Pose): number => Math.abs(angleOffNose(pose, target) ?? 0);
  const arc = subSetting(game.settings, 'subs.arc');
  const nearer = distanceBetween(to, target) < distanceBetween(from, target);
  if (offNose(from) > arc && offNose(to) < offNose(from))
    return {
      label: 'come about',
      why: `Cannon fire only within ${arc}° of the bow${HOUSE_RULE}, so ${name} turns towards ${nameOf(enemy)} for a shot next turn.`,
    };
  if (danger?.thisTurn === 0 && enemies.some((each) => !each.moved && !hasPassed(game, each)))
    return {
      label: 'keep clear',
      why: `The enemy moves next, and will see where ${name} ends, so it stays out of their reach for this turn. Whoever moves first in the next may get a shot.`,
    };
  if (nearer && offNose(to) <= 90)
    return { label: 'close in', why: `${name} has no good shot yet, so it closes on ${nameOf(enemy)}.` };
  return { label: 'break away', why: `${name} has no good shot, so it makes room to turn and attack again.` };
}

function shotPurpose(sub: Sub, aim: Aim<Sub>): Purpose {
  return {
    label: `fire on ${aim.target.name}`,
    why: `${nameOf(sub)} can end its move with ${nameOf(aim.target)} in its sights, at ${hitText(aim)}${HOUSE_RULE}.`,
  };
}

function explain(view: ShipView<Sub>, advice: Advice<SubChoice, SubReason>): Purpose {
  const { game, ship } = view;
  const first = advice.moves[0] as SubChoice;
  if (first.type === 'fire') {
    const aim = aimOf(view, first.target);
    return {
      label: `Fire on ${aim.target.name}`,
      why: `${nameOf(ship)} has ${nameOf(aim.target)} in its sights at ${hitText(aim)}${HOUSE_RULE}. A sub may fire at any time after its move.`,
    };
  }
  const { order } = first;
  const { edge, spot } = endOfMove(game, ship, order);
  if (edge === 'lost')
    return {
      label: `${paceText(order)}, lost over the edge`,
      why: `⚠ ${nameOf(ship)} is too fast and too near the edge of the table to turn or stop, and will be lost${HOUSE_RULE}.`,
    };
  const aim = shotAfter(game, ship, order);
  const { label, why } = aim ? shotPurpose(ship, aim) : purposeOf(view, order, advice.reason);
  return {
    label: `${paceText(order)}, ${label}`,
    why: sentences(
      why,
      `Course: ${[turnsText(order), depthChange(ship, order)].filter(Boolean).join(', ')}.`,
      manoeuvreText(view, order),
      isTooNearEdge(game, ship, spot, order.thrust) && '⚠ It ends too near the edge to stop next turn.',
      edge && `The edge of the table will stop it${HOUSE_RULE}.`,
      (aim || advice.reason?.thisTurn !== 0) && dangerText(advice.reason, Boolean(testText(view, order))),
    ),
  };
}

function progressText({ game }: ShipView<Sub>, sub: Sub): string {
  if (sub.test === 'minor') return 'out of control';
  if (hasPassed(game, sub)) return 'gave up its move';
  return sub.moved ? 'has moved' : 'yet to move';
}

function status(view: ShipView<Sub>): string {
  const { ship } = view;
  if (ship.stats.destroyed) return 'destroyed';
  const { hull, thrust, depth } = ship.stats;
  return dotted(
    `hull ${outOf(hull)}`,
    `thrust ${thrust} (${speedText(ship)})`,
    `depth ${depth}`,
    progressText(view, ship),
    isHeadingOff(view.game, ship) && '⚠ **lost over the edge if given no move**',
  );
}

function enemyStatus(view: ShipView<Sub>, enemy: Sub): string {
  if (enemy.stats.destroyed) return 'destroyed';
  const { hull, thrust, depth } = enemy.stats;
  const sighting = subSighting(view.game, view.ship, enemy);
  return dotted(
    `hull ${outOf(hull)}`,
    `thrust ${thrust}`,
    `depth ${depth}`,
    sighting && `range ${sighting.range}`,
    progressText(view, enemy),
  );
}

const GOAL =
  'Sink both enemy subs, or have more hull left at the turn limit. A sub that leaves the table is lost. Each turn a die says which side moves first, and each sub moves and then fires.';

export const SUB_PANEL: PanelUi<Sub, SubChoice, SubReason> = {
  tactics: SUB_TACTICS,
  scenarios: [
    {
      rules: SUB_DUEL,
      title: 'Sub duel',
      summary: 'Two rocket subs a side, in six depths of water. Get on their tail, or risk a drag turn.',
      goals: [GOAL, GOAL],
    },
  ],
  status,
  enemyStatus,
  look,
  explain,
};

export const SUB_PLAY_LINES: ByType<SubPlayEvent> = {
  'sub-moved'({ move }) {
    const { tested, result, end, after, order } = move;
    const attempt = result !== 'done' && order.manoeuvre ? ` for ${MANOEUVRE_NAMES[order.manoeuvre]}` : '';
    const test = tested ? ` (piloting ${tested.roll.total}${attempt}, needing ${tested.test.passOn}${HOUSE_RULE})` : '';
    if (result === 'major') return `**${moveOutcome(move)}**${test}.`;
    return sentences(
      `${moveOutcome(move)}${test} to ${poseText(end.spot)}, depth ${after.stats.depth}.`,
      edgeText(after, end.edge),
      result === 'minor' && end.edge !== 'lost' && 'It cannot fire this turn.',
    );
  },
  'sub-fired': ({ volley }) =>
    `**${volleyOutcome(SUB_DAMAGE_WORDING, volley)}** (range ${volley.aim.range} · ${shotLines(volley.shots, volley.aim.conditions).join('; ')})${HOUSE_RULE}`,
};
