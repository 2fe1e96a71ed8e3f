import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Span, textOf } from '../diagnostics/source.ts';

/** As in rules.peggy. */
const KEYWORDS = 'and|or|not|true|false|none|if|else|where|in|new|let';
const RESERVED = new RegExp(String.raw`^(?:${KEYWORDS}|it|d\d+)$`, 'i');
const KEYWORD = new RegExp(String.raw`(?<![\p{L}\p{N}_.])(?:${KEYWORDS})(?![\p{L}\p{N}_])`, 'gu');

export const isReserved = (name: string): boolean => RESERVED.test(name) || name in Object.prototype;

export function reportReserved(span: Span, diagnostics: Diagnostics, name = textOf(span)): void {
  diagnostics.report(
    'reserved-word',
    span,
    `"${name}" is a reserved word of the rules language, so it cannot be a name.`,
    `Call it something else, such as "${name}_", wherever it is declared or used. Readers see its label, so that may still be "label: ${name}".`,
  );
}

const MOST_TRIED = 6;

/**
 * For code that fails to parse at `at`: the first keyword in it, if the code would be sound with names in place of
 * that word. `faultIn` gives the offset at which a text fails, if it does.
 */
export function keywordAsName(
  text: string,
  at: number,
  faultIn: (text: string) => number | undefined,
  tried = 0,
): RegExpExecArray | undefined {
  if (tried >= MOST_TRIED) return undefined;
  // The parser stops at the word, just after one that can open something, or at the start of quotes that hold it.
  const keywords = [...text.matchAll(KEYWORD)];
  const inQuotes = keywords.find(({ index }) => index > at && text[index - 1] === '{');
  const suspects = keywords.filter(({ index }) => index <= at).slice(-2);
  return [...suspects.reverse(), ...(inQuotes ? [inQuotes] : [])].find(({ 0: word, index }) => {
    const renamed = text.slice(0, index) + '_'.repeat(word.length) + text.slice(index + word.length);
    const next = faultIn(renamed);
    return next === undefined || ((next > at || index > at) && !!keywordAsName(renamed, next, faultIn, tried + 1));
  });
}
