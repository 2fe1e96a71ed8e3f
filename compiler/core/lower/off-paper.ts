import type { Block } from '../../../schema/prose.ts';
import type { Phrase, Statement } from '../parse/syntax.ts';
import { Printed } from '../wording/printed.ts';
import type { Context } from './context.ts';
import type { OffPaper } from './lowered.ts';
import { lowerApart } from './prose.ts';

/** The statements whose wording takes the place of all that they do, and not only of a lead-in. */
const WORDED_WHOLE = ['go', 'end', 'return', 'abandon', 'retry', 'acts', 'call'];

export function offPaperReason(statement: Statement, print: Block[]): OffPaper['reason'] | undefined {
  const { kind } = statement;
  if (kind === 'rule' || kind === 'screen') return kind;
  if (kind === 'paper') return new Printed(print).leadsOn ? kind : undefined;
  const isWorded = statement.worded || (statement.kind === 'acts' && statement.paper);
  if (!isWorded || !WORDED_WHOLE.includes(kind) || (statement.kind === 'call' && statement.results)) return undefined;
  return print.length > 0 ? 'reworded' : 'silent';
}

/** It gives a reader nothing to read, or only the way back. */
export function isProseless(statement: Statement): boolean {
  const isSilent = (part: Statement | Phrase): boolean =>
    typeof part === 'string'
      ? !part.trim()
      : (('paper' in part && part.paper) || ('worded' in part ? part.worded : undefined))?.length === 0;
  if (statement.kind === 'paragraph') return statement.content.every(isSilent);
  return (
    ['rule', 'screen', 'return'].includes(statement.kind) ||
    (WORDED_WHOLE.includes(statement.kind) && isSilent(statement))
  );
}

/** A section that is only rule blocks would print as a bare heading, so their statements word themselves, as directives do. */
export function bareRuleWords(statements: Statement[], cx: Context): Block[] {
  if (!statements.every(({ kind }) => kind === 'rule')) return [];
  const steps = statements.flatMap((statement) => (statement.kind === 'rule' ? statement.body : []));
  let print: Block[] = [];
  const faults = cx.env.symbols.diagnostics.apart(() => {
    print = lowerApart(steps, { ...cx, wordsRule: true }).print;
  });
  return faults.length > 0 ? [] : print;
}
