import type { Expr } from '../../../schema/expression.ts';
import type { Block, Grid, Inline } from '../../../schema/prose.ts';
import type { Source, Span } from '../diagnostics/source.ts';
import { didYouMean } from '../diagnostics/suggest.ts';
import { msg } from '../language/message.ts';
import { copyOf } from '../parse/kept-syntax.ts';
import type { Branch, DirectiveUse, Expression, OfKind, Statement } from '../parse/syntax.ts';
import type { SectionSymbol } from '../semantics/names/symbol-types.ts';
import { type Checked, Env } from '../semantics/types/env.ts';
import { check, checkList } from '../semantics/types/expression.ts';
import { FLAG, NUMBER } from '../semantics/types/types.ts';
import { type Context, fault, nested } from './context.ts';
import { conditional, eachLoop } from './control.ts';
import { decided, fold } from './folding.ts';
import { inlines, type Text } from './inlines.ts';
import { giveEffectsToChoices } from './ownership.ts';
import { lowerApart } from './prose.ts';
import { lowerBlock } from './statements.ts';
import { envOf } from './targets.ts';

// A `:::says` block is lowered where its directive stands, with the names of its arguments bound to the author's expressions.

/** Without a `use`, the block is only being checked, in its own section. */
export interface Expansion {
  section: SectionSymbol;
  use?: { directive: DirectiveUse; caller: Context; span: Span };
}

export function holds(statements: Statement[], kind: Statement['kind']): boolean {
  const within = (part: unknown): boolean =>
    typeof part === 'object' &&
    part !== null &&
    (('kind' in part && part.kind === kind) ||
      Object.entries(part).some(([key, inner]) => key !== 'span' && within(inner)));
  return within(statements);
}

export function expansionOf(
  section: SectionSymbol,
  args: Record<string, Expr>,
  use: NonNullable<Expansion['use']>,
): Context {
  const { caller } = use;
  const env = new Env(caller.env.symbols);
  env.section = caller.env.section;
  env.fold = (found) => fold(found, env, caller.wording);
  for (const parameter of section.takes) {
    const { name, type } = parameter;
    env.provide({ name, type, parameter, span: section.span, bound: args[name] });
  }
  // Every name is bound already, but `given` also has what play decides printed with no brackets round it.
  const wording = { ...caller.wording, given: { args: {}, wording: caller.wording } };
  return { ...caller, env, wording, loop: undefined, expansion: { section, use } };
}

/** Its ops are the author's, so that a fault in play or in the flow is at the author's line. */
export function expand(template: Statement[], cx: Context, at: Span): Block[] {
  const { unit } = cx;
  const from = unit.at;
  const statements = copyOf(template);
  giveEffectsToChoices(statements, cx);
  const print = lowerBlock(statements, cx);
  const text = template[0]?.span.source;
  const isOwn = (source: Source | undefined): boolean => !!source && (source === text || isOwn(source.origin?.source));
  for (let index = from; index < unit.at; index++) if (isOwn(unit.spans[index]?.source)) unit.spans[index] = at;
  return print;
}

export function checkTemplate(section: SectionSymbol, cx: Context): void {
  if (!section.template) return;
  const { draft } = lowerApart(section.template.body, {
    ...cx,
    env: envOf(section, cx.env.symbols),
    expansion: { section },
  });
  draft.code.forEach((op, at) => {
    const local = 'into' in op ? op.into : op.op === 'set' && op.place.op === 'local' ? op.place.name : undefined;
    const span = draft.spans[at];
    if (span && local && !local.startsWith('$'))
      fault(cx, 'bad-directive', span, ':::says cannot keep or change a local.', 'Do this in the section, below it.');
  });
}

function outsideTemplate(span: Span, name: string, cx: Context): Block[] {
  return fault(cx, 'bad-directive', span, `${name} cannot stand here.`, 'It belongs in a :::says block.');
}

/** The author's own text sees the author's names, and the arguments of any moment that it waits for. */
export function templateBody({ span }: Statement, cx: Context): Block[] {
  if (!cx.expansion) return outsideTemplate(span, '::body', cx);
  const { use } = cx.expansion;
  if (!use) return [];
  const env = use.caller.env.inner();
  for (const local of cx.env.localNames().flatMap((name) => cx.env.local(name) ?? []))
    if (!local.bound) env.provide(local);
  const { unit, inEffect = false } = cx;
  return lowerBlock(use.directive.body ?? [], { ...use.caller, env, unit, inEffect, loop: undefined });
}

