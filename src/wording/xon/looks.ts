import type { MoveLook } from '../../command/panel-ui.js';
import { shipById } from '../../rules/core/game.js';
import { hexAhead } from '../../rules/core/hex.js';
import type { ShipView } from '../../rules/core/tactics.js';
import { runsOf } from '../../rules/map/paths.js';
import { sightingOf } from '../../rules/map/positions.js';
import type { Starship } from '../../rules/starships/starship.js';
import { aimOnMap } from '../../rules/weapons/fire-moves.js';
import { formatSelection, selectionOf } from '../../rules/weapons/selection.js';
import { powerIsSet, powerSplitWith } from '../../rules/xon/allocation.js';
import { beamUseOf, isWilling } from '../../rules/xon/apply-move.js';
import { matchupOf, oddsOf } from '../../rules/xon/boarding.js';
import { damageOver, escapeCostOf } from '../../rules/xon/escape.js';
import { XON_FIRE_RULES } from '../../rules/xon/fire.js';
import { enemiesOf } from '../../rules/xon/legal-moves.js';
import { anomalyAt } from '../../rules/xon/map-transit.js';
import type { XonMove, XonMoveOf } from '../../rules/xon/moves.js';
import type { MoveStep } from '../../rules/xon/path.js';
import { adjustmentAt } from '../../rules/xon/power.js';
import { ordersOf, sameOrders } from '../../rules/xon/power-presets.js';
import { tryPath } from '../../rules/xon/steps.js';
import { isPastEdge } from '../../rules/xon/towing.js';
import { activeTractor, beamBetween, costOf, tractorToHit } from '../../rules/xon/tractor.js';
import { positionText } from '../map/positions.js';
import { percent } from '../shared/dice.js';
import { capitalised, counted, dotted, signed } from '../shared/text.js';
import { fireLook } from '../weapons/panel.js';
import { PRESET_LABELS } from './allocation.js';

type View = ShipView<Starship>;

const MOVE_MENU = 'Move';
const SYSTEMS_MENU = 'Tractors, speed and batteries';
/** A path that ends this near the edge ahead carries a warning. */
const NEAR_EDGE = 2;

const SIDE_NAMES = ['port bow', 'bow', 'starboard bow', 'starboard quarter', 'stern', 'port quarter'];
const STEP_NAMES: Record<MoveStep, string> = {
  1: 'ahead',
  B: 'back',
  L: 'left',
  R: 'right',
  SL: 'slip left',
  SR: 'slip right',
  EHC: 'emergency turn about',
};

/** Such as `Left, ahead 3`. A turn of several hexsides is in degrees. */
export function pathText(steps: readonly MoveStep[]): string {
  const words = runsOf(steps).map(({ step, count }) => {
    if ((step === 'L' || step === 'R') && count === 3) return 'turn about';
    if (step === 'L' || step === 'R') return `${STEP_NAMES[step]}${count > 1 ? ` ${count * 60}°` : ''}`;
    return count > 1 || step === '1' || step === 'B' ? `${STEP_NAMES[step]} ${count}` : STEP_NAMES[step];
  });
  return capitalised(words.join(', ') || 'stay');
}

function prospectText(view: View): string | undefined {
  const { game, ship } = view;
  const [enemy] = enemiesOf(view);
  const sighting = enemy && sightingOf(game, ship, enemy);
  if (!enemy || !sighting) return undefined;
  const aim = aimOnMap(XON_FIRE_RULES, game, ship, enemy);
  return dotted(
    `range ${sighting.range} to ${enemy.name}`,
    aim ? `can fire ${formatSelection(selectionOf(aim.weapons))}` : 'no shot',
  );
}

function pathLook(view: View, { steps }: XonMoveOf<'path'>): MoveLook {
  const { game } = tryPath(view.game, view.ship, steps);
  const ship = shipById(game, view.ship.id, 'starship');
  const { position, stats } = ship;
  const look = { menu: MOVE_MENU, label: pathText(steps) };
  if (!position || position.left)
    return { ...look, label: `${look.label}: off the map`, description: 'It crosses the edge and leaves the battle' };
  const stress = view.ship.stats.superstructure.left - stats.superstructure.left;
  const anomaly = steps.length > 0 && anomalyAt(game, position.hex);
  const description = dotted(
    isPastEdge(game, hexAhead(position.hex, position.facing, NEAR_EDGE)) && 'edge ahead',
    anomaly && `enters the ${anomaly}`,
    stress > 0 && `costs ${stress} superstructure`,
    prospectText({ ...view, game, ship }),
  );
  return {
    ...look,
    label: `${look.label}: ${positionText(position)}`,
    description: capitalised(description) || undefined,
  };
}

function powerLook({ game, ship }: View, { orders, choice }: XonMoveOf<'power'>): MoveLook {
  const { movement, shields, cost } = powerSplitWith(game, ship, orders);
  const label =
    typeof choice === 'object'
      ? `${capitalised(choice.change)} shield ${choice.side} (${SIDE_NAMES[choice.side - 1]})${choice.change === 'drop' ? ', to beam through it' : ''}`
      : `Power: ${(choice ? PRESET_LABELS[choice] : 'as ordered').toLowerCase()}`;
  return {
    menu: powerIsSet(game, ship) ? 'Power, from next turn' : 'Power',
    label,
    description: dotted(`Move ${movement}`, `weapons ${cost.weapons}`, `shields ${shields.join('+')}`),
    current: sameOrders(orders, ordersOf(ship)),
  };
}

