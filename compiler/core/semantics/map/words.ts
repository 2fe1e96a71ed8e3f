import { type Span, spanOf } from '../../diagnostics/source.ts';
import type { Yaml } from '../../parse/yaml.ts';

/** A hex, a block of hexes or a hexside, as typed. */
export interface Word {
  text: string;
  span: Span;
}

/** Spaces, commas and YAML's own lists all separate words. */
export function wordsOf(yaml: Yaml | undefined): Word[] {
  if (!yaml) return [];
  if (Array.isArray(yaml.value)) return yaml.as<unknown[]>().items().flatMap(wordsOf);
  const { source } = yaml;
  return Array.from(source.text.matchAll(/[^\s,]+/g), ({ 0: text, index }) => ({
    text,
    span: spanOf(source, index, index + text.length),
  }));
}