/** The items of a list that is known when the book is compiled. */
function itemsOf(node: Expression, cx: Context): Checked[] {
  const { env, wording } = cx;
  const { expr, item: type } = checkList(node, env);
  const use = cx.expansion?.use;
  if (!use) return [env.typed({ op: 'builtin', fn: 'first', args: [expr] }, type)];
  if (expr.op === 'list') return expr.items.map((item) => ({ expr: item, type }));
  const count = decided({ op: 'builtin', fn: 'count', args: [expr] }, wording);
  if (typeof count !== 'number' && type.kind !== 'unknown')
    fault(
      cx,
      'bad-arguments',
      use.span,
      `${use.directive.written} prints each item of a list, so the list cannot depend on play.`,
      'Write the items out.',
    );
  return Array.from({ length: Number(count ?? 0) }, (_, index) =>
    fold(
      env.typed({ op: 'builtin', fn: 'item', args: [expr, env.literal(index + 1, NUMBER).expr] }, type),
      env,
      wording,
    ),
  );
}

function withItem(name: string, { expr, type }: Checked, span: Span, cx: Context): Context {
  const inner = nested(cx);
  inner.env.provide({ name, type, span, bound: expr });
  return inner;
}

export function each(statement: OfKind<Statement, 'each'>, cx: Context): Block[] {
  if (!cx.expansion) return eachLoop(statement, cx);
  const { name, list, body } = statement;
  return itemsOf(list, cx).flatMap((item) => lowerBlock(body, withItem(name.name, item, name.span, cx)));
}

/** The names have no heading. A lone row has its labels beside its scores: "WOLF  SKILL 6  STAMINA 8". */
function statBlock({ head, rows, align }: Grid, { language }: Context): Grid {
  const [only, another] = rows;
  if (!only || another) return { head: head.with(0, []), rows, align, style: 'stats' };
  const cells = only.map((value, at) =>
    at > 0 ? language.prose(msg('stat', { label: head[at] ?? [], value })) : value,
  );
  return { head: [], rows: [cells], align, style: 'stats' };
}

export function templateRows({ fields: named, stats, span }: OfKind<Statement, 'template-rows'>, cx: Context): Block[] {
  if (!cx.expansion) return outsideTemplate(span, '::rows', cx);
  const { section, use } = cx.expansion;
  const lists = section.takes.flatMap(({ name, type }) =>
    type.kind === 'list' && type.of.kind === 'entity' ? [{ name, kind: type.of.of }] : [],
  );
  const list = lists.find(({ name }) => name === use?.directive.rows) ?? lists[0];
  const all = list && cx.env.symbols.kinds.get(list.kind)?.fields;
  if (!list || !all)
    return fault(
      cx,
      'bad-directive',
      span,
      'This section has no rows.',
      'It needs an argument that is a list of a kind.',
    );
  const fields = (named.length > 0 ? named : [...all.keys()]).flatMap(
    (name) =>
      all.get(name) ??
      fault(cx, 'unknown-name', span, `There is no field "${name}".`, didYouMean(name, all.keys(), 'Take it out.')),
  );
  const rows = itemsOf({ kind: 'name', name: list.name, span }, cx).map((item) => {
    const inner = withItem('$row', item, span, cx);
    const of: Expression = { kind: 'name', name: '$row', span };
    return fields.map(({ name }) => inlines([{ kind: 'show', value: { kind: 'member', of, name, span } }], inner));
  });
  const gridOf = (medium: keyof Text): Grid => ({
    head: fields.map(({ label }): Inline[] => [cx.language.grammar.capitalise(label)]),
    rows: rows.map((row) => row.map((cell) => cell[medium])),
    align: fields.map((field) => (field.type().kind === 'number' ? 'right' : 'left')),
  });
  const blockOf = (grid: Grid): Block => ({ type: 'grid', grid: stats ? statBlock(grid, cx) : grid });
  cx.unit.emit({ op: 'say', block: blockOf(gridOf('play')) }, span);
  return [blockOf(gridOf('print'))];
}

/** In a library, a test that is the same in every game of this book leaves only the branch that holds. */
export function branches(statement: OfKind<Statement, 'if'>, cx: Context): Block[] {
  const { env, expansion } = cx;
  if (expansion ? !expansion.use : !env.symbols.scopes.libraryAt(statement.span)) return conditional(statement, cx);
  const open: Branch[] = [];
  for (const branch of statement.branches) {
    const known = branch.test ? decided(check(branch.test, env, FLAG).expr, cx.wording) : true;
    if (known !== false && open.at(-1)?.test !== null) open.push(known === true ? { ...branch, test: null } : branch);
    else if (!expansion) lowerApart(branch.body, cx);
  }
  const [first] = open;
  if (!first) return [];
  return first.test ? conditional({ ...statement, branches: open }, cx) : lowerBlock(first.body, nested(cx));
}
