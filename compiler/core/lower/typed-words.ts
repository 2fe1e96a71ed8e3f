import { memoised } from '../../../engine/memoised.ts';
import { keeperOf } from '../../../engine/typed-words.ts';
import { walk } from '../../../engine/walk.ts';
import { capitalise } from '../../../engine/words.ts';
import type { Op } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Graph, View, ViewFigure } from '../../../schema/graph.ts';
import type { Block } from '../../../schema/prose.ts';
import { msg } from '../language/message.ts';
import type { OfKind, Statement } from '../parse/syntax.ts';
import type { Symbols } from '../semantics/names/symbols.ts';
import { describeType, fits, TEXT, UNKNOWN } from '../semantics/types/types.ts';
import { nounOf } from '../wording/nouns.ts';
import { asSentence, inLine } from '../wording/sentences.ts';
import { type Context, fault, printed } from './context.ts';
import { labelText } from './inlines.ts';
import type { Receiver } from './producers.ts';

type Ask = OfKind<Statement, 'ask'>;

function canKeepText({ into }: Ask, cx: Context): boolean {
  const type = into && (cx.env.local(into.name)?.type ?? cx.env.symbols.values.get(into.name)?.type());
  if (!into || !type || fits(TEXT, type)) return true;
  const hint = `Declare it as "${into.name}: { type: text }". To ask for a number, write :do[${into.name} = ask "How many?" number from 0 to 9].`;
  fault(cx, 'type-mismatch', into.span, `"${into.name}" is ${describeType(type)}, and what is typed is text.`, hint);
  return false;
}

export function askText(statement: Ask, cx: Context, receiver: Receiver | undefined): Block[] {
  const { unit, language } = cx;
  for (const { word, span } of statement.clauses)
    fault(cx, 'bad-rule', span, `A question for text cannot have "${word}".`, 'Remove it.');
  const prompt = labelText(statement.prompt, cx);
  const { at } = unit;
  unit.emit({ op: 'ask-text', prompt: prompt.play, into: receiver?.local ?? unit.temporary('answer') }, statement.span);
  receiver?.declare(canKeepText(statement, cx) ? TEXT : UNKNOWN);
  receiver?.store();
  const stored = unit.code[at + 1];
  // The journal has just shown the answer.
  if (stored?.op === 'set') delete stored.report;
  const name = stored?.op === 'set' && stored.how === '=' && stored.place.op !== 'local' && stored.place;
  const words = () => (name ? msg('ask-text-as', { name: nounOf(name, cx.wording) }) : msg('ask-text'));
  return printed(statement, cx, () =>
    inLine([asSentence(prompt.print, language), asSentence(words(), language)], language),
  );
}

const keepersIn = memoised((code: Op[]): string[] =>
  code.filter(({ op }) => op === 'ask-text').map((op) => keeperOf(code, code.indexOf(op)) ?? ''),
);

/** Marks a book that has typed words, and gives each value that keeps one a box on the default sheet. */
export function withTypedWords(
  graph: Graph,
  symbols: Symbols,
  hasOwn: { views: boolean; sheet: boolean },
): Partial<Graph> {
  const keepers = [...graph.sections, ...graph.tables].flatMap(({ code }) => keepersIn(code));
  if (keepers.length === 0) return {};
  const unshown = new Set(keepers);
  walk(graph.views, (node) => node.op === 'state' && unshown.delete(node.name));
  const figures = [...unshown].flatMap((name): ViewFigure[] => {
    const symbol = symbols.values.get(name);
    if (hasOwn.views || !symbol || symbol.hidden || symbol.type().kind !== 'text') return [];
    const value: Expr = { op: 'state', name };
    const isGiven: Expr = { op: 'binary', operator: '!=', left: value, right: { op: 'value', value: '' } };
    return [{ label: capitalise(symbol.label), value, wordy: true, if: isGiven }];
  });
  if (figures.length === 0) return { hasTypedWords: true };
  const headed = ([first, ...rest]: View[]): View[] =>
    first?.type === 'figures' && !first.title && !first.if
      ? [{ ...first, figures: [...figures, ...first.figures] }, ...rest]
      : [{ type: 'figures', title: '', figures }, ...(first ? [first] : []), ...rest];
  const sheet = graph.sheet && !hasOwn.sheet ? { sheet: headed(graph.sheet) } : {};
  return { hasTypedWords: true, views: headed(graph.views), ...sheet };
}
