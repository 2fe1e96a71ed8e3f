import { memoised } from '../../../../engine/memoised.ts';
import { placeOf } from '../../diagnostics/diagnostics.ts';
import type { Source } from '../../diagnostics/source.ts';
import { type Span, spanOf, textOf } from '../../diagnostics/source.ts';
import type { Grammar } from '../../language/grammar.ts';
import { anyOf } from '../../language/word-lists.ts';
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

/** "Turn to" in the genre's other languages, for a book that has not said which is its own. */
const ABROAD = String.raw`(?:(?:rendez-vous|allez|retournez)\s+au|(?:vai|pasa|ve)\s+al|weiter\s+bei|vá\s+para)`;

const referenceIn = (grammar: Grammar): RegExp =>
  new RegExp(
    String.raw`(?<![\p{L}\p{N}])(?<verb>(?<own>${anyOf(grammar.words('cue-turn-to'))}\s+)|(?:turn|go|return|proceed|continue|skip)\s+(?:(?:back|now|on|straight)\s+)?to\s+|${ABROAD}\s+)?` +
      String.raw`[*_]{0,6}(?<noun>§\s*|(?:section|paragraph|${anyOf(grammar.words('cue-section'))}|(?<=turn\s{1,3}to\s{1,3})page)\s+)?[*_]{0,6}(?<id>\p{L}{0,8}\d+\p{L}?)(?:(?=[*_\s]{0,6}(?<trailing>${anyOf(grammar.words('cue-turn-to-after'))}))|(?![\p{L}\p{N}]|[.,:/-]\d))(?<stop>[*_]{0,6}(?:[.,;:!?)]|[ \t]*$|\s+(?:if|and|or|to|now|instead|otherwise)\b))?`,
    'gimu',
  );

/** Gives what finds each number or id in some prose, with any words that lead up to it. */
const numberFinder = memoised((grammar: Grammar) => {
  const reference = referenceIn(grammar);
  // Where "turn to" follows the number, there may be no space before it, and the last letter would seem part of an id.
  const runOn = new RegExp(String.raw`[^ -~\n](?=\d+[*_\s]{0,6}${anyOf(grammar.words('cue-turn-to-after'))})`, 'g');
  return memoised(({ text }: Source): RegExpExecArray[] => {
    // Text that is over the limit has been refused.
    if (text.length > LIMITS.sectionCharacters) return [];
    const prose = text.replace(NOT_PROSE, (found) =>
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
  const numbersIn = numberFinder(symbols.language.grammar);
  const shapes = new Map<string, number>();
  for (const id of symbols.sections.keys())
    if (/^\D/.test(id)) shapes.set(shapeOf(id), (shapes.get(shapeOf(id)) ?? 0) + 1);

  for (const { unit, text } of proseOf(book)) {
    const written = textOf(text);
    for (const { 0: whole, index, groups = {} } of numbersIn(text.source)) {
      const { own, trailing, verb = trailing, noun, stop = '', id: typed = '' } = groups;
      const id = typed.toLowerCase();
      const known = symbols.sections.has(id);
      const isName = /^\p{L}/u.test(id) && !/^d\d+$/.test(id);
      const closes = groups.stop !== undefined;
      const turns = !!own || !!trailing || (!!verb && /^turn/i.test(verb));
      const isOrder = verb
        ? turns
          ? known || closes || !!noun
          : !!noun || (known && closes)
        : !!noun && (known || noun[0] === '§');
      const isId =
        isName && (known || (id.replace(/\D/g, '').length > 1 && (shapes.get(shapeOf(id)) ?? 0) >= LEAST_OF_A_SHAPE));
      if (!isOrder && !(isId && id !== unit)) continue;

      const end = index + whole.length - stop.length;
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
