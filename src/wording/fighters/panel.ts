import type { MoveLook, PanelUi } from '../../command/panel-ui.js';
import { type Game, shipById } from '../../rules/core/game.js';
import { withStats } from '../../rules/core/ship.js';
import type { ShipView } from '../../rules/core/tactics.js';
import { d6AtLeast } from '../../rules/dice/chance.js';
import { sum } from '../../rules/dice/dice.js';
import { shotsLeft, shotsPerTurn } from '../../rules/fighters/attack.js';
import type { Aim, FighterReason } from '../../rules/fighters/captain.js';
import { burnOutRisk, changeNeeds, type Level } from '../../rules/fighters/energy.js';
import { incrementsLeft, incrementsPerTurn, isFlying } from '../../rules/fighters/movement.js';
import type { FighterMove } from '../../rules/fighters/moves.js';
import type { FighterStep } from '../../rules/fighters/path.js';
import { type ReactRange, reactRangeOf } from '../../rules/fighters/reaction.js';
import { DOGFIGHT } from '../../rules/fighters/scenarios.js';
import { legalShots, shotAt } from '../../rules/fighters/shots.js';
import { fighterSighting, reachOf } from '../../rules/fighters/sighting.js';
import { type Fighter, LEVELS, type Volley } from '../../rules/fighters/state.js';
import { afterPath, costOfStep, manoeuvreOf } from '../../rules/fighters/steps.js';
import { FIGHTER_TACTICS } from '../../rules/fighters/tactics.js';
import { hitsOf, killChance, openVolley } from '../../rules/fighters/volleys.js';
import { inchesText } from '../map/spots.js';
import { capitalised, counted, dotted, HOUSE_RULE, lines, nameOf, outOf, sentences } from '../shared/text.js';
import { openVolleyLine, shotLabel } from './attack.js';
import { fighterCondition } from './card.js';
import { pathText } from './move.js';

type View = ShipView<Fighter>;

function odds(chance: number): string {
  return chance > 0 && chance < 0.005 ? 'under 1%' : `${Math.round(chance * 100)}%`;
}

function vitals(game: Game, fighter: Fighter): string {
  const { blocks, energy, armour } = fighter.stats;
  return dotted(`blocks ${outOf(blocks)}`, energy, armour && 'armour', fighterCondition(game, fighter));
}

function status({ game, ship }: View): string {
  const { settings } = game;
  const volley = game.volleys.find(({ attacker }) => attacker === ship.id);
  const increments = ship.moveOver ? 0 : incrementsLeft(ship, settings);
  const left = `${counted(increments, 'increment')} and ${counted(shotsLeft(ship, settings), 'shot')} left${HOUSE_RULE}`;
  return lines(
    dotted(vitals(game, ship), isFlying(ship) && ship.stats.blocks.left > 0 && left),
    volley && openVolleyLine(openVolley(game, volley)),
  );
}

function enemyStatus({ game, ship }: View, enemy: Fighter): string {
  const [sighting, shots] = [fighterSighting(game, ship, enemy), shotsLeft(enemy, game.settings)];
  return dotted(
    vitals(game, enemy),
    shots > 0 && counted(shots, 'shot'),
    sighting && `${inchesText(sighting.inches)}″ away`,
  );
}

function levelText({ game: { settings }, ship }: View, energy: Level): string {
  const at = withStats(ship, { energy });
  return `${counted(incrementsPerTurn(at, settings), 'increment')} and ${counted(shotsPerTurn(at, settings), 'shot')} a turn, ${odds(burnOutRisk(at, settings).chance)} to burn a block`;
}

function tryText({ game, ship }: View, level: Level): string {
  return `Try ${level} (${odds(d6AtLeast(changeNeeds(ship, game.settings)))})`;
}

function pathLook({ game, ship }: View, path: readonly FighterStep[]): MoveLook {
  const end = afterPath(game, ship, path);
  const warning = end.leaves ? ' (leaves the table)' : end.risks.length > 0 ? ' (terrain)' : '';
  const label = capitalised(pathText(path)) + warning;
  if (path.length === 1 && !path.some(manoeuvreOf)) return { label };
  const [shot] = end.leaves ? [] : legalShots(end.game, end.fighter);
  const description = dotted(
    counted(sum(path.map((step) => costOfStep(step, game.settings))), 'increment'),
    shot &&
      `then ${shot.attack.target.name} at ${shot.attack.range} range${shot.attack.rear ? ', rear' : ''} (${odds(shot.odds.hit)})`,
  );
  return { menu: 'Fly a path, Flip or Side Sweep', label, description };
}

function fireLook({ game, ship }: View, target: string, shots: number): MoveLook {
  const shot = shotAt(game, { attacker: ship, target: shipById(game, target, 'fighter'), shots });
  if (!shot) return { menu: 'Fire', label: 'Fire' };
  const { attack, pool, odds: chances } = shot;
  const description = `${capitalised(attack.range)} range, ${counted(pool.dice, 'die', 'dice')}: ${odds(chances.hit)} to hit, ${odds(chances.kill)} to kill`;
  return { menu: 'Fire', label: shotLabel(shot), description };
}

