import { eachObject } from '../../../../engine/walk.ts';
import { textOf } from '../../diagnostics/source.ts';
import type { Statement } from '../../parse/syntax.ts';
import type { Symbols } from './symbols.ts';

const MOVING_ON = ['go', 'end', 'return', 'retry', 'roll', 'roll-table'];

/** For a `::` directive that carries play on with no word from the player, what it has in common with others like it. */
export function pauseKindOf(statement: Statement, symbols: Symbols): string | undefined {
  const { kind, span } = statement;
  if ((kind !== 'call' && !MOVING_ON.includes(kind)) || !textOf(span).trimStart().startsWith('::')) return undefined;
  return statement.kind === 'call' ? `call ${symbols.findSection(statement.target.section?.id ?? '', span)?.id}` : kind;
}

function blocksIn(statement: Statement): Statement[][] {
  if (statement.kind === 'if') return statement.branches.map(({ body }) => body);
  if (statement.kind === 'roll') return statement.cases?.map(({ body }) => body) ?? [];
  if (statement.kind === 'choose') return statement.options?.map(({ body }) => body) ?? [];
  if (statement.kind === 'items') return statement.items;
  return statement.kind === 'quote' || statement.kind === 'screen' ? [statement.body] : [];
}

function setsSum(statement: Statement): boolean {
  let found = false;
  eachObject(statement, ({ kind, add }) => {
    found ||= kind === 'link' && add !== undefined;
  });
  return found;
}

/**
 * The kinds of directive that would carry the player past one of these statements' sums. Play waits before every
 * directive of those kinds in the book, so that the wait does not mark the secret out.
 */
export function pausesNeededBy(body: Statement[], symbols: Symbols): string[] {
  const kinds: string[] = [];
  /** Gives whether a sum may still be waiting to be offered. */
  const follow = (statements: Statement[], pending: boolean): boolean =>
    statements.reduce((before, statement) => {
      const kind = pauseKindOf(statement, symbols);
      if (before && kind) kinds.push(kind);
      const after = before && !kind && statement.kind !== 'choose';
      const blocks = blocksIn(statement);
      if (blocks.length === 0) return after || setsSum(statement);
      return blocks.map((block) => follow(block, after)).includes(true) || after;
    }, pending);
  follow(body, false);
  return kinds;
}
