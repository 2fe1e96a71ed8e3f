import { memoised } from '../../../../engine/memoised.ts';
import { placeOf } from '../../diagnostics/diagnostics.ts';
import type { Source } from '../../diagnostics/source.ts';
import { type Span, spanOf, textOf } from '../../diagnostics/source.ts';
import { type Cue, cuePattern, withPlainDigits } from '../../language/cues.ts';
import type { Language } from '../../language/language.ts';
import { UNSPACED } from '../../language/scripts.ts';
import { EDGE } from '../../language/word-lists.ts';
import { LIMITS } from '../../limits.ts';
import { FENCED } from '../../parse/comments.ts';
import type { Flow } from '../flow.ts';
import { proseOf } from '../texts.ts';

const LABEL = String.raw`\[(?:[^[\]\n]|\[[^[\]\n]*\]|\n(?!\s*\n)){0,2000}\]`;
const ATTRIBUTES = String.raw`\{(?:"[^"]*"|'[^'\n]*'|[^{}"'\n])*\}`;

/** Code, directives, links, addresses and headings: none of them is prose that has forgotten its link. */
const NOT_PROSE = new RegExp(
  [
    FENCED.source,
    '`[^`\\n]+`',
    `:[a-z]+(?:${LABEL}(?:${ATTRIBUTES})?|${ATTRIBUTES})`,
    `${LABEL}\\([^()\\n]{0,2000}\\)`,
    'https?://\\S+',
    '^ {0,3}#{1,6} .*',
  ].join('|'),
  'gm',
);

function referenceIn(language: Language): RegExp {
  const cue = (...ids: Cue[]): string => cuePattern(language, ...ids);
  const gap = String.raw`(?:\s+|(?<=[${UNSPACED}°º.'’]))`;
  const inWord = String.raw`(?![${UNSPACED}])[\p{L}\p{N}]`;
  const verb = `(?<verb>(?:(?<own>${cue('cue-turn-to', 'cue-turn-back-to')})|${cue('cue-go-to')})${gap})`;
  const page = String.raw`(?=${cue('cue-page')})(?<=${cue('cue-turn-to', 'cue-turn-back-to')}\s{1,3})${cue('cue-page')}`;
  const noun = String.raw`(?<noun>§\s*|(?:${cue('cue-section')}|${page})${gap})`;
  const id = String.raw`(?<id>\p{L}{0,8}\d+(?:(?![${UNSPACED}])\p{L})?)`;
  const after = String.raw`(?:(?=[*_\s]{0,6}(?<trailing>${cue('cue-turn-to-after')}))|(?!${inWord}|[.,:/-]\d))`;
  const stop = String.raw`(?<stop>[*_]{0,6}(?:[.,;:!?)。、，！？）،؟]|\s[;:!?](?![:a-z])|[ \t]*$|\s+${cue('cue-after-place')}${EDGE}))`;
  return new RegExp(String.raw`(?<![\p{L}\p{N}])${verb}?[*_]{0,6}${noun}?[*_]{0,6}${id}${after}${stop}?`, 'gimu');
}

/** Gives what finds each number or id in some prose, with any words that lead up to it. */
const numberFinder = memoised((language: Language) => {
  const reference = referenceIn(language);
  // With no spaces between words, the letter before a reference would seem part of it.
  const trailed = String.raw`[^ -~\n](?=\d+[*_\s]{0,6}${cuePattern(language, 'cue-turn-to-after')})`;
  const runOn = new RegExp(`${trailed}|[${UNSPACED}](?=${cuePattern(language, 'cue-turn-to', 'cue-section')})`, 'g');
  return memoised(({ text }: Source): RegExpExecArray[] => {
    // Text that is over the limit has been refused.
    if (text.length > LIMITS.sectionCharacters) return [];
    const prose = withPlainDigits(text).replace(NOT_PROSE, (found) =>
      found.includes('\n') ? found.replace(/[^\n]/g, '\uFFFC') : '\uFFFC'.repeat(found.length),
    );
    return /\d/.test(prose) ? [...prose.replace(runOn, '\uFFFC').matchAll(reference)] : [];
  });
});

/** `b17` has the shape of `b12`, so in a book with several such ids it is meant as one. */
const shapeOf = (id: string): string => id.replace(/\d/g, '0').replace(/(?<=0)\p{L}$/u, '');

/** How far along its line a link to the same section excuses a reference. */
const NEARBY = 500;

const LEAST_OF_A_SHAPE = 3;

/** Prose that sends the reader to a section, or names one, with no link. */
export function checkUnlinkedReferences(flow: Flow): void {
  const { symbols, book } = flow;
  const numbersIn = numberFinder(symbols.language);
  const shapes = new Map<string, number>();
  for (const id of symbols.sections.keys())
    if (/^\D/.test(id)) shapes.set(shapeOf(id), (shapes.get(shapeOf(id)) ?? 0) + 1);

  for (const { unit, text } of proseOf(book)) {
    const written = textOf(text);
    for (const { 0: whole, index, groups = {} } of numbersIn(text.source)) {
      const { own, trailing, verb = trailing, noun, stop = '', id: plain = '' } = groups;
      const end = index + whole.length - stop.length;
      // A book's headings may have full-width digits too.
      const asWritten = written.slice(end - plain.length, end);
      const typed = symbols.sections.has(asWritten.toLowerCase()) ? asWritten : plain;
      const id = typed.toLowerCase();
      const known = symbols.sections.has(id);
      const isName = /^\p{L}/u.test(id) && !/^d\d+$/.test(id);
      const closes = groups.stop !== undefined;
      const turns = !!own || !!trailing;
      const isOrder = verb
        ? turns
          ? known || closes || !!noun
          : !!noun || (known && closes)
        : !!noun && (known || noun[0] === '§');
      const isId =
        isName && (known || (id.replace(/\D/g, '').length > 1 && (shapes.get(shapeOf(id)) ?? 0) >= LEAST_OF_A_SHAPE));
      if (!isOrder && !(isId && id !== unit)) continue;

      const before = written.slice(Math.max(0, index - NEARBY), index);
      const after = written
        .slice(index, end + NEARBY)
        .split('\n', whole.split('\n').length)
        .join('\n');
      const line = (before.slice(before.lastIndexOf('\n') + 1) + after).toLowerCase();
      const at: Span = spanOf(text.source, text.start + end - typed.length, text.start + end);
      if (
        [`[${id}]`, `(#${id})`, `to=${id}}`, `to=${id} `].some((link) => line.includes(link)) ||
        flow.faultyLines.has(placeOf(at))
      )
        continue;
      const hint = known
        ? `Write :${verb ? 'go' : 'see'}[${typed}], so that the reader can follow it.`
        : `There is no section "${typed}" either. Write :${verb ? 'go' : 'see'}[…] with the right id.`;
      flow.report(
        'unlinked-reference',
        at,
        `"${written.slice(index, end).replace(/[*_]/g, '').replace(/\s+/g, ' ')}" is not a link.`,
        hint,
        { edit: known && turns ? { span: at, text: `:go[${typed}]` } : undefined },
      );
    }
  }
}