function settleLabel(game: Game, volley: Volley, traded: number): string {
  const keep = volley.waiting ? 'Roll saves' : 'Keep the hits';
  const trade = traded === volley.hits ? 'Sudden death' : `Sudden death with ${traded}`;
  return `${traded === 0 ? keep : trade} (${odds(killChance(hitsOf(game, volley), traded, game.settings))} kill)`;
}

function reactLook({ game: { settings }, ship }: View, range: ReactRange): MoveLook {
  const look = { menu: 'Reaction fire', current: range === reactRangeOf(ship, settings) };
  if (range === 'never') return { ...look, label: 'Never react', description: 'Holds its fire while enemies move' };
  const description = `After its move, fires a saved shot at each enemy that moves within ${reachOf(range, settings)}″`;
  return { ...look, label: `React at ${range} range`, description };
}

function look(view: View, move: FighterMove): MoveLook {
  switch (move.type) {
    case 'energy':
      return { menu: 'Energy', label: tryText(view, move.level), description: levelText(view, move.level) };
    case 'fly':
      return pathLook(view, move.path);
    case 'fire':
      return fireLook(view, move.target, move.shots);
    case 'react':
      return reactLook(view, move.range);
    case 'settle': {
      const volley = view.game.volleys.find(({ id }) => id === move.volley);
      return { label: volley ? settleLabel(view.game, volley, move.traded) : 'Keep the hits' };
    }
  }
}

function aimWhy({ target, range, rear, saves }: Aim): string {
  if (rear) return `Each hit on ${nameOf(target)} from the rear costs it two blocks.`;
  if (range === 'close') return `Close range adds a die to each shot at ${nameOf(target)}.`;
  return sentences(
    `${nameOf(target)} is the best target within reach, at ${range} range.`,
    saves && 'One shot is saved for an enemy that comes closer.',
  );
}

function positionWhy({ game, ship }: View, flies: boolean, nearest: Fighter | undefined): string {
  const spent = shotsLeft(ship, game.settings) === 0;
  const cause = spent ? 'It has no shot left this turn' : 'No shot is worth taking yet';
  if (!flies) return `${cause}, and a fighter need not spend all its increments.`;
  return `${cause}, so it looks for a good place to meet ${nearest ? nameOf(nearest) : 'the enemy'} from.`;
}

function settleWhy({ game }: View, volley: Volley, traded: number): string {
  const { target } = hitsOf(game, volley);
  if (traded === 0)
    return `Sudden death would trade a hit for a 1 in 6 chance of a kill. Wearing ${nameOf(target)} down is at least as good.`;
  const tough = target.stats.armour ? 'its armour cannot save against that' : 'it has too many blocks to wear down';
  return `Each hit that is traded destroys ${nameOf(target)} on a 6, and ${tough}.`;
}

function explain(view: View, { reason }: { reason: FighterReason }): { label: string; why: string } {
  const { game, ship } = view;
  if (reason.type === 'settle')
    return {
      label: settleLabel(game, reason.volley, reason.traded),
      why: settleWhy(view, reason.volley, reason.traded),
    };
  const { level, path, aim, nearest } = reason;
  const flies = path !== undefined && path.length > 0;
  const parts = [
    level && `try ${level}`,
    flies && (aim ? 'fly' : 'take up position'),
    aim && `fire ${aim.shots > 1 ? `${aim.shots} shots ` : ''}at ${aim.target.name}`,
    path && !flies && !aim && (ship.moved ? 'end move' : 'hold position'),
  ];
  const eases = level !== undefined && LEVELS.indexOf(level) < LEVELS.indexOf(ship.stats.energy);
  const why = sentences(
    level && `${capitalised(level)} ${eases ? 'is safer, with' : 'gives'} ${levelText(view, level)}${HOUSE_RULE}.`,
    aim ? aimWhy(aim) : path && positionWhy(view, flies, nearest),
    flies && `Its path: ${pathText(path)}.`,
  );
  return { label: capitalised(parts.filter(Boolean).join(', ')), why };
}

export const FIGHTER_PANEL: PanelUi<Fighter, FighterMove, FighterReason> = {
  tactics: FIGHTER_TACTICS,
  scenarios: [
    {
      rules: DOGFIGHT,
      title: 'Dogfight',
      summary: 'Three intruders meet three interceptors among asteroids. Push your energy and get on a tail.',
      goals: [
        'Knock out two of the three interceptors. One of them arrives late.',
        'Knock out two of the three intruders. Your third fighter arrives late.',
      ],
    },
  ],
  status,
  enemyStatus,
  look,
  explain,
};
