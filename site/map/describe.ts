import type { Atlas } from '../../engine/atlas.ts';
import { listOf } from '../../engine/grammar.ts';
import { directionWord } from '../../engine/hexes.ts';
import type { HexMap, MapLegendEntry } from '../../schema/hex-map.ts';
import type { Say } from '../words.ts';

/** A hex in words: what it is called, and all else that the drawing shows of it. */
export function describeHex(map: HexMap, atlas: Atlas, hex: string, say: Say): { name: string; facts: string[] } {
  const { name, site, terrain, region } = map.hexes[hex] ?? {};
  const labelOf = (legend: MapLegendEntry[], id: unknown): string | undefined =>
    legend.find((entry) => entry.id === id)?.label;
  const ways = (['road', 'river'] as const).map((way) => {
    const directions = [1, 2, 3, 4, 5, 6].filter((direction) => atlas[way](hex, atlas.neighbour(hex, direction) ?? ''));
    return (
      directions.length > 0 &&
      say(way, {
        directions: listOf(
          directions.map((d) => say(directionWord(d))),
          say,
        ),
      })
    );
  });
  const all = [name, labelOf(map.sites, site), labelOf(map.terrains, terrain), labelOf(map.regions, region), ...ways];
  const [first = hex, ...facts] = all.filter(Boolean).map(String);
  return { name: first, facts };
}
