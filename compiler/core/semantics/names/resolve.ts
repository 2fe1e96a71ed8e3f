import type { Code } from '../../diagnostics/codes.ts';
import { alsoAt, placeOf } from '../../diagnostics/diagnostics.ts';
import type { Span } from '../../diagnostics/source.ts';
import { didYouMean, nearest, respelling } from '../../diagnostics/suggest.ts';
import { unqualified } from '../../libraries/library.ts';
import type { SectionId } from '../../parse/syntax.ts';
import { noteCursor } from './cursor.ts';
import type { SectionUse } from './references.ts';
import type { HookKind, HookSymbol, SectionSymbol, TableSymbol } from './symbol-types.ts';
import type { Symbols } from './symbols.ts';

/** Adds the symbol unless its name is taken. */
export function define<Defined extends { span: Span }>(
  { diagnostics, scopes }: Symbols,
  names: Map<string, Defined>,
  name: string,
  symbol: Defined,
  code: Code = 'duplicate-name',
): boolean {
  const first = names.get(name);
  const replaces = !!first && scopes.mayReplace(symbol.span, first.span);
  const owner = !first && code === 'duplicate-name' && scopes.ownerOf(name, symbol.span);
  if (replaces) scopes.replacements.push({ name: unqualified(name), span: symbol.span });
  else if (owner && owner !== scopes.libraryAt(symbol.span))
    diagnostics.report(
      'unknown-name',
      symbol.span,
      `The library "${owner.name}" has no "${unqualified(name)}" of this sort to replace.`,
      didYouMean(name, names.keys(), 'If it is your own, give it a name with no dot.'),
    );
  if (!first || replaces) names.set(name, symbol);
  else {
    const advice =
      code === 'duplicate-section'
        ? 'Change one heading, or end it with an id of its own, such as {#other}.'
        : 'Rename one of them.';
    diagnostics.report(
      code,
      symbol.span,
      `"${name}" is defined twice.`,
      `The first is at ${placeOf(first.span)}. ${advice}`,
      alsoAt(first.span),
    );
  }
  return !first || replaces;
}

/** Says nothing while the name may be in something that could not be read. `names` are those that it might have been. */
export function reportUnknown(
  symbols: Symbols,
  code: Code,
  at: Span,
  message: string,
  hint: string,
  names: string[] = [],
): undefined {
  if (symbols.partial || symbols.unread.size > 0) symbols.diagnostics.failSilently();
  else symbols.diagnostics.report(code, at, message, hint, { edit: respelling(at, names) });
}

function firstIn({ anchors, unread, diagnostics }: Symbols, file: string, span: Span): SectionSymbol | undefined {
  const sections = anchors.inFile(file, span.source.file);
  if (sections?.[0]) return sections[0];
  if (unread.has('sections')) return diagnostics.failSilently();
  diagnostics.report(
    'unknown-section',
    span,
    sections ? `The file "${file}" has no section.` : `There is no one file "${file}" in sections/.`,
    sections
      ? 'Begin it with a heading that has two # marks, such as "## The Ford".'
      : "Mend the path, or give just the section's id, as in [Open it](#12). A handout's path counts from this file: ../letter.md.",
  );
  return undefined;
}

export function resolveSection(
  symbols: Symbols,
  { id, file, span }: SectionId,
  use: SectionUse = 'name',
): SectionSymbol | undefined {
  const { anchors, diagnostics, references, sections } = symbols;
  noteCursor(symbols, id, span, () => ({ what: 'section' }));
  const found = id ? symbols.findSection(id, span) : undefined;
  const held = file === id && !found ? anchors.inFile(id, span.source.file) : undefined;
  // Chapters are numbered too, so [[2]] is a file only if that is one section.
  const namesFile = file === id ? held && (held.length < 2 || !/^\d+$/.test(id)) : file;
  if (file && namesFile) {
    const first = firstIn(symbols, file, span);
    if (!first) return undefined;
    if (!id || held) {
      if (anchors.introduced.has(first.span.source.file))
        diagnostics.report(
          'doubtful-text',
          span,
          `This leads to the file's first section, ${first.id}, and play never shows the text above that.`,
          'Give that text a heading with two # marks, or link to the section by its id.',
        );
      references.add({ kind: 'section', name: first.id, typed: file, use, span, byFile: true });
      return first;
    }
  }
  references.add({ kind: 'section', name: found?.id, typed: id, use, span });
  if (found) return found;
  if (symbols.unread.has('sections')) return diagnostics.failSilently();
  const known = diagnostics.full
    ? []
    : id.includes('.')
      ? [...sections.keys()]
      : symbols.scopes.visible(sections, span);
  const near = symbols.findSection(nearest(id, known, true) ?? '', span);
  const titled = near?.title && near.title !== near.id ? ` (${near.title})` : '';
  const hint = near ? `Did you mean ${near.id}${titled}?` : 'A section opens with a heading such as "## 1".';
  diagnostics.report('unknown-section', span, `There is no section "${id}".`, hint, { edit: respelling(span, known) });
  return undefined;
}

export function resolveTable(symbols: Symbols, name: string, span: Span): TableSymbol | undefined {
  noteCursor(symbols, name, span, () => ({ what: 'table' }));
  const found = symbols.findTable(name, span);
  if (found) {
    symbols.references.add({ kind: 'table', name: found.id, span });
    return found;
  }
  if (symbols.unread.has('tables')) return symbols.diagnostics.failSilently();
  const ids = [...symbols.tables.values()].map(({ id }) => id);
  const hint = didYouMean(name, ids, `A table is a file such as tables/${name}.yaml.`);
  symbols.diagnostics.report('unknown-table', span, `There is no table "${name}".`, hint);
  return undefined;
}

export function resolveHook(
  symbols: Symbols,
  kind: HookKind,
  { name, span }: { name: string; span: Span },
): HookSymbol | undefined {
  noteCursor(symbols, name, span, () => ({ what: kind }));
  const hooks = symbols.hooks[kind];
  const found = hooks.get(symbols.scopes.idIn(hooks, { name, span }));
  if (!found) {
    const known = symbols.scopes.visible(hooks, span);
    const hint = didYouMean(name, known, `Declare it under "${kind}s:" in book.yaml.`);
    return reportUnknown(symbols, 'unknown-name', span, `There is no ${kind} "${name}".`, hint, known);
  }
  symbols.references.add({ kind, name: found.name, span });
  return found;
}
