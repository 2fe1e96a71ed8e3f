/** A file's text, or a piece of one: a section, a YAML value, a line of a rule. */
export interface Source {
  file: string;
  text: string;
  origin?: Origin | undefined;
}

/** Where a source's characters stand in a wider one. The widest is the file as it was saved. */
export interface Origin {
  source: Source;
  offsetOf(index: number): number;
  /** Where what stands before this index ends, if that may be more than one character on from its start. */
  endOf?(index: number): number;
  /** Words have been put into the text, so a stretch of it is no longer a stretch of the wider one. */
  isRewritten?: boolean;
}

export interface Span {
  source: Source;
  start: number;
  end: number;
}

export const spanOf = (source: Source, start = 0, end = source.text.length): Span => ({ source, start, end });

export const textOf = ({ source, start, end }: Span): string => source.text.slice(start, end);

/** The span's text as a source of its own. */
export function excerpt(span: Span): Source {
  const { source, start } = span;
  return { file: source.file, text: textOf(span), origin: { source, offsetOf: (index) => start + index } };
}

/** A source for text that stands in the span with extra characters among it, such as quotes and indentation. */
export function decoded(span: Span, text: string): Source {
  const raw = textOf(span);
  const blank = (character = ''): boolean => /\s/.test(character);
  const offsetOf = (index: number): number => {
    let at = 0;
    for (let i = 0; i <= index && i < text.length; i++) {
      while (at < raw.length && raw[at] !== text[i] && !(blank(raw[at]) && blank(text[i]))) at++;
      if (i < index) at++;
    }
    return span.start + Math.min(at, raw.length);
  };
  return { file: span.source.file, text, origin: { source: span.source, offsetOf } };
}

/** Of `a.b`, the `b`. Any other span is given as it is. */
export const lastNameIn = (span: Span, name: string): Span =>
  span.end - span.start > name.length && textOf(span).endsWith(`.${name}`)
    ? { ...span, start: span.end - name.length }
    : span;

export function trimmed(span: Span): Span {
  const text = textOf(span);
  const start = span.start + text.length - text.trimStart().length;
  return { source: span.source, start, end: start + text.trim().length };
}

/** The same text, in its whole file as that was saved. */
export const inFile = (span: Span): Span => outermost(span, false);

/** The same text in the widest source, or in the one that was `rewritten`, if there is such a one. */
export function outermost(span: Span, rewritten: boolean): Span {
  let { source, start, end } = span;
  for (let { origin } = source; origin && !(rewritten && origin.isRewritten); { origin } = source) {
    const from = origin.offsetOf(start);
    end = end > start ? (origin.endOf?.(end) ?? origin.offsetOf(end - 1) + 1) : from;
    start = from;
    source = origin.source;
  }
  return { source, start, end };
}

/** The index of the last number that is no more than this one, in a list that rises from 0. */
export function lastAtOrBefore(numbers: number[], wanted: number): number {
  let [low, high] = [0, numbers.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((numbers[middle] ?? 0) <= wanted) low = middle;
    else high = middle - 1;
  }
  return low;
}

const lineStarts = new WeakMap<Source, number[]>();

/** As in an editor, the first line starts after any byte order mark. */
function lineStartsOf(source: Source): number[] {
  let starts = lineStarts.get(source);
  if (!starts) {
    const { text } = source;
    const breaks = /\r\n?|\n/g;
    starts = [Number(text.startsWith('\uFEFF'))];
    while (breaks.test(text)) starts.push(breaks.lastIndex);
    lineStarts.set(source, starts);
  }
  return starts;
}

export interface Location {
  file: string;
  /** Lines and columns count from 1. A column is a UTF-16 code unit of the file as it was saved. */
  line: number;
  column: number;
}

export function locate(span: Span): Location {
  const { source, start } = inFile(span);
  const starts = lineStartsOf(source);
  const line = lastAtOrBefore(starts, start);
  return { file: source.file, line: line + 1, column: Math.max(0, start - (starts[line] ?? 0)) + 1 };
}

/** The offset of a line and column in a file as it was saved. */
export const offsetAt = (saved: Source, { line, column }: Omit<Location, 'file'>): number =>
  (lineStartsOf(saved)[line - 1] ?? saved.text.length) + column - 1;

/** The end is just past the last character. */
export interface Range extends Location {
  endLine: number;
  endColumn: number;
}

export function rangeOf(span: Span): Range {
  const { source, end } = inFile(span);
  const { line: endLine, column: endColumn } = locate({ source, start: end, end });
  return { ...locate(span), endLine, endColumn };
}

export const spanAt = (saved: Source, range: Range): Span =>
  spanOf(saved, offsetAt(saved, range), offsetAt(saved, { line: range.endLine, column: range.endColumn }));

/** The whole line on which the span starts. */
export function lineAround(span: Span): string {
  const { source, start } = inFile(span);
  const starts = lineStartsOf(source);
  const line = lastAtOrBefore(starts, start);
  return source.text.slice(starts[line], starts[line + 1]).replace(/[\r\n]+$/, '');
}
