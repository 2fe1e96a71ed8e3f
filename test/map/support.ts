import { readFileSync } from 'node:fs';
import { Diagnostics } from '../../compiler/core/diagnostics/diagnostics.ts';
import { readMap } from '../../compiler/core/semantics/map/read-map.ts';
import type { HexMap } from '../../schema/hex-map.ts';

export function read(text: string) {
  const diagnostics = new Diagnostics();
  const result = readMap({ file: 'map.yaml', text }, diagnostics);
  return { map: result?.map as HexMap, party: result?.party, faults: diagnostics.all };
}

export const manual = readFileSync('docs/map.md', 'utf8');

/** The manual's example: seven hexes. */
export const VALE = manual.match(/```yaml\n(.*?)```/s)?.[1] ?? '';

export const FLAGSHIP = readFileSync('map.yaml', 'utf8');
