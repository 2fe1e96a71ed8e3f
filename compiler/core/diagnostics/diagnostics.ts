import { figure, LIMITS } from '../limits.ts';
import { CODES, type Code } from './codes.ts';
import { lineAround, locate, type Range, rangeOf, type Span } from './source.ts';

/** Text to put in place of a span. */
export interface Edit {
  span: Span;
  text: string;
}

/** What a roll has no row for, as each would be typed. `table` is missing for a roll with a list of its own. */
export interface MissingRows {
  rows: string[];
  table?: string | undefined;
}

export interface Diagnostic extends Range {
  code: Code;
  severity: 'error' | 'warning';
  /** One sentence for the fault. */
  message: string;
  /** What to do about it. */
  hint: string;
  /** The line itself, and how many of its characters from `column` are at fault. */
  source: string;
  length: number;
  /** Other places that bear on it. */
  related?: (Range & { message: string })[];
  /** Only where the fix is certain: the text that mends it, and what that replaces. */
  edit?: Range & { text: string };
  missing?: MissingRows;
}

export interface Details {
  related?: { span: Span; message: string }[];
  edit?: Edit | undefined;
  missing?: MissingRows | undefined;
}

/** For a fault that lies in there being two of something. */
export const alsoAt = (span: Span): Details => ({ related: [{ span, message: 'The other is here.' }] });

/** What came of a step. */
export interface Attempt<Result> {
  result: Result;
  /** It met an error, even if that had been reported before. */
  failed: boolean;
  /** It met no error and no warning. */
  clean: boolean;
}

const byPlace = (a: Diagnostic, b: Diagnostic): number =>
  a.file.localeCompare(b.file, 'en', { numeric: true }) || a.line - b.line || a.column - b.column;

/**
 * A reserved word is one fault, however often it is used, and is first met where it is declared. Some, such as `none`,
 * parse as what they mean in rules, and then fail in other ways.
 */
function withoutEchoes(found: Diagnostic[]): Diagnostic[] {
  const reserved = new Set<string | undefined>();
  return found.filter(({ code, severity, message, source }) => {
    if (code === 'reserved-word') return reserved.size < reserved.add(message.split('"')[1]).size;
    if (reserved.size === 0 || severity !== 'error') return true;
    return !source.match(/\b(?:true|false|none|it|d\d+)\b/g)?.some((word) => reserved.has(word));
  });
}

function diagnosticOf(
  code: Code,
  at: Span,
  message: string,
  hint: string,
  { related, edit, missing }: Details,
): Diagnostic {
  const range = rangeOf(at);
  const source = lineAround(at);
  const end = range.endLine > range.line ? source.length + 1 : range.endColumn;
  return {
    code,
    severity: CODES[code],
    message,
    hint,
    ...range,
    source,
    length: Math.max(1, end - range.column),
    ...(related?.length ? { related: related.map(({ span, message }) => ({ ...rangeOf(span), message })) } : {}),
    ...(edit ? { edit: { ...rangeOf(edit.span), text: edit.text } } : {}),
    ...(missing ? { missing } : {}),
  };
}

/** Every stage adds to this and carries on, so that one run reports every fault. */
export class Diagnostics {
  private found = new Map<string, Diagnostic>();
  private errorsKept = 0;
  /** Of the step in hand. */
  private step = { failed: false, clean: true };
  private deferred: (() => void)[] = [];

  get hasErrors(): boolean {
    return this.errorsKept > 0;
  }

  /** No more errors will be described, so there is no call to work out their hints. */
  get full(): boolean {
    return this.errorsKept > LIMITS.reportedErrors;
  }

  report(code: Code, at: Span, message: string, hint: string, details: Details = {}): void {
    if (CODES[code] === 'warning') this.step.clean = false;
    else this.failSilently();
    if (CODES[code] === 'warning' || !this.full) this.add(diagnosticOf(code, at, message, hint, details));
  }

  /** For one that was found earlier, in text that has not changed since. */
  add(diagnostic: Diagnostic): void {
    if (diagnostic.severity === 'error' && this.full) return;
    const { file, line, column, code, message, severity } = diagnostic;
    const key = [file, line, column, code, message].join('\n');
    if (severity === 'error' && !this.found.has(key)) this.errorsKept++;
    const tooMany = {
      code: 'over-limit',
      message: `The book has more than ${figure(LIMITS.reportedErrors)} errors.`,
      hint: 'The rest will be shown once these are mended.',
      edit: undefined,
    } as const;
    this.found.set(key, severity === 'error' && this.full ? { ...diagnostic, ...tooMany } : diagnostic);
  }

  /** Fails the step in hand, for a cause that has been reported elsewhere. */
  failSilently(): undefined {
    this.step.failed = true;
    this.step.clean = false;
  }

  /** Runs a step, and tells how it went. What it reports is kept, and counts against the step around it too. */
  attempt<Result>(work: () => Result): Attempt<Result> {
    const outer = this.step;
    const step = { failed: false, clean: true };
    this.step = step;
    try {
      const result = work();
      return { result, failed: step.failed, clean: step.clean };
    } finally {
      outer.failed ||= step.failed;
      outer.clean &&= step.clean;
      this.step = outer;
    }
  }

  /** Does the work only once for a key, unless it has something to report. */
  memo<Key extends object, Result>(known: WeakMap<Key, Result>, key: Key, work: () => Result): Result {
    const earlier = known.get(key);
    if (earlier !== undefined) return earlier;
    const { result, clean } = this.attempt(work);
    if (clean) known.set(key, result);
    return result;
  }

  /** Gives the errors that a piece of work reports, and keeps none of its findings. */
  apart(work: () => void): Diagnostic[] {
    const { found, step, errorsKept } = this;
    this.found = new Map();
    this.step = { ...step };
    try {
      work();
      return this.errors;
    } finally {
      Object.assign(this, { found, step, errorsKept });
    }
  }

  /** For a check that must wait until it is known which locals change. */
  defer(check: () => void): void {
    this.deferred.push(check);
  }

  runDeferred(): void {
    for (const check of this.deferred.splice(0)) check();
  }

  drop(unwanted: (diagnostic: Diagnostic) => boolean): void {
    for (const [key, diagnostic] of this.found) if (unwanted(diagnostic)) this.found.delete(key);
  }

  get all(): Diagnostic[] {
    return withoutEchoes([...this.found.values()]).sort(byPlace);
  }

  get errors(): Diagnostic[] {
    return this.all.filter(({ severity }) => severity === 'error');
  }
}

export function placeOf(span: Span): string {
  const { file, line } = locate(span);
  return `${file}:${line}`;
}
