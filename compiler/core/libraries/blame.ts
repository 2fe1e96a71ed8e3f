import type { Code } from '../diagnostics/codes.ts';
import type { Diagnostic } from '../diagnostics/diagnostics.ts';
import { locate, type Span } from '../diagnostics/source.ts';
import type { LoweredBook } from '../lower/lowered.ts';
import { isInstalled } from './folders.ts';

/** In a library, these say only that this book does not use all of it. */
const OF_DISUSE = /^(unused-.*|unreachable-section|never-(set|run|offered)|impossible-row)$/;

/** What a replacement can bring about in the code that uses it. */
const OF_MISFITS: Code[] = ['type-mismatch', 'bad-arguments', 'bad-expression', 'unknown-name', 'unknown-variable'];

/** The replacement or setting that the faulty line names, if it was written outside that library. */
function replacementBehind({ code, source, message }: Diagnostic, folder: string, book: LoweredBook): Span | undefined {
  const words = new Set(`${source} ${message}`.toLowerCase().match(/(settings\.)?[\p{L}\p{N}_]+(-[\p{L}\p{N}_]+)*/gu));
  return book.symbols.scopes.replacements.findLast(
    ({ name, span }) =>
      OF_MISFITS.includes(code) && words.has(name.toLowerCase()) && !span.source.file.startsWith(`${folder}/`),
  )?.span;
}

/** Where the book names the library's section that has the fault. */
function wayInto({ file, line }: Diagnostic, { symbols, outline, units }: LoweredBook): Span | undefined {
  const section = outline.sections.findLast(({ span }) => span.source.file === file && locate(span).line <= line);
  const references = [symbols.references.all, ...[...units.values()].map((unit) => unit.references ?? [])].flat();
  return references.find(
    ({ kind, name, span }) => kind === 'section' && section && name === section.id && !symbols.scopes.libraryAt(span),
  )?.span;
}

/** Moves each fault that lies in a library to the line that the book's author can mend, unless that is where it is. */
export function placeFaults(book: LoweredBook): void {
  const { diagnostics, symbols } = book;
  const folders = [...symbols.scopes.folders].sort(([a], [b]) => b.length - a.length);
  const moved = new Set<Diagnostic>();
  const blamed = new Set<Span>();
  for (const diagnostic of folders.length > 0 ? diagnostics.all : []) {
    const { code, file, line, severity, message, hint } = diagnostic;
    const [folder, usedAt] = folders.find(([path]) => file.startsWith(`${path}/`)) ?? [];
    if (folder === undefined || !usedAt) continue;
    if (severity === 'warning') {
      if (isInstalled(folder) || OF_DISUSE.test(code)) moved.add(diagnostic);
      continue;
    }
    const replacement = replacementBehind(diagnostic, folder, book);
    const at = replacement ?? (isInstalled(folder) ? (wayInto(diagnostic, book) ?? usedAt) : undefined);
    if (!at) continue;
    moved.add(diagnostic);
    if (replacement && blamed.has(replacement)) continue;
    blamed.add(at);
    const lead = replacement ? 'This does not fit the library.' : 'This leads to a fault in the library.';
    const advice = replacement ? 'Keep to what the library expects, or remove this.' : hint;
    diagnostics.report(code, at, `${lead} ${message}`, `${advice} The library's line is ${file}:${line}.`);
  }
  diagnostics.drop((diagnostic) => moved.has(diagnostic));
}
