import { tableWith } from '../support/table.js';

/** For tests that end a turn and are about something else. */
export const NO_BURN_OUT = ['green', 'amber', 'red'].map((level) => `/table rule fighters.${level}-burn-out 13`);

/** Two fighters of 20 points against one of 20: Ace and Bat intrude for red, and Cat intercepts for blue. */
export const SIDES = [
  '/ship add Ace class:fighter side:Red owner:red',
  '/ship add Bat class:fighter side:Red owner:red',
  '/ship add Cat class:fighter side:Blue owner:blue',
];

/** One of each terrain; Cat arrives; Red moves first. */
export const SET_UP = '/fighter setup intruder:Red rolled:1,1,1,6,2,1';

/** A turn's end for three fighters on the table, with no burn-out or drift, after which Red moves first. */
export const QUIET_TURN = '/turn next rolled:1,1,1,1,1,1,1,2,1';

/** The second turn of that dogfight, with every fighter free to act. */
export function dogfightWith(...lines) {
  return tableWith(...SIDES, SET_UP, QUIET_TURN, ...lines);
}

export function heading({ plain }) {
  return plain.split('\n')[0];
}
