import type { NumbersFile } from '../../../../schema/generated/numbers.ts';
import { validateNumbers } from '../../../../schema/generated/validators.js';
import type { GraphCore } from '../../../../schema/graph.ts';
import type { Diagnostics } from '../../diagnostics/diagnostics.ts';
import type { Source, Span } from '../../diagnostics/source.ts';
import { idsFor } from '../../parse/split.ts';
import { parseYaml } from '../../parse/yaml.ts';

/** A book's classic numbering, by section id. */
export interface Numbering {
  file: string;
  pinned: Map<string, number>;
  named: Set<string>;
  numbers: Map<string, number>;
  /** Whether a numbered section still shows its title, which may give the story away. */
  titles: boolean;
}

export const noNumbering = (): Numbering => ({
  file: 'numbers.yaml',
  pinned: new Map(),
  named: new Set(),
  numbers: new Map(),
  titles: false,
});

/** Gives each section the id that it has now, so that one that has been renamed keeps its number. */
export function readNumbering(
  source: Source,
  sections: { has(id: string): boolean },
  aliases: GraphCore['aliases'],
  diagnostics: Diagnostics,
): (Numbering & { places: Map<string, Span>; idOf(name: string): string }) | undefined {
  const parsed = parseYaml<NumbersFile>(source, validateNumbers, diagnostics);
  if (!parsed?.whole) return undefined;
  const present = (name: string): string =>
    idsFor(name).find((id) => sections.has(id)) ?? aliases.find(({ from }) => from === name)?.to ?? name;
  const places = new Map<string, Span>();
  const read = (key: 'numbers' | 'pinned'): Map<string, number> => {
    const entries = (parsed.root.get(key)?.entries() ?? []).map(([id, number]): [string, number] => {
      places.set(present(id), number.keySpan);
      return [present(id), number.value];
    });
    return new Map(entries);
  };
  const named = new Set((parsed.root.get('named')?.items() ?? []).map(({ text }) => present(text)));
  return {
    file: source.file,
    numbers: read('numbers'),
    pinned: read('pinned'),
    named,
    titles: parsed.root.value.titles ?? false,
    places,
    idOf: present,
  };
}
