import type { RollOp, RollSpec } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import type { Block, Case } from '../../../schema/prose.ts';
import type { Span } from '../diagnostics/source.ts';
import type { Language } from '../language/language.ts';
import { msg, type Said } from '../language/message.ts';
import { parseVerdict } from '../parse/ranges.ts';
import type { CaseNode, OfKind, Statement } from '../parse/syntax.ts';
import { resolveTable } from '../semantics/names/resolve.ts';
import {
  chancesOf,
  checkCovers,
  checkOverlaps,
  countsFromZero,
  type PlacedTotals,
  readFromZero,
  readTotals,
  reportGap,
  sumOf,
  uncovered,
  zeroFace,
} from '../semantics/types/coverage.ts';
import type { Checked } from '../semantics/types/env.ts';
import { check, conform, expect } from '../semantics/types/expression.ts';
import { FLAG, NUMBER, TABLE, UNKNOWN } from '../semantics/types/types.ts';
import { testOf } from '../wording/conditions.ts';
import { nounOf } from '../wording/nouns.ts';
import { translatedRange } from '../wording/ranges.ts';
import { rollWords, withTerms } from '../wording/rolls.ts';
import { asSentence } from '../wording/sentences.ts';
import { type Context, fault, nested, phraseFor, printed } from './context.ts';
import { labelText } from './inlines.ts';
import { outcomeSpans } from './outcome-spans.ts';
import { andThen, type Receiver } from './producers.ts';
import { isComparison, specOf, termsOf } from './roll-spec.ts';
import { lowerBlock, orNothing } from './statements.ts';

type Roll = OfKind<Statement, 'roll'>;

export const rangeWords = (typed: string, language: Language): string =>
  /^other$/i.test(typed)
    ? language.text(msg('outcome-other'))
    : translatedRange(typed, language)
        .replace(/(\d)\s*-\s*(?=\d)/g, '$1–')
        .replace(/-(?=\d)/g, '−');

function totalsIn({ head, span }: CaseNode, spec: RollSpec, cx: Context): PlacedTotals | undefined {
  const verdict = parseVerdict(head);
  if (!spec.against && !verdict)
    return readTotals(head, span, zeroFace(spec), cx.env.symbols.diagnostics, 'bad-directive');
  if (spec.against && verdict) return { ...verdict, span };
  const [message, hint] = spec.against
    ? ['This roll is a comparison, so it has no totals.', 'Begin its items with "yes:" and "no:".']
    : [
        `This roll makes a total, which is never "${head}".`,
        'Begin each item with a range, or compare the roll with something, as in ::roll[2d6 <= luck].',
      ];
  fault(cx, 'type-mismatch', span, message, hint);
  return undefined;
}

function checkOutcomes(rows: PlacedTotals[], spec: RollSpec, span: Span, cx: Context): void {
  const { symbols } = cx.env;
  if (!spec.against) {
    checkOverlaps(rows, symbols.diagnostics);
    symbols.diagnostics.defer(() =>
      reportGap(uncovered(rows, sumOf(spec), symbols), 'This roll has no outcome', span, symbols.diagnostics),
    );
    return;
  }
  checkOverlaps(rows, symbols.diagnostics, (runs) => (runs[0]?.[0] ? '"yes"' : '"no"'));
  ['no', 'yes'].forEach((word, total) => {
    if (rows.some(({ ranges }) => ranges[0]?.[0] === total)) return;
    cx.env.fail(
      'table-gap',
      span,
      `This roll has no outcome for "${word}".`,
      `Add an item that begins "${word}:", even if nothing follows.`,
      { missing: { rows: [word] } },
    );
  });
}

/** A test that is more than one comparison is rolled as 1 or 0. */
const wholeTest = (test: Expr): RollSpec => ({
  terms: [{ value: { op: 'if', test, yes: { op: 'value', value: 1 }, no: { op: 'value', value: 0 } } }],
  against: { operator: '==', value: { op: 'value', value: 1 }, reason: [] },
  compound: true,
});

function lowerOutcomes(
  op: RollOp,
  statement: Roll,
  sound: boolean,
  cx: Context,
  receiver: Receiver | undefined,
): Case[] {
  const { unit } = cx;
  const nodes = statement.cases ?? [];
  const totals = nodes.map((node) => (sound ? totalsIn(node, op.roll, cx) : undefined));
  const rows = totals.filter((row) => row !== undefined);
  const whole = rows.length === nodes.length;
  if (whole) checkOutcomes(rows, op.roll, statement.span, cx);
  const chances = whole && !cx.inRule ? chancesOf(op.roll, rows) : undefined;
  const exits: { to: number }[] = [];
  op.cases = [];
  outcomeSpans.set(
    op,
    nodes.map(({ span }) => span),
  );
  const cases = nodes.map((node, index): Case => {
    const { ranges = [], other } = totals[index] ?? {};
    const label = op.roll.against
      ? cx.language.text(msg(ranges[0]?.[0] ? 'outcome-yes' : 'outcome-no'))
      : rangeWords(node.head, cx.language);
    op.cases?.push({ ranges, ...(other ? { other } : {}), label, to: unit.at });
    receiver?.store();
    const body = orNothing(lowerBlock(node.body, nested(cx)), cx);
    exits.push(unit.jump(node.span));
    const chance = chances?.[index];
    return { label: [label], ...(chance === undefined ? {} : { chance }), body };
  });
  unit.land(...exits);
  return cases;
}