function boardLook({ game, ship }: View, { target }: XonMoveOf<'board'>): MoveLook {
  const matchup = matchupOf(game, {
    id: '',
    attacker: ship.id,
    defender: target,
    stage: 'beamed',
    rounds: 0,
    timed: true,
  });
  const { boarders, defenders } = oddsOf(game, matchup);
  return { label: `Board ${matchup.defender.name} (${percent(boarders, defenders)})` };
}

function boardingLook({ game, ship }: View, { boarding: id, choice }: XonMoveOf<'boarding'>): MoveLook {
  const boarding = game.boardings.find((each) => each.id === id);
  if (!boarding) throw new Error(`the game has no boarding ${id}`);
  const matchup = matchupOf(game, boarding);
  const { boarders, defenders } = oddsOf(game, matchup);
  const chance = ship.id === boarding.attacker ? percent(boarders, defenders) : percent(defenders, boarders);
  const { name } = matchup.defender;
  const labels = {
    round: `${boarding.stage === 'held' ? 'Retaliate' : 'Fight a round'} (${chance} to win)`,
    finish: `Fight to the finish (${chance})`,
    'beam-out': `Beam out of ${name}`,
    captured: 'Surrender the boarders',
    yield: `Yield ${name}`,
  };
  return { label: labels[choice] };
}

function tractorLook({ game, ship }: View, move: XonMoveOf<'tractor'>): MoveLook {
  const use = beamUseOf(game, ship, move);
  const { held, mode, hexes } = use;
  const needed = tractorToHit(ship, sightingOf(game, ship, held)?.range ?? 1) ?? 0;
  const sure = isWilling(ship, held) || beamBetween(game, ship, held);
  const away = counted(move.hexes, 'hex', 'hexes');
  const effects = {
    tow: 'it can only turn, and follows you',
    grab: 'as a tow, but harder to break',
    repel: `moves it ${away} away`,
    push: `moves you ${away} away`,
  };
  return {
    menu: SYSTEMS_MENU,
    label: `Tractor: ${mode === 'push' ? 'push off' : mode} ${held.name}`,
    description: dotted(
      sure ? 'No roll' : `${percent(needed / 10)} to hit`,
      `${costOf(use).power} power${hexes ? '' : ' a phase'}, before weapons and shields`,
      effects[mode],
    ),
  };
}

function beamLook({ game }: View, { beam: id, step }: XonMoveOf<'beam'>): MoveLook {
  const beam = game.beams.find((each) => each.id === id);
  if (!beam) throw new Error(`the game has no beam ${id}`);
  const tractor = activeTractor(game, beam);
  const strain = escapeCostOf(tractor);
  const longest = strain.die + strain.extra;
  const looks = {
    release: { label: `Release ${tractor.held.name}`, description: `Frees ${tractor.cost.power} power` },
    stop: {
      label: `Stop pulling away from ${tractor.holder.name}`,
      description: 'It stays held, and takes no more strain',
    },
    escape: {
      label: `Break free of ${tractor.holder.name}`,
      description: `Takes ${1 + strain.extra} to ${longest} phases, and up to ${damageOver(strain, longest)} superstructure`,
    },
  };
  return { menu: SYSTEMS_MENU, ...looks[step] };
}

function speedLook({ sublight }: XonMoveOf<'speed'>): MoveLook {
  const { power, hexes } = adjustmentAt(sublight);
  const description =
    hexes === 0 ? 'Power and movement as on its sheet' : `Movement ${signed(hexes)} a turn, power ${signed(power)}`;
  return { menu: SYSTEMS_MENU, label: `Speed ${sublight} c`, description };
}

function switchLook({ ship }: View, { step }: XonMoveOf<'batteries' | 'helm'>): MoveLook {
  const looks = {
    on: { label: 'Go on batteries', description: 'No shields, weapons or warp until main power is back' },
    off: { label: 'Back to main power' },
    move: { label: ship.aux?.move ? 'Batteries: stop moving' : 'Batteries: power movement' },
    transporter: { label: ship.aux?.transporters ? 'Batteries: transporters off' : 'Batteries: power a transporter' },
    strafe: { label: 'Make a strafing pass' },
    jump: { label: 'Jump to warp and leave', description: 'It leaves the battle, and loses it' },
  };
  return { menu: SYSTEMS_MENU, ...looks[step] };
}

export function xonLook(view: View, move: XonMove): MoveLook {
  switch (move.type) {
    case 'path':
      return pathLook(view, move);
    case 'power':
      return powerLook(view, move);
    case 'board':
      return boardLook(view, move);
    case 'boarding':
      return boardingLook(view, move);
    case 'tractor':
      return tractorLook(view, move);
    case 'beam':
      return beamLook(view, move);
    case 'speed':
      return speedLook(move);
    case 'batteries':
    case 'helm':
      return switchLook(view, move);
    default:
      return fireLook(XON_FIRE_RULES, view.game, view.ship, move);
  }
}
