import type { ShipView } from '../../rules/core/tactics.js';
import { sightingOf } from '../../rules/map/positions.js';
import type { Starship } from '../../rules/starships/starship.js';
import { weaponsOf } from '../../rules/weapons/readiness.js';
import { PHASES_TO_DEPLOY } from '../../rules/xon/boarding.js';
import type { Shot, XonAdvice, XonReason } from '../../rules/xon/captain.js';
import { workingWeapons } from '../../rules/xon/captain-estimates.js';
import type { PowerPlan } from '../../rules/xon/captain-power.js';
import { XON_FIRE_RULES } from '../../rules/xon/fire.js';
import type { XonMove } from '../../rules/xon/moves.js';
import { percent } from '../shared/dice.js';
import { capitalised, nameOf } from '../shared/text.js';
import { pathText, xonLook } from './looks.js';

type View = ShipView<Starship>;

function labelOf(view: View, moves: readonly XonMove[]): string {
  const parts = moves.map((move) => {
    if (move.type === 'path') return pathText(move.steps).toLowerCase();
    if (move.type === 'power') return 'set power';
    if (move.type !== 'fire') return xonLook(view, move).label.replace(/^./, (first) => first.toLowerCase());
    return moves.length > 1 ? 'fire' : `fire at ${view.game.ships.find(({ id }) => id === move.target)?.name}`;
  });
  return capitalised(parts.join(', '));
}

function shotReason({ target, range, volley, through, boards, weakSide }: Shot): string {
  const shot = `At range ${range} the volley should do about ${Math.max(1, Math.round(volley))} damage to ${nameOf(target)}`;
  if (boards) return `${shot}. If any gets through its shield, boarders can follow.`;
  if (weakSide === 'down') return `${shot}, on a side that has no shield.`;
  if (weakSide) return `${shot}, from astern, where shields are usually weakest.`;
  if (through < volley / 4) return `${shot}. Its shield may stop that, but a shot cannot be saved for next turn.`;
  return `${shot}. Shields recover every phase, so it pays to fire everything together.`;
}

function moveReason({ game, ship }: View, { target, prospect }: XonReason & { type: 'phase' }): string {
  const { range, volley, boards } = prospect;
  const enemy = nameOf(target);
  const weapons = workingWeapons(game, ship);
  if (boards) return `That puts ${enemy} in transporter range, off a side where your own shield is down.`;
  if (weapons.length === 0) return `With nothing to fire, it keeps the best shield that it can towards ${enemy}.`;
  if (weapons.every(({ unready }) => unready))
    return `The weapons are spent until next turn, so keep a strong shield towards ${enemy} and line up the next shot.`;
  if (weaponsOf(XON_FIRE_RULES, game, ship).every(({ unready }) => unready))
    return `No weapon is ready, so keep a strong shield towards ${enemy}.`;
  const closes = range < (sightingOf(game, ship, target)?.range ?? 0);
  const wait = 'Each weapon fires once a turn, so save the volley for a better shot';
  if (closes) return `That closes to range ${range} of ${enemy}. ${wait}.`;
  return volley > 0
    ? `${wait} than this one at range ${range}.`
    : `There is no good shot at ${enemy} yet, so guard the weak shields and work round for one.`;
}

function powerReason({ aim, open }: PowerPlan): string {
  return {
    close: "Next turn's power goes to speed, as the enemy is far off.",
    fight: "Next turn's power arms the weapons and favours the three forward shields.",
    board: `Next turn shield ${open} stays down, as boarders cannot beam through your own shield.`,
    survive: "Next turn's power goes to the shields.",
  }[aim];
}

function reasonOf(view: View, { moves, reason }: XonAdvice): string {
  switch (reason.type) {
    case 'phase': {
      const { shot, power } = reason;
      const first = shot ? shotReason(shot) : moves[0]?.type === 'path' && moveReason(view, reason);
      return [first, power && powerReason(power)].filter(Boolean).join(' ');
    }
    case 'board': {
      const turn = moves.length > 1 ? ', and that move faces it with a side where yours is down too' : '';
      return `A shield of ${nameOf(reason.target)} is down${turn}. Boarders start to fight ${PHASES_TO_DEPLOY} phases after beaming, with a ${percent(reason.chance)} chance to take the ship.`;
    }
    case 'melee':
      return 'Only winning this fight decides who keeps the ship, and giving up is no better than losing it.';
    case 'yield':
      return 'The crew has no way to win the ship back.';
    case 'withdraw':
      return 'The boarders have next to no chance, and every round that they lose leaves your own ship easier to take.';
    case 'release':
      return 'The beam leaves no power for the weapons.';
    case 'escape':
      return 'A ship in a tractor can only turn, and this one can stand the strain of pulling free.';
    case 'main-power':
      return 'Batteries run no shields or weapons, and the engines still work.';
  }
}

export function explainXon(view: View, advice: XonAdvice): { label: string; why: string } {
  return { label: labelOf(view, advice.moves), why: reasonOf(view, advice) };
}
