import type { Expr } from '../../schema/expression.ts';
import { spaced } from '../resolve/symbols.ts';
import { ITEM, namedBy, nounFor, withArguments } from './nouns.ts';
import { constantOf, type Wording } from './wording.ts';

export const OPPOSITE = { '==': '!=', '!=': '==', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;
export type Comparator = keyof typeof OPPOSITE;

const is = (subject: string, negated = false): string =>
  `${subject} ${subject === 'you' || subject === ITEM ? 'are' : 'is'}${negated ? ' not' : ''}`;

/** What follows "is": "3 or more", "less than your luck". */
export function comparisonWords(operator: Comparator, right: Expr, wording: Wording): string {
  const noun = nounFor(right, wording);
  const figure = typeof constantOf(right, wording) === 'number';
  return {
    '==': noun,
    '!=': `not ${noun}`,
    '<': `less than ${noun}`,
    '>': `more than ${noun}`,
    '<=': figure ? `${noun} or less` : `no more than ${noun}`,
    '>=': figure ? `${noun} or more` : `at least ${noun}`,
  }[operator];
}

function binaryWords({ operator, left, right }: Expr & { op: 'binary' }, wording: Wording, negated: boolean): string {
  if (operator === 'and' || operator === 'or') {
    const side = (part: Expr): string => {
      const words = testWords(part, wording, negated);
      return part.op === 'binary' && part.operator === (operator === 'and' ? 'or' : 'and') ? `(${words})` : words;
    };
    return `${side(left)} ${(operator === 'and') === negated ? 'or' : 'and'} ${side(right)}`;
  }
  const comparator = negated ? OPPOSITE[operator as Comparator] : (operator as Comparator);
  const known = constantOf(right, wording);
  if (typeof known === 'boolean') return testWords(left, wording, known !== (comparator === '=='));
  const subject = nounFor(left, wording);
  if (known === null)
    return `${subject.startsWith('your ') ? 'you have' : 'there is'} ${comparator === '==' ? 'no' : 'a'} ${subject.replace(/^(your|the) /, '')}`;
  return `${is(subject)} ${comparisonWords(comparator, right, wording)}`;
}

/** The test as a clause: "your gold is 3 or more". */
export function testWords(expr: Expr, wording: Wording, negated = false): string {
  const noun = (part: Expr | undefined): string => (part ? nounFor(part, wording) : '');
  const named = namedBy(expr, wording.symbols);
  if (named) {
    const { symbol, owner } = named;
    const [own, opposite] = (negated ? [symbol.words.no, symbol.words.yes] : [symbol.words.yes, symbol.words.no]).map(
      (words) =>
        words &&
        withArguments(words, expr, symbol, wording)
          .replaceAll('{who} is', is(noun(owner)))
          .replaceAll('{who}', noun(owner)),
    );
    if (own || opposite) return own ?? `it is not so that ${opposite}`;
    if (owner) return `${is(noun(owner), negated)} ${symbol.formula ? symbol.label : `marked “${symbol.label}”`}`;
    const body = expr.op === 'formula' && expr.args.length === 0 && wording.symbols.formulas.get(expr.id)?.body;
    return body
      ? testWords(body, wording, negated)
      : `“${symbol.label}” is ${negated ? 'not ' : ''}ticked on your sheet`;
  }
  switch (expr.op) {
    case 'not':
      return testWords(expr.of, wording, !negated);
    case 'binary':
      return binaryWords(expr, wording, negated);
    case 'visited':
      return `you have ${negated ? 'not ' : ''}been to ${wording.symbols.nameOf(expr.section)} before`;
    case 'value':
      return !!expr.value === negated ? 'told to' : 'you wish';
    case 'over': {
      const list = noun(expr.list);
      if (expr.body.op === 'value') return `there is ${negated ? 'nothing' : 'anything'} in ${list}`;
      const some = (expr.fn === 'any') !== negated;
      return `for ${some ? 'any' : expr.fn === 'any' ? 'none' : 'all'} of ${list}, ${testWords(expr.body, wording, negated && expr.fn === 'all')}`;
    }
    case 'builtin': {
      const [a, b] = expr.args.map(noun) as [string, string];
      if (expr.fn === 'contains')
        return expr.args[0]?.op === 'list'
          ? `${is(b, negated)} ${a.replace(/ and (?!.* and )/, ' or ')}`
          : `${is(b, negated)} among ${a}`;
      if (expr.fn === 'road' || expr.fn === 'river')
        return `${negated ? 'no' : 'a'} ${expr.fn} ${expr.fn === 'road' ? 'joins' : 'parts'} ${a} and ${b}`;
      break;
    }
    case 'if':
      return `${testWords(expr.yes, wording, negated)} (or, if ${testWords(expr.test, wording, true)}, ${testWords(expr.no, wording, negated)})`;
    case 'local':
      return `“${spaced(expr.name)}” ${negated ? 'does not apply' : 'applies'}`;
    case 'column':
      return `${noun(expr.row)} has “${negated ? 'no' : 'yes'}” under “${wording.symbols.findTable(expr.table)?.columns.get(expr.name)?.label}”`;
  }
  return `the table says ${negated ? 'no' : 'yes'}`;
}
