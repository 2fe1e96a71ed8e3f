import type { BookFile } from '../../../../schema/generated/book.ts';
import type { BookInfo, GraphCore } from '../../../../schema/graph.ts';
import { type Source, spanOf } from '../../diagnostics/source.ts';
import { validateBookFile } from '../../libraries/other-keys.ts';
import { slugOf } from '../../parse/split.ts';
import { parseYaml, type Yaml } from '../../parse/yaml.ts';
import { readMap } from '../map/read-map.ts';
import { reportUnknown, resolveSection } from './resolve.ts';
import type { Symbols } from './symbols.ts';

const NOWHERE: Source = { file: 'book.yaml', text: '' };

export function readBookFile(source: Source | undefined, symbols: Symbols): Yaml<BookFile> | undefined {
  const { diagnostics } = symbols;
  // One that is there, but could not be read, has been reported.
  if (!source && !diagnostics.hasErrors)
    diagnostics.report(
      'schema',
      spanOf(NOWHERE),
      'This folder has no book.yaml.',
      'Make one with the line "title: My Book", or start a book with "turnto init".',
    );
  const parsed = source && parseYaml<BookFile>(source, validateBookFile, diagnostics);
  symbols.partial ||= !parsed || !!parsed.lacksNames;
  return parsed?.root;
}

export function bookInfo(file: Yaml<BookFile> | undefined): BookInfo {
  const title = file?.get('title')?.text ?? '';
  const info: BookInfo = {
    id: file?.get('id')?.text ?? (slugOf(title) || 'book'),
    title,
    lang: file?.get('lang')?.text ?? 'en',
  };
  if (!file?.get('id')) info.unnamed = true;
  for (const key of ['subtitle', 'author', 'description'] as const) {
    const text = file?.get(key)?.text;
    if (text) info[key] = text;
  }
  if (file?.get('quotes')?.text === 'curly') info.quotes = 'curly';
  if (file?.get('undo')?.value === false) info.undo = false;
  return info;
}

export function startOf(file: Yaml<BookFile> | undefined, texts: Source[], symbols: Symbols): string {
  const named = file?.get('start');
  const [first] = symbols.sections.values();
  const at = named?.span ?? file?.keySpan ?? spanOf(NOWHERE);
  if (!first || first.library) {
    if (file && !symbols.diagnostics.hasErrors)
      symbols.diagnostics.report(
        'unknown-section',
        texts[0] ? spanOf(texts[0], 0, 0) : at,
        'This book has no sections.',
        texts[0]
          ? 'A section opens with a heading that has two # marks, such as "## 1".'
          : 'Write a file such as sections/story.md, with a heading such as "## 1".',
      );
    return '';
  }
  const start = named ? resolveSection(symbols, { id: named.text, span: at }) : first;
  if (start?.library)
    symbols.diagnostics.report(
      'unknown-section',
      at,
      `Play cannot start at "${start.id}", which is a library's.`,
      'Name a section of the book.',
    );
  const needed = start?.takes.find((parameter) => parameter.default === undefined);
  if (needed)
    symbols.diagnostics.report(
      'bad-arguments',
      at,
      `Play cannot start at a section that needs "${needed.name}".`,
      'Give the argument a default, or start elsewhere.',
    );
  return start && !start.library ? start.id : '';
}

export function aliasesOf(file: Yaml<BookFile> | undefined, symbols: Symbols): GraphCore['aliases'] {
  return (file?.get('aliases')?.entries() ?? []).flatMap(([from, to]) => {
    const section = resolveSection(symbols, { id: to.text, span: to.span });
    return section ? [{ from: from.toLowerCase(), to: section.id }] : [];
  });
}

/** Reads the map. What it gives checks, once values have their types, that the party's hex is one of them. */
export function nameMap(source: Source | undefined, symbols: Symbols): () => void {
  const read = source && readMap(source, symbols.diagnostics);
  symbols.map = read?.map;
  symbols.partial ||= !!source && !read;
  return () => {
    const value = read?.party && symbols.values.get(read.party.text);
    if (read?.party) symbols.references.add({ kind: 'value', name: value?.name, span: read.party.span });
    if (!read?.party || (value && !value.formula && ['hex', 'unknown'].includes(value.type().kind))) return;
    const { text, span } = read.party;
    reportUnknown(
      symbols,
      value ? 'type-mismatch' : 'unknown-variable',
      span,
      `There is no value "${text}" that holds a hex.`,
      `Declare it under "state:" in book.yaml, as in "${text}: { type: hex, start: '0101' }".`,
    );
  };
}
