import type { Arc, MapHex, Placement } from '../rules/core/hex.js';
import type { LEVELS } from '../rules/fighters/state.js';
import type { Point, Pose, TableSize } from '../rules/map/open-geometry.js';
import type { Edge, TableMarker } from '../rules/map/open-state.js';
import type { MapSize, Marker } from '../rules/map/state.js';
import type { Hex } from '../rules/warpwar/hex.js';
import type { MapData, Region } from '../rules/warpwar/map-data.js';

/** What can be drawn, as plain data. Every picture's facts are in its description or its reply's text too. */
export type Picture = BarChart | Card | Board | HexMap | BattlePicture | TablePicture | ChartTable;

export interface Bar {
  label: string;
  value: number;
  marked: boolean;
}

export interface BarChart {
  type: 'bar-chart';
  /** Values are chances, or else whole numbers, which are written over their bars where there is room. */
  scale: 'percent' | 'plain';
  title: string;
  subtitle: string;
  /** What the marked bars stand for. */
  legend: string | undefined;
  caption: string;
  bars: Bar[];
}

/** Something that can be lost. It is drawn as boxes, or as a bar where they would be too many to count. */
export interface Track {
  label: string;
  left: number;
  full: number;
  /** A rating rather than a count of things, so always a bar. */
  rating?: boolean;
}

export interface Fact {
  label: string;
  value: string;
}

/** A word or two that stands out. A `final` one marks what is out of the game. */
export interface Badge {
  text: string;
  final: boolean;
}

/** Its parts are drawn in this order. */
export interface CardSection {
  title: string;
  facts?: Fact[];
  tracks?: Track[];
  /** The most tracks to a row, 3 by default. Long labels get fewer. */
  across?: number;
  text?: string;
}

export interface Card {
  type: 'card';
  title: string;
  subtitle: string;
  condition: Badge | undefined;
  sections: CardSection[];
}

export interface BoardRow {
  title: string;
  condition: Badge | undefined;
  /** The most important first: those that do not fit are left to the text. */
  facts: string[];
  tracks: Track[];
}

interface BoardGroup {
  title: string | undefined;
  rows: BoardRow[];
}

export interface Board {
  type: 'board';
  title: string;
  subtitle: string;
  groups: BoardGroup[];
}

export interface HexMap {
  type: 'hex-map';
  title: string;
  subtitle: string;
  mapData: MapData;
  /** The part of the grid that is shown. */
  region: Region;
  /** Each starts at its ship's hex. */
  routes: Hex[][];
}

/** A ship on either kind of map. */
export interface PicturedShip {
  name: string;
  /** Its place in the picture's `sides`. */
  side: number;
  out?: 'wreck' | 'prize';
  energy?: (typeof LEVELS)[number] | 'emergency';
  /** A sub's level, which is 0 in flight. */
  depth?: number;
}

export interface MapShip extends PicturedShip, Placement {
  /** The corners of the way that it came. */
  track: MapHex[];
  /** These two are empty but in its own player's view. */
  course: MapHex[];
  arcs: Arc[];
}

export interface BattlePicture {
  type: 'battle-map';
  title: string;
  subtitle: string;
  size: MapSize | undefined;
  /** The middle of a close view. Without one, the picture frames every ship. */
  centre: MapHex | undefined;
  /** Each side's name in the legend, if it has one. */
  sides: (string | undefined)[];
  ships: MapShip[];
  markers: Marker[];
  shots: { from: MapHex; to: MapHex; hit: boolean }[];
}

/** Where guns bear, clockwise from `from` degrees off the nose. */
export interface GunArc {
  from: number;
  degrees: number;
  /** The inches at which each range band ends, the nearest first. */
  bands: number[];
}

export interface TableShip extends PicturedShip, Pose {
  /** The corners of the way that it came. */
  track: Point[];
  /** Empty but in its own player's view. */
  arcs: GunArc[];
}

export interface TablePicture {
  type: 'open-table';
  title: string;
  subtitle: string;
  size: TableSize;
  /** The middle of a close view. Without one, the picture frames every ship. */
  centre: Point | undefined;
  /** Each side's name in the legend, if it has one. */
  sides: (string | undefined)[];
  entries: { side: number; edge: Edge }[];
  /** The heading that terrain drifts on. */
  drift: number | undefined;
  ships: TableShip[];
  markers: TableMarker[];
  shots: { from: Point; to: Point; hit: boolean }[];
}

export interface ChartTable {
  type: 'chart-table';
  title: string;
  subtitle: string;
  rows: string[][];
}
