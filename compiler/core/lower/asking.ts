import type { AskListOp } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Block, Inline } from '../../../schema/prose.ts';
import type { Type } from '../../../schema/value.ts';
import { msg, type Said } from '../language/message.ts';
import type { Expression, OfKind, Statement } from '../parse/syntax.ts';
import { asText, checkList, expectSteady, steady } from '../semantics/types/expression.ts';
import { slotAt } from '../semantics/types/names.ts';
import { listOf, NUMBER, TEXT } from '../semantics/types/types.ts';
import { nounOf } from '../wording/nouns.ts';
import { asSentence, inLine } from '../wording/sentences.ts';
import { type Context, printed } from './context.ts';
import { labelText, template } from './inlines.ts';
import { type Clauses, clausesOf, previewIn } from './offering.ts';
import { andThen, type Receiver } from './producers.ts';
import { askText } from './typed-words.ts';

type Ask = OfKind<Statement, 'ask'>;

const CLAUSES = {
  number: ['usually', 'pause'],
  one: ['usually', 'pause', 'showing', 'detail', 'preview', 'decline'],
  some: ['usually', 'pause', 'showing', 'detail', 'preview'],
};

function listQuestion(
  statement: Ask,
  clauses: Clauses,
  limits: Expr[] | undefined,
  cx: Context,
): Omit<AskListOp, 'prompt' | 'into'> & { item: Type } {
  const node = statement.list as Expression;
  const { expr, item } = checkList(node, cx.env);
  const list = steady(expr, node.span, cx.env);
  const inner = { ...cx, env: cx.env.withItem(item) };
  const name = asText(slotAt(0, inner.env), inner.env);
  const capital =
    item.kind === 'number' ? name : cx.env.typed({ op: 'builtin', fn: 'capital', args: [name] }, TEXT).expr;
  const label: Inline[] = clauses.showing?.text
    ? template(clauses.showing.text, inner).play
    : [{ type: 'hole', value: capital }];
  const [min = { op: 'value', value: 0 }, max = { op: 'builtin', fn: 'count', args: [list] }] = limits ?? [];
  return {
    op: 'ask-list',
    item,
    list,
    label,
    ...(clauses.detail?.text ? { detail: template(clauses.detail.text, inner).play } : {}),
    ...previewIn(clauses, inner),
    ...(item.kind === 'hex' ? { hexes: true } : {}),
    ...(statement.form === 'some' ? { several: { min, max } } : {}),
    ...(clauses.decline?.text ? { decline: template(clauses.decline.text, cx).play } : {}),
  };
}

export function ask(statement: Ask, cx: Context, receiver: Receiver | undefined): Block[] {
  const { env, unit, language } = cx;
  const { form, span } = statement;
  if (form === 'text') return askText(statement, cx, receiver);
  const clauses = clausesOf(statement.clauses, CLAUSES[form], 'This question', cx);
  const prompt = labelText(statement.prompt, cx);
  const limits = statement.limits?.map((limit) => expectSteady(limit, env, NUMBER));
  const shared = (type: Type) => ({
    prompt: prompt.play,
    into: receiver?.local ?? unit.temporary('answer'),
    ...(clauses.usually?.value ? { usual: expectSteady(clauses.usually.value, env, type) } : {}),
    ...(clauses.pause ? { pause: true } : {}),
  });
  const noun = (expr: Expr): Said => nounOf(expr, cx.wording);
  const [min, max] = (limits ?? []) as [Expr, Expr];
  let words: () => Said;
  if (form === 'number') {
    unit.emit({ op: 'ask-number', ...shared(NUMBER), min, max }, span);
    // Only for its bounds: the answer lies between the two.
    const between: Expr = {
      op: 'builtin',
      fn: 'max',
      args: [min, { op: 'builtin', fn: 'min', args: [max, { op: 'slot', index: 0 }] }],
    };
    receiver?.declare(NUMBER, between);
    words = () => msg('ask-number', { min: noun(min), max: noun(max) });
  } else {
    const { item, ...question } = listQuestion(statement, clauses, limits, cx);
    const type = form === 'some' ? listOf(item) : item;
    unit.emit({ ...question, ...shared(type) }, span);
    receiver?.declare(type);
    words = () => {
      const list = noun(question.list);
      if (form === 'one') return msg(question.decline ? 'ask-one-or-none' : 'ask-one', { list });
      if (!limits) return msg('ask-any', { list });
      const range = { min: noun(min), max: noun(max), list };
      const isExact = JSON.stringify(range.min) === JSON.stringify(range.max);
      return isExact ? msg('ask-exactly', { count: range.min, list }) : msg('ask-between', range);
    };
  }
  receiver?.store();
  return printed(statement, cx, () =>
    inLine([asSentence(prompt.print, language), asSentence(andThen(words(), receiver), language)], language),
  );
}
