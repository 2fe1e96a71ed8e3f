import { figure, LIMITS } from '../limits.ts';
import { CODES, type Code } from './codes.ts';
import { inFile, type Location, locate, type Span } from './source.ts';

export interface Diagnostic extends Location {
  code: Code;
  severity: 'error' | 'warning';
  /** One sentence for the fault. */
  message: string;
  /** What to do about it. */
  hint: string;
  /** The line itself, and how many of its characters from `column` are at fault. */
  source: string;
  length: number;
}

const byPlace = (a: Diagnostic, b: Diagnostic): number =>
  a.file.localeCompare(b.file, 'en', { numeric: true }) || a.line - b.line || a.column - b.column;

/** Every stage adds to this and carries on, so that one run reports every fault. */
export class Diagnostics {
  private found = new Map<string, Diagnostic>();
  /** How many errors have been reported, repeats included: a stage compares it before and after a piece of work. */
  errorCount = 0;
  warningCount = 0;

  private errorsKept = 0;

  /** No more errors will be described, so there is no call to work out their hints. */
  get full(): boolean {
    return this.errorsKept > LIMITS.reportedErrors;
  }

  report(code: Code, at: Span, message: string, hint: string): void {
    const severity = CODES[code];
    if (severity === 'error') this.errorCount++;
    else this.warningCount++;
    if (severity === 'error' && this.full) return;
    const { source, start, end } = inFile(at);
    const { file, line, column } = locate({ source, start, end });
    const lineEnd = source.text.indexOf('\n', start);
    const text = source.text.slice(start - column + 1, lineEnd < 0 ? undefined : lineEnd);
    const length = Math.max(1, Math.min(end - start, text.length - column + 1));
    const diagnostic = { code, severity, message, hint, file, line, column, source: text, length };
    const key = [file, line, column, code, message].join('\n');
    if (severity === 'error' && !this.found.has(key)) this.errorsKept++;
    const tooMany = {
      code: 'over-limit',
      message: `The book has more than ${figure(LIMITS.reportedErrors)} errors.`,
      hint: 'The rest will be shown once these are mended.',
    } as const;
    this.found.set(key, severity === 'error' && this.full ? { ...diagnostic, ...tooMany } : diagnostic);
  }

  drop(unwanted: (diagnostic: Diagnostic) => boolean): void {
    for (const [key, diagnostic] of this.found) if (unwanted(diagnostic)) this.found.delete(key);
  }

  /** Gives the errors that a piece of work reports, and keeps none of its findings. */
  apart(work: () => void): Diagnostic[] {
    const { found, errorCount, errorsKept } = this;
    this.found = new Map();
    try {
      work();
      return this.all.filter(({ severity }) => severity === 'error');
    } finally {
      Object.assign(this, { found, errorCount, errorsKept });
    }
  }

  get all(): Diagnostic[] {
    return [...this.found.values()].sort(byPlace);
  }
}

export function placeOf(span: Span): string {
  const { file, line } = locate(span);
  return `${file}:${line}`;
}
