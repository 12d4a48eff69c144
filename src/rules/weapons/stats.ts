import { z } from 'zod';
import { optionalStat } from '../core/game-rules.js';
import { ARCS } from '../core/hex.js';
import type { ValueType } from '../core/values.js';

const mountGroupSchema = z.strictObject({
  count: z.int().min(1).max(99),
  weapon: z.string().min(1),
  arcs: z.array(z.enum(ARCS)).min(1).max(6),
});

/** One term of the `weapons` stat, such as `2xtorpedo(FA/L)`. */
export type MountGroup = z.infer<typeof mountGroupSchema>;

const mountGroups: ValueType<MountGroup[]> = {
  schema: z.array(mountGroupSchema).max(20),
  expects: 'weapons with their arcs, such as 3xbeam(FA)+2xtorpedo(FA/L), or none',
  read: (text) =>
    text.split('+').map((term) => {
      const [, count = '1', weapon, arcs = ''] = term.match(/^(?:(\d+)x)?(.+)\((.+)\)$/) ?? [];
      return { count: Number(count), weapon, arcs: arcs.toUpperCase().split('/') };
    }),
  format: (groups) =>
    groups.map(({ count, weapon, arcs }) => `${count}x${weapon}(${arcs.join('/')})`).join('+') || 'none',
};

export const WEAPON_STATS = { weapons: optionalStat(mountGroups, 'weapons and their arcs') };
