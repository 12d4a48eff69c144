import type { Guide } from '../../command/game-ui.js';

export const ACES_GUIDE: Guide = {
  title: 'ACES transwarp',
  credit: 'A 1998 variant for Star Fleet Battles, from the Twirling Aces play-by-email games that Jeff Buchmiller ran.',
  summary:
    'Name a speed with `/speed`, and `/turn next` makes every roll that falls due, or calls the impulses with `step:impulse`. `/transwarp` has plans, limits, stops and engines, and `/tractor` has links. `/breakdown` and `/ship damage` apply every effect.',
  rulings: [
    'Safe speed comes from warp boxes, and upkeep is rounded in speed points.',
    'A ship is at transwarp if its speed was above its top standard speed when that speed was set.',
    'A ship with no order keeps its speed, or as much of a standard speed as its boxes allow. Changing direction takes a turn at 0.',
    'An order with no plot accelerates from the slowest leg of last turn.',
    'Doubling doubles the points generated, and no limit.',
    'Shutting an engine down scales speed like a loss. A restart or repair gives none back.',
    'A stop or breakdown ends transwarp mode, and holds the ship for the rest of the turn.',
    'End-of-turn checks still count the warp boxes lost during the turn, and scale speed last. No ship breaks down twice in them.',
    'A minimum shield stops 5 points a turn at most, and loses those boxes.',
    'Standard speeds are always safe. A ship that stops from an unsafe speed once impulses or phases have begun still rolls for its engines.',
    "All of a ship's engine dice come before their chart dice.",
    'A plan takes the turn after one above emergency speed as starting from that speed.',
    'Combined speed is the sum. A group of links has no exemptions, and no link is made while either ship is in transwarp mode.',
    'Destroying a linked ship is a release. Removing it rolls nothing.',
    'Past speed 216, turn mode rises by one for each 28.',
    "Sealed orders are revealed by their button, by every owner pressing Ready, or by the clock's next step.",
    'Under sealed orders, rolls and lost boxes are public. A ship can be linked unless its present speed shows that it is at transwarp.',
    'For Skip, an event is anything but routine movement.',
    'Crew units and boarding parties lost to a breakdown are rounded down. Its warp boxes come one at a time from the fullest engine, leftmost first.',
    'An "any" cell hits whichever of its systems has most boxes. On a tie the order is left, centre, right, or phaser, torpedo, drone.',
  ],
};
