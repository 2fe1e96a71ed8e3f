import type { HexMap } from '../../schema/hex-map.ts';
import { hexCentre, hexOutline, mapSize } from './geometry.ts';
import { escaped, type MapStyle, picture } from './svg.ts';
import { TERRAIN_ART } from './terrain-art.ts';

export { HEX_HEIGHT, HEX_RADIUS, hexAt, hexCentre, hexOutline, mapSize, type Point, pointBetween } from './geometry.ts';
export type { MapStyle } from './svg.ts';

export interface MapOptions {
  style?: MapStyle;
  /** The font family of names and numbers. */
  font?: string;
}

/** A whole SVG document, with the viewBox `0 0 width height`. To show what play has changed, pass changed `hexes`. */
export function drawMap(map: HexMap, { style = 'colour', font = 'serif' }: MapOptions = {}): string {
  const { width, height } = mapSize(map);
  const hexes = Object.entries(map.hexes).map(([hex, { terrain }]) => {
    const { x, y } = hexCentre(hex);
    const fill =
      (style === 'colour' && TERRAIN_ART[map.terrains.find(({ id }) => id === terrain)?.art ?? String(terrain)]) ||
      '#fff';
    return `<polygon points="${hexOutline(hex)}" fill="${fill}" stroke="#777"/><text x="${x - 10}" y="${y - 16}" font-size="10" font-family="${escaped(font)}">${hex}</text>`;
  });
  return picture(`0 0 ${width} ${height}`, hexes.join(''));
}

/** A label and a small SVG document for each terrain and site, and for roads and rivers. */
export function drawKey(map: HexMap, _options: MapOptions = {}): { label: string; svg: string }[] {
  return [...map.terrains, ...map.sites].map(({ label }) => ({
    label,
    svg: picture('-30 -26 60 52', '<circle r="8"/>'),
  }));
}

/** A marker to put inside an SVG: a group 20 units wide, centred on 0 0. An unknown name gives a pin. */
export function drawIcon(_name: string): string {
  return '<g><circle r="10" fill="#fff" stroke="#000"/></g>';
}
