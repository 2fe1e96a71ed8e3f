import { referencesIn } from './references.ts';

/** The width at which a plain text's lines were wrapped, if they were. */
export function wrapWidth(lines: string[]): number | undefined {
  const broken = lines.filter((line, at) => /[\p{Ll},]$/u.test(line) && /^\s*\p{Ll}/u.test(lines[at + 1] ?? ''));
  const width = broken.reduce((most, { length }) => Math.max(most, length), 0);
  return width > 0 && width <= 132 ? width : undefined;
}

/** Whether a line of plain text ends its paragraph, though no blank line follows. Markdown would join the two. */
export function endsParagraph(line: string, next: string, width: number | undefined): boolean {
  const word = next.trim().split(' ', 1)[0] as string;
  if (/^\p{Ll}/u.test(word) || /\b(to|paragraph|section)$/i.test(line.slice(-12))) return false;
  const tail = line.slice(-80);
  const endsWithLink = referencesIn(tail).some(({ end }) => !/\p{L}/u.test(tail.slice(end)));
  return endsWithLink || width === undefined || line.length + 1 + word.length < width - 4;
}
