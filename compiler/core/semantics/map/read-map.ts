import { SITE_ART } from '../../../../engine/map/site-art.ts';
import { TERRAIN_ART } from '../../../../engine/map/terrain-art.ts';
import type { MapFile } from '../../../../schema/generated/map.ts';
import { validateMap } from '../../../../schema/generated/validators.js';
import type { HexMap } from '../../../../schema/hex-map.ts';
import type { Diagnostics } from '../../diagnostics/diagnostics.ts';
import type { Source } from '../../diagnostics/source.ts';
import { parseYaml, type Yaml } from '../../parse/yaml.ts';
import { Grid } from './grid.ts';
import { Places, readTerrains } from './legend.ts';
import { readRivers, readRoad } from './ways.ts';

/** Reports every fault in a map.yaml, and gives what it could read. The caller checks that `party` names a hex value. */
export function readMap(source: Source, diagnostics: Diagnostics): { map: HexMap; party?: Yaml } | undefined {
  const parsed = diagnostics.attempt(() => parseYaml<MapFile>(source, validateMap, diagnostics));
  const file = parsed.result?.root;
  const rows = file?.get('rows');
  if (!file || !rows) return undefined;

  const { result: terrains, failed } = diagnostics.attempt(() =>
    readTerrains(file.get('terrains'), Object.keys(TERRAIN_ART), diagnostics),
  );
  const grid = new Grid(rows.source, terrains.byMark, !parsed.failed && !failed, diagnostics);
  const places = new Places(grid, diagnostics);
  const sites = places.read('site', file.get('sites'), Object.keys(SITE_ART));
  const regions = places.read('region', file.get('regions'), []);
  places.name(file.get('names'));
  const party = file.get('party');
  const map: HexMap = {
    title: file.get('title')?.text ?? '',
    columns: grid.columns,
    rows: grid.rows,
    ...(party && { party: party.text }),
    terrains: terrains.legend,
    sites,
    regions,
    hexes: grid.hexes,
    roads: (file.get('roads')?.items() ?? []).map((road) => readRoad(road, grid, diagnostics)),
    rivers: readRivers(file.get('rivers')?.items() ?? [], grid, diagnostics),
  };
  return { map, ...(party && { party }) };
}
