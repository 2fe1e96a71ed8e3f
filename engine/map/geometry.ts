/** Where things lie in a map's drawing. The units are those of its viewBox, which starts at 0 0. */
import type { HexMap } from '../../schema/hex-map.ts';
import { columnOf, rowOf } from '../hexes.ts';

export interface Point {
  x: number;
  y: number;
}

/** From a hex's centre to a corner. */
export const HEX_RADIUS = 30;
export const HEX_HEIGHT = 52;
const COLUMN_STEP = HEX_RADIUS * 1.5;
const MARGIN = 10;

/** Clockwise from the north-west, so that corners d - 1 and d are the ends of the side in direction d. */
export const CORNERS: Point[] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [1, 0],
  [0.5, 0.5],
  [-0.5, 0.5],
  [-1, 0],
].map(([x = 0, y = 0]) => ({ x: x * HEX_RADIUS, y: y * HEX_HEIGHT }));

export function hexCentre(hex: string): Point {
  const column = columnOf(hex);
  return {
    x: MARGIN + HEX_RADIUS + (column - 1) * COLUMN_STEP,
    y: MARGIN + (rowOf(hex) - (column % 2) / 2) * HEX_HEIGHT,
  };
}

export function hexCorners(hex: string): Point[] {
  const { x, y } = hexCentre(hex);
  return CORNERS.map((corner) => ({ x: x + corner.x, y: y + corner.y }));
}

/** The `points` of a polygon round the hex. */
export const hexOutline = (hex: string): string =>
  hexCorners(hex)
    .map(({ x, y }) => `${x},${y}`)
    .join(' ');

export const meanOf = (points: Point[]): Point => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

/** The middle of a hexside (`1017/1118`), or a corner named by its three hexes. */
export const pointBetween = (hexes: string): Point => meanOf(hexes.split('/').map(hexCentre));

export const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export function mapSize(map: HexMap): { width: number; height: number } {
  const lowest = Object.keys(map.hexes).reduce((most, hex) => Math.max(most, hexCentre(hex).y), 0);
  return {
    width: 2 * (MARGIN + HEX_RADIUS) + (map.columns - 1) * COLUMN_STEP,
    height: lowest + HEX_HEIGHT / 2 + MARGIN,
  };
}

/** The hex under a point, if there is one. */
export function hexAt(map: HexMap, point: Point): string | undefined {
  return Object.keys(map.hexes).find((hex) => {
    const centre = hexCentre(hex);
    const [across, down] = [Math.abs(point.x - centre.x) / HEX_RADIUS, Math.abs(point.y - centre.y) / HEX_HEIGHT];
    return down <= 0.5 && across + down <= 1;
  });
}

export const partWay = (from: Point, to: Point, part: number): Point => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

/** In degrees, clockwise from east. */
export const bearing = (from: Point, to: Point): number =>
  Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI);
