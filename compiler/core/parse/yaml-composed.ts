import { Document } from 'yaml';
import type { Span } from '../diagnostics/source.ts';
import { Yaml } from './yaml.ts';

const NO_DOCUMENT = new Document();

/** A value that is not written out, but is implied by what stands at this place. */
export const implied = <Data>(value: Data, at: Span): Yaml<Data> =>
  new Yaml(at.source, NO_DOCUMENT, value, undefined, at);

/** A mapping or a list whose parts are written in different places, and still know where. */
class Composed extends Yaml {
  constructor(
    private readonly parts: Map<string, Yaml>,
    value: unknown,
    at: Span,
  ) {
    super(at.source, NO_DOCUMENT, value, undefined, at);
  }

  override at(key: string | number): Yaml {
    return this.parts.get(String(key)) ?? super.at(key);
  }

  override entries(): [string, Yaml<never>][] {
    return [...this.parts].map(([key, part]) => [key, part.as()]);
  }
}

/** Of two entries with the same key, the later wins. */
export function mappingOf<Data>(entries: [string, Yaml][], at: Span): Yaml<Data> {
  const value = Object.fromEntries(entries.map(([key, part]) => [key, part.value]));
  return new Composed(new Map(entries), value, at).as();
}

export function sequenceOf(items: Yaml[], at: Span): Yaml {
  const parts = new Map(items.map((item, index) => [String(index), item]));
  return new Composed(
    parts,
    items.map(({ value }) => value),
    at,
  );
}

export const isMapping = ({ value }: Yaml): boolean =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
