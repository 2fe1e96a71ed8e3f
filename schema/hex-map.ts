import type { Value } from './value.ts';

export interface MapLegendEntry {
  id: string;
  label: string;
  /** Names one of the drawings that turnto has for terrain and sites. */
  art?: string;
}

export interface River {
  name: string;
  /** Hexsides, from source to mouth. Each is its two hexes, lower id first: `1017/1118`. */
  course: string[];
}

/** Flat-topped hexes. An id is two digits of column, then two of row; even columns sit half a hex lower. */
export interface HexMap {
  title: string;
  columns: number;
  rows: number;
  /** The value that holds the party's hex. */
  party?: string;
  terrains: MapLegendEntry[];
  sites: MapLegendEntry[];
  regions: MapLegendEntry[];
  /** What each hex starts with: always `terrain`; perhaps `site`, `region` and `name`. */
  hexes: Record<string, Record<string, Value>>;
  /** Each road is a chain of touching hexes. */
  roads: string[][];
  rivers: River[];
}
