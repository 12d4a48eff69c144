import type { Game } from '../core/game.js';
import { house, option, settingReader } from '../core/game-rules.js';
import { keyword, yesOrNo } from '../core/values.js';

export const ACES_SETTINGS = {
  'aces.tumbling': option(yesOrNo, true, 'A moving ship that breaks down tumbles on a 1'),
  'aces.safe-speed': option(
    keyword(['boxes', 'standard']),
    'boxes',
    'Whether safe speed is a multiple of warp boxes or of top standard speed',
  ),
  'aces.sealed': option(yesOrNo, false, 'Speed orders stay private until they are revealed together'),
  'aces.doubling-loss': house(0, 9, 1, 'Boxes that each engine loses for a turn of doubling'),
  'aces.tractor-range': house(0, 99, 3, 'Hexes that a tractor link reaches on a map'),
  'aces.upkeep': house(0, 99, 4, 'Energy that a ship spends each turn on life support, shields and fire control'),
};

export const acesSetting = settingReader(ACES_SETTINGS);

export function isSealed({ settings }: Game): boolean {
  return acesSetting(settings, 'aces.sealed');
}
