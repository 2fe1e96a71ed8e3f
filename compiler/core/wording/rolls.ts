import type { RollSpec, RollTerm } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import { comparisonWords } from './conditions.ts';
import { nounFor } from './nouns.ts';
import { constantOf, type Wording } from './wording.ts';

const COUNTS = ['one die', 'two dice', 'three dice', 'four dice', 'five dice', 'six dice'];

function diceWords(expr: Expr, wording: Wording): string {
  if (expr.op !== 'dice' || expr.dice.keep) return nounFor(expr, wording);
  const counted = COUNTS[expr.dice.count - 1];
  if (expr.dice.zero && counted) return `${counted} numbered 0 to ${expr.dice.sides - 1}`;
  if (expr.dice.sides !== 6) return nounFor(expr, wording);
  if (expr.dice.digits) return `${COUNTS[expr.dice.count - 1]}, read as digits (${nounFor(expr, wording)})`;
  return counted ?? nounFor(expr, wording);
}

/** ", add your luck and subtract 1". */
export function termWords(terms: RollTerm[], wording: Wording): string {
  const steps = terms.map(({ value }) => {
    const known = constantOf(value, wording);
    if (typeof known === 'number') return `${known < 0 ? 'subtract' : 'add'} ${Math.abs(known)}`;
    return value.op === 'negate' ? `subtract ${nounFor(value.of, wording)}` : `add ${nounFor(value, wording)}`;
  });
  return steps.map((step, index) => (index === steps.length - 1 ? ` and ${step}` : `, ${step}`)).join('');
}

/** "roll two dice and add your luck", and for a comparison, the question that its outcomes answer. */
export function rollWords({ terms, name, against }: RollSpec, wording: Wording): string {
  const [first, ...rest] = terms as [RollTerm, ...RollTerm[]];
  const label = name && wording.symbols.hooks.roll.get(name)?.label.toLowerCase();
  const words = `roll ${diceWords(first.value, wording)}${termWords(rest, wording)}${label ? `, with any modifiers for ${label}` : ''}`;
  const single = rest.length === 0 && first.value.op === 'dice' && first.value.dice.count === 1;
  return against
    ? `${words}. Is ${single ? 'it' : 'the total'} ${comparisonWords(against.operator, against.value, wording)}?`
    : words;
}
