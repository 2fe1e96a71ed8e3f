import { type Span, textOf } from '../diagnostics/source.ts';
import type { LinkPhrase, OfKind, Statement } from '../parse/syntax.ts';
import { withResults } from './calls.ts';
import { type Context, fault } from './context.ts';
import { sentencesOf, type Token, tokensOf, wordsOf } from './sentences.ts';

// A reader does what is written inside a choice only on taking it, and whatever is in plain prose at once. Play must do
// the same, so each effect is given to its choice before the text is lowered, or reported if it could be read either way.

type Paragraph = OfKind<Statement, 'paragraph'>;
/** The other links that may be offered at the same time. Few paragraphs need to know. */
type Rivals = () => LinkPhrase[];

const NONE: Rivals = () => [];

/** The runs of text in a statement that are part of the text round it. */
function passagesOf(statement: Statement): Statement[][] {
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
function outcomesOf(statement: Statement): Statement[][] {
  if (statement.kind === 'roll') return statement.cases?.map(({ body }) => body) ?? [];
  if (statement.kind === 'choose') return statement.options?.map(({ body }) => body) ?? [];
  return (statement.kind === 'effect' || statement.kind === 'each') && statement.body ? [statement.body] : [];
}

const linksAmong = (tokens: Token[]): LinkPhrase[] =>
  tokens.flatMap((token) => (token.kind === 'link' ? [token.link] : []));

const ownLinks = (statement: Statement): LinkPhrase[] =>
  statement.kind === 'paragraph' ? linksAmong(tokensOf(statement.content)) : [];

function linksIn(statement: Statement): LinkPhrase[] {
  if (statement.kind === 'choice') return [statement.link];
  const inner = statement.kind === 'grid' ? statement.rows.flatMap(({ cells }) => cells) : passagesOf(statement);
  return [...ownLinks(statement), ...[...inner, ...outcomesOf(statement)].flat().flatMap(linksIn)];
}

const EFFECTS = new Set<Statement['kind']>(['acts', 'call', 'roll', 'roll-table', 'choose', 'effect', 'each', 'rule']);

const actsAmong = (tokens: Token[]): Span[] =>
  tokens.flatMap((token) =>
    token.kind === 'acts' && token.acts.statements[0]?.kind !== 'faulty' ? [token.acts.span] : [],
  );

function effectsIn(statement: Statement): Span[] {
  if (statement.kind === 'paragraph') return actsAmong(tokensOf(statement.content));
  return EFFECTS.has(statement.kind) ? [statement.span] : passagesOf(statement).flat().flatMap(effectsIn);
}

function reportUnclear(at: Span, cx: Context): void {
  const [, name, inside] = /^:+(set|do|call)\[([^"\n]*?)\](?:\{|$)/.exec(textOf(at)) ?? [];
  const effect = inside ? `${name === 'call' ? 'call ' : ''}${inside}` : '…';
  fault(
    cx,
    'unclear-effect',
    at,
    'It is not clear whether this happens at once, or only to those who take one of the choices.',
    `If it comes with a choice, give that link a "do": :go[…]{do="${effect}"}. If it happens to everyone, give it a paragraph of its own, above the choices.`,
  );
}

/** "If you pay", "To pay", "b) Pay"; not "To your horror". */
const OPENS_A_CHOICE =
  /^\s*(?:(?:if|should you|otherwise|or)\b|to (?!(?:the|an?|your|his|her|its|their|my)\b)|\(?[a-z\d]\) |[a-z]\. )/i;
const MOST_WORDS_TO_LEAD_IN = 3;

const textOfAll = (tokens: Token[]): string => tokens.map(wordsOf).join('');
const wordsAmong = (tokens: Token[]): number =>
  textOfAll(tokens.filter(({ kind }) => kind === 'text')).match(/\p{L}+/gu)?.length ?? 0;

/** "Lose 1 gold, and turn to 2 or 3": nothing tells the links apart, so what comes before them is for both. */
function isForAll(sentence: Token[]): boolean {
  const from = sentence.slice(sentence.findIndex(({ kind }) => kind === 'link'));
  const links = linksAmong(from);
  return (
    actsAmong(from).length === 0 &&
    links.every(({ label }) => label.length === 0) &&
    wordsAmong(from) <= 2 * (links.length - 1)
  );
}

/** A later line has a sentence and then a link, as the second of two choices would. */
function hasLikeLine({ source: { text }, end }: Span, links: LinkPhrase[]): boolean {
  return links.some(({ span }) => {
    const lineStart = text.lastIndexOf('\n', span.start);
    return lineStart >= end && /[.!?。] ?\S/.test(text.slice(lineStart, span.start + 1));
  });
}

function settleParagraph({ content, span }: Paragraph, others: Rivals, cx: Context): void {
  const all = tokensOf(content);
  const links = linksAmong(all);
  if (links.length === 0 || actsAmong(all).length === 0) return;
  const rivals = others();
  if (links.length + rivals.length < 2) return;
  const sentences = sentencesOf(content);
  let isPastALink = rivals.some((link) => link.span.start < span.start);
  sentences.forEach((sentence, index) => {
    const [link, ...more] = linksAmong(sentence);
    const [effect] = actsAmong(sentence);
    if (effect && link && more.length === 0 && OPENS_A_CHOICE.test(textOfAll(sentence))) link.ownsSentence = true;
    else if (effect && link) {
      if (more.length === 0 || isPastALink || !isForAll(sentence)) reportUnclear(effect, cx);
    } else if (effect) {
      // "Pay. Lose 3 gold. Turn to 2." has the shape of a choice: the link's own sentence does not say when to take it.
      const next = sentences.slice(index).find((later) => linksAmong(later).length > 0) ?? [];
      const leadIn = textOfAll(next);
      const saysWhen = OPENS_A_CHOICE.test(leadIn);
      const isBare =
        wordsAmong(next) <= MOST_WORDS_TO_LEAD_IN ||
        (!/[,:]/.test(leadIn) && hasLikeLine(effect, [...links, ...rivals]));
      const isUnderway = sentences.slice(0, index + 1).some((earlier) => OPENS_A_CHOICE.test(textOfAll(earlier)));
      if (isPastALink || (!saysWhen && ((isBare && linksAmong(next).length === 1) || isUnderway)))
        reportUnclear(effect, cx);
    }
    isPastALink ||= !!link;
  });
}

/** `isAmongChoices` if another item of its list has a link. */
function settleItem(item: Statement[], isAmongChoices: boolean, rivals: Rivals, cx: Context): void {
  const [only] = item;
  if (only && item.length === 1 && only.kind !== 'items' && passagesOf(only).length > 0) {
    for (const passage of passagesOf(only)) settleItem(passage, isAmongChoices, rivals, cx);
    return;
  }
  const [link, ...more] = item.flatMap(linksIn);
  if (only && link && more.length === 0 && item.flatMap(ownLinks).includes(link)) {
    if (item.flatMap(effectsIn).length > 0) item.push({ kind: 'choice', link, body: item.splice(0), span: only.span });
    return;
  }
  const before = cx.env.symbols.diagnostics.errorCount;
  settle(item, rivals, cx);
  const [effect] = item.flatMap(effectsIn);
  if (effect && isAmongChoices && cx.env.symbols.diagnostics.errorCount === before) reportUnclear(effect, cx);
}

function settleList({ items, start }: OfKind<Statement, 'items'>, rivals: Rivals, cx: Context): void {
  if (items.every((item) => item.flatMap(effectsIn).length === 0)) return;
  const links = items.map((item) => item.flatMap(linksIn));
  const all = links.flat();
  // Numbered steps that end in the only way on.
  const isSteps = start !== undefined && all.length === 1 && links.at(-1)?.length === 1 && rivals().length === 0;
  items.forEach((item, index) => {
    const own = links[index] ?? [];
    const others = (): LinkPhrase[] => [...rivals(), ...all.filter((link) => !own.includes(link))];
    settleItem(item, !isSteps && all.length > own.length, others, cx);
  });
}

/** `::set` on the line straight under a link reads as part of its paragraph. */
function isUnderALink(statement: Statement, above: Statement | undefined): boolean {
  if (!EFFECTS.has(statement.kind) || statement.kind === 'rule' || !above || ownLinks(above).length === 0) return false;
  return /^[ \t]*\n[ \t]*$/.test(statement.span.source.text.slice(above.span.end, statement.span.start));
}

function settle(statements: Statement[], outer: Rivals, cx: Context): void {
  const waiting = statements.toReversed();
  for (let next = waiting.pop(), above: Statement | undefined; next; above = next, next = waiting.pop()) {
    const statement = next;
    const beside =
      (isIncluded: (other: Statement) => boolean): Rivals =>
      () => [
        ...outer(),
        ...statements.filter((other) => other.span !== statement.span && isIncluded(other)).flatMap(linksIn),
      ];
    const rivals = beside(() => true);
    const [call, ...rest] = (statement.kind === 'call' && withResults(statement, waiting.at(-1), cx)) || [];
    if (call?.kind === 'call') {
      waiting.splice(-1, 1, ...rest);
      for (const { body } of call.results ?? []) settle(body, NONE, cx);
    }
    if (statement.kind === 'paragraph') settleParagraph(statement, rivals, cx);
    else if (statement.kind === 'items') settleList(statement, rivals, cx);
    else if (isUnderALink(statement, above) && rivals().some((link) => link.span.start > statement.span.start))
      reportUnclear(statement.span, cx);
    // Two :::if blocks often rule each other out.
    else
      for (const passage of passagesOf(statement))
        settle(
          passage,
          beside(({ kind }) => kind !== 'if'),
          cx,
        );
    for (const outcome of outcomesOf(statement)) settle(outcome, NONE, cx);
  }
}

/** Changes the statements in place. To do it twice does no more. */
export const giveEffectsToChoices = (statements: Statement[], cx: Context): void => settle(statements, NONE, cx);
