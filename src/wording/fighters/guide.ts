import type { Guide } from '../../command/game-ui.js';

export const FIGHTER_GUIDE: Guide = {
  title: 'Energy-block fighters',
  credit:
    'From a 1996 summary of the game on The Miniatures Page, which gives few figures, so many here are house rules.',
  summary:
    "`/fighter setup` starts a dogfight between two sides, and with `/map start` the bot keeps the table too. A fighter's card has buttons to move, fire, change energy and roll for terrain, and `/attack` takes any shot. `/turn next` rolls burn-out, drift, arrivals and initiative, and `/fighter score` shows the forces.",
  rulings: [
    'A fighter has sustained targeting against the target that it last fired at this turn. The bonus is never more than one die a shot, and shots fired together all roll the same number of dice.',
    'There is no armour save against a sudden-death die.',
    "A side's force is the points of its fighters that have a block left, whether or not they have arrived.",
    'Points are fixed at the set-up, and a fighter added later is no part of either force.',
    "The set-up also rolls the first turn's arrivals and initiative. Terrain first drifts on the second turn.",
    'On the map, the set-up replaces any terrain, and leaves out pieces that there is no room for.',
    'Terrain whose centre drifts over an edge is gone. Terrain that drifts onto a fighter does nothing until that fighter moves.',
    'On the turn that it arrives, a fighter can change energy, be fired at and burn out.',
    'With no map, only a fighter on emergency power may leave the table. On the map, any may fly over an edge. One that has left counts as lost.',
    'A fighter need not spend all of its increments. One side moves its fighters in any order, and may switch between them.',
    'In a dogfight on the map, a fighter changes energy before it moves or chooses to fire.',
    'A fighter rolls for a terrain base as it comes onto it, and not again that turn while it stays on. One that starts a turn on a base rolls when it first moves, but not for a Flip.',
    'A fighter that loses blocks on its path goes on with the increments that it still has. Losing its last block stops it.',
    'A fighter on emergency power flies home as the turn ends, before burn-out. It does not steer round terrain, and can be fired at on the way.',
    'On the map, a typed range or rear arc counts in place of the measured one, but the guns must still bear. Fighters on one spot are in arc of each other, and neither is behind.',
    'Reaction fire is taken in the order that the fighters were added, and stops once the mover is destroyed or the dogfight is decided. It comes before the mover can fire from its new place, and counts for sustained targeting like any other attack.',
    'On the map, a player who is ready with sudden death still open keeps the hits as soon as another needs either fighter.',
    "Nobody wins while an attack's saves or sudden death are open.",
    "A turn's burn-outs happen together, so they can make both sides lose.",
  ],
};
