import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Span, textOf } from '../diagnostics/source.ts';
import { nearest } from '../diagnostics/suggest.ts';
import { DIRECTIVES, isDirectiveName } from './directives.ts';

/** Every near miss has one of these, and most prose has none. */
const SUSPECT = /::|[[\]{(]/;
const CANDIDATE = /(?<![\\:])(:+)([^\S\n]?)([A-Za-z][\w-]*)([^\S\n]?)([[{(]?)/g;
const BROKEN_LINK = /\]\s*\(\s*#/;

/** Reports text that was surely meant as a directive or a link, but did not parse as one. */
export function reportNearMisses(span: Span, diagnostics: Diagnostics): void {
  const text = textOf(span);
  if (!SUSPECT.test(text)) return;
  const at = (index: number, length: number): Span => ({
    ...span,
    start: span.start + index,
    end: span.start + index + length,
  });
  for (const { 0: all, 1: colons = '', 2: before, 3: word = '', 4: after, 5: bracket, index } of text.matchAll(
    CANDIDATE,
  )) {
    const startsWord = !/[^\s(*_"“>|]/.test(span.source.text[span.start + index - 1] ?? ' ');
    const meant = nearest(word.toLowerCase(), Object.keys(DIRECTIVES));
    const known = isDirectiveName(word.toLowerCase());
    const spec = DIRECTIVES[meant ?? ''];
    const hint = spec
      ? `Did you mean ${spec.example}`
      : 'docs/format.md lists the directives. To show this as text, put \\ before the colon.';
    const tight = !before && !after;
    const unknown =
      (tight && bracket === '[' && (startsWord || (!!meant && word.length > 1))) ||
      (startsWord && !before && colons.length > 1);
    const misshapen = known && startsWord && (colons.length > 1 || (before ? bracket === '[' && !after : !!bracket));
    if (misshapen)
      diagnostics.report(
        'bad-directive',
        at(index, all.trimEnd().length),
        `This ${colons}${word} is not written as a directive must be.`,
        `Use lower case, square brackets and no spaces: ${spec?.example}`,
      );
    else if (unknown)
      diagnostics.report(
        'bad-directive',
        at(index, colons.length + word.length),
        `There is no directive ${colons}${word}.`,
        hint,
      );
  }
  const link = BROKEN_LINK.exec(text);
  if (link && text[link.index - 1] !== '\\') {
    diagnostics.report(
      'bad-directive',
      at(link.index, link[0].length),
      'This link is not written as Markdown needs it.',
      'Write [Open it](#the-door), with no spaces outside the square brackets.',
    );
  }
}
