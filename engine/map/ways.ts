/** Rivers, roads and bridges. Both kinds of way pass through the middles of hexsides, so a bridge sits on both. */
import type { HexMap } from '../../schema/hex-map.ts';
import { Atlas, reachesOf } from '../atlas.ts';
import { banksOf, hexside } from '../hexes.ts';
import { bearing, hexCentre, pointBetween } from './geometry.ts';
import { inked, line, type Pen, placed, shaken, xy } from './svg.ts';

const NARROWEST = 2.5;
const WIDEST = 6.5;
const WIDENING = 0.16;
const REACHES_TO_AN_ARROW = 4;

export interface Stretch {
  d: string;
  width: number;
}

/** All the banks go under all the water, so that rivers run into each other. */
export const drawWater = (stretches: Stretch[], pen: Pen): string =>
  stretches.map(({ d, width }) => line(d, pen.bank, width + 1.8)).join('') +
  stretches.map(({ d, width }) => line(d, pen.water, width)).join('');

export const drawArrow = (pen: Pen): string => line('M-2-1.8L1.5 0L-2 1.8', pen.bank, 1.1);

const middle = (side: string): string => xy(pointBetween(side));
const bend = (corner: string): string => xy(shaken(pointBetween(corner), corner, 2.5));

function stretchesOf(course: string[], map: HexMap, atlas: Atlas): Stretch[] {
  const reaches = reachesOf(course);
  const [first] = reaches;
  if (!first) return [];
  const [feeder] = atlas.upstream(first.side);
  const risesHere = !feeder && first.from.split('/').every((hex) => map.hexes[hex]);
  const widthAt = (index: number): number => Math.min(WIDEST, NARROWEST + WIDENING * (risesHere ? index : index + 10));
  const head = feeder ? `M${middle(feeder)}Q${bend(first.from)} ` : `M${xy(pointBetween(first.from))}L`;
  const rest = reaches.map(({ side, to }, index) => {
    const next = course[index + 1] ?? atlas.downstream(side)[0];
    const onward = next ? `Q${bend(to)} ${middle(next)}` : `L${xy(pointBetween(to))}`;
    return { d: `M${middle(side)}${onward}`, width: widthAt(index + 1) };
  });
  return [{ d: head + middle(first.side), width: widthAt(0) }, ...rest];
}

export function drawRivers(map: HexMap, pen: Pen): string {
  const atlas = new Atlas(map);
  const stretches = map.rivers.flatMap(({ course }) => stretchesOf(course, map, atlas));
  const arrows = map.rivers
    .flatMap(({ course }) => reachesOf(course).filter((_, at) => (course.length - at) % REACHES_TO_AN_ARROW === 1))
    .map(({ side, from, to }) =>
      placed(drawArrow(pen), pointBetween(side), `rotate(${bearing(pointBetween(from), pointBetween(to))})`),
    );
  return drawWater(stretches, pen) + arrows.join('');
}

export const drawTrack = (d: string, pen: Pen): string =>
  line(d, pen.paper, 6, { opacity: pen.style === 'print' ? 1 : 0.85 }) +
  line(d, pen.road, 2.3, { 'stroke-dasharray': '4.5 4.2', 'stroke-dashoffset': -2 });

export const isBridge = (side: string, atlas: Atlas): boolean =>
  atlas.road(...banksOf(side)) && atlas.river(...banksOf(side));

export const drawBridge = (pen: Pen): string =>
  line('M-7 0h14', pen.paper, 8, { 'stroke-linecap': 'butt' }) +
  inked([['M-9-6.5l2.5 2.5h13l2.5-2.5M-9 6.5l2.5-2.5h13l2.5 2.5']], pen, 1.8);

/** Drawn hex by hex, so that a stretch which two roads share is drawn once. */
export function drawRoads(map: HexMap, pen: Pen): string {
  const atlas = new Atlas(map);
  const tracks = atlas.hexes.map((hex) => {
    const exits = atlas.neighbours(hex).filter((other) => atlas.road(hex, other));
    const ends = exits.map((other) => middle(hexside(hex, other)));
    if (ends.length === 2 && !map.hexes[hex]?.site)
      return `M${ends[0]}Q${xy(shaken(hexCentre(hex), hex, 6))} ${ends[1]}`;
    return ends.map((end) => `M${end}L${xy(hexCentre(hex))}`).join('');
  });
  const bridges = map.rivers
    .flatMap(({ course }) => course.filter((side) => isBridge(side, atlas)))
    .map((side) => {
      const [one, other] = banksOf(side);
      return placed(drawBridge(pen), pointBetween(side), `rotate(${bearing(hexCentre(one), hexCentre(other))})`);
    });
  return drawTrack(tracks.join(''), pen) + bridges.join('');
}
