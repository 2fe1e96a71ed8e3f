import type { Code } from '../diagnostics/codes.ts';
import type { Diagnostic } from '../diagnostics/diagnostics.ts';
import { locate, rangeOf, type Span } from '../diagnostics/source.ts';
import { mentionsIn } from '../flow/mentions.ts';
import type { LoweredBook } from '../lower/lowered.ts';
import type { SectionUse } from '../semantics/names/references.ts';
import { isInstalled } from './folders.ts';

/** In a library, these say only that this book does not use all of it. */
const OF_DISUSE = /^(unused-.*|unreachable-section|never-(set|run|offered)|impossible-row)$/;

/** What a replacement can bring about in the code that uses it. */
const OF_MISFITS: Code[] = ['type-mismatch', 'bad-arguments', 'bad-expression', 'unknown-name', 'unknown-variable'];

/** What a link to a procedure, or to a page of rules, brings about. */
const OF_WRONG_WAYS: Code[] = ['no-caller', 'dead-end'];

function isWithin({ file, line }: Diagnostic, span: Span): boolean {
  const range = rangeOf(span);
  return range.file === file && line >= range.line && line <= range.endLine;
}

/** The replacement or setting that the faulty line names, or that has inherited the line. */
function replacementBehind(fault: Diagnostic, folder: string, { symbols }: LoweredBook): Span | undefined {
  const { code, source, message } = fault;
  const words = `${source} ${message}`.toLowerCase().match(/(settings\.)?[\p{L}\p{N}_]+(-[\p{L}\p{N}_]+)*/gu);
  return symbols.scopes.replacements.findLast(
    ({ name, span, old }) =>
      OF_MISFITS.includes(code) &&
      !span.source.file.startsWith(`${folder}/`) &&
      (words?.includes(name.toLowerCase()) || (old && isWithin(fault, old))),
  )?.span;
}

/** Where the book names the library's section that has the fault, in one of these ways. */
function wayInto({ file, line }: Diagnostic, uses: SectionUse[], book: LoweredBook): Span | undefined {
  const { scopes } = book.symbols;
  const section = book.outline.sections.findLast(({ span }) => span.source.file === file && locate(span).line <= line);
  const ways = mentionsIn(book).filter(({ to, span }) => to === section?.id && !scopes.libraryAt(span));
  return uses.flatMap((wanted) => ways.filter(({ use }) => use === wanted))[0]?.span;
}

/** Moves each fault that lies in a library to the line that the book's author can mend, unless that is where it is. */
export function placeFaults(book: LoweredBook): void {
  const { diagnostics } = book;
  const { scopes } = book.symbols;
  // The directives of a library that could not be read would each be reported.
  if (scopes.incomplete) diagnostics.drop(({ code }) => code === 'bad-directive');
  const folders = [...scopes.folders].sort(([a], [b]) => b.length - a.length);
  const moved = new Set<Diagnostic>();
  const blamed = new Set<Span>();
  for (const fault of folders.length > 0 ? diagnostics.all : []) {
    const { code, file, line, severity, message, hint } = fault;
    const [folder, usedAt] = folders.find(([path]) => file.startsWith(`${path}/`)) ?? [];
    if (folder === undefined || !usedAt) continue;
    // A book cannot be published without a picture, whoever has named it.
    if (severity === 'warning' && code !== 'missing-image') {
      if (isInstalled(folder) || OF_DISUSE.test(code)) moved.add(fault);
      continue;
    }
    const replacement = replacementBehind(fault, folder, book);
    const at =
      replacement ??
      (OF_WRONG_WAYS.includes(code) ? wayInto(fault, ['go'], book) : undefined) ??
      (isInstalled(folder) ? (wayInto(fault, ['call', 'go'], book) ?? usedAt) : undefined);
    if (!at) continue;
    moved.add(fault);
    if (replacement && blamed.has(replacement)) continue;
    blamed.add(at);
    const lead = replacement ? 'This does not fit the library.' : 'This leads to a fault in the library.';
    const advice = replacement ? 'Keep to what the library expects, or remove this.' : hint;
    diagnostics.report(code, at, `${lead} ${message}`, `${advice} The library's line is ${file}:${line}.`);
  }
  diagnostics.drop((fault) => moved.has(fault));
}
