import type { Diagnostics } from '../diagnostics/diagnostics.ts';
import { type Source, spanOf } from '../diagnostics/source.ts';
import { figure, LIMITS } from '../limits.ts';
import { FENCED } from './comments.ts';

const CONTAINERS = new RegExp(
  `^(?:[ \\t]*(?:>|(?:[-*+]|\\d{1,9}[.)])(?=[ \\t]))){${LIMITS.nesting + 1}}(?![-* ]{0,400}$)|^[ \\t]{${LIMITS.nesting * 5}}[ \\t]*(?:>|(?:[-*+]|\\d{1,9}[.)]) )`,
  'm',
);
const MARKS = /\\.|(?<parting>\n[ \t]*(?:\n|[-*+] |\d+[.)] |\|))|[*_[\]`<]/g;

const FENCES = new RegExp(FENCED, 'gm');

export const TOO_DEEP = {
  message: `This is nested more than ${LIMITS.nesting} deep.`,
  hint: 'Put fewer things inside each other.',
};

function excessIn(text: string): { at: number; message: string; hint: string } | undefined {
  const tooLong = text.length > LIMITS.sectionCharacters;
  if (tooLong || (text.length > LIMITS.sectionLines && text.split('\n').length > LIMITS.sectionLines)) {
    return {
      at: text.search(/\S|$/),
      message: `This text runs for more than ${tooLong ? `${figure(LIMITS.sectionCharacters)} characters` : `${figure(LIMITS.sectionLines)} lines`}.`,
      hint: 'Split it into sections with "##" headings.',
    };
  }
  const prose = !/```|~~~/.test(text) ? text : text.replace(FENCES, (found) => '\n'.repeat(found.length));
  const deep = prose.search(CONTAINERS);
  if (deep >= 0) return { at: deep, ...TOO_DEEP };
  // Counting is slow, and most text has too few brackets or characters to be near either limit.
  if (prose.length <= LIMITS.paragraphMarks && prose.split('[', LIMITS.nesting + 2).length <= LIMITS.nesting + 1)
    return undefined;
  let [marks, brackets] = [0, 0];
  for (const { 0: mark, index, groups } of prose.matchAll(MARKS)) {
    if (groups?.parting) [marks, brackets] = [0, 0];
    else if (mark === '[' && ++brackets > LIMITS.nesting) return { at: index, ...TOO_DEEP };
    else if (mark === ']') brackets = Math.max(0, brackets - 1);
    if (mark.length === 1 && ++marks > LIMITS.paragraphMarks) {
      return {
        at: index,
        message: `This paragraph has more than ${figure(LIMITS.paragraphMarks)} of the marks * _ [ ] < and \`.`,
        hint: 'Break it up with blank lines.',
      };
    }
  }
  return undefined;
}

/** Reports Markdown that would take the parser too long or too deep. It must then be left unparsed. */
export function refuseExcess(source: Source, diagnostics: Diagnostics): boolean {
  const excess = source.text.length > LIMITS.nesting && excessIn(source.text);
  if (excess) diagnostics.report('over-limit', spanOf(source, excess.at, excess.at + 1), excess.message, excess.hint);
  return !!excess;
}
