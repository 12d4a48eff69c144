import { ticksIntoTurn } from '../core/clock.js';
import { lose } from '../core/count.js';
import { type Game, type Played, type Settings, shipById, shipsOf, withShips } from '../core/game.js';
import type { OpenChoice } from '../core/game-rules.js';
import { type Ship, withStats } from '../core/ship.js';
import { binomial, chanceOf, D6_FACES } from '../dice/chance.js';
import { type Dice, rollMany, sum } from '../dice/dice.js';
import { checkVictory, type Victory } from './dogfight.js';
import { fighterSetting } from './settings.js';
import type { Fighter, Volley } from './state.js';

/** An attack die hits, and a sudden-death die kills, on this face alone. */
export const HIT_FACE = 6;
export const HIT_CHANCE = chanceOf(D6_FACES, (face) => face === HIT_FACE);

/** Hits on their way to a target. */
export interface Hits {
  target: Fighter;
  hits: number;
  rear: boolean;
}

export interface Landing extends Hits {
  suddenFaces: number[];
  suddenDeath: boolean;
  /** The face that saves, where saves were rolled. */
  saveOn: number | undefined;
  saveFaces: number[];
  blocksLost: number;
  after: Fighter;
}

export function blocksPerHit(rear: boolean): number {
  return rear ? 2 : 1;
}

/** Only losing more blocks than it has destroys a fighter: exactly none left is emergency power. */
export function loseBlocks(fighter: Fighter, blocks: number): Fighter {
  const { stats } = fighter;
  return withStats(fighter, {
    blocks: lose(stats.blocks, blocks),
    destroyed: stats.destroyed || blocks > stats.blocks.left,
  });
}

/** Trades `traded` hits for sudden-death dice, then rolls any saves for the rest. A dead target rolls no saves. */
export function landHits(incoming: Hits, traded: number, settings: Settings, dice: Dice): Landing {
  const { target, hits, rear } = incoming;
  const suddenFaces = rollMany(dice, Math.min(traded, hits), 6);
  const suddenDeath = suddenFaces.includes(HIT_FACE);
  const kept = suddenDeath ? 0 : hits - suddenFaces.length;
  const saveOn = target.stats.armour && kept > 0 ? fighterSetting(settings, 'fighters.save') : undefined;
  const saveFaces = saveOn ? rollMany(dice, kept, 6) : [];
  const blocksLost = (kept - saveFaces.filter((face) => saveOn && face >= saveOn).length) * blocksPerHit(rear);
  const after = suddenDeath ? withStats(target, { destroyed: true }) : loseBlocks(target, blocksLost);
  return { target, hits, rear, suddenFaces, suddenDeath, saveOn, saveFaces, blocksLost, after };
}

export function unsavedChance({ stats }: Fighter, settings: Settings): number {
  return stats.armour ? chanceOf(D6_FACES, (face) => face < fighterSetting(settings, 'fighters.save')) : 1;
}

/** The chance that these hits destroy the target, with up to `traded` of them traded. */
export function killChance({ target, hits, rear }: Hits, traded: number, settings: Settings): number {
  const sudden = Math.min(traded, hits);
  const through = unsavedChance(target, settings);
  const survivable = Math.floor(target.stats.blocks.left / blocksPerHit(rear));
  const byBlocks = sum(binomial(hits - sudden, through).slice(survivable + 1));
  return byBlocks + (1 - byBlocks) * (1 - (1 - HIT_CHANCE) ** sudden);
}

export interface OpenVolley {
  type: 'volley';
  ships: Fighter[];
  volley: Volley;
  attacker: Fighter;
  target: Fighter;
  /** The numbers of hits on offer to trade, from none to all, each with its chance of a kill. */
  choices: { traded: number; killChance: number }[];
}

export interface VolleyLanded {
  type: 'landed';
  attacker: Fighter;
  landing: Landing;
  /** The chance of a kill that this choice had. */
  killChance: number;
  /** Blocks that the traded hits had already taken, and that the target has back. */
  blocksBack: number;
}

/** With many hits the choices are the first few and all of them, which is as many buttons as fit on a phone. */
const MOST_PARTIAL_TRADES = 3;

/** The volley's hits, against the target as it was before they landed. */
export function hitsOf(game: Game, { target: id, hits, rear, blocks }: Volley): Hits {
  const target = shipById(game, id, 'fighter');
  return { target: withStats(target, { blocks: { ...target.stats.blocks, left: blocks } }), hits, rear };
}