const purposeIn = ({ purpose }: Pick<Roll, 'purpose'>, cx: Context): Pick<RollOp, 'purpose'> =>
  purpose ? { purpose: labelText(purpose, cx).play } : {};

interface CheckedRoll extends Checked {
  spec: RollSpec;
  purpose: Pick<RollOp, 'purpose'>;
}

function checkRoll(statement: Roll, cx: Context): CheckedRoll {
  const { env } = cx;
  const found = check(statement.value, env);
  const isTest = found.type.kind === 'flag';
  const expr = isTest ? found.expr : conform(found, NUMBER, statement.value.span, env);
  const compound = isTest && !isComparison(expr);
  if (compound && statement.as)
    fault(
      cx,
      'bad-expression',
      statement.value.span,
      'A named roll makes one total.',
      'Compare it with one thing at most.',
    );
  const spec = compound ? wholeTest(expr) : specOf(expr, statement.as, cx);
  if (zeroFace(spec) && countsFromZero((statement.cases ?? []).map(({ head }) => head))) readFromZero(spec);
  return { expr, type: found.type, spec, purpose: purposeIn(statement, cx) };
}

export function roll(statement: Roll, cx: Context, receiver: Receiver | undefined): Block[] {
  const { env, unit, wording } = cx;
  const { result, failed } = env.symbols.diagnostics.attempt(() => checkRoll(statement, cx));
  const { expr, type, spec, purpose } = result;
  const isTest = type.kind === 'flag';
  const sound = type.kind !== 'unknown' && !failed;
  receiver?.declare(isTest ? FLAG : NUMBER, isTest ? undefined : sumOf(spec));
  const op = unit.emit<RollOp>(
    { op: 'roll', roll: spec, ...(receiver ? { into: receiver.local } : {}), ...purpose },
    statement.span,
  );
  const words = (): Said =>
    andThen(spec.compound ? msg('roll-whether', { test: testOf(expr, wording) }) : rollWords(spec, wording), receiver);
  if (!statement.cases) {
    receiver?.store();
    return printed(statement, cx, words);
  }
  const lead = asSentence(phraseFor(statement, cx, words), cx.language);
  return [{ type: 'cases', kind: 'roll', lead, cases: lowerOutcomes(op, statement, sound, cx, receiver) }];
}

export function rollTable(
  statement: OfKind<Statement, 'roll-table'>,
  cx: Context,
  receiver: Receiver | undefined,
): Block[] {
  const { env, wording } = cx;
  const { symbols } = env;
  const { table: node, span } = statement;
  const named =
    node.kind === 'name' &&
    (symbols.findTable(node.name, node.span) || !(env.local(node.name) || symbols.findValue(node)));
  const symbol = named ? resolveTable(symbols, node.name, node.span) : undefined;
  const table = named ? symbol?.id : expect(node, env, TABLE);
  const add = statement.add ? termsOf(expect(statement.add, env, NUMBER), cx) : [];
  const purpose = purposeIn(statement, cx);
  if (receiver && !named)
    fault(
      cx,
      'type-mismatch',
      node.span,
      'A table that is held in a value gives no row.',
      'Name the table outright, or leave the result.',
    );
  receiver?.declare(symbol?.file ? { kind: 'row', of: symbol.id } : UNKNOWN);
  if (!table) return [];
  const spec = symbol?.table.roll;
  if (symbol?.whole && !symbol.file?.get('dice'))
    fault(
      cx,
      'type-mismatch',
      node.span,
      `The table "${symbol.id}" has no dice to roll.`,
      `Add a line such as "dice: d6" to ${symbol.table.file}.`,
    );
  if (symbol && spec && add.length > 0) checkCovers(symbol, sumOf(spec, add), statement.add?.span ?? span, symbols);
  cx.unit.emit({ op: 'roll-table', table, add, ...(receiver ? { into: receiver.local } : {}), ...purpose }, span);
  receiver?.store();
  return printed(statement, cx, () => {
    const first =
      typeof table === 'string'
        ? msg('roll-on-table', { table: [{ type: 'table-ref', to: table, children: [symbol?.table.title ?? table] }] })
        : msg('roll-on', { table: nounOf(table, wording) });
    return andThen(withTerms(first, add, wording), receiver);
  });
}
