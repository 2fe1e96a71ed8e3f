import type { Range, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import { inFile, type Source, type Span, spanOf, textOf } from '../core/diagnostics/source.ts';
import { isInstalled } from '../core/libraries/folders.ts';
import { unqualified } from '../core/libraries/library.ts';
import type { Reference } from '../core/semantics/names/references.ts';
import type { BookFiles } from '../core/source/layout.ts';
import { sharedEnds } from '../core/source/text.ts';
import { isSpeltOut, SymbolIndex } from '../core/workspace/symbol-index.ts';
import { applyEdits } from '../edit/rename/edits.ts';
import { planRename, withScenarios } from '../edit/rename/plan.ts';
import { Failure } from '../host/failure.ts';
import type { OpenBook } from './open-book.ts';
import { lineAt, type Place, rangeAt, symbolAt } from './place.ts';

const NAME = /^[\p{L}_][\p{L}\p{N}\p{M}_]*$/u;

const bareName = ({ kind, name = '' }: Reference): string => (kind === 'section' ? name : unqualified(name));

function renamable(place: Place): { entry: Reference; definition: Reference } {
  const entry = symbolAt(place);
  if (!entry) throw new Failure('There is no name here to change.');
  const definition = place.book.wholeIndex.definitionOf(entry);
  const isFile = definition?.kind === 'table' && definition.span.start === 0;
  if (definition && isInstalled(definition.span.source.file))
    throw new Failure(`"${bareName(entry)}" belongs to a library, so it must keep its name.`);
  if (!definition || entry.kind === 'library' || !(entry.kind === 'section' || isFile || isSpeltOut(definition)))
    throw new Failure(`The name of this ${entry.kind} cannot be changed from here.`);
  return { entry, definition };
}

export function prepareRename(place: Place): { range: Range; placeholder: string } {
  const { entry } = renamable(place);
  return { range: rangeAt(entry.span), placeholder: bareName(entry) };
}

/** Without its quotes, or the library or table that is written before it. */
function nameIn(span: Span): Span {
  const { 0: name = '', index = 0 } = /[^."']+(?=["']?$)/.exec(textOf(span)) ?? {};
  return spanOf(span.source, span.start + index, span.start + index + name.length);
}

interface Renamed {
  files: BookFiles;
  /** A table is named by its file. */
  moved?: [from: string, to: string] | undefined;
}

/** The book is compiled again first, and the name is refused unless every use of it still means the same. */
function renameSymbol(book: OpenBook, definition: Reference, name: string): Renamed {
  const { kind, span } = definition;
  if (!NAME.test(kind === 'table' ? name.replaceAll('-', '_') : name))
    throw new Failure(`"${name}" cannot be a name. Use letters, digits and _, and begin with a letter.`);
  const uses = book.wholeIndex.usesOf(definition);
  const written = [definition, ...uses].filter(isSpeltOut);
  const { file } = span.source;
  const moved: Renamed['moved'] =
    kind === 'table' && span.start === 0 ? [file, file.replace(/[^/]*(?=\.\w+$)/, () => name)] : undefined;
  const edits = written
    .filter((one) => !moved || one !== definition)
    .map((one) => ({ span: nameIn(inFile(one.span)), text: name.replaceAll('-', '_') }));
  const before = book.workspace.sources.texts;
  const files = applyEdits(before, edits);
  const refusal = (reason: string): Failure =>
    new Failure(`"${name}" cannot stand everywhere that "${bareName(definition)}" does. ${reason}`);
  if (edits.some((edit) => isInstalled(edit.span.source.file))) throw refusal('A library uses that name.');
  if (moved && moved[1] !== file && Object.hasOwn(before, moved[1])) throw refusal('There is already such a table.');

  const after = withScenarios(
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path === moved?.[0] ? moved[1] : path, text])),
  );
  const [error] = after.diagnostics.errors;
  if (error) throw refusal(`${error.message} (${error.file}:${error.line})`);
  // A name that is in use elsewhere may hide this one, or be hidden by it, with no error.
  const countsIn = (index: SymbolIndex): string => String(index.references.map((one) => one.kind).sort());
  if (countsIn(new SymbolIndex(after)) !== countsIn(book.wholeIndex)) throw refusal('It already means something else.');
  return { files, moved };
}

/** One edit, of whole lines, so that it splits no character and no line break. */
function difference(saved: Source, text: string): TextEdit {
  const { head, tail } = sharedEnds(saved.text, text);
  const start = Math.max(lineAt(saved.text, head).start, Number(saved.text.startsWith('\uFEFF')));
  const { end } = lineAt(saved.text, saved.text.length - tail);
  return {
    range: rangeAt(spanOf(saved, start, end)),
    newText: text.slice(start, text.length - (saved.text.length - end)),
  };
}

export function rename(place: Place, typed: string, renamesFiles: boolean): WorkspaceEdit {
  const { book } = place;
  const { sources } = book.workspace;
  const { entry, definition } = renamable(place);
  const name = typed.trim().normalize('NFC');
  if (name === bareName(entry)) return {};
  // The uses that an error hides would be left behind.
  const error = book.workspace.diagnostics().find(({ severity }) => severity === 'error');
  if (error) throw new Failure(`Mend the error at ${error.file}:${error.line} first. ${error.message}`);
  const { files, moved }: Renamed =
    entry.kind === 'section' ? planRename(sources.texts, bareName(entry), name) : renameSymbol(book, definition, name);
  const changes = Object.entries(files).flatMap(([file, text]): [string, TextEdit[]][] => {
    const saved = sources.saved(file);
    return saved && saved.text !== text ? [[book.uriOf(file), [difference(saved, text)]]] : [];
  });
  if (!moved) return { changes: Object.fromEntries(changes) };
  if (!renamesFiles) throw new Failure('A table is named by its file, and this editor cannot rename one.');
  return {
    documentChanges: [
      ...changes.map(([uri, edits]) => ({ textDocument: { uri, version: null }, edits })),
      { kind: 'rename', oldUri: book.uriOf(moved[0]), newUri: book.uriOf(moved[1]) },
    ],
  };
}
