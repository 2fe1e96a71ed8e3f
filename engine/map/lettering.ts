/** Hex numbers, and the names of places and rivers. */
import type { HexMap, River } from '../../schema/hex-map.ts';
import { bearing, gap, HEX_HEIGHT, hexCentre, mapSize, meanOf, type Point, pointBetween } from './geometry.ts';
import { type Attributes, element, escaped, type Pen, xy } from './svg.ts';

/** An estimate, in ems: text cannot be measured without its font. */
const LETTER_WIDTH = 0.56;
const LONGEST_LINE = 14;
const RIVER_NAME_REACHES = 5;

const lettered = (texts: string[], pen: Pen, halo: number, attributes: Attributes): string =>
  element(
    'g',
    {
      'text-anchor': 'middle',
      fill: pen.ink,
      stroke: pen.paper,
      'stroke-width': halo,
      'paint-order': 'stroke',
      ...attributes,
    },
    texts.join(''),
  );

export function drawNumbers(map: HexMap, pen: Pen): string {
  const numbers = Object.keys(map.hexes).map((hex) => {
    const { x, y } = hexCentre(hex);
    return element('text', { x, y: y - HEX_HEIGHT / 2 + pen.numberSize * 0.8 + 2.5 }, hex);
  });
  const quiet = pen.style === 'colour' ? { stroke: 'none', 'fill-opacity': 0.8 } : {};
  return lettered(numbers, pen, 2.5, { 'font-size': pen.numberSize, ...quiet });
}

function linesOf(name: string): string[] {
  const lines: string[] = [];
  for (const word of name.split(' ')) {
    if (lines.length > 0 && `${lines.at(-1)} ${word}`.length <= LONGEST_LINE) lines.push(`${lines.pop()} ${word}`);
    else lines.push(word);
  }
  return lines;
}

/** Kept within the picture. */
function nameAt(name: string, { x, y }: Point, bounds: { width: number; height: number }, size: number): string {
  const lines = linesOf(name);
  const half = Math.min(bounds.width, Math.max(...lines.map(({ length }) => length)) * size * LETTER_WIDTH) / 2;
  const across = Math.max(half, Math.min(bounds.width - half, x));
  const top = Math.min(y, bounds.height - (lines.length - 0.6) * size);
  return lines.map((text, index) => element('text', { x: across, y: top + index * size }, escaped(text))).join('');
}

/** Along the straightest part of the river that is clear of other things. */
function riverName({ name, course }: River, obstacles: Point[]): string {
  const points = course.map(pointBetween);
  const length = Math.min(RIVER_NAME_REACHES, points.length);
  const places = points.slice(length - 1).map((to, index) => {
    const from = points[index] as Point;
    const angle = from.x <= to.x ? bearing(from, to) : bearing(to, from);
    const at = meanOf(points.slice(index, index + length));
    const room = obstacles.reduce((least, obstacle) => Math.min(least, gap(obstacle, at)), 80);
    const offCentre = Math.abs(index + length / 2 - points.length / 2);
    return { at, angle, merit: room + gap(from, to) - Math.abs(angle) / 5 - offCentre };
  });
  const [best] = places.sort((a, b) => b.merit - a.merit);
  if (!best || !name) return '';
  return element('text', { y: -11, transform: `translate(${xy(best.at)})rotate(${best.angle})` }, escaped(name));
}

export function drawNames(map: HexMap, pen: Pen): string {
  const [sites, features, obstacles] = [[] as string[], [] as string[], [] as Point[]];
  const bounds = mapSize(map);
  for (const [hex, { name, site }] of Object.entries(map.hexes)) {
    const { x, y } = hexCentre(hex);
    if (name || site) obstacles.push({ x, y });
    if (!name) continue;
    (site ? sites : features).push(nameAt(String(name), { x, y: y + (site ? 23 : 12) }, bounds, pen.nameSize));
  }
  const rivers = map.rivers.map((river) => riverName(river, obstacles));
  const italic = { 'font-size': pen.nameSize, 'font-style': 'italic', 'letter-spacing': 0.8 };
  return (
    lettered(rivers, pen, 3.5, { ...italic, fill: pen.bank }) +
    lettered(features, pen, 4, italic) +
    lettered(sites, pen, 3.5, { 'font-size': pen.nameSize, 'font-weight': 'bold' })
  );
}
