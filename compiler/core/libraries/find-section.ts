import type { Span } from '../diagnostics/source.ts';
import { idsFor } from '../parse/split.ts';
import type { SectionSymbol } from '../semantics/names/symbol-types.ts';
import type { Symbols } from '../semantics/names/symbols.ts';
import { qualified } from './library.ts';

/** A library's section, by the name that it has at this place. */
export function findLibrarySection(target: string, at: Span | undefined, symbols: Symbols): SectionSymbol | undefined {
  const { scopes, sections, exportedSections } = symbols;
  const library = scopes.libraryAt(at);
  const isExported = (id: string): boolean => scopes.reachAt(at).some(({ exports }) => exports.has(id));
  const [found] = idsFor(target).flatMap(
    (id) =>
      (library && sections.get(qualified(library, id))) ??
      (scopes.ownerOf(id, at) ? sections.get(id) : isExported(id) ? exportedSections.get(id) : undefined) ??
      [],
  );
  return found?.replacedBy ?? found;
}
