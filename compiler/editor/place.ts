import type { Range as EditorRange } from 'vscode-languageserver';
import { inFile, type Range, rangeOf, type Source, type Span, spanOf } from '../core/diagnostics/source.ts';
import type { Reference } from '../core/semantics/names/references.ts';
import type { SectionSymbol } from '../core/semantics/names/symbol-types.ts';
import type { OpenBook } from './open-book.ts';

/** Where the editor's cursor is, in a file as the editor has it. */
export interface Place {
  book: OpenBook;
  saved: Source;
  offset: number;
}

/** Two offsets in a file's text. */
export interface Extent {
  start: number;
  end: number;
}

/** Both count UTF-16 code units, but the protocol counts from 0. */
export const editorRange = ({ line, column, endLine, endColumn }: Range): EditorRange => ({
  start: { line: line - 1, character: column - 1 },
  end: { line: endLine - 1, character: endColumn - 1 },
});

export const rangeAt = (span: Span): EditorRange => editorRange(rangeOf(span));

/** A cursor at either end counts as inside. */
export const isInside = (extent: Extent | undefined, offset: number): boolean =>
  !!extent && extent.start <= offset && offset <= extent.end;

export const lineAt = (text: string, offset: number): Extent => ({
  start: offset > 0 ? Math.max(text.lastIndexOf('\n', offset - 1), text.lastIndexOf('\r', offset - 1)) + 1 : 0,
  end: offset + text.slice(offset).search(/[\r\n]|$/),
});

export const lineBreakIn = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';

/** From a heading to the end of its text, in the file. */
export function wholeOf({ span, text }: { span: Span; text: Source }): Span {
  const heading = inFile(span);
  return { ...heading, end: Math.max(heading.end, inFile(spanOf(text)).end) };
}

export const sectionAt = ({ book, saved, offset }: Place): SectionSymbol | undefined =>
  book.lowered.outline.sections.findLast(
    (section) => section.span.source.file === saved.file && isInside(wholeOf(section), offset),
  );

export const symbolAt = ({ book, saved: { file }, offset }: Place): Reference | undefined =>
  book.indexFor(file).find(file, offset);
