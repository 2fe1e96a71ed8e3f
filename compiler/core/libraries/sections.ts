import { spanOf } from '../diagnostics/source.ts';
import { didYouMean } from '../diagnostics/suggest.ts';
import type { Chunk } from '../parse/split.ts';
import type { Statement } from '../parse/syntax.ts';
import type { SectionSymbol } from '../semantics/names/symbol-types.ts';
import { type Symbols, tableKey } from '../semantics/names/symbols.ts';
import { qualified, unqualified } from './library.ts';

/** A section of a library's has its `library`. If another has taken its place, `replaces` has the earlier texts, the last first. */
export type PlacedChunk = Chunk & { library?: string; replaces?: Chunk[] };

/** Gives the libraries' sections their ids, and puts each replacement where the section that it replaces stood. */
export function placeChunks(chunks: Chunk[], { scopes, diagnostics }: Symbols): PlacedChunk[] {
  if (scopes.libraries.length === 0) return chunks;
  const waiting = new Map<string, Chunk[]>();
  const placed = chunks.flatMap((chunk): PlacedChunk[] => {
    if (chunk.kind === 'part') return [chunk];
    const library = scopes.libraryAt(chunk.heading);
    const owner = scopes.ownerOf(chunk.id, chunk.heading);
    // The book's files come first, and each library's before those that it uses.
    if (owner && owner !== library) {
      const earlier = waiting.get(chunk.id) ?? [];
      if (earlier.some(({ heading }) => scopes.libraryAt(heading) === library))
        diagnostics.report('duplicate-section', chunk.heading, `"${chunk.id}" is replaced twice.`, 'Keep one.');
      waiting.set(chunk.id, [...earlier, chunk]);
      return [];
    }
    if (!library) return [chunk];
    const id = owner ? chunk.id : qualified(library, chunk.id);
    const [first = chunk, ...rest] = waiting.get(id) ?? [];
    waiting.delete(id);
    if (first !== chunk)
      scopes.replacements.push({ name: unqualified(id), span: first.heading, old: spanOf(chunk.text) });
    const { heading, text, definitions } = first;
    const title = 'words' in first ? first.words : first.title;
    const parent = chunk.parent && qualified(library, chunk.parent);
    const replaces = first === chunk ? [] : [...rest, chunk];
    return [
      { ...chunk, id, number: undefined, title, parent, heading, text, definitions, library: library.name, replaces },
    ];
  });
  const ids = placed.flatMap((chunk) => (chunk.kind === 'section' && chunk.library ? [chunk.id] : []));
  for (const [id, replacements] of waiting) {
    const hint = didYouMean(id, ids, 'If it is a section of your own, give it another id.');
    for (const { heading } of replacements)
      diagnostics.report('unknown-section', heading, `There is no section "${id}" to replace.`, hint);
  }
  return placed;
}

type Parsed = NonNullable<SectionSymbol['parsed']>;

const isSignature = ({ kind }: Statement): boolean => ['takes', 'gives', 'says', 'template'].includes(kind);
const roleOf = ({ kind }: Statement): string => (kind === 'template' ? 'says' : kind);

/** A replacement keeps whatever it does not say for itself of how the section is called. */
export function inheritSignature(parsed: Parsed, from: Statement[]): void {
  const own = new Set(parsed.body.map(roleOf));
  parsed.body = [...from.filter((statement) => isSignature(statement) && !own.has(roleOf(statement))), ...parsed.body];
}

function isDeclared(name: string, { values, kinds, sets, hooks, tables }: Symbols): boolean {
  return [values, kinds, sets, ...Object.values(hooks)].some((names) => names.has(name)) || tables.has(tableKey(name));
}

/** A rule about gold may well be headed "Gold", so an export is a section only if it is nothing else. */
export function exportSections(parse: (section: SectionSymbol) => Parsed, symbols: Symbols): void {
  const { scopes, sections, exportedSections } = symbols;
  for (const library of scopes.bottomUp) {
    for (const { text: name, span } of library.file.get('exports')?.items() ?? []) {
      if (isDeclared(name, symbols)) continue;
      const section = sections.get(qualified(library, name)) ?? exportedSections.get(name);
      if (section) exportedSections.set(name, section);
      else if (!symbols.partial)
        symbols.diagnostics.report(
          'unknown-name',
          span,
          `The library has nothing called "${name}" to export.`,
          didYouMean(
            name,
            [symbols.values, symbols.kinds, symbols.sets, sections].flatMap((names) => scopes.visible(names, span)),
            'Declare it, or take it out of "exports".',
          ),
        );
    }
  }
  for (const [name, exported] of exportedSections) {
    const owner = scopes.ownerOf(exported.id);
    const users = scopes.libraries.filter((other) => owner && other !== owner && other.reach.includes(owner));
    const own = [name, ...users.map((user) => qualified(user, name))].flatMap((id) => sections.get(id) ?? [])[0];
    if (!own) continue;
    exported.replacedBy = own;
    scopes.replacements.push({ name, span: own.span, old: spanOf(exported.text) });
    if (!exported.parsed?.body.some(isSignature)) continue;
    own.parsed ??= parse(own);
    inheritSignature(own.parsed, exported.parsed.body);
  }
}
