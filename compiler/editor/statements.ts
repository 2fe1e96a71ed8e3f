import type { Block } from '../../schema/prose.ts';
import { inFile } from '../core/diagnostics/source.ts';
import type { Context } from '../core/lower/context.ts';
import { lowerText } from '../core/lower/sections.ts';
import type { Statement } from '../core/parse/syntax.ts';
import { isInside, type Place, sectionAt } from './place.ts';

export interface LoweredStatement {
  statement: Statement;
  print: Block[];
  cx: Context;
}

/**
 * Lowers the section again, and hands over each statement around the place, the innermost first. It is called while that
 * statement's locals are in reach. Nothing that is reported or noted is kept.
 */
export function eachStatementAt(place: Place, visit: (lowered: LoweredStatement) => void): void {
  const section = sectionAt(place);
  const book = place.book.lowered;
  const watch: Context['watch'] = (statement, print, cx) => {
    const { span } = statement;
    if (span.source.file === place.saved.file && isInside(inFile(span), place.offset))
      visit({ statement, print, cx: { ...cx, watch: undefined } });
  };
  if (section) book.diagnostics.apart(() => lowerText(section, { ...book, watch }));
}
