import type { Settings } from '../../rules/core/game.js';
import { withStats } from '../../rules/core/ship.js';
import {
  INCHES_PER_LEVEL,
  type LapsedPass,
  lapsedPass,
  type Manoeuvre,
  type PilotResult,
  type PilotRoll,
  type PilotTest,
  pilotOdds,
  type StandingTest,
  turnDegrees,
} from '../../rules/subs/piloting.js';
import type { Sub } from '../../rules/subs/state.js';
import { percent } from '../shared/dice.js';
import { counted, figureOf, HOUSE_RULE, lines, nameOf, sentences, signed } from '../shared/text.js';

const OUTCOMES: Record<PilotResult, string> = {
  pass: 'Pass',
  minor: 'Whoa! Minor failure',
  major: 'Splat! Major failure',
};
export const MANOEUVRE_NAMES: Record<Manoeuvre, string> = {
  drag: 'a drag turn',
  zoom: 'a zoom',
  immelmann: 'an Immelmann',
};

const DEPTH_NAMES = ['very shallow', 'shallow', 'medium', 'deep', 'very deep'];

/** The levels between have names only in the usual sea of six. */
export function depthName(depth: number, depths: number): string | undefined {
  if (depth === 0 || depth === depths) return depth === 0 ? 'flying' : 'crush depth';
  return depths === DEPTH_NAMES.length + 1 ? DEPTH_NAMES[depth - 1] : undefined;
}

function modifiersOf({ skill, modifier, boostPenalty }: PilotTest): string {
  return sentences(
    skill !== 0 && `${signed(skill)} skill`,
    modifier !== 0 && signed(modifier),
    boostPenalty !== 0 && `${signed(-boostPenalty)} full boost`,
  );
}

function needsOf({ passOn, majorOn }: PilotTest, manoeuvre: Manoeuvre | undefined): string {
  return `${manoeuvre ? ` for ${MANOEUVRE_NAMES[manoeuvre]}` : ''}. It needs ${passOn}+, and ${majorOn} or less is a major failure${HOUSE_RULE}.`;
}

function oddsOf(test: PilotTest): string {
  const { pass, minor, major } = pilotOdds(test);
  return `pass ${percent(pass)}, minor failure ${percent(minor)}, major failure ${percent(major)}`;
}

function manoeuvreText(sub: Sub, manoeuvre: Manoeuvre): string {
  const degrees = turnDegrees(sub);
  if (manoeuvre === 'drag')
    return `It gets an extra turn of ${degrees}° at the start, or may widen its midpoint or end turn to ${2 * degrees}°.`;
  const half = sub.stats.thrust / 2;
  const levels = Math.floor(half / INCHES_PER_LEVEL);
  const free = levels > 0 ? `changing up to ${counted(levels, 'level')}` : 'at the same depth';
  const forced = levels > 0 ? `must change ${counted(levels, 'level')}` : 'has too little thrust left to change level';
  const ending = manoeuvre === 'zoom' ? `may go up to ${half}″ further forward` : 'ends facing 180° round';
  return `It goes ${half}″ forward, ${free}, and may turn ${degrees}°. Then it goes vertical: it ${forced}, ${ending}, and may turn ${degrees}°.`;
}

function effectOf(
  test: PilotTest,
  { result, after }: PilotRoll,
  manoeuvre: Manoeuvre | undefined,
  settings: Settings,
): string {
  if (after.kind !== 'sub') return `${nameOf(after)} is not a sub, so nothing changes.`;
  if (result === 'major') return `${nameOf(after)} tumbles and is destroyed.`;
  if (result === 'minor' && after.moved) return 'It has made its move. No attacking or evading until next turn.';
  if (result === 'minor' && after.spot)
    return 'Its move this turn must be straight on, at the same depth. It cannot fire until next turn.';
  if (result === 'minor') {
    const { thrust } = after.stats;
    const move = thrust > 0 ? `It runs ${thrust}″ dead ahead and holds its depth` : 'It stays where it is';
    return `${move}. No attacking or evading until next turn.`;
  }
  if (test.ship.kind === 'sub' && test.ship.test === 'minor')
    return 'Its minor failure from earlier this turn still stands.';
  if (manoeuvre) return manoeuvreText(after, manoeuvre);
  const holdsAtFullBoost = !lapsedPass(withStats(after, { thrust: after.stats['top-speed'] }), settings);
  if (after.moved) return 'It has made its move, so nothing changes.';
  return `The pass stands for its move this turn${holdsAtFullBoost ? '' : ', unless that is a manoeuvre at full boost'}.`;
}

export function pilotLine(test: PilotTest, { result, total }: PilotRoll): string {
  return `${nameOf(test.ship)} made a piloting test: ${total}. ${OUTCOMES[result]}.`;
}

export function pilotRollLines(test: PilotTest, roll: PilotRoll, manoeuvre: Manoeuvre | undefined): string[] {
  return [
    `${nameOf(test.ship)} rolled ${sentences(roll.faces.join('+'), modifiersOf(test))} = ${figureOf(roll.total)}${needsOf(test, manoeuvre)}`,
    `The odds were: ${oddsOf(test)}.`,
  ];
}

export function lapsedPassLine({ test, total }: LapsedPass): string {
  const boost = test.boostPenalty > 0 ? `${total + test.boostPenalty} ${signed(-test.boostPenalty)} full boost = ` : '';
  return `Its roll from earlier this turn comes to ${boost}${figureOf(total)}${needsOf(test, undefined)}`;
}

export function pilotText(
  test: PilotTest,
  roll: PilotRoll,
  manoeuvre: Manoeuvre | undefined,
  settings: Settings,
): string {
  return lines(
    `**${OUTCOMES[roll.result]}**`,
    ...pilotRollLines(test, roll, manoeuvre),
    effectOf(test, roll, manoeuvre, settings),
  );
}

export function pilotPreview(test: PilotTest, manoeuvre: Manoeuvre | undefined): string {
  return lines(
    `**${percent(pilotOdds(test).pass)} chance of a pass**`,
    `${nameOf(test.ship)} would roll ${sentences('2d6', modifiersOf(test))}${needsOf(test, manoeuvre)}`,
    `The odds are: ${oddsOf(test)}.`,
  );
}

export function standingTestLine({ ship: sub }: StandingTest): string {
  return sub.test === 'pass'
    ? `${nameOf(sub)} has passed its piloting test for this turn.`
    : `${nameOf(sub)} must go straight ahead, with no attacking or evading until next turn.`;
}
