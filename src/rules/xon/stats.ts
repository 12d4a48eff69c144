import { count } from '../core/count.js';
import { stat } from '../core/game-rules.js';
import {
  decimal,
  type Fraction,
  fractionSchema,
  keyword,
  readFraction,
  type ValueType,
  wholeNumber,
  yesOrNo,
} from '../core/values.js';

/** Kept as written, since the XON tables list 2/4 apart from 1/2. */
const ratio: ValueType<Fraction> = {
  schema: fractionSchema,
  expects: 'a ratio such as 3/1',
  read: readFraction,
  format: ({ over, under }) => `${over}/${under}`,
};

export const XON_STATS = {
  security: stat(count(0, 100), 'security team rating'),
  'crew-rating': stat(count(0, 100), 'crew rating'),
  'captain-rating': stat(wholeNumber(0, 100), 'captain rating'),
  era: stat(keyword(['tos', 'movie', 'tng']), 'era'),
  'shields-up': stat(yesOrNo, 'has its shields up'),
  weight: stat(wholeNumber(1, 99_999_999), 'weight in tonnes'),
  superstructure: stat(count(1, 999), 'superstructure points'),
  power: stat(count(0, 999), 'total power units'),
  'impulse-power': stat(count(0, 999), 'the part of power that comes from the impulse engines'),
  'shield-generators': stat(count(0, 6), 'working shield generators'),
  'move-ratio': stat(ratio, 'power units to movement points'),
  'tractor-type': stat(keyword(['A', 'A2', 'E', 'E2', 'R', 'T', 'T2', 'V', 'X', 'Y']), 'tractor beam type'),
  'max-warp': stat(decimal(0, 99), 'top warp factor'),
};
