import { foldName } from '../core/spelling.js';
import { type TableMarker, TERRAINS } from './open-state.js';
import { MARKER_KINDS } from './state.js';

/** Terrain comes first, so that the name "Large terrain" gives a piece that can be hit. */
export const TABLE_MARKER_KINDS = [...TERRAINS, ...MARKER_KINDS] as const;

export function isTerrain({ kind }: Pick<TableMarker, 'kind'>): boolean {
  return TERRAINS.some((terrain) => terrain === kind);
}

export function kindInName<Kind extends string>(name: string, kinds: readonly Kind[]): Kind | undefined {
  return kinds.find((kind) => foldName(name).includes(kind));
}
