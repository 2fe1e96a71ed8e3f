import type { Block } from '../../../schema/prose.ts';
import { excerpt, inFile } from '../../core/diagnostics/source.ts';
import { lowerApart } from '../../core/lower/prose.ts';
import { parseExpression } from '../../core/parse/code.ts';
import type { Phrase } from '../../core/parse/syntax.ts';
import { blocksText } from '../../output/text/journal.ts';
import { shortened } from '../../output/text/opening.ts';
import { type Extent, isInside, type Place } from '../place.ts';
import type { ScannedDirective } from '../scan.ts';
import { eachStatementAt, type LoweredStatement } from '../statements.ts';
import { paragraphs, quoted } from './markdown.ts';
import { oddsOfTable, rollOdds } from './odds.ts';

const MOST_CHARACTERS = 600;

const UP_TO_LAST_STOP = /^.*[.!?…]["”»’]?\s+/s;
const UP_TO_FIRST_STOP = /^.*?[.!?…]["”»’]?(?=\s|$)/s;

function holds(phrase: Phrase, offset: number): boolean {
  if (typeof phrase === 'string') return false;
  if ('span' in phrase) return isInside(inFile(phrase.span), offset);
  const inner = phrase.kind === 'show' ? phrase.value : phrase.kind === 'see' ? phrase.to : undefined;
  if (inner) return inFile(inner.span).start > offset;
  return 'children' in phrase && phrase.children.some((child) => holds(child, offset));
}

/** The phrases of the sentence in which a directive stands. An effect that opens a sentence is one of its own. */
function sentenceAt(content: Phrase[], offset: number): Phrase[] {
  const at = content.findIndex((phrase) => holds(phrase, offset));
  const [own, next] = content.slice(at);
  if (at < 0 || !own) return content;
  const from = content.slice(0, at).findLastIndex((one) => typeof one === 'string' && UP_TO_LAST_STOP.test(one));
  const before = content.slice(Math.max(0, from), at);
  if (from >= 0) before[0] = String(before[0]).replace(UP_TO_LAST_STOP, '');
  const isAlone =
    before.every((one) => typeof one !== 'string' || !one.trim()) &&
    !/^\s*[\p{Ll},;]/u.test(typeof next === 'string' ? next : '');
  if (isAlone && typeof own !== 'string' && own.kind === 'acts') return [own];
  const after = content.slice(at + 1);
  const to = after.findIndex((one) => typeof one === 'string' && UP_TO_FIRST_STOP.test(one));
  if (to >= 0) after.splice(to, after.length, UP_TO_FIRST_STOP.exec(String(after[to]))?.[0] ?? '');
  return [...before.filter(Boolean), own, ...after];
}

/** A list of outcomes, or the text in a block, is the author's own, and in sight already. */
const withoutBodies = (print: Block[]): Block[] =>
  print.flatMap((block): Block[] => {
    if (block.type === 'cases') return [{ type: 'paragraph', children: block.lead }];
    return block.type === 'branches'
      ? block.branches.map(({ label }) => ({ type: 'paragraph', children: label }))
      : [block];
  });

/** A directive in a sentence is lowered within that sentence, which is what is wanted. A list lowers its own links' sentences. */
function printedSentence({ statement, print, cx }: LoweredStatement, offset: number): Block[] | undefined {
  const own = statement.kind === 'items' ? statement.items.flat() : [statement];
  const found = own.find(({ span }) => isInside(inFile(span), offset));
  if (found?.kind === 'choice') return found === statement ? print : lowerApart([found], cx).print;
  if (found?.kind !== 'paragraph') return undefined;
  return lowerApart([{ ...found, content: sentenceAt(found.content, offset) }], cx).print;
}

function oddsIn({ statement: { span }, cx: { unit } }: LoweredStatement, { book: { lowered } }: Place): string {
  const op = unit.code.find(({ op }, at) => unit.spans[at] === span && (op === 'roll' || op === 'roll-table'));
  if (op?.op === 'roll') return rollOdds(op, lowered);
  const table = op?.op === 'roll-table' && typeof op.table === 'string' && lowered.symbols.findTable(op.table, span);
  return table && op?.op === 'roll-table' ? oddsOfTable(table.table, lowered, op.add) : '';
}

/** A roll is an error until it has its list of outcomes, which is when an author wants its odds. */
function oddsAlone({ statement: { span }, cx }: LoweredStatement, dice: Extent, { book, saved }: Place): string {
  const { diagnostics } = book.lowered;
  const { result, failed } = diagnostics.attempt(() => {
    const value = parseExpression(excerpt({ source: saved, ...dice }), diagnostics);
    return lowerApart([{ kind: 'roll', value, as: null, span }], cx).draft.code[0];
  });
  return !failed && result?.op === 'roll' ? rollOdds(result, book.lowered) : '';
}

/** What the directive prints, and the odds of what it rolls. A line of a rule block prints nothing. */
export function outcomeOf(place: Place, directive: ScannedDirective | undefined): string {
  const offset = directive ? directive.start + 1 : place.offset;
  let printed: Block[] | undefined;
  let odds = '';
  let isFaulty = false;
  eachStatementAt({ ...place, offset }, (lowered) => {
    const { kind, span } = lowered.statement;
    const { start } = inFile(span);
    isFaulty ||= kind === 'faulty';
    if (directive ? start === directive.start : !place.saved.text.slice(start, offset).includes('\n'))
      odds ||= oddsIn(lowered, place);
    if (kind === 'faulty' && directive?.name === 'roll' && directive.label)
      odds ||= oddsAlone(lowered, directive.label, place);
    if (directive) printed ??= directive.colons > 1 ? withoutBodies(lowered.print) : printedSentence(lowered, offset);
  });
  const words = printed && !isFaulty && shortened(blocksText(printed, place.book.lowered.graph), MOST_CHARACTERS);
  return paragraphs(words && `In print:\n${quoted(words)}`, odds);
}
