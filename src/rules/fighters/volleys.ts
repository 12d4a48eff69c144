import { ticksIntoTurn } from '../core/clock.js';
import { type Game, type Played, shipById, shipsOf, withShips } from '../core/game.js';
import { type Ship, withStats } from '../core/ship.js';
import { type Dice, sum } from '../dice/dice.js';
import { checkVictory, type Victory } from './forces.js';
import { type Hits, killChance, type Landing, landHits } from './hits.js';
import type { Fighter, Volley } from './state.js';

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
function hitsOf(game: Game, { target: id, hits, rear, blocks }: Volley): Hits {
  const target = shipById(game, id, 'fighter');
  return { target: withStats(target, { blocks: { ...target.stats.blocks, left: blocks } }), hits, rear };
}

export function openVolley(game: Game, volley: Volley): OpenVolley {
  const hits = hitsOf(game, volley);
  const partial = Array.from({ length: Math.min(volley.hits, MOST_PARTIAL_TRADES + 1) }, (_, traded) => traded);
  return {
    type: 'volley',
    ships: [shipById(game, volley.attacker, 'fighter'), hits.target],
    volley,
    attacker: shipById(game, volley.attacker, 'fighter'),
    target: hits.target,
    choices: [...partial, volley.hits].map((traded) => ({
      traded,
      killChance: killChance(hits, traded, game.settings),
    })),
  };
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

function volleysOf(game: Game, ships: readonly Ship[]): Volley[] {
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
