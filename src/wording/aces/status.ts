import { lockoutOf } from '../../rules/aces/breakdown.js';
import { forecastOf } from '../../rules/aces/course.js';
import { orderedSpeed } from '../../rules/aces/engines.js';
import { ACES_FIRE_RULES } from '../../rules/aces/fire.js';
import { limitsOf } from '../../rules/aces/gears.js';
import { linkedPair, linksOf } from '../../rules/aces/links.js';
import { presentSpeed, underInterference } from '../../rules/aces/motion.js';
import { asOrdered } from '../../rules/aces/orders.js';
import { reinforcementLeft } from '../../rules/aces/power.js';
import { CHASE, isChase } from '../../rules/aces/referee.js';
import { MINIMUM_SHIELD } from '../../rules/aces/state.js';
import { boxTotals } from '../../rules/aces/stats.js';
import type { Game } from '../../rules/core/game.js';
import type { ShipView } from '../../rules/core/tactics.js';
import { positionOf, sightingOf } from '../../rules/map/positions.js';
import type { Starship } from '../../rules/starships/starship.js';
import { dotted, lines, nameOf, outOf, plain, sentences } from '../shared/text.js';
import { weaponsStatus } from '../weapons/panel.js';
import { lockoutLine } from './breakdown.js';
import { courseWords, shieldName } from './looks.js';
import { directedSpeed, speedRisks, speedText } from './speed.js';

const MOST_STEPS_SHOWN = 4;

function courseSummary(game: Game, ship: Starship): string {
  const course = ship.course ?? { steps: [] };
  return course.steps.length > MOST_STEPS_SHOWN ? 'on a plotted course' : plain(courseWords(game, ship, course));
}

function shieldsText(game: Game, ship: Starship): string {
  const boxes = ship.stats.shields.map(({ left }, index) => {
    const extra = reinforcementLeft(game, ship, index + 1);
    return extra > 0 ? `${left}+${extra}` : `${left}`;
  });
  return `Shields, clockwise from the front: ${boxes.join(' ')}`;
}

function warnings(game: Game, ship: Starship): string {
  const ordered = asOrdered(game, ship);
  const [lockout, position] = [lockoutOf(game, ship), positionOf(game, ship)];
  const leavesOn = game.map?.size && position && forecastOf(game, game.map, ship, position).leavesOn;
  const risks = speedRisks(ordered, limitsOf(ordered, game.settings), orderedSpeed(ordered));
  const links = linksOf(game, ship).map((link) => linkedPair(game, link));
  return sentences(
    leavesOn !== undefined && `**⚠ This course leaves the battle on impulse ${leavesOn}.**`,
    lockout && lockoutLine(lockout),
    ordered.transwarp && `At transwarp each shield stops only ${MINIMUM_SHIELD} a turn.`,
    underInterference(ordered, game.clock) && 'Interference doubles the range of its shots.',
    risks && `**⚠ At the turn’s end: ${risks}.**`,
    ...links.map(({ holder, held }) => `${nameOf(holder)} holds ${nameOf(held)} in a tractor.`),
  );
}

/** A chase turns on the quarry's warp boxes, so they are shown with the figure at which it is caught. */
function boxesText(game: Game, ship: Starship): string {
  const { warp, systems } = boxTotals(ship);
  const hunted = isChase(game) && ship.side === CHASE.quarry;
  const caught = hunted ? `, caught at ${Math.floor(warp.full * CHASE.crippledShare)}` : '';
  return dotted(warp.full > 0 && `warp ${outOf(warp)}${caught}`, `systems ${outOf(systems)}`);
}

export function acesStatus({ game, ship }: ShipView<Starship>): string {
  const ordered = asOrdered(game, ship);
  const sealed = game.sealed.some((each) => each.ship === ship.id);
  return lines(
    dotted(
      `speed ${speedText(ordered)}${sealed ? ' (sealed)' : ''}`,
      courseSummary(game, ship),
      weaponsStatus(ACES_FIRE_RULES, game, ship),
    ),
    dotted(shieldsText(game, ship), boxesText(game, ship)),
    warnings(game, ship),
  );
}

export function acesEnemyStatus({ game, ship }: ShipView<Starship>, enemy: Starship): string {
  const sighting = sightingOf(game, ship, enemy);
  const boxes = (shield: number): number => enemy.stats.shields[shield - 1]?.left ?? 0;
  const [shield] = (sighting?.shields ?? []).toSorted((a, b) => boxes(b) - boxes(a));
  return dotted(
    sighting && `range ${sighting.range}`,
    `speed ${directedSpeed(presentSpeed(game, enemy))}${enemy.transwarp ? ', transwarp' : ''}`,
    shield !== undefined &&
      `its ${shieldName(shield)} faces you${boxes(shield) > 0 ? `, at ${boxes(shield)}` : ', and is down'}`,
    boxesText(game, enemy),
    enemy.lockout && (enemy.lockout.tumbling ? 'tumbling' : 'broken down'),
  );
}
