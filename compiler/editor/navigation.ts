import { type DocumentSymbol, SymbolKind as Icon, type Location, type SymbolInformation } from 'vscode-languageserver';
import { rangeOf, type Span } from '../core/diagnostics/source.ts';
import { isInstalled } from '../core/libraries/folders.ts';
import { foldedName, type Reference, type SymbolKind } from '../core/semantics/names/references.ts';
import type { OpenBook } from './open-book.ts';
import { type Place, rangeAt, symbolAt, wholeOf } from './place.ts';

const ICONS: Record<SymbolKind, Icon> = {
  section: Icon.Function,
  table: Icon.Struct,
  row: Icon.EnumMember,
  word: Icon.EnumMember,
  column: Icon.Field,
  field: Icon.Field,
  setting: Icon.Property,
  value: Icon.Variable,
  local: Icon.Variable,
  argument: Icon.Variable,
  kind: Icon.Class,
  set: Icon.Enum,
  moment: Icon.Event,
  roll: Icon.Event,
  menu: Icon.Event,
  library: Icon.Package,
};

const MOST_MATCHES = 500;

export function definitionAt(place: Place): Location | null {
  const { book, saved } = place;
  const entry = symbolAt(place);
  const definition = entry && book.indexFor(saved.file).definitionOf(entry);
  return definition ? book.locationOf(rangeOf(definition.span)) : null;
}

export function referencesAt(place: Place, withDefinition: boolean): Location[] {
  const { book } = place;
  const entry = symbolAt(place);
  if (!entry) return [];
  const definition = withDefinition ? book.wholeIndex.definitionOf(entry) : undefined;
  const all = [...(definition ? [definition] : []), ...book.wholeIndex.usesOf(entry)];
  return all.map(({ span }) => book.locationOf(rangeOf(span)));
}

const isListed = ({ kind, name, span }: Reference): boolean =>
  !!name && kind !== 'local' && kind !== 'argument' && !isInstalled(span.source.file) && !!span.source.file;

const outlined = (name: string, kind: Icon, heading: Span, whole = heading): DocumentSymbol => ({
  name,
  kind,
  selectionRange: rangeAt(heading),
  range: rangeAt(whole),
  children: [],
});

function nest(child: DocumentSymbol, ...holders: (DocumentSymbol | undefined)[]): boolean {
  const present = holders.filter((holder) => holder !== undefined);
  present[0]?.children?.push(child);
  for (const { range } of present) if (child.range.end.line >= range.end.line) range.end = child.range.end;
  return present.length > 0;
}

/** Parts hold sections, which hold sub-sections. In YAML, kinds, sets and tables hold their fields, words and rows. */
export function outlineOf({ book, saved: { file } }: Place): DocumentSymbol[] {
  const { parts, sections } = book.lowered.outline;
  const isHere = ({ span }: { span: Span }): boolean => span.source.file === file;
  const ofParts = parts.map((part) =>
    part.title && isHere(part) ? outlined(part.title, Icon.Module, part.span, wholeOf(part)) : undefined,
  );
  const top = ofParts.filter((part) => part !== undefined);
  const holders = new Map<string, DocumentSymbol>();
  for (const section of sections.filter(isHere)) {
    const symbol = outlined(section.words || section.id || '##', ICONS.section, section.span, wholeOf(section));
    holders.set(`section ${section.id}`, symbol);
    const parent = section.parent === undefined ? undefined : holders.get(`section ${section.parent}`);
    if (!nest(symbol, parent, ofParts[section.part ?? -1])) top.push(symbol);
  }
  for (const { kind, name = '', owner, span } of book.workspace.index().definitions.filter(isHere).filter(isListed)) {
    if (kind === 'section') continue;
    const symbol = { ...outlined(name, ICONS[kind], span), detail: kind };
    if (owner === undefined) holders.set(name, symbol);
    const holder = owner === undefined ? undefined : holders.get(owner);
    if (!holder || holder.range.start.line > symbol.range.start.line || !nest(symbol, holder)) top.push(symbol);
  }
  return top.sort((a, b) => a.range.start.line - b.range.start.line);
}

/** A section is found by its title too. */
export function symbolsMatching(book: OpenBook, query: string): SymbolInformation[] {
  const { sections } = book.lowered.symbols;
  const wanted = foldedName(query).split('_');
  return book.workspace
    .index()
    .definitions.filter(isListed)
    .map((entry) => ({
      ...entry,
      name: (entry.kind === 'section' && sections.get(entry.name ?? '')?.words) || entry.name || '',
      id: entry.name,
    }))
    .filter(({ name, id }) => wanted.every((word) => foldedName(`${name} ${id}`).includes(word)))
    .slice(0, MOST_MATCHES)
    .map(({ name, kind, owner, span }) => ({
      name,
      kind: ICONS[kind],
      containerName: owner ?? kind,
      location: book.locationOf(rangeOf(span)),
    }));
}
