import type { Guide } from '../../command/game-ui.js';

export const WARPWAR_GUIDE: Guide = {
  title: 'The WarpWar campaign',
  credit:
    'By Joseph R. Power and Steve Jackson, in The Space Gamer 33 (1980), for WarpWar (1977). The options are by Shaun Travers (1993).',
  summary:
    '`/campaign create` opens a game for 2 to 8 players, and `/campaign start` rolls the galaxy. Each turn, build with `/order build`, explore with `/order move`, and press Ready. Keep a ship at a star for a whole turn to own it. Take every rival home world to win. Only you see your orders, `/campaign report` and `/campaign map`.',
  rulings: [
    'Part of three missiles costs a whole BP, and a design needs at least PD1.',
    "A turn goes: building, repairs, scrapping and research; gifts and alliances; movement; combat; possession; tech. The next turn's income comes with the report, and turn 1 has the 20 BP.",
    'A ship can move on the turn that it is built, and has the tech level that its owner held as that turn opened.',
    'Homes are placed before the other stars, in an even pattern that the dice turn and shift. Each pair of stars is rolled once for a warpline, and ties of distance go to the lower hex number.',
    'Passing through a star counts as visiting it, as does being given it. Passing tells whether the star is owned, but not by whom, nor its yield.',
    'A warpline on an ally’s shared chart can be used. A star on it counts as visited only once you have been there.',
    "Ships that are not allied fight in any hex that they share. A stop at a new star ends a ship's course, as does a battle in which any ship of its owner's is hit. After any other battle it goes on next turn, round the enemy if it fell back.",
    "A star is taken by staying from a turn's start to its end. Between allies it goes to the one with more ships there, then to the one who moved first.",
    'An occupied rack takes a hit last.',
    'A retreating ship also escapes if no beam is fired at it, and a missile\'s "escapes" is a miss.',
    'After three quiet rounds the side that arrived last withdraws, with the systemships that it has racks for. If no side can leave, the battle is a standoff.',
    'A ship falls back to a hex with no enemy that its owner knows of: the one that it came from, or else the nearest to home. If it lands on an enemy, they fight next turn.',
    'There is no truce while a home defence is fighting.',
    'Scrap is rounded down. At your own world it can be spent on the same turn.',
    'Each further advanced world captured before the next level gives 1 BP. A gift of several levels is climbed one a turn.',
    'The last player or alliance to hold a home world wins, or the most income at a set turn. A tie is shared.',
    'Staggered tech levels are bought like any others.',
    "Fighters add the table's bonus but no tech, and do not fire on the round that they launch or land. With two drive numbers, a fighter fires at the better and can be hit at either.",
    'Under supply a home needs no systemship, a captured home counts as a home, and the path must be over charted warplines.',
  ],
};
