import { inSeries } from '../../../../engine/words.ts';
import type { MapFile, PlacesBlock, TerrainSpec } from '../../../../schema/generated/map.ts';
import type { MapLegendEntry } from '../../../../schema/hex-map.ts';
import { alsoAt, type Diagnostics, placeOf } from '../../diagnostics/diagnostics.ts';
import type { Span } from '../../diagnostics/source.ts';
import { didYouMean } from '../../diagnostics/suggest.ts';
import type { Yaml } from '../../parse/yaml.ts';
import { type Grid, NO_HEX } from './grid.ts';
import { type Word, wordsOf } from './words.ts';

function legendEntry(id: string, yaml: Yaml, palette: string[], diagnostics: Diagnostics): MapLegendEntry {
  const spec = yaml.as<Pick<TerrainSpec, 'label' | 'art'>>();
  const label = spec.get('label')?.text ?? id.replaceAll('_', ' ');
  const art = spec.get('art');
  if (!art) return { id, label };
  if (!palette.includes(art.text)) {
    const otherwise = palette.length > 0 ? `The drawings are ${inSeries(palette)}.` : 'A region takes no drawing.';
    const message = `There is no drawing "${art.text}" for this.`;
    diagnostics.report('unknown-art', art.span, message, didYouMean(art.text, palette, otherwise));
  }
  return { id, label, art: art.text };
}

export interface Terrains {
  legend: MapLegendEntry[];
  byMark: Map<string, string>;
}

export function readTerrains(
  block: Yaml<MapFile['terrains']> | undefined,
  palette: string[],
  diagnostics: Diagnostics,
): Terrains {
  const byMark = new Map<string, string>();
  const legend = (block?.entries() ?? []).map(([id, yaml]) => {
    const mark = yaml.as<TerrainSpec>().get('mark') ?? yaml;
    const holder = byMark.get(mark.text);
    if (!/^\S$/u.test(mark.text) || mark.text === NO_HEX) {
      const hint = `A mark is one character, such as F. "${NO_HEX}" is kept for a place with no hex.`;
      diagnostics.report('bad-grid', mark.span, `"${mark.text}" cannot be a mark.`, hint);
    } else if (holder) {
      const hint = 'Give each terrain a mark of its own. Capitals and small letters differ.';
      diagnostics.report('bad-grid', mark.span, `"${mark.text}" is already the mark of ${holder}.`, hint);
    } else byMark.set(mark.text, id);
    return legendEntry(id, yaml, palette, diagnostics);
  });
  return { legend, byMark };
}

type Field = 'site' | 'region' | 'name';

/** Gives hexes their sites, regions and names: at most one of each. */
export class Places {
  private readonly given = new Map<string, Span>();

  constructor(
    private readonly grid: Grid,
    private readonly diagnostics: Diagnostics,
  ) {}

  read(field: 'site' | 'region', block: Yaml<PlacesBlock> | undefined, palette: string[]): MapLegendEntry[] {
    return (block?.entries() ?? []).map(([id, yaml]) => {
      const at = yaml.get('at');
      if (typeof at?.value === 'object' && !Array.isArray(at.value)) this.name(at, { field, id });
      else for (const word of wordsOf(at)) this.giveAll(word, field, id);
      return legendEntry(id, yaml, palette, this.diagnostics);
    });
  }

  /** Reads hexes with their names, which may be those of a site or a region. */
  name(names: Yaml | undefined, owner?: { field: Field; id: string }): void {
    for (const [text, name] of names?.as<Record<string, string>>().entries() ?? []) {
      const word = { text, span: name.keySpan };
      if (owner && !this.giveAll(word, owner.field, owner.id)) continue;
      if (name.text) this.giveAll(word, 'name', name.text);
    }
  }

  private giveAll(word: Word, field: Field, value: string): boolean {
    return this.grid.block(word).every((hex) => this.give(hex, field, value, word.span));
  }

  private give(hex: string, field: Field, value: string, span: Span): boolean {
    const facts = this.grid.hexes[hex] ?? {};
    const first = this.given.get(field + hex);
    if (first && facts[field] !== value) {
      const message = `Hex ${hex} already has the ${field} "${facts[field]}".`;
      const hint = `A hex has one ${field} at most. The other is at ${placeOf(first)}.`;
      this.diagnostics.report('duplicate-hex', span, message, hint, alsoAt(first));
      return false;
    }
    this.given.set(field + hex, span);
    facts[field] = value;
    return true;
  }
}