export function openVolley(game: Game, volley: Volley): OpenVolley {
  const hits = hitsOf(game, volley);
  const partial = Array.from({ length: Math.min(volley.hits, MOST_PARTIAL_TRADES + 1) }, (_, traded) => traded);
  const attacker = shipById(game, volley.attacker, 'fighter');
  const choices = [...partial, volley.hits].map((traded) => ({
    traded,
    killChance: killChance(hits, traded, game.settings),
  }));
  return { type: 'volley', ships: [attacker, hits.target], volley, attacker, target: hits.target, choices };
}

export function volleysDue(game: Game): OpenVolley[] {
  return game.volleys.map((volley) => openVolley(game, volley));
}

function without(game: Game, volley: Volley): Game {
  return { ...game, volleys: game.volleys.filter(({ id }) => id !== volley.id) };
}

/** Settles a volley with `traded` hits given up for sudden death. Blocks that those hits had taken come back. */
export function settleVolley(
  game: Game,
  volley: Volley,
  traded: number,
  dice: Dice,
): { game: Game; event: VolleyLanded } {
  const hits = hitsOf(game, volley);
  const landing = landHits(hits, traded, game.settings, dice);
  const attacker = shipById(game, volley.attacker, 'fighter');
  const gained = landing.after.stats.blocks.left - shipById(game, volley.target, 'fighter').stats.blocks.left;
  const blocksBack = landing.after.stats.destroyed ? 0 : Math.max(0, gained);
  return {
    game: withShips(without(game, volley), landing.after),
    event: { type: 'landed', attacker, landing, killChance: killChance(hits, traded, game.settings), blocksBack },
  };
}

function close(start: Game, volleys: readonly Volley[], dice: Dice): Played<VolleyLanded> {
  let game = start;
  const events: VolleyLanded[] = [];
  for (const volley of volleys) {
    const settled = volley.waiting ? settleVolley(game, volley, 0, dice) : undefined;
    game = settled?.game ?? without(game, volley);
    if (settled) events.push(settled.event);
  }
  return { game, events };
}

export function volleysOf(game: Game, ships: readonly Ship[]): Volley[] {
  return game.volleys.filter(({ attacker, target }) => ships.some(({ id }) => id === attacker || id === target));
}

/** Undefined if none of the ships is in a volley. */
export function savesWaitingOn(game: Game, ships: readonly Ship[]): number | undefined {
  const volleys = volleysOf(game, ships);
  return volleys.length > 0 ? sum(volleys.map(({ waiting, hits }) => (waiting ? hits : 0))) : undefined;
}

/** Hits whose saves were rolled to make way for another action. */
export type LandedFirst = Omit<VolleyLanded, 'type'> & { type: 'landed-first' };

/** Ends the choice of sudden death for ships that are about to be involved in an action, rolling any waiting saves. */
export function closeVolleysOf(before: Game, ships: readonly Ship[], dice: Dice): Played<LandedFirst | Victory> {
  const closed = close(before, volleysOf(before, ships), dice);
  // A win that was waiting on these attacks comes before the action, which could otherwise make it a double loss.
  const { game, events } = closed.game === before ? { game: before, events: [] } : checkVictory(closed.game);
  return {
    game,
    events: [...closed.events.map((event): LandedFirst => ({ ...event, type: 'landed-first' })), ...events],
  };
}

export function closeAllVolleys(game: Game, to: number, dice: Dice): Played<VolleyLanded> {
  return close(game, ticksIntoTurn(to) === 0 ? game.volleys : [], dice);
}

export function forgetFighter(game: Game, gone: Ship): Played<never> {
  const attackers = shipsOf(game, 'fighter')
    .filter(({ lastTarget }) => lastTarget === gone.id)
    .map((fighter) => ({ ...fighter, lastTarget: undefined }));
  return { game: withShips(volleysOf(game, [gone]).reduce(without, game), ...attackers), events: [] };
}

export function suddenDeathChoice(game: Game, { attacker, target }: Volley): OpenChoice {
  const against = shipById(game, target, 'fighter');
  return {
    chooser: shipById(game, attacker, 'fighter'),
    against,
    what: `whether to try sudden death on ${against.name}`,
  };
}
