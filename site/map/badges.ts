import { hexCentre } from '../../engine/map/geometry.ts';
import type { Box } from '../../engine/map/lettering.ts';
import { percent, type Say } from '../words.ts';

/** In characters. A hex has no room for a longer name beside its chance. */
const LONGEST_RISK = 6;
const HEIGHT = 12;
/** Below the hex's centre, the best first. */
const DROPS = [11, 18, 2, -8, -17];

const shared = (a: Box, b: Box): number =>
  Math.max(0, (a.width + b.width) / 2 - Math.abs(a.x - b.x)) *
  Math.max(0, (a.height + b.height) / 2 - Math.abs(a.y - b.y));

/** Where in a hex its odds cover least of any name, its neighbours' too. The chance alone may fit where its label cannot. */
export function badgeFor(
  hex: string,
  odds: { label: string; chance: number },
  names: Box[],
  say: Say,
): Box & { text: string } {
  const { x, y } = hexCentre(hex);
  const chance = percent(odds.chance, say);
  const badge = (text: string, drop: number) => {
    const box = { x, y: y + drop, width: 9 + text.length * 4.2, height: HEIGHT };
    return { ...box, text, covers: names.reduce((sum, name) => sum + shared(box, name), 0) };
  };
  return [...(odds.label.length <= LONGEST_RISK ? [`${odds.label} ${chance}`.trim()] : []), chance]
    .flatMap((text) => DROPS.map((drop) => badge(text, drop)))
    .reduce((best, other) => (other.covers < best.covers ? other : best));
}
