import type { Span } from '../diagnostics/source.ts';
import type { LinkPhrase, OfKind, Statement } from '../parse/syntax.ts';
import { isActive, type Token, tokensOf } from './sentences.ts';

// Finds the links and the effects that are written in a piece of text.

/** The runs of text in a statement that are part of the text round it. */
export function passagesOf(statement: Statement): Statement[][] {
  switch (statement.kind) {
    case 'items':
      return statement.items;
    case 'quote':
    case 'screen':
      return [statement.body];
    case 'if':
      return statement.branches.map(({ body }) => body);
    default:
      return [];
  }
}

/** Those that are already the outcome of something: a roll, an answer, a moment. */
export function outcomesOf(statement: Statement): Statement[][] {
  if (statement.kind === 'call') return statement.directive?.body ? [statement.directive.body] : [];
  if (statement.kind === 'roll') return statement.cases?.map(({ body }) => body) ?? [];
  if (statement.kind === 'choose') return statement.options?.map(({ body }) => body) ?? [];
  return (statement.kind === 'effect' || statement.kind === 'each') && statement.body ? [statement.body] : [];
}

export const linksAmong = (tokens: Token[]): LinkPhrase[] =>
  tokens.filter((token) => token.kind === 'link').map(({ link }) => link);

export const activeTokens = ({ content }: OfKind<Statement, 'paragraph'>): Token[] =>
  tokensOf(content.filter(isActive));

export const ownLinks = (statement: Statement): LinkPhrase[] =>
  statement.kind === 'paragraph' ? linksAmong(activeTokens(statement)) : [];

export function linksIn(statement: Statement): LinkPhrase[] {
  if (statement.kind === 'choice') return [statement.link];
  if (statement.kind === 'paragraph') return ownLinks(statement);
  const inner = statement.kind === 'grid' ? statement.rows.flatMap(({ cells }) => cells) : passagesOf(statement);
  return [...inner, ...outcomesOf(statement)].flat().flatMap(linksIn);
}

export const EFFECTS = new Set<Statement['kind']>([
  'acts',
  'call',
  'roll',
  'roll-table',
  'choose',
  'ask',
  'effect',
  'each',
  'rule',
]);

export const actsAmong = (tokens: Token[]): Span[] =>
  tokens.flatMap((token) => {
    if (token.kind === 'condition') return actsAmong(tokensOf(token.condition.parts.flat()));
    return token.kind === 'acts' && token.acts.statements[0]?.kind !== 'faulty' ? [token.acts.span] : [];
  });

/** Whether there may be an effect anywhere in it. Most sections have none, and need no closer look. */
export const mayAct = (statement: Statement): boolean =>
  statement.kind === 'paragraph'
    ? statement.content.some((phrase) => typeof phrase !== 'string' && phrase.kind !== 'link' && isActive(phrase))
    : EFFECTS.has(statement.kind) || passagesOf(statement).some((passage) => passage.some(mayAct));

export function effectsIn(statement: Statement): Span[] {
  if (statement.kind === 'paragraph') return actsAmong(activeTokens(statement));
  return EFFECTS.has(statement.kind) ? [statement.span] : passagesOf(statement).flat().flatMap(effectsIn);
}
