import type { Expr } from '../../../schema/expression.ts';
import { spaced } from '../semantics/names/symbols.ts';
import { typeOf } from '../semantics/types/annotations.ts';
import { about, is, looksPlural, withArticle } from './grammar.ts';
import { namedBy, nounFor, withArguments } from './nouns.ts';
import { constantOf, type Wording } from './wording.ts';

export const OPPOSITE = { '==': '!=', '!=': '==', '<': '>=', '<=': '>', '>': '<=', '>=': '<' } as const;
export type Comparator = keyof typeof OPPOSITE;

/** What follows "is": "3 or more", "less than your luck". */
export function comparisonWords(operator: Comparator, right: Expr, wording: Wording): string {
  const noun = nounFor(right, wording);
  const figure = typeof constantOf(right, wording) === 'number';
  const varies = !figure && typeOf.get(right)?.kind === 'number';
  const same = varies ? `the same as ${noun}` : noun;
  return {
    '==': same,
    '!=': `not ${same}`,
    '<': `less than ${noun}`,
    '>': `more than ${noun}`,
    '<=': figure ? `${noun} or less` : `no more than ${noun}`,
    '>=': figure ? `${noun} or more` : `at least ${noun}`,
  }[operator];
}

/** A value with no words of its own is something that you have so much of: "you have at least 3 gold". */
function stockWords(left: Expr, comparator: Comparator, figure: number, wording: Wording): string | undefined {
  const symbol = left.op === 'state' ? wording.symbols.values.get(left.name) : undefined;
  if (!symbol || symbol.words.as || figure < 0) return undefined;
  const { label } = symbol;
  const test = `${comparator} ${figure}`;
  if (test === '> 0' || test === '>= 1') return `you have any ${label}`;
  if (test === '== 0' || test === '<= 0' || test === '< 1') return `you have no ${label}`;
  const less = looksPlural(label) ? 'fewer than' : 'less than';
  const limit = { '>=': 'at least', '>': 'more than', '<': less, '<=': 'no more than', '==': '', '!=': '' }[comparator];
  return limit && figure > 1 ? `you have ${limit} ${figure} ${label}` : undefined;
}

/** "there is an inn in your hex", "your hex is tundra". */
function placeWords(left: Expr, holds: boolean, value: string, wording: Wording): string | undefined {
  if (left.op !== 'field' || left.kind !== 'hex') return undefined;
  const hex = nounFor(left.of, wording);
  if (left.name === 'site') return `there is ${holds ? withArticle(value) : `no ${value}`} in ${hex}`;
  return left.name === 'terrain' ? `${is(hex, !holds)} ${value}` : undefined;
}

/** Two tests that differ in one thing say the rest once: "you have a rope and a hook among your gear". */
function joinedWords(first: string, conjunction: string, second: string): string {
  const [one, other] = [first, second].map((words) => /^you have (.+)( among your .+)$/.exec(words));
  return one && other && one[2] === other[2] && !/ (and|or|among) /.test(`${one[1]} ${other[1]}`)
    ? `you have ${one[1]} ${conjunction} ${other[1]}${one[2]}`
    : `${first} ${conjunction} ${second}`;
}

/** "you have any companions", "there are no beasts", "there is anything in your pack". */
function presenceWords(list: string, negated: boolean): string {
  const [, owner, things = ''] = /^(your|the) (.+)$/.exec(list) ?? [];
  if (looksPlural(things)) return `${owner === 'your' ? 'you have' : 'there are'} ${negated ? 'no' : 'any'} ${things}`;
  if (list.startsWith('those ')) return `there are ${negated ? 'none' : 'any'} of ${list}`;
  return `there is ${negated ? 'nothing' : 'anything'} in ${list}`;
}

function binaryWords({ operator, left, right }: Expr & { op: 'binary' }, wording: Wording, negated: boolean): string {
  if (operator === 'and' || operator === 'or') {
    const side = (part: Expr): string => {
      const words = testWords(part, wording, negated);
      return part.op === 'binary' && part.operator === (operator === 'and' ? 'or' : 'and') ? `(${words})` : words;
    };
    return joinedWords(side(left), (operator === 'and') === negated ? 'or' : 'and', side(right));
  }
  const comparator = negated ? OPPOSITE[operator as Comparator] : (operator as Comparator);
  const known = constantOf(right, wording);
  if (typeof known === 'boolean') return testWords(left, wording, known !== (comparator === '=='));
  const subject = nounFor(left, wording);
  if (known === null)
    return `${subject.startsWith('your ') ? 'you have' : 'there is'} ${comparator === '==' ? 'no' : 'a'} ${subject.replace(/^(your|the) /, '')}`;
  const idiom =
    typeof known === 'number'
      ? stockWords(left, comparator, known, wording)
      : known !== undefined && placeWords(left, comparator === '==', nounFor(right, wording), wording);
  return idiom || `${is(subject)} ${comparisonWords(comparator, right, wording)}`;
}

/** The test as a clause: "your gold is 3 or more". */
export function testWords(expr: Expr, wording: Wording, negated = false): string {
  const noun = (part: Expr | undefined): string => (part ? nounFor(part, wording) : '');
  const named = namedBy(expr, wording.symbols);
  if (named) {
    const { symbol, owner } = named;
    const [own, opposite] = (negated ? [symbol.words.no, symbol.words.yes] : [symbol.words.yes, symbol.words.no]).map(
      (words) => words && about(withArguments(words, expr, symbol, wording), noun(owner)),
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
    case 'visited': {
      const { symbols } = wording;
      const alias = symbols.findSection(expr.section)?.secret;
      if (alias && 'letter' in alias) return `you have ${negated ? 'not ' : ''}found secret ${alias.letter}`;
      const place = alias
        ? `where the riddle in ${symbols.nameOf(alias.askedIn)} leads`
        : `to ${symbols.nameOf(expr.section)} before`;
      return `you have ${negated ? 'not ' : ''}been ${place}`;
    }
    case 'value':
      return !!expr.value === negated ? 'told to' : 'you wish';
    case 'over': {
      const list = noun(expr.list);
      if (expr.body.op === 'value') return presenceWords(list, negated);
      const some = (expr.fn === 'any') !== negated;
      return `for ${some ? 'any' : expr.fn === 'any' ? 'none' : 'all'} of ${list}, ${testWords(expr.body, wording, negated && expr.fn === 'all')}`;
    }
    case 'builtin': {
      const [a, b] = expr.args.map(noun) as [string, string];
      if (expr.fn === 'within') return `you are ${negated ? 'not ' : ''}in the middle of ${a}`;
      if (expr.fn === 'contains' && /^your /.test(a) && expr.args[0]?.op !== 'list' && b !== 'you')
        return `you ${negated ? 'do not ' : ''}have ${b} among ${a}`;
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
