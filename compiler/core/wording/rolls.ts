import type { RollSpec, RollTerm } from '../../../schema/code.ts';
import type { Expr } from '../../../schema/expression.ts';
import { msg, type Said } from '../language/message.ts';
import { COMPARISONS, comparedWith } from './conditions.ts';
import { nounOf } from './nouns.ts';
import { inSequence } from './sentences.ts';
import type { Wording } from './wording.ts';

const MOST_DICE_IN_WORDS = 6;

function diceWords(expr: Expr, wording: Wording): Said {
  const notation = nounOf(expr, wording);
  if (expr.op !== 'dice' || expr.dice.keep || expr.dice.count > MOST_DICE_IN_WORDS) return notation;
  const dice = msg('dice-counted', { count: expr.dice.count });
  if (expr.dice.zero) return msg('dice-from-zero', { dice, count: expr.dice.count, most: expr.dice.sides - 1 });
  if (expr.dice.sides !== 6) return notation;
  return expr.dice.digits ? msg('dice-as-digits', { dice, notation }) : dice;
}

/** A roll, and what is done to it: "roll two dice, add your luck and subtract 1". */
export function withTerms(roll: Said, terms: RollTerm[], wording: Wording): Said {
  const steps = terms.map(({ value }) => {
    const amount = nounOf(value, wording);
    if (typeof amount === 'number') return msg(amount < 0 ? 'roll-subtract' : 'roll-add', { amount: Math.abs(amount) });
    return value.op === 'negate'
      ? msg('roll-subtract', { amount: nounOf(value.of, wording) })
      : msg('roll-add', { amount });
  });
  return inSequence([roll, ...steps]);
}

/** "roll two dice and add your luck", and for a comparison, the question that its outcomes answer. */
export function rollWords({ terms, name, against }: RollSpec, wording: Wording): Said {
  const [first, ...rest] = terms as [RollTerm, ...RollTerm[]];
  const label = name && wording.symbols.hooks.roll.get(name)?.label;
  const plain = withTerms(msg('roll', { dice: diceWords(first.value, wording) }), rest, wording);
  const text = label ? msg('roll-with-modifiers', { text: plain, roll: { label } }) : plain;
  if (!against) return text;
  const single = rest.length === 0 && first.value.op === 'dice' && first.value.dice.count === 1;
  const comparison = msg(`roll-${COMPARISONS[against.operator]}`, comparedWith(against.value, wording));
  return msg('roll-question', { text, comparison, of: single ? 'die' : 'total' });
}
