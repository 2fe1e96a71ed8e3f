import type { LinkPhrase, Statement } from '../parse/syntax.ts';
import { withResults } from './calls.ts';
import type { Context } from './context.ts';
import { linksIn, ownLinks, passagesOf } from './links-and-effects.ts';

// A reader who is told "If you escape, turn to 12" does not read on below the list, so after a directive neither does play.

const isAlwaysOpen = ({ clauses }: LinkPhrase): boolean =>
  !clauses.some(({ word }) => word === 'if' || word === 'secret');

/** Whether a result's text is sure to send the reader elsewhere. */
export const sendsAway = (body: Statement[]): boolean =>
  body.some((statement, at) => {
    if (statement.kind === 'choice') return isAlwaysOpen(statement.link);
    // A list that follows a call may be its results, of which only one is read.
    if (statement.kind === 'items') return body[at - 1]?.kind !== 'call' && statement.items.some(sendsAway);
    return ownLinks(statement).some(isAlwaysOpen);
  });

/** The links in such results, at any depth. Nothing else in the text is ever read with them on offer. */
export function closingLinksIn(statements: Statement[], cx: Context): LinkPhrase[] {
  return statements.flatMap((statement, at) => {
    const [call] =
      (statement.kind === 'call' && statement.directive && withResults(statement, statements[at + 1], cx)) || [];
    const results = call?.kind === 'call' ? (call.results ?? []) : [];
    return [
      ...results.flatMap(({ body }) => (sendsAway(body) ? body.flatMap(linksIn) : [])),
      ...passagesOf(statement).flatMap((passage) => closingLinksIn(passage, cx)),
    ];
  });
}
