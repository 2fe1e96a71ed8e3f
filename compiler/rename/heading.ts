import { spanOf, textOf } from '../diagnostics/source.ts';
import { isLetterOf, slugOf } from '../parse/split.ts';
import type { SectionSymbol } from '../resolve/symbols.ts';
import type { Edit } from './edits.ts';

/** Gives the heading a new id, in the form that the author would have typed. `parent` is the id that it will stand under. */
export function headingEdits({ span, id }: SectionSymbol, typed: string, parent: string | undefined): Edit[] {
  const line = textOf(span).replace(/(?:\s+#+)?[\s\uFDD0]*$/, '');
  const edit = (start: number, end: number, text: string): Edit => ({
    span: spanOf(span.source, span.start + start, span.start + end),
    text,
  });
  const explicit = /\{#([^\s{}]+)\}$/.exec(line);
  if (explicit) return [edit(explicit.index + 2, line.length - 1, typed)];

  const [, lead = '', first = '', gap = ''] =
    /^(\s*#+\s+[*_]*(?:§\s*)?)(\S*?)([*_.:]*(?:\s+(?:[-–—·]\s+)?|$))/.exec(line) ?? [];
  const numbered = /\d/.test(first) && first.toLowerCase() === id;
  const fitsPlace = parent === undefined || isLetterOf(typed.toLowerCase(), parent);
  if (/\d/.test(typed) && fitsPlace)
    return [
      numbered ? edit(lead.length, lead.length + first.length, typed) : edit(lead.length, lead.length, `${typed} `),
    ];

  const tag = edit(line.length, line.length, ` {#${typed}}`);
  if (!numbered) return [tag];
  // The old number must go too, or links would still read as it.
  const title = line.slice(lead.length + first.length + gap.length);
  const from = lead.search(/[^\s#]|$/);
  const needsTag = parent !== undefined || slugOf(title || typed) !== typed.toLowerCase();
  return [edit(from, line.length - title.length, title ? '' : typed), ...(needsTag ? [tag] : [])];
}
