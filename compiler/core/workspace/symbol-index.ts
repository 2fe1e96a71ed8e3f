import { inFile, type Range, rangeOf, type Span, textOf } from '../diagnostics/source.ts';
import { unqualified } from '../libraries/library.ts';
import type { LoweredBook } from '../lower/lowered.ts';
import { foldedName, type Reference, type SymbolKind } from '../semantics/names/references.ts';
import type { Symbols } from '../semantics/names/symbols.ts';
import { rowsIn } from '../semantics/names/tables.ts';

export interface BookSymbol {
  kind: SymbolKind;
  name: string;
  /** The table of a row or column, the kind of a field, or the set of a word. */
  owner?: string;
  /** The name that was asked about, as it is written there. */
  at: Range;
  /** Missing for what is built in, such as a hex's terrain. */
  definition: Range | undefined;
  /** Every place that names it, but for the definition. */
  references: Range[];
}

function* definitionsIn(symbols: Symbols): Generator<Reference> {
  for (const { id, span } of symbols.sections.values()) yield { kind: 'section', name: id, span };
  for (const { name, span } of symbols.values.values()) yield { kind: 'value', name, span };
  for (const kind of ['moment', 'roll', 'menu'] as const)
    for (const { name, span } of symbols.hooks[kind].values()) yield { kind, name, span };
  for (const [owner, { fields, span }] of symbols.kinds) {
    yield { kind: 'kind', name: owner, span };
    for (const [name, field] of fields) yield { kind: 'field', name, owner, span: field.span };
  }
  for (const [owner, { spans = [], span }] of symbols.sets) {
    yield { kind: 'set', name: owner, span };
    for (const [name, at] of spans) yield { kind: 'word', name, owner, span: at };
  }
  for (const { name: owner, file } of symbols.scopes.libraries) {
    yield { kind: 'library', name: owner, span: file.at('name').span };
    for (const [name, { keySpan }] of file.get('settings')?.entries() ?? [])
      yield { kind: 'setting', name, owner, span: keySpan };
  }
  for (const symbol of symbols.tables.values()) {
    const { id: owner, file, span } = symbol;
    yield { kind: 'table', name: owner, span };
    for (const [name, { keySpan }] of file?.get('columns')?.entries() ?? [])
      yield { kind: 'column', name, owner, span: keySpan };
    for (const key of rowsIn(symbol).flatMap((row) => row.get('key') ?? row.get('roll') ?? []))
      yield { kind: 'row', name: key.text, owner, span: key.span };
  }
}

const isSamePlace = (a: Span, b: Span): boolean =>
  a.source.file === b.source.file && inFile(a).start === inFile(b).start;

/** Two locals may share a name, so a local is known by where it is declared. */
const isSameSymbol = (a: Reference, b: Reference): boolean =>
  a.kind === b.kind &&
  a.name === b.name &&
  a.owner === b.owner &&
  (!a.declared || !b.declared || isSamePlace(a.declared, b.declared));

/** Whether the name itself is written there, and not a label or a directive that stands for it. */
export function isSpeltOut({ name = '', span }: Reference): boolean {
  const written = foldedName(textOf(span)).replace(/^["']|["']$/g, '');
  return [name, unqualified(name)].some((form) => foldedName(form) === written || written.endsWith(`.${form}`));
}

/** A library's directive fills these in with no mention of them. */
const IMPLIED: SymbolKind[] = ['kind', 'field', 'argument'];

/** From each place where a name is written, to what it names. */
export class SymbolIndex {
  readonly definitions: Reference[];
  readonly references: Reference[];

  /** `more` are references in what is no part of the book, such as its scenarios. */
  constructor({ symbols, units }: LoweredBook, more: Reference[] = []) {
    const all = [symbols.references.all, ...[...units.values()].map(({ references = [] }) => references), more]
      .flat()
      .filter((reference) => !IMPLIED.includes(reference.kind) || isSpeltOut(reference));
    // A name may be tried in more than one way, and the last is the one that was taken.
    const byPlace = new Map(
      all.map((reference) => [`${inFile(reference.span).start} ${reference.span.source.file}`, reference]),
    );
    this.references = [...byPlace.values()].filter(({ name, span }) => name !== undefined && span.source.file);
    const locals = this.references.flatMap(({ declared, ...local }) =>
      declared ? [{ ...local, declared, span: declared }] : [],
    );
    this.definitions = [...definitionsIn(symbols), ...locals];
  }

  /** Every name that the file uses or defines. */
  within(file: string): Reference[] {
    return [...this.references, ...this.definitions].filter(({ span }) => span.source.file === file);
  }

  /** The offset is in the file as saved. A name's end counts as part of it, as a cursor may stand there. */
  find(file: string, offset: number): Reference | undefined {
    let found: { entry: Reference; length: number } | undefined;
    for (const entry of this.within(file)) {
      const { start, end } = inFile(entry.span);
      if (start <= offset && offset <= end && (!found || end - start < found.length))
        found = { entry, length: end - start };
    }
    return found?.entry;
  }

  definitionOf(entry: Reference): Reference | undefined {
    return this.definitions.find((other) => isSameSymbol(entry, other));
  }

  /** Without the definition. */
  usesOf(entry: Reference): Reference[] {
    const definition = this.definitionOf(entry)?.span;
    return this.references.filter(
      (other) => isSameSymbol(entry, other) && !(definition && isSamePlace(other.span, definition)),
    );
  }

  at(file: string, offset: number): BookSymbol | undefined {
    const entry = this.find(file, offset);
    if (!entry) return undefined;
    const { kind, name = '', owner, span } = entry;
    const definition = this.definitionOf(entry);
    return {
      kind,
      name,
      ...(owner === undefined ? {} : { owner }),
      at: rangeOf(span),
      definition: definition && rangeOf(definition.span),
      references: this.usesOf(entry).map((use) => rangeOf(use.span)),
    };
  }
}
