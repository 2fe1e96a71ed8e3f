import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Span, spanOf, textOf } from '../diagnostics/source.ts';
import { nearest } from '../diagnostics/suggest.ts';
import { shippedWith } from '../libraries/folders.ts';
import { directivesIn, isDirectiveName } from './directives.ts';

/** Every near miss has one of these, and most prose has none. */
const SUSPECT = /::|==|[[\]{(#<^]/;
const CANDIDATE = /(?<![\\:])(:+)([^\S\n]?)([A-Za-z][\w-]*)([^\S\n]?)([[{(]?)/g;
const BROKEN_LINK = /\]\s*\(\s*#/;

/** Marks that Markdown shows as they stand, where the author most likely meant something else. */
const DOUBTS: [pattern: RegExp, message: string, hint: string][] = [
  [
    /(?<=(?:^|\n)[ \t]*)#{1,6}[\p{L}\p{N}]+/uy,
    'This is shown as typed: it is not a heading.',
    'For a heading, put a space after the #. To keep it as text, put \\ before it.',
  ],
  [
    /<![-–—]/y,
    'This is not a comment, so readers see it.',
    'A comment begins with <!-- and ends with -->, each with two plain hyphens.',
  ],
  [
    /\](?<=\[(?:[^[\]]{2,200}|[a-z])\])\[(?! +\])[^[\]\n]{0,80}\]/y,
    'This is not a link, because nothing in the file says where its label leads.',
    'Add a line such as "[label]: #12", or write [Open it](#12).',
  ],
  [
    /\[\[(?=\S)/y,
    'This is not a link.',
    'Write [[12]] or [[12|Open it]], on one line, and in a table with \\| for |. To keep it as text, put \\ before each bracket.',
  ],
  [
    /\](?<=\[[^[\]]{0,200}\]) ?\([^()\n]{0,300}\.(?:md|png|jpe?g|gif|svg|webp|pdf)\b/iy,
    'This is not written as Markdown needs it, so it is shown as typed.',
    'Write [words](path) or ![description](path), with no space before the "(".',
  ],
  [
    /<(?:br ?\/?>|details>|img [^<>]{0,200}src="[^"<>]{1,200}\.\w{3,4}"|a href="[^":<>]{0,200}#)/iy,
    'HTML is shown as typed.',
    'Write ![description](path) for a picture, [words](#12) for a link, and \\ at the end of a line to break it.',
  ],
  [/(?<![\w=])==\p{L}[^=\n]{0,200}(?<=\S)==(?!=)/uy, 'This is shown as typed.', 'For bold, write **words**.'],
  [/(?<= )\^[a-z\d-]{4,40}(?=[ \t]*$)/imy, 'Readers see this mark.', 'Remove it. A link can lead only to a section.'],
];

function reportDoubts({ source, start }: Span, text: string, diagnostics: Diagnostics): void {
  for (const { index } of text.matchAll(/(?<!\\)[#<[\]=^]/g)) {
    for (const [pattern, message, hint] of DOUBTS) {
      pattern.lastIndex = start + index;
      if (pattern.test(source.text))
        diagnostics.report('doubtful-text', spanOf(source, start + index, pattern.lastIndex), message, hint);
    }
  }
}

/** The words after a block's opening ``` name its language, and are not shown. */
export function reportFenceLabel(label: string, span: Span, diagnostics: Diagnostics): void {
  const meant = /^(rule|declare)s?\b/i.exec(label)?.[1]?.toLowerCase();
  if (meant)
    diagnostics.report(
      'doubtful-text',
      span,
      'This block is shown as typed, and does nothing.',
      `Did you mean \`\`\`${meant}`,
    );
  else if (/ |^\p{Lu}\p{Ll}/u.test(label))
    diagnostics.report('doubtful-text', span, `No reader sees "${label}".`, 'Move it to the next line.');
}

/** Reports text that was surely meant as a directive or a link, but did not parse as one. */
export function reportNearMisses(span: Span, diagnostics: Diagnostics): void {
  const text = textOf(span);
  if (!SUSPECT.test(text)) return;
  reportDoubts(span, text, diagnostics);
  const directives = directivesIn(span.source);
  const at = (index: number, length: number): Span => ({
    ...span,
    start: span.start + index,
    end: span.start + index + length,
  });
  for (const { 0: all, 1: colons = '', 2: before, 3: word = '', 4: after, 5: bracket, index } of text.matchAll(
    CANDIDATE,
  )) {
    const startsWord = !/[^\s(*_"“>|]/.test(span.source.text[span.start + index - 1] ?? ' ');
    const meant = nearest(word.toLowerCase(), Object.keys(directives));
    const known = isDirectiveName(word.toLowerCase(), directives);
    const spec = directives[meant ?? ''];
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
        {
          edit: bracket === '[' ? { span: at(index, all.length), text: `${colons}${word.toLowerCase()}[` } : undefined,
        },
      );
    else if (unknown) {
      const library = shippedWith(word);
      diagnostics.report(
        'bad-directive',
        at(index, colons.length + word.length),
        `There is no directive ${colons}${word}.`,
        library ? `It comes with a library. Put "use: [${library}]" in book.yaml.` : hint,
      );
    }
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
