import { type Connection, DiagnosticSeverity, type Diagnostic as EditorDiagnostic } from 'vscode-languageserver';
import type { Code } from '../core/diagnostics/codes.ts';
import type { Diagnostic } from '../core/diagnostics/diagnostics.ts';
import { addTo } from '../core/flow/origins.ts';
import { LAYOUT } from '../core/source/layout.ts';
import { checkScenarios, type OpenBook } from './open-book.ts';
import { editorRange } from './place.ts';

/** Keys that arrive together, as when text is pasted or replaced, are checked once. */
const SETTLE_MS = 15;

/** What is reported of text that is still being typed. */
const UNFINISHED = /^(bad-(directive|expression|rule|heading|arguments)|schema|unclosed-comment|unknown-.*)$/;

/** What follows from a link, a change or a name that the checks could not see. */
const KNOCK_ON: Code[] = [
  'unreachable-section',
  'no-way-out',
  'dead-end',
  'paper-dead-end',
  'may-be-stuck',
  'no-caller',
  'uncalled-return',
  'endless-loop',
  'never-offered',
  'never-run',
  'never-set',
  'impossible-row',
  'unused-value',
  'unused-table',
  'unused-name',
  'bad-ignore',
];

/** It stays the same as lines are added above. */
const identityOf = ({ code, file, source }: Diagnostic): string => `${code} ${file} ${source}`;

/** The book's own, and those of the scenarios that are open. */
export function diagnosticsOf({ workspace, uris }: OpenBook): Diagnostic[] {
  const found = workspace.diagnostics();
  const isOpen = [...uris.keys()].some((file) => LAYOUT.scenarios.test(file));
  if (!isOpen || found.some(({ severity }) => severity === 'error')) return found;
  const scenarios = workspace.sources.sort().scenarios.filter(({ file }) => uris.has(file));
  return [...found, ...checkScenarios(scenarios, workspace.lowered()).faults];
}

export function forEditor(diagnostic: Diagnostic, book: OpenBook): EditorDiagnostic {
  const { code, severity, message, hint, related } = diagnostic;
  const relatedInformation = related?.map((other) => ({ location: book.locationOf(other), message: other.message }));
  return {
    range: editorRange(diagnostic),
    severity: severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
    code,
    source: 'turnto',
    message: `${message}\n${hint}`,
    ...(relatedInformation && { relatedInformation }),
  };
}

/** While the line in hand has an error, nothing new is said of the rest of the story. */
function withoutKnockOns(found: Diagnostic[], before: Diagnostic[], { typing }: OpenBook): Diagnostic[] {
  const isUnfinished = ({ code, severity, file, line, endLine }: Diagnostic): boolean =>
    severity === 'error' &&
    UNFINISHED.test(code) &&
    file === typing?.file &&
    line <= typing.line &&
    typing.line <= endLine;
  if (!found.some(isUnfinished)) return found;
  const known = new Set(before.map(identityOf));
  return found.filter((one) => !KNOCK_ON.includes(one.code) || known.has(identityOf(one)));
}

/** Tells the editor of each file whose diagnostics have changed. */
export class Publisher {
  private readonly timers = new Map<OpenBook, NodeJS.Timeout>();
  private readonly shown = new Map<OpenBook, Diagnostic[]>();
  /** As JSON, by each file's address. */
  private sent = new Map<string, string>();

  constructor(private readonly connection: Connection) {}

  /** For work that answers no request, where an exception would end the server. */
  guarded(work: () => unknown): void {
    try {
      work();
    } catch (error) {
      this.connection.console.error(error instanceof Error ? (error.stack ?? error.message) : String(error));
    }
  }

  schedule(book: OpenBook): void {
    clearTimeout(this.timers.get(book));
    const check = (): void => {
      const before = this.shown.get(book);
      const found = diagnosticsOf(book);
      this.shown.set(book, before ? withoutKnockOns(found, before, book) : found);
      this.publish();
    };
    this.timers.set(
      book,
      setTimeout(() => this.guarded(check), SETTLE_MS),
    );
  }

  forget(book: OpenBook): void {
    clearTimeout(this.timers.get(book));
    this.timers.delete(book);
    this.shown.delete(book);
    this.publish();
  }

  /** Books that share a library may each have something to say of its files, or the same thing. */
  private publish(): void {
    const byUri = new Map<string, string[]>();
    for (const [book, diagnostics] of this.shown)
      for (const one of diagnostics) addTo(byUri, book.uriOf(one.file), JSON.stringify(forEditor(one, book)));
    const now = new Map([...byUri].map(([uri, all]) => [uri, `[${[...new Set(all)]}]`]));
    // What is cleared goes first, since two spellings of an address may be one file to the editor.
    const cleared = [...this.sent.keys()].filter((uri) => !now.has(uri));
    for (const uri of [...cleared, ...now.keys()])
      if (now.get(uri) !== this.sent.get(uri))
        void this.connection.sendDiagnostics({ uri, diagnostics: JSON.parse(now.get(uri) ?? '[]') });
    this.sent = now;
  }
}
