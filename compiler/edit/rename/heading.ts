import { capitalise } from '../../../engine/words.ts';
import type { Edit } from '../../core/diagnostics/diagnostics.ts';
import { type Span, spanOf, textOf } from '../../core/diagnostics/source.ts';
import { withoutFiller } from '../../core/parse/comments.ts';
import { isLetterOf, slugOf } from '../../core/parse/split.ts';
import type { SectionSymbol } from '../../core/semantics/names/symbol-types.ts';

// U+FDD0 stands where a comment does.
const PARTS =
  /^(?<margin>[\s\uFDD0]*(?:#+[\s\uFDD0]*)?)(?<emphasis>[*_]*)(?<sign>§\s*)?(?<first>[^\s\uFDD0]*?)(?<gap>[*_.:]*(?:\s+(?:[-–—·]\s+)?|(?=\uFDD0)|$))/;

/** Without its underline, or a comment at its end. */
const lineOf = (heading: Span): string => textOf(heading).replace(/[\s\uFDD0]*?(?:\n.*)?$/, '');

const edit = ({ source, start }: Span, from: number, to: number, text: string): Edit => ({
  span: spanOf(source, start + from, start + to),
  text,
});

/** Spells out the id at the heading's end. */
export function tagEdit(heading: Span, id: string): Edit {
  const { length } = lineOf(heading);
  return edit(heading, length, length, ` {#${id}}`);
}

/** Gives the heading a new id, in the form that the author would have typed. `parent` is the id that it will stand under. */
export function headingEdits({ span, id }: SectionSymbol, typed: string, parent: string | undefined): Edit[] {
  const whole = lineOf(span);
  const explicit = /\{#([^\s{}]+)\}$/.exec(whole);
  if (explicit) return [edit(span, explicit.index + 2, whole.length - 1, typed)];

  const line = whole.replace(/\s+#+$/, '');
  const { margin = '', emphasis = '', sign = '', first = '', gap = '' } = PARTS.exec(line)?.groups ?? {};
  const start = (margin + emphasis + sign).length;
  const numbered = /\d/.test(first) && first.toLowerCase() === id;
  const fitsPlace = parent === undefined || isLetterOf(typed.toLowerCase(), parent);
  if (/\d/.test(typed) && fitsPlace)
    return [numbered ? edit(span, start, start + first.length, typed) : edit(span, start, start, `${typed} `)];
  if (!numbered) return [tagEdit(span, typed)];

  // The old number must go too, or links would still read as it.
  const end = start + first.length + gap.length;
  const title = withoutFiller(line.slice(end)).trim();
  const from = margin.length + (title && !gap.includes(emphasis.charAt(0)) ? emphasis.length : 0);
  // Straight under a paragraph, an underlined line is a title only if it looks like one.
  const name = margin.includes('#') ? typed : capitalise(typed);
  const needsTag = parent !== undefined || slugOf(title || typed) !== typed.toLowerCase();
  return [edit(span, from, end, title ? '' : name), ...(needsTag ? [tagEdit(span, typed)] : [])];
}
