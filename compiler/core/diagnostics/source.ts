/** A file's text, or a piece of one: a section, a YAML value, a line of a rule. */
export interface Source {
  file: string;
  text: string;
  origin?: { source: Source; offsetOf(index: number): number };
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

export function trimmed(span: Span): Span {
  const text = textOf(span);
  const start = span.start + text.length - text.trimStart().length;
  return { source: span.source, start, end: start + text.trim().length };
}

/** The same stretch of text, in its whole file. */
export function inFile(span: Span): Span {
  const { origin } = span.source;
  if (!origin) return span;
  const start = origin.offsetOf(span.start);
  return inFile({
    source: origin.source,
    start,
    end: span.end > span.start ? origin.offsetOf(span.end - 1) + 1 : start,
  });
}

const lineStarts = new WeakMap<Source, number[]>();

export interface Location {
  file: string;
  /** Lines and columns count from 1. */
  line: number;
  column: number;
}

export function locate(span: Span): Location {
  const { source, start } = inFile(span);
  let starts = lineStarts.get(source);
  if (!starts) {
    starts = [0, ...Array.from(source.text.matchAll(/\n/g), (match) => match.index + 1)];
    lineStarts.set(source, starts);
  }
  let [low, high] = [0, starts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((starts[middle] as number) <= start) low = middle;
    else high = middle - 1;
  }
  return { file: source.file, line: low + 1, column: start - (starts[low] as number) + 1 };
}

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

/** The whole line on which the span starts. */
export function lineAround(span: Span): string {
  const { source, start } = inFile(span);
  const end = source.text.indexOf('\n', start);
  return source.text.slice(start - locate(span).column + 1, end < 0 ? undefined : end);
}
