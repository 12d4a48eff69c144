import { house, houseOption, settingReader } from '../core/game-rules.js';
import { keyword } from '../core/values.js';
import { REACT_RANGES } from './state.js';

/** A figure for a roll is the least that succeeds, so one above the dice means never. */
export const FIGHTER_SETTINGS = {
  'fighters.base-cost': house(0, 99, 10, 'Points for a bare fighter'),
  'fighters.block-cost': house(0, 99, 2, 'Points for each block'),
  'fighters.extra-cost': house(0, 99, 4, 'Points for each extra'),
  'fighters.initiative-cost': house(0, 99, 2, 'Points a ship for the initiative bonus'),
  'fighters.initiative': house(0, 2, 1, 'Size of the initiative bonus or penalty'),
  'fighters.first': houseOption(keyword(['higher', 'lower']), 'higher', 'Which initiative roll moves first'),
  'fighters.energy-steps': house(1, 2, 1, 'Levels that one energy change can span'),
  'fighters.changer': house(1, 6, 3, 'd6 to change energy with a changer'),
  'fighters.green-burn-out': house(2, 13, 12, '2d6 that burns a block at green'),
  'fighters.amber-burn-out': house(2, 13, 11, '2d6 that burns a block at amber'),
  'fighters.red-burn-out': house(2, 13, 10, '2d6 that burns a block at red'),
  'fighters.extra-engines': house(0, 4, 1, 'Increments that extra engines add'),
  'fighters.low-increments': house(0, 4, 1, 'Increments lost when low on blocks'),
  'fighters.template': house(1, 12, 3, 'Inches that an increment moves on the map'),
  'fighters.turn-angle': house(15, 90, 45, 'Degrees that L or R turns on the map'),
  'fighters.side-sweep': house(1, 7, 2, 'Increments for a Side Sweep'),
  'fighters.manoeuvre-dice': house(0, 4, 1, 'Dice lost after a Flip or Side Sweep'),
  'fighters.green-shots': house(0, 4, 1, 'Shots a turn at green'),
  'fighters.amber-shots': house(0, 4, 2, 'Shots a turn at amber'),
  'fighters.low-blocks': house(0, 7, 3, 'Low on blocks at this many or fewer'),
  'fighters.extra-guns': house(0, 4, 1, 'Dice that extra guns add to each shot'),
  'fighters.min-dice': house(0, 4, 1, 'The fewest dice that a shot can have'),
  'fighters.save': house(2, 6, 5, 'd6 on which armour stops a hit'),
  'fighters.close-range': house(1, 240, 4, 'Inches at which close range ends'),
  'fighters.normal-range': house(1, 240, 8, 'Inches at which normal range ends'),
  'fighters.long-range': house(1, 240, 12, 'Inches at which long range ends'),
  'fighters.gun-arc': house(0, 180, 45, 'Degrees either side of the nose that guns bear'),
  'fighters.rear-arc': house(0, 180, 45, 'Degrees either side of the tail that are the rear arc'),
  'fighters.react': houseOption(keyword(REACT_RANGES), 'normal', 'Range of reaction fire for a fighter with no order'),
  'fighters.terrain-die': house(1, 12, 3, 'Die for the pieces of each terrain'),
  'fighters.drift': house(1, 7, 6, 'd6 on which terrain drifts'),
  'fighters.drift-distance': house(1, 12, 3, 'Inches that terrain drifts on a map'),
  'fighters.arrival': house(1, 6, 4, 'd6 on which an interceptor arrives'),
  'fighters.hit-large': house(1, 7, 3, 'd6 that hits a large object'),
  'fighters.hit-cluster': house(1, 7, 4, 'd6 that hits a cluster'),
  'fighters.hit-small': house(1, 7, 5, 'd6 that hits a small object'),
  'fighters.collision-die': house(1, 12, 3, 'Die for blocks lost in a collision'),
  'fighters.break-up': house(1, 7, 5, 'd6 that breaks up a large object'),
};

export const fighterSetting = settingReader(FIGHTER_SETTINGS);
